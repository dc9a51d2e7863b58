"""Tables."""

from collections.abc import Iterator, Sequence

from rulebook.core.problems import GameError
from rulebook.document.blocks import Table
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Whole
from rulebook.layout.decoration.dividers import dotted_line
from rulebook.layout.figures.many_rows import stacked
from rulebook.layout.figures.score_tracks import track_box
from rulebook.layout.figures.table_widths import TableText
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.display import AsWritten, smallest_type

_MOST_KEPT_WHOLE = 190
_TALLEST_WHOLE_ROW = 200  # only a row of prose is worth dividing
_AIR = 3.4
_SMALL_PAGE = 300  # on a narrower one, a smaller stature saves too little
_LEAST_PROSE = 5.5  # in ems: a table is divided sooner than have a word to a line
_WIDEST_STRETCH, _USUAL_STRETCH = 44, 37  # in ems: the eye loses its row across a wider table of short cells


class _TableRow(Whole):
    def extended(self, extra: float) -> Box:
        return self


def table_box(table: Table, width: float, design: PageDesign) -> Box:
    """One that is too wide steps down to the smallest type, and is then divided by columns."""
    if track := track_box(table, width, design):
        return track
    text = TableText(table, design.small_size * design.type_scale, design)
    columns = range(len(table.aligns))
    if design.is_long_book or (design.paper.text_width < _SMALL_PAGE and design.type_scale <= 1):
        if text.comfortable_width <= width:
            return _table(text, columns, width, design)
    elif _fits(text, width, design):
        return _table(text, columns, width, design)
    elif design.stature or design.type_scale > 1:  # its chapter steps down first
        raise _too_wide(table, text.spanned(text.least) - width)
    return _squeezed(text, width, design)


def fits_at_full_size(table: Table, width: float, design: PageDesign) -> bool:
    return _fits(TableText(table, design.small_size * design.type_scale, design), width, design)


def _fits(text: TableText, width: float, design: PageDesign) -> bool:
    """Words are divided only at the smallest stature."""
    return text.spanned(text.least) <= width or (not design.stature and text.spanned(text.least_divided) <= width)


def _squeezed(full: TableText, width: float, design: PageDesign) -> Box:
    table, smallest = full.table, smallest_type(design)
    sizes = [size for size in (smallest + 1, smallest) if size < full.size]
    texts = [full, *(TableText(table, size, design) for size in sizes)]
    fitting = next((text for text in texts if text.comfortable_width <= width), None)
    if fitting or texts[-1].spanned(texts[-1].with_prose_at(_LEAST_PROSE)) <= width:
        return _table(fitting or texts[-1], range(len(table.aligns)), width, design)
    # The largest type that needs no more parts, and divides no more words.
    text = min(texts, key=lambda text: (_excess(text, text.least, width) > 0 and text.size, len(text.parts(width))))
    if (excess := _excess(text, text.least, width)) > 0 and (excess := _excess(text, text.least_divided, width)) > 0:
        raise _too_wide(table, excess)
    return Column([_table(text, part, width, design).but(after=12) for part in text.parts(width)], width)


def _excess(text: TableText, needs: Sequence[float], width: float) -> float:
    return max(text.spanned([needs[column] for column in part]) for part in text.parts(width)) - width


def _too_wide(table: Table, excess: float) -> GameError:
    message = f"This table is {excess:.0f} pt too wide for its place."
    return GameError(message, table.position, "use fewer columns or shorter words, or give it the whole page width")


