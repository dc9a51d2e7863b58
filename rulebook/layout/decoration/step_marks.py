"""Step numbers, and the sign for what is not allowed."""

from math import cos, sin, tau

from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Point
from rulebook.drawing.lettering import ink_area, text_at
from rulebook.drawing.nodes import Drawing, Outline, Path
from rulebook.drawing.shapes import box_outline, disc, line, polygon
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_SLANT = 0.18


def slanted(x: float, y: float, width: float, height: float) -> list[Point]:
    """The corners of a box that leans like italic type."""
    lean = height * _SLANT
    return [(x, y), (x + width - lean, y), (x + width, y + height), (x + lean, y + height)]


def number_tag(number: int, theme: Theme, size: float, color: str | None = None) -> Drawing:
    """The theme's marker, `size` tall. It is in the accent colour unless it is given another."""
    text, font, color = str(number), theme.fonts.display, color or theme.colors.accent
    is_pennant = theme.marker == "pennant"
    type_size = max(size * (0.58 if is_pennant else 0.62), SMALLEST_TYPE)
    width = max(size * (0.86 if is_pennant else 1), text_width(text, font, type_size) + size * 0.3)
    fill, rim, ink = (WHITE, color, color) if theme.low_ink else (color, None, WHITE)
    tag = Path(_marker(theme.marker, width, size), 0, 0, fill, rim, has_round_ends=True)
    # Some faces have old-style figures, so it is the ink that is centred.
    _, bottom, _, tall = ink_area(text, font, type_size)
    baseline = size * (0.57 if is_pennant else 0.5) - bottom - tall / 2
    numeral = text_at((width - text_width(text, font, type_size)) / 2, baseline, text, font, type_size, ink)
    return Drawing(width, size, (tag, numeral))


def _marker(shape: str, width: float, height: float) -> Outline:
    if shape == "disc":
        return box_outline(width, height, height / 2)
    if shape == "seal":
        return scalloped(width, height, 12 if height > 20 else 10)
    if shape == "tab":
        return polygon(slanted(-1, 0.5, width + 2, height - 1), WHITE).outline
    shoulder = height * 0.26
    return polygon([(0, height), (width, height), (width, shoulder), (width / 2, 0), (0, shoulder)], WHITE).outline


def scalloped(width: float, height: float, lobes: int) -> Outline:
    """A rosette that fills the box."""

    def around(turns: float, reach: float) -> Point:
        angle = turns * tau / lobes
        return width / 2 * (1 + reach * sin(angle)), height / 2 * (1 + reach * cos(angle))

    notch = 1 - 1.7 / lobes
    swell = notch + (1 - notch) * 1.5
    curves = (
        ("C", (*around(lobe - 0.32, swell), *around(lobe + 0.32, swell), *around(lobe + 0.5, notch)))
        for lobe in range(lobes)
    )
    return Outline((("M", around(-0.5, notch)), *curves, ("Z", ())))


def cross(color: str, size: float) -> Drawing:
    near, far = size * 0.32, size * 0.68
    strokes = (line([(near, start), (far, end)], WHITE, size * 0.13) for start, end in ((near, far), (far, near)))
    return Drawing(size, size, (disc(size / 2, size / 2, size / 2, color), *strokes))
