"""A theme's ornament, for the top right corner of a page."""

from collections.abc import Iterator
from math import atan2, cos, degrees, radians, sin

from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import SKY, WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Point, rotation, scaling
from rulebook.drawing.nodes import Drawing, Group, Node, Outline, Path
from rulebook.drawing.shapes import disc, outline_of, polygon
from rulebook.layout.decoration.step_marks import slanted
from rulebook.source.theme import Theme

_PAST_THE_EDGE = 14  # further than any bleed
_SPARK = outline_of("M0 1C.1 .3 .3 .1 1 0C.3 -.1 .1 -.3 0 -1C-.1 -.3 -.3 -.1 -1 0C-.3 .1 -.1 .3 0 1Z")
# From the right and from the top, and the size, as shares of the ornament's height.
_SPARKS = ((0.62, 0.55, 0.3), (1.2, 0.36, 0.19), (0.24, 0.26, 0.12), (1.02, 0.82, 0.11), (1.62, 0.58, 0.12))


def corner_ornament(theme: Theme, width: float, height: float) -> Drawing:
    """Its top right corner is the paper's. It may leave some of the room empty, and runs on into the bleed."""
    if theme.mascot and not theme.low_ink:
        margin = height * 0.14
        art = fit(art_drawing(theme.mascot), width - 2 * margin, height - margin)
        return Drawing(width, height, (art.at(width - art.width - 2 * margin, 0),))
    if theme.ornament == "none":
        return Drawing(width, height, ())
    ornament = {"bunting": _swag, "stripes": _stripes, "fan": _fan, "sparks": _sparks}[theme.ornament]
    return Drawing(width, height, tuple(ornament(theme, width, height)))


def spark(x: float, y: float, radius: float, color: str) -> Node:
    return Group((Path(_SPARK, fill=color),), scaling(radius, x, y))


def bunting(theme: Theme, ends: tuple[Point, Point], sag: float, flag: float, on_dark: bool) -> Iterator[Node]:
    """A cord that hangs `sag` below the straight line between its ends, with flags of that width."""
    (left, first), (right, last), colors = *ends, theme.colors
    tints = [colors.accent, colors.highlight, colors.panel if on_dark else colors.primary]
    tints += [mix(colors.accent, WHITE, 0.5), mix(colors.primary, SKY, 0.85)]
    count = max(round((right - left) / flag / 1.22), 1)
    for place in range(count):
        along, tint = (place + 0.5) / count, tints[place % len(tints)]
        x, y = left + (right - left) * along, first + (last - first) * along - 4 * sag * along * (1 - along)
        slope = degrees(atan2(last - first - 4 * sag * (1 - 2 * along), right - left))
        corners = [(-flag / 2, 0), (flag / 2, 0), (0, -flag * 0.95)]
        pennant = polygon(corners, WHITE, colors.primary, 0.6) if theme.low_ink else polygon(corners, tint)
        yield Group((pennant,), rotation(slope, x, y))
    handles = [
        (left + (right - left) * share, first + (last - first) * share - sag * 4 / 3) for share in (1 / 3, 2 / 3)
    ]
    cord = Outline((("M", ends[0]), ("C", (*handles[0], *handles[1], *ends[1]))))
    yield Path(cord, stroke=colors.panel if on_dark else colors.ink, weight=max(flag / 20, 0.6))


def _swag(theme: Theme, width: float, height: float) -> Iterator[Node]:
    flag = min(height * 0.32, 23)
    drop = height - flag
    ends = ((-4, height + 4), (width + _PAST_THE_EDGE, height - drop * 0.5))
    yield from bunting(theme, ends, drop * 0.72, flag, on_dark=False)


def _stripes(theme: Theme, width: float, height: float) -> Iterator[Node]:
    """Racing stripes, which hang from the top edge."""
    colors, tall, x = theme.colors, height + _PAST_THE_EDGE, width + _PAST_THE_EDGE * 2
    lean = slanted(0, 0, 1, tall)[3][0]
    for share, color in ((1, colors.primary), (0.2, colors.accent), (0.08, colors.accent)):
        thick = min(height, width / 2) * share + (_PAST_THE_EDGE if share == 1 else 0)
        corners = slanted(x - thick - lean, 0, thick + lean, tall)
        yield polygon(corners, WHITE, color, 0.6) if theme.low_ink else polygon(corners, color)
        x -= thick + height * 0.08


def _fan(theme: Theme, width: float, height: float) -> Iterator[Node]:
    """Rays from the corner, each tipped with a bead."""
    colors, centre = theme.colors, (width, height)
    reach = min(width, height * 1.3)

    def at(angle: float, share: float) -> Point:
        return width + cos(radians(angle)) * reach * share, height + sin(radians(angle)) * reach * share

    for place in range(-1, 8):
        angle, (length, color) = 180 + place * 15, (0.8, colors.highlight) if place % 2 else (0.94, colors.primary)
        ray = [centre, at(angle - 6.5, length - 0.14), at(angle, length), at(angle + 6.5, length - 0.14)]
        yield polygon(ray, WHITE, colors.primary, 0.6) if theme.low_ink else polygon(ray, color)
        if place % 2:
            yield disc(*at(angle, 0.9), reach * 0.028, colors.accent)
    yield disc(*centre, reach * 0.34, WHITE)
    yield disc(*centre, reach * 0.29, WHITE if theme.low_ink else colors.accent, colors.accent, 0.6)


def _sparks(theme: Theme, width: float, height: float) -> Iterator[Node]:
    tints = (theme.colors.highlight, theme.colors.accent, theme.colors.primary)
    unit = min(height, width / 1.8)
    for place, (back, down, size) in enumerate(_SPARKS):
        yield spark(width - back * unit, height - down * unit, size * unit, tints[place % 3])
