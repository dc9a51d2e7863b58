"""A score sheet as it stands in a game."""

from math import ceil

from rulebook.document.scenes import Sheet
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Canvas, polygon, rounded
from rulebook.figures.figure import Figure, mix
from rulebook.figures.fonts import CAP_HEIGHT, draw_centred, draw_text, text_width
from rulebook.source.theme import Theme

_TYPE, _PADDING, _MOST_IN_A_COLUMN = 8.5, 4, 7


def sheet_figure(sheet: Sheet, scale: float, room: float, theme: Theme) -> Figure:
    """In as many columns as keep it short, and the room allows."""
    fonts, colors, pitch = theme.fonts, theme.colors, min(max(13.5 * scale, 11.5), 17)
    names = max(text_width(name, fonts.bold, _TYPE) for name, _ in sheet.rows) + 2 * _PADDING
    entries = max(20, *(text_width(entry, fonts.numerals, _TYPE + 1) + 2 * _PADDING for _, entry in sheet.rows))
    each = names + entries
    columns = max(int(min(ceil(len(sheet.rows) / _MOST_IN_A_COLUMN), room / each)), 1)
    lines = ceil(len(sheet.rows) / columns)
    width, height, faint = columns * each, lines * pitch, mix(WHITE, colors.quiet, 0.4)

    def paint(canvas: Canvas, left: float, bottom: float) -> None:
        rounded(canvas, (left, bottom, width, height), 0, WHITE)
        for place, (name, entry) in enumerate(sheet.rows):
            column, line = divmod(place, lines)
            x, y = left + column * each, bottom + height - (line + 1) * pitch
            strong = place in sheet.marked or (sheet.has_total and place == len(sheet.rows) - 1)
            tint = mix(colors.highlight, WHITE, 0.4) if place in sheet.marked else None
            rounded(canvas, (x, y, each, pitch), 0, tint, faint, 0.4)
            polygon(canvas, [(x + names, y), (x + names, y + pitch)], None, faint, 0.4)
            baseline = y + (pitch - _TYPE * CAP_HEIGHT) / 2
            draw_text(canvas, x + _PADDING, baseline, name, fonts.bold if strong else fonts.regular, _TYPE, colors.ink)
            ink = colors.ink if place in sheet.marked else colors.primary
            draw_centred(canvas, x + names + entries / 2, y + pitch / 2, entry, fonts.numerals, _TYPE + 1, ink)
        for column in range(columns):
            rounded(canvas, (left + column * each, bottom, each, height), 0, None, colors.quiet, 0.7)

    return Figure(width, height, paint)
