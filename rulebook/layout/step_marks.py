"""Step numbers, and the sign for what is not allowed."""

from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Point
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import disc, line, polygon, rectangle
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_SLANT = 0.18


def slanted(x: float, y: float, width: float, height: float) -> list[Point]:
    """The corners of a box that leans like italic type."""
    lean = height * _SLANT
    return [(x, y), (x + width - lean, y), (x + width, y + height), (x + lean, y + height)]


def number_tag(number: int, theme: Theme, size: float) -> Drawing:
    text, font, type_size = str(number), theme.fonts.display, max(size * 0.6, SMALLEST_TYPE)
    width = max(size, text_width(text, font, type_size) + size * 0.3)
    fill, edge = (WHITE, theme.colors.primary) if theme.low_ink else (theme.colors.primary, None)
    if theme.slanted:
        tag = polygon(slanted(-1, 0.5, width + 2, size - 1), fill, edge)
    else:
        tag = rectangle((0, 0, width, size), size / 2, fill, edge)
    return Drawing(width, size, (tag, centred_text(width / 2, size / 2, text, font, type_size, theme.on_primary)))


def cross(color: str, size: float) -> Drawing:
    near, far = size * 0.32, size * 0.68
    strokes = (line([(near, start), (far, end)], WHITE, size * 0.13) for start, end in ((near, far), (far, near)))
    return Drawing(size, size, (disc(size / 2, size / 2, size / 2, color), *strokes))
