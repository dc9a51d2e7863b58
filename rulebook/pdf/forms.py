"""Pages to write on: a score sheet, and ruled lines."""

from rulebook.document.blocks import ScoreSheet
from rulebook.figures.canvas import Canvas, polygon, rounded
from rulebook.figures.figure import Figure, above, beside, label, mix
from rulebook.pdf.boxes import Box, Drawn
from rulebook.pdf.look import Look
from rulebook.source.problems import GameError
from rulebook.source.theme import WHITE

_HEAD_ROOM = 66  # for the title above
_PITCH, _TALLEST_ROW, _BETWEEN_SHEETS = 25, 34, 20


def ruled_lines(width: float, look: Look) -> Box:
    count = int((look.paper.text_height - _HEAD_ROOM) // _PITCH)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for line in range(count):
            ends = [(x, y + line * _PITCH), (x + width, y + line * _PITCH)]
            polygon(canvas, ends, None, mix(WHITE, look.colors.ink, 0.35), 0.5)

    return Drawn(Figure(width, count * _PITCH, paint))


def score_sheet_box(sheet: ScoreSheet, width: float, look: Look) -> Box:
    """As many games' sheets as the page has room for."""
    room = look.paper.text_height - _HEAD_ROOM
    rows = [(sheet.corner, ""), *(sheet.rows or [("", "")] * (int(room // _PITCH) - 2)), (sheet.total, "")]
    copies = max(int((room + _BETWEEN_SHEETS) // (len(rows) * _PITCH + _BETWEEN_SHEETS)), 1) if sheet.fills_page else 1
    tallest = _TALLEST_ROW * (1.3 if sheet.fills_page else look.zoom)
    pitch = min(((room + _BETWEEN_SHEETS) / copies - _BETWEEN_SHEETS) / len(rows), tallest)
    names = [_row_name(name, hint, pitch, look) for name, hint in rows]
    first = max(name.width for name in names) + 18
    if first > width * 0.6:
        raise GameError("A label of the score sheet is too long.", sheet.position, "shorten it")
    return Drawn(
        above([_table(names, first, sheet.players, width, pitch, look)] * copies, _BETWEEN_SHEETS),
        alt=sheet.description,
    )


def _row_name(name: str, hint: str, pitch: float, look: Look) -> Figure:
    title = label(name, look.colors.ink, look.theme.fonts.bold, 10)
    if not hint:
        return title
    parts = [title, label(hint, look.colors.quiet, look.theme.fonts.regular, 8.5)]
    return above(parts, 1.5, align=0) if pitch >= _PITCH else beside(parts, 6, align=0.2)


def _table(names: list[Figure], first: float, players: int, width: float, pitch: float, look: Look) -> Figure:
    colors, height = look.colors, len(names) * pitch

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for band in () if look.theme.low_ink else (y, y + height - pitch):
            rounded(canvas, (x, band, width, pitch), 0, colors.panel)
        for column in range(players):
            left = x + first + (width - first) * column / players
            polygon(canvas, [(left, y), (left, y + height)], None, mix(WHITE, colors.ink, 0.4), 0.5)
        for row, name in enumerate(reversed(names)):
            name.paint(canvas, x + 9, y + row * pitch + (pitch - name.height) / 2)
            strong = row in (1, len(names) - 1)
            ends = [(x, y + row * pitch), (x + width, y + row * pitch)]
            polygon(
                canvas, ends, None, colors.primary if strong else mix(WHITE, colors.ink, 0.4), 1.1 if strong else 0.5
            )
        rounded(canvas, (x, y, width, height), 0, None, colors.primary, 1.1)

    return Figure(width, height, paint)
