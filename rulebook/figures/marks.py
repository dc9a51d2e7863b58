"""Highlights, arrows, step numbers and the sign for what is not allowed."""

from math import atan2, cos, sin

from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Area, Canvas, Point, disc, polygon, rounded
from rulebook.figures.figure import Figure, mix
from rulebook.figures.fonts import SMALLEST_TYPE, draw_centred, text_width
from rulebook.source.theme import Theme

SLANT = 0.18


def draw_highlight(canvas: Canvas, areas: list[Area], spread: float, theme: Theme, radius: float = 0) -> None:
    """A band behind the areas. Its dark edge keeps it visible without colour."""
    edge = mix(theme.colors.highlight, theme.colors.ink, 0.4)
    for grow, color in ((spread + 0.7, edge), (spread, theme.colors.highlight)):
        for x, y, width, height in areas:
            rounded(canvas, (x - grow, y - grow, width + 2 * grow, height + 2 * grow), radius + grow * 1.7, color)


def draw_arrow(canvas: Canvas, tail: Point, tip: Point, color: str, weight: float) -> None:
    angle, barb = atan2(tip[1] - tail[1], tip[0] - tail[0]), weight * 3.2
    left, right = ((tip[0] - barb * cos(angle + turn), tip[1] - barb * sin(angle + turn)) for turn in (0.65, -0.65))
    polygon(canvas, [tail, tip], None, color, weight)
    polygon(canvas, [left, tip, right], None, color, weight)


def arrow(color: str) -> Figure:
    return Figure(15, 10, lambda canvas, x, y: draw_arrow(canvas, (x + 1, y + 5), (x + 14, y + 5), color, 2))


def slanted(x: float, y: float, width: float, height: float) -> list[Point]:
    """The corners of a box that leans like italic type."""
    lean = height * SLANT
    return [(x, y), (x + width - lean, y), (x + width, y + height), (x + lean, y + height)]


def number_tag(number: int, theme: Theme, size: float) -> Figure:
    text, type_size = str(number), max(size * 0.6, SMALLEST_TYPE)
    width = max(size, text_width(text, theme.fonts.display, type_size) + size * 0.3)

    def paint(canvas: Canvas, x: float, y: float) -> None:
        fill, edge = (WHITE, theme.colors.primary) if theme.low_ink else (theme.colors.primary, None)
        if theme.slanted:
            polygon(canvas, slanted(x - 1, y + 0.5, width + 2, size - 1), fill, edge)
        else:
            rounded(canvas, (x, y, width, size), size / 2, fill, edge)
        draw_centred(canvas, x + width / 2, y + size / 2, text, theme.fonts.display, type_size, theme.on_primary)

    return Figure(width, size, paint)


def cross(color: str, size: float) -> Figure:
    def paint(canvas: Canvas, x: float, y: float) -> None:
        disc(canvas, x + size / 2, y + size / 2, size / 2, color)
        near, far = size * 0.32, size * 0.68
        polygon(canvas, [(x + near, y + near), (x + far, y + far)], None, WHITE, size * 0.13)
        polygon(canvas, [(x + near, y + far), (x + far, y + near)], None, WHITE, size * 0.13)

    return Figure(size, size, paint)
