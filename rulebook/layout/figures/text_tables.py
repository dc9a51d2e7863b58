"""Tables."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Table, plain_text
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Whole
from rulebook.layout.decoration.dividers import dotted_line
from rulebook.layout.figures.score_tracks import track_box
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy

_ALIGNS = {"left": 0.0, "center": 0.5, "right": 1.0}
_MOST_KEPT_WHOLE = 190
_SENTENCE = 4  # words
_LEAST_PROSE = 100  # a narrower column of sentences is hard to read
_SIDE, _GAP, _AIR = 8, 8, 3.4


class _TableRow(Whole):
    most_kept_whole = 200  # only a row of prose is worth dividing

    def extended(self, extra: float) -> Box:
        return self


def table_box(table: Table, width: float, design: PageDesign) -> Box:
    if track := track_box(table, width, design):
        return track
    aligns = [_align(table, column) for column in range(len(table.aligns))]
    cells = [
        [Copy(cell, _style(table, row, column, aligns[column], design), design) for column, cell in enumerate(line)]
        for row, line in enumerate(table.rows)
    ]
    room = width - 2 * _SIDE - _GAP * (len(table.aligns) - 1)
    widths = _column_widths(table, cells, room, design)
    rows = []
    for number, line in enumerate(cells):
        texts = [words.set(cell_width, table.position) for words, cell_width in zip(line, widths, strict=True)]
        tagged = [text.but(tag=Tag("TD" if number else "TH")) for text in texts]
        rows.append(_row(table, number, Abreast(tagged, _GAP, align=0.5), widths[-1], design).but(tag=Tag("TR")))
    rows[0].keep_with_next = True
    if design.stature or design.paper.is_narrow:  # it does not start with a row or two at the foot of a page
        for row in rows[1:-1][:2]:
            row.keep_with_next = row.height < _MOST_KEPT_WHOLE / 3
    if len(rows) > 2:
        rows[-2].keep_with_next = True
    if sum(row.height for row in rows) < _MOST_KEPT_WHOLE:
        for row in rows[:-1]:
            row.keep_with_next = True
    return Column(rows, width, repeated=1).but(tag=Tag("Table"))


def _align(table: Table, column: int) -> float:
    """Where the author has not said, sentences are flush left and figures are centred."""
    if (given := table.aligns[column]) in _ALIGNS:
        return _ALIGNS[given]
    return 0 if any(_words_in(line[column]) >= _SENTENCE for line in table.rows[1:]) else 0.5


def _words_in(cell: Inlines) -> int:
    return sum(word[0].isalpha() for word in plain_text(cell).split())


def _style(table: Table, row: int, column: int, align: float, design: PageDesign) -> TypeStyle:
    is_total = {"row": row == len(table.rows) - 1, "column": column == len(table.aligns) - 1}.get(table.total, False)
    size = design.small_size * design.type_scale
    style = TypeStyle(
        size,
        size * 1.3,
        design.colors.primary if row == 0 else design.colors.ink,
        align=align,
    )
    return replace(style, bold=row == 0 or is_total)


def _column_widths(table: Table, cells: list[list[Copy]], room: float, design: PageDesign) -> list[float]:
    """Words are divided only in the smallest type."""
    columns = list(zip(*cells, strict=True))
    least = [max(words.narrowest for words in column) for column in columns]
    most = [max(words.widest for words in column) for column in columns]
    if sum(least) > room and not design.stature:
        least, most = [max(words.narrowest_hyphenated for words in column) for column in columns], least
    if sum(least) > room:
        message = f"This table is {sum(least) - room:.0f} pt too wide for its place."
        raise GameError(message, table.position, "use fewer columns or shorter words, or give it the whole page width")
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    # Short columns stay on one line, if that leaves the long ones enough.
    short = [high <= room / len(most) for high in most]
    wished = [
        high if is_short else max(low, min(high, _LEAST_PROSE))
        for low, high, is_short in zip(least, most, short, strict=True)
    ]
    if (design.stature or design.paper.is_narrow) and sum(wished) <= room:
        least = wished
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _row(table: Table, number: int, texts: Box, last_width: float, design: PageDesign) -> Box:
    colors, last = design.colors, number == len(table.rows) - 1
    emphasis = mix(colors.highlight, WHITE, 0.75)

    def backdrop(width: float, height: float) -> Iterator[Node]:
        if last and table.total == "row" and not design.theme.low_ink:
            yield rectangle((0, 0, width, height), 0, emphasis)
        if table.total == "column" and not design.theme.low_ink:
            band = last_width + _SIDE + _GAP / 2
            yield rectangle((width - band, 0, band, height), 0, emphasis)
        if number == 0 or last:
            yield rectangle((0, 0, width, 0.7 if number else 1.4), 0, colors.primary)
        else:
            yield dotted_line((0.55, 0), (width - 0.55, 0), design.theme)

    return _TableRow(texts, (_AIR, _SIDE, _AIR, _SIDE), backdrop, slack=7, is_frame=True)
