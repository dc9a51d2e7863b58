"""Tables."""

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Table
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, rounded
from rulebook.figures.figure import mix
from rulebook.pdf.boxes import Abreast, Box, Column, Whole
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.tagging import Tag
from rulebook.pdf.text import Copy

_ALIGNS = {"left": 0.0, "center": 0.5, "right": 1.0}
_MOST_KEPT_WHOLE = 190
_SIDE, _GAP, _AIR = 8, 8, 3.4


class _TableRow(Whole):
    most_kept_whole = 200  # only a row of prose is worth dividing

    def extended(self, extra: float) -> Box:
        return self


def table_box(table: Table, width: float, look: Look) -> Box:
    cells = [
        [Copy(cell, _style(table, row, column, look), look) for column, cell in enumerate(line)]
        for row, line in enumerate(table.rows)
    ]
    widths = _column_widths(table, cells, width - 2 * _SIDE - _GAP * (len(table.aligns) - 1))
    rows = []
    for number, line in enumerate(cells):
        texts = [words.set(cell_width, table.position) for words, cell_width in zip(line, widths, strict=True)]
        kind = (("O", "Table"), ("Scope", "Column")) if number == 0 else ()
        tagged = [text.but(tag=Tag("TD" if number else "TH", attributes=kind)) for text in texts]
        rows.append(_row(table, number, Abreast(tagged, _GAP, align=0.5), widths[-1], look).but(tag=Tag("TR")))
    rows[0].keep_with_next = True
    if len(rows) > 2:
        rows[-2].keep_with_next = True
    if sum(row.height for row in rows) < _MOST_KEPT_WHOLE:
        for row in rows[:-1]:
            row.keep_with_next = True
    return Column(rows, width, repeated=1).but(tag=Tag("Table"))


def _style(table: Table, row: int, column: int, look: Look) -> TypeStyle:
    is_total = {"row": row == len(table.rows) - 1, "column": column == len(table.aligns) - 1}.get(table.total, False)
    size = look.small_size * look.type_scale
    style = TypeStyle(
        size, size * 1.3, look.theme.on_primary if row == 0 else look.colors.ink, align=_ALIGNS[table.aligns[column]]
    )
    return replace(style, bold=row == 0 or is_total)


def _column_widths(table: Table, cells: list[list[Copy]], room: float) -> list[float]:
    columns = list(zip(*cells, strict=True))
    least = [max(words.narrowest for words in column) for column in columns]
    most = [max(words.widest for words in column) for column in columns]
    if sum(least) > room:
        message = f"This table is {sum(least) - room:.0f} pt too wide for its place."
        raise GameError(message, table.position, "use fewer columns or shorter words, or give it the whole page width")
    if sum(most) <= room:
        return [width + (room - sum(most)) / len(most) for width in most]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _row(table: Table, number: int, texts: Box, last_width: float, look: Look) -> Box:
    colors, last = look.colors, number == len(table.rows) - 1
    emphasis = mix(colors.highlight, WHITE, 0.62)

    def paint(canvas: Canvas, width: float, height: float) -> None:
        if look.theme.low_ink:
            strong = number == 0 or last
            rounded(canvas, (0, 0, width, 0.9 if strong else 0.3), 0, colors.primary if strong else colors.quiet)
            return
        if number == 0:
            radius = min(look.theme.corner, 5)
            rounded(canvas, (0, 0, width, height), radius, colors.primary)
            rounded(canvas, (0, 0, width, radius), 0.01, colors.primary)  # viewers would snap a true rectangle
            return
        tint = emphasis if last and table.total == "row" else colors.panel if number % 2 else WHITE
        rounded(canvas, (0, 0, width, height), 0, tint)
        if table.total == "column":
            band = last_width + _SIDE + _GAP / 2
            rounded(canvas, (width - band, 0, band, height), 0, emphasis)
        if last:
            rounded(canvas, (0, 0, width, 0.9), 0, colors.primary)

    return _TableRow(texts, (_AIR, _SIDE, _AIR, _SIDE), paint, slack=7, is_frame=True)
