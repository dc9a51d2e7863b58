"""Curved arrows between cards."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import dist

from rulebook.drawing.anchors import ARROW, OBSTACLE, anchors
from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Area, Point
from rulebook.drawing.meaning import Named
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.shapes import arrow_along
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.furniture import MAT

_BENDS = (0.2, 0.08, -0.2, 0.36, -0.36, 0.55, -0.55, 0.8, -0.8, 1.1, -1.1)  # to the left, as shares of its length
HOP = 8
_STEPS, _STANDOFF, _SHORTEST = 72, 2.5, 6


def with_curved_arrows(
    drawing: Drawing,
    ends: Iterable[tuple[str, str]],
    color: str,
    style: PieceStyle,
    bounds: Area,
    may_share: bool = True,
) -> Drawing:
    """Each takes the curve that crosses least, and stays within the bounds."""
    if not (ends := list(ends)):
        return drawing
    found, arrows = anchors(drawing), []
    pairs = dict.fromkeys((found[tail][0], found[tip][0]) for tail, tip in ends if tail in found and tip in found)
    for place, (start, end) in enumerate(pairs):
        if may_share and any(
            _is_beside(start, tail) and _is_beside(end, tip) and start != tip for tail, tip in [*pairs][:place]
        ):
            continue  # cards that go together share an arrow
        others = [
            area for area in found.get(OBSTACLE, ()) if not any(_holds(own, _middle(area)) for own in (start, end))
        ]
        curves = [_curve(start, end, bend) for bend in _BENDS]
        routes = [route for route in (*curves[:3], _hop(start, end), *curves[3:]) if _length(route) >= _SHORTEST]
        if routes:
            route = min(routes, key=lambda route: _crossings(route, others, bounds))
            edge = arrow_along(route, style.theme.colors.ink if color == WHITE else WHITE, style.arrow_weight * 1.2 + 1)
            shaft = arrow_along(route, color, style.arrow_weight * 1.2)
            nodes = (edge, shaft) if _crossings(route, [*others, *found.get(MAT, ())], bounds) else (shaft,)
            arrows.append(Group(nodes, meaning=Named(ARROW, end)))
    return Drawing(drawing.width, drawing.height, (*drawing.nodes, *arrows))


def _is_beside(one: Area, other: Area) -> bool:
    return abs(one[1] - other[1]) < one[3] / 2 and abs(one[0] - other[0]) < min(one[2], other[2]) * 2.6


def _curve(start: Area, end: Area, bend: float) -> list[Point]:
    """The stretch of it that lies between the two."""
    (x, y), (far_x, far_y) = _middle(start), _middle(end)
    across, up = far_x - x, far_y - y
    shares = ((step / _STEPS, 2 * bend * step / _STEPS * (1 - step / _STEPS)) for step in range(_STEPS + 1))
    points = ((x + across * along - up * aside, y + up * along + across * aside) for along, aside in shares)
    return [point for point in points if not (_holds(start, point, _STANDOFF) or _holds(end, point, _STANDOFF))]


def _hop(start: Area, end: Area) -> list[Point]:
    """From top to top, over what lies between two cards in a line."""
    if abs(start[1] - end[1]) > start[3] / 2:
        return []
    (x, y), (far_x, far_y) = ((area[0] + area[2] / 2, area[1] + area[3] + _STANDOFF) for area in (start, end))
    shares = (step / _STEPS for step in range(_STEPS + 1))
    return [(x + (far_x - x) * t, y + (far_y - y) * t + HOP * (4 * t * (1 - t)) ** 0.8) for t in shares]


def _crossings(route: Sequence[Point], obstacles: Sequence[Area], bounds: Area) -> int:
    return sum(not _holds(bounds, point) or any(_holds(area, point, 1) for area in obstacles) for point in route[::2])


def _length(route: Sequence[Point]) -> float:
    return sum(dist(*pair) for pair in pairwise(route))


def _holds(area: Area, point: Point, margin: float = 0) -> bool:
    x, y, width, height = area
    return x - margin <= point[0] <= x + width + margin and y - margin <= point[1] <= y + height + margin


def _middle(area: Area) -> Point:
    return area[0] + area[2] / 2, area[1] + area[3] / 2
