"""The shapes of the marks on a board. Each is edged in ink or white, to show on any ground and in greyscale.

`size` is the width of a piece, and a mark that has no place of its own is drawn about the origin.
"""

from collections.abc import Sequence
from math import cos, dist, radians, sin

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import Point
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Group, Node, Outline, Path
from rulebook.drawing.shapes import box_outline, disc, line, polygon
from rulebook.pieces.mark_drawings import HIGHLIGHTER
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE

_STEPS, _LIKE_GOLD = 40, 50


def _hairline(size: float) -> float:
    return max(size * 0.04, 0.5)


def ring(size: float, theme: Theme, around: str, rounding: float = 1) -> Node:
    """Gold, unless the piece that it goes `around` is."""
    is_alike = dist(*(bytes.fromhex(color[1:]) for color in (around, theme.colors.highlight))) < _LIKE_GOLD
    width = max(size * 0.13, 1.3)
    side, pens = size + width, ((theme.colors.ink, width + 2 * _hairline(size)), (theme.colors.highlight, width))
    outline = box_outline(side, side, side * rounding)
    return Group(tuple(Path(outline, -side / 2, -side / 2, None, *pen) for pen in pens[: 1 if is_alike else 2]))


def glow(size: float, theme: Theme, is_filled: bool, is_hex: bool) -> Node:
    """It has corners, so that it is not taken for the ring of a new piece."""
    side, width = size * 1.14, max(size * 0.11, 1.3)
    outline, corner = box_outline(side, side, size * 0.16), -side / 2
    if is_hex:
        outline, corner = hexagon(size * 0.68), 0
    edge = Path(outline, corner, corner, None, theme.colors.ink, width + 2 * _hairline(size))
    return Group((edge, Path(outline, corner, corner, HIGHLIGHTER if is_filled else None, HIGHLIGHTER, width)))


def hexagon(radius: float) -> Outline:
    """With a corner at the top."""
    turns = map(radians, range(30, 360, 60))
    return polygon([(cos(turn) * radius, sin(turn) * radius) for turn in turns], "").outline


def ghost(size: float, theme: Theme, is_filled: bool = True, ink: str = "") -> Node:
    side, dash = size * 0.94, max(size * 0.17, 1.7)
    fill = mix(WHITE, theme.colors.highlight, 0 if theme.low_ink else 0.12) if is_filled else None
    outline, weight = box_outline(side, side, side), min(_hairline(size) * 1.4, 1.1)
    return Path(outline, -side / 2, -side / 2, fill, ink or theme.colors.ink, weight, dashes=(dash, dash * 0.65))


def dot(size: float, theme: Theme) -> Node:
    return disc(0, 0, max(size * 0.19, 2.2), theme.colors.highlight, theme.colors.ink, _hairline(size) * 1.2)


def cross(size: float, theme: Theme) -> Node:
    reach, weight = size * 0.4, size * 0.2
    pens = ((WHITE, weight + max(size * 0.15, 1.3)), (theme.colors.warning, weight))
    return Group(tuple(line([(-reach, -up), (reach, up)], *pen) for pen in pens for up in (reach, -reach)))


def minus_badge(x: float, y: float, radius: float, theme: Theme) -> Node:
    ink = theme.colors.ink
    stroke = line([(x - radius * 0.48, y), (x + radius * 0.48, y)], ink, radius * 0.32)
    return Group((disc(x, y, radius, WHITE, ink, max(radius * 0.18, 0.5)), stroke))


def numbered_disc(x: float, y: float, number: int, size: float, theme: Theme) -> Node:
    type_size, ink = max(size * 0.42, SMALLEST_TYPE), theme.colors.ink
    radius = type_size * (0.42 + 0.16 * len(str(number)))
    return Group(
        (disc(x, y, radius, WHITE, ink, 0.7), centred_text(x, y, str(number), theme.fonts.bold, type_size, ink))
    )


def turning_arrow(x: float, y: float, radius: float, color: str) -> Node:
    angles = [radians(angle) for angle in range(-20, -306, -15)]
    points = [(x + cos(angle) * radius, y + sin(angle) * radius) for angle in angles]
    (end_x, end_y), last = points[-1], angles[-1] - 0.3
    tip = (end_x + sin(last) * radius * 0.85, end_y - cos(last) * radius * 0.85)
    barbs = [(end_x + cos(last) * radius * side, end_y + sin(last) * radius * side) for side in (0.58, -0.58)]
    return Group((line(points, color, radius * 0.36), polygon([tip, *barbs], color)))


def band(lines: Sequence[Sequence[Point]], size: float, theme: Theme) -> Node:
    """It goes beneath the pieces of a line or a chain."""
    width = size * 0.44
    pens = ((theme.colors.ink, width + 2.4 * _hairline(size)), (theme.colors.highlight, width))
    return Group(tuple(line(points, *pen) for pen in pens for points in lines))


def arc(start: Point, end: Point, bend: float) -> list[Point]:
    """It swings to its left by a share of its length."""
    across, up = end[0] - start[0], end[1] - start[1]
    shares = ((step / _STEPS, 4 * bend * step / _STEPS * (1 - step / _STEPS)) for step in range(_STEPS + 1))
    return [(start[0] + across * along - up * aside, start[1] + up * along + across * aside) for along, aside in shares]


def way(points: Sequence[Point], size: float, theme: Theme, color: str = "") -> Node:
    """An arrow, with a white edge."""
    weight, tip = min(max(size * 0.12, 1.1), 2.4), points[-1]
    length = min(weight * 3.5, dist(points[0], tip) * 0.7)
    shaft = list(points)
    while len(shaft) > 2 and dist(shaft[-1], tip) < length:
        shaft.pop()
    reach = dist(shaft[-1], tip) or 1
    across, up = ((tip[axis] - shaft[-1][axis]) / reach * length for axis in (0, 1))
    neck = (tip[0] - across, tip[1] - up)
    head = [tip, *((neck[0] - up * side, neck[1] + across * side) for side in (0.52, -0.52))]
    shaft, color, edge = [*shaft, neck], color or theme.colors.ink, weight * 0.8
    return Group(
        (
            line(shaft, WHITE, weight + edge),
            polygon(head, WHITE, WHITE, edge),
            line(shaft, color, weight),
            polygon(head, color),
        )
    )
