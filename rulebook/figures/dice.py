"""Dice."""

from math import cos, radians, sin

from rulebook.document.scenes import Die
from rulebook.drawing.color import WHITE
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Canvas, disc, empty_place, polygon, rounded, saved
from rulebook.figures.figure import Figure, ink_on, mix
from rulebook.figures.fonts import SMALLEST_TYPE, draw_centred, text_width
from rulebook.figures.marks import draw_highlight
from rulebook.source.theme import Theme

_CORNERS = ((-1, 1), (1, -1), (1, 1), (-1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_ROUNDING = 0.2


def shows_text(die: Die) -> bool:
    return not die.art and bool(die.symbol or not die.pips or die.face not in _PIPS)


def die_figure(die: Die, size: float, theme: Theme, shadow: bool = True, rim: str | None = None) -> Figure:
    """A marked die is solid and a plain one is white, so the two differ in greyscale too.

    A die with a look of its own keeps it, and is marked by a band.
    """
    solid = die.marked and not (die.color or die.art)
    body = theme.colors.accent if solid else die.color or WHITE
    ink = WHITE if solid else ink_on(body, theme)
    edge = rim or (theme.colors.ink if body == WHITE else mix(body, theme.colors.ink, 0.35 if solid else 0.6))
    text, font = die.symbol or str(die.face), theme.fonts.numerals
    type_size = max(size * (0.56 if len(text) < 3 else 0.36), SMALLEST_TYPE)
    width = max(size, text_width(text, font, type_size) + size * 0.25) if shows_text(die) else size

    def paint(canvas: Canvas, x: float, y: float) -> None:
        if die.marked and not solid and not rim:
            draw_highlight(canvas, [(x, y - size * 0.04, width, size * 1.04)], size * 0.09, theme)
        elif shadow:
            shade = mix(body, theme.colors.ink, 0.3 if body == WHITE else 0.45)
            rounded(canvas, (x + size * 0.02, y - size * 0.07, width, size), size * _ROUNDING, shade)
        rounded(canvas, (x, y, width, size), size * _ROUNDING, body, edge, max(size * (0.06 if rim else 0.036), 0.65))
        if die.art:
            picture = load_art(die.art).figure(size * 0.74, size * 0.74)
            picture.paint(canvas, x + (size - picture.width) / 2, y + (size - picture.height) / 2)
        elif shows_text(die):
            draw_centred(canvas, x + width / 2, y + size / 2, text, font, type_size, ink)
        else:
            radius = size * (0.12 if die.face == 1 else 0.1 if size < 16 else 0.09)
            for across, up in _PIPS[int(die.face)]:
                disc(canvas, x + size * (0.5 + across * 0.235), y + size * (0.5 + up * 0.245), radius, ink)

    return Figure(width, size, paint)


def empty_slot(size: float, theme: Theme) -> Figure:
    return Figure(
        size, size, lambda canvas, x, y: empty_place(canvas, (x, y, size, size), size * _ROUNDING, theme.colors.quiet)
    )


def cube(size: float, theme: Theme) -> Figure:
    """A die seen from a corner, so that no one face reads as a result."""
    radius = size / 2
    corners = [(radius * cos(radians(90 + 60 * turn)), radius * sin(radians(90 + 60 * turn))) for turn in range(6)]

    def paint(canvas: Canvas, x: float, y: float) -> None:
        for corner, face, shade in ((0, 1, 0), (2, 2, 0.07), (4, 3, 0.17)):
            one, far, other = corners[corner - 1], corners[corner], corners[corner + 1]
            with saved(canvas):
                canvas.translate(x + size * 0.44, y + radius)
                polygon(
                    canvas,
                    [(0, 0), one, far, other],
                    mix(WHITE, theme.colors.ink, shade),
                    theme.colors.ink,
                    size * 0.04,
                )
                canvas.transform(one[0] / 100, one[1] / 100, other[0] / 100, other[1] / 100, 0, 0)
                for across, up in _PIPS[face]:
                    disc(canvas, 50 + across * 23, 50 + up * 23, 17 if face == 1 else 11.5, theme.colors.ink)

    return Figure(size * 0.88, size, paint)