def _table(text: TableText, columns: Sequence[int], width: float, design: PageDesign) -> Box:
    table, page = text.table, design.paper.text_height
    widths, gap = _spaced_out(text, columns, width) if design.is_long_book else (text.widths(columns, width), text.gap)
    rows = []
    for number, line in enumerate(text.cells):
        is_header = text.has_header and not number
        cells: list[Box] = [
            line[column].set(each, table.position) for column, each in zip(columns, widths, strict=True)
        ]
        if is_header and text.has_capitals:
            written = (table.rows[0][column] for column in columns)
            cells = [
                AsWritten(cell.but(tag=None), each, design.theme) for cell, each in zip(cells, written, strict=True)
            ]
        tagged = [cell.but(tag=Tag("TH" if is_header else "TD")) for cell in cells]
        # In a long book, cells start level, and a header's end level.
        abreast = Abreast(tagged, gap, align=float(is_header) if design.is_long_book else 0.5)
        row = _row(text, number, abreast, columns[-1] == len(table.aligns) - 1, design)
        rows.append(row.but(tag=Tag("TR"), most_kept_whole=min(_TALLEST_WHOLE_ROW, page / 2), position=table.position))
    _keep_together(rows, text.has_header, design)
    is_repeated = text.has_header and rows[0].height < page / 3
    return stacked(rows, width, repeated=int(is_repeated)).but(tag=Tag("Table"))


def _spaced_out(text: TableText, columns: Sequence[int], width: float) -> tuple[list[float], float]:
    """The columns' widths and the gap. Spare room goes between them, so that no two run together."""
    widths = [text.most[column] + 0.01 for column in columns]
    if text.spanned(widths) > width:
        return text.widths(columns, width), text.gap
    if width > text.size * _WIDEST_STRETCH:
        width = min(width, max(text.spanned(widths) + 2 * text.size * len(widths), text.size * _USUAL_STRETCH))
    spare, ends_flush = width - text.spanned(widths), text.aligns[columns[-1]] == 1 and len(widths) > 1
    each = spare / (len(widths) - ends_flush)
    return [*widths[:-1], widths[-1] + (0 if ends_flush else each)], text.gap + each


def _keep_together(rows: list[Box], has_header: bool, design: PageDesign) -> None:
    most = min(_MOST_KEPT_WHOLE, design.paper.text_height * 0.4)
    if design.stature or design.paper.is_narrow:  # it does not start with a row or two at the foot of a page
        for row in rows[1:-1][:2]:
            row.keep_with_next = row.height < min(_MOST_KEPT_WHOLE / 3, design.paper.text_height / 6)
    if len(rows) > 2:
        rows[-2].keep_with_next = rows[-2].height + rows[-1].height < design.paper.text_height * 0.6
    if design.is_long_book and len(rows) > 3:  # nor does it end with two at the top of one
        rows[-3].keep_with_next |= sum(row.height for row in rows[-3:]) < design.paper.text_height / 3
    rows[0].keep_with_next |= has_header and len(rows) > 1
    if sum(row.height for row in rows) < most:
        for row in rows[:-1]:
            row.keep_with_next = True


def _row(text: TableText, number: int, cells: Abreast, has_last_column: bool, design: PageDesign) -> Box:
    colors, total = design.colors, "" if design.theme.low_ink else text.table.total
    is_header, is_last = text.has_header and not number, number == len(text.cells) - 1
    emphasis = mix(colors.highlight, WHITE, 0.75)

    def backdrop(width: float, height: float) -> Iterator[Node]:
        if is_last and total == "row":
            yield rectangle((0, 0, width, height), 0, emphasis)
        if total == "column" and has_last_column:
            band = cells.boxes[-1].width + text.side + cells.gap / 2
            yield rectangle((width - band, 0, band, height), 0, emphasis)
        if not (number or is_header):
            yield rectangle((0, height - 0.7, width, 0.7), 0, colors.primary)
        if is_header or is_last:
            heavy = 1.1 if design.is_long_book else 1.4
            yield rectangle((0, 0, width, heavy if is_header else 0.7), 0, colors.primary)
        elif design.is_long_book:
            yield rectangle((0, 0, width, 0.4), 0, mix(colors.quiet, WHITE, 0.65))
        else:
            yield dotted_line((0.55, 0), (width - 0.55, 0), design.theme)

    air, slack = (text.size * 0.24, 0) if design.is_long_book else (_AIR, 7)
    return _TableRow(cells, (air, text.side, air, text.side), backdrop, slack, is_frame=True)
