"""Finds a way for an arrow through the gutters between obstacles."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from math import copysign

from rulebook.drawing.geometry import Area, Point

_CLEARANCE = 0.7  # from an obstacle to the middle of the line
_STANDOFF = 0.9  # from the arrow's ends to the areas that it joins
_SHORTEST, _STRAIGHT_END, _WIDEST_GUTTER, _HOP = 4, 6, 6.5, 7
_CURVE_STEPS = 12
_LEAST_OVERLAP = 0.5  # of the narrower end, for an arrow to go straight though its ends are not in line

Route = list[Point]


def route_between(start: Area, end: Area, obstacles: Sequence[Area]) -> Route | None:
    """From the edge of one area to the edge of the other. None if every simple way would cross an obstacle."""
    is_level = start[1] < end[1] + end[3] and end[1] < start[1] + start[3]
    backwards = (route[::-1] for route in _up_or_down(end, start, obstacles))
    for route in _sideways(start, end) if is_level else chain(_up_or_down(start, end, obstacles), backwards):
        if not any(_is_blocked(route, area) for area in _near(route, obstacles)):
            return route
    return None


def way_in(end: Area, obstacles: Sequence[Area], from_below: bool) -> float:
    """How far across an upright arrow to the area runs: at its middle, or in the gutter if something is in the way."""
    middle = _middle(end)
    in_line = (area for area in obstacles if area[0] < middle < area[0] + area[2])
    is_hidden = any(y + height < end[1] if from_below else y > end[1] + end[3] for _, y, _, height in in_line)
    return end[0] + end[2] + _WIDEST_GUTTER - _STANDOFF if is_hidden else middle


def _near(route: Route, obstacles: Sequence[Area]) -> Iterator[Area]:
    xs, ys = zip(*route, strict=True)
    left, right, bottom, top = min(xs) - _CLEARANCE, max(xs) + _CLEARANCE, min(ys) - _CLEARANCE, max(ys) + _CLEARANCE
    return (
        (x, y, width, height)
        for x, y, width, height in obstacles
        if x < right and left < x + width and y < top and bottom < y + height
    )


def _is_blocked(route: Route, area: Area) -> bool:
    return any(_crosses(one, other, area) for one, other in pairwise(route))


def _crosses(one: Point, other: Point, area: Area) -> bool:
    """Whether the straight line between the points comes too near the area."""
    enters, leaves = 0.0, 1.0
    for axis in (0, 1):
        low, high = area[axis] - _CLEARANCE - one[axis], area[axis] + area[axis + 2] + _CLEARANCE - one[axis]
        if step := other[axis] - one[axis]:
            enters, leaves = max(enters, min(low / step, high / step)), min(leaves, max(low / step, high / step))
        elif not low < 0 < high:
            return False
    return enters < leaves


def _sideways(start: Area, end: Area) -> Iterator[Route]:
    """Straight across, or else in a hop over what stands between."""
    way = copysign(1, end[0] - start[0])
    y = (max(start[1], end[1]) + min(start[1] + start[3], end[1] + end[3])) / 2
    tail, tip = _edge(start, 0, way), _edge(end, 0, -way)
    if (tip - tail) * way >= _SHORTEST:
        yield [(tail, y), (tip, y)]
    left, right = (_middle(start), _edge(start, 1, 1)), (_middle(end), _edge(end, 1, 1))
    top = max(left[1], right[1]) + _HOP
    yield [left, (left[0], top - 2), (left[0] + 2 * way, top), (right[0] - 2 * way, top), (right[0], top - 2), right]


def _up_or_down(start: Area, end: Area, obstacles: Sequence[Area]) -> Iterator[Route]:
    """Head on, or else along the gutter at one side of the end, and in from there."""
    way = copysign(1, end[1] - start[1])
    tail, tip = (_middle(start), _edge(start, 1, way)), (_middle(end), _edge(end, 1, -way))
    left, right = max(start[0], end[0]), min(start[0] + start[2], end[0] + end[2])
    if right - left >= _LEAST_OVERLAP * min(start[2], end[2]):
        yield [((left + right) / 2, tail[1]), ((left + right) / 2, tip[1])]
    bands = _free_bands(tail[1], tip[1], obstacles)
    for near, far in bands:
        far -= way * min(_STRAIGHT_END, abs(far - near) * 0.45)
        yield [tail, *_swerve((tail[0], near), (tip[0], far)), tip]
    y = end[1] + end[3] / 2
    for side in (1, -1):
        door = _edge(end, 0, side)
        gaps = ((_edge(area, 0, -side) - door) * side for area in obstacles if area[1] < y < area[1] + area[3])
        reach = min([_WIDEST_GUTTER, *(gap for gap in gaps if gap > 0)]) - 0.9
        x = door + side * reach
        for near, far in bands:
            yield [tail, *_swerve((tail[0], near), (x, far)), (x, y - way * reach * 1.25), (door, y - way * reach / 4)]


def _free_bands(start: float, end: float, obstacles: Sequence[Area]) -> list[tuple[float, float]]:
    """The stretches of height that hold no obstacle, each in the direction of travel. The deepest come first."""
    low, high = sorted((start, end))
    bands = []
    for bottom, top in sorted((area[1] - _STANDOFF, area[1] + area[3] + _STANDOFF) for area in obstacles):
        bands.append((low, min(bottom, high)))
        low = max(low, top)
    bands = [(bottom, top) for bottom, top in (*bands, (low, high)) if top - bottom >= _SHORTEST / 2]
    bands.sort(key=lambda band: band[0] - band[1])
    return bands if start < end else [(top, bottom) for bottom, top in bands]


def _swerve(start: Point, end: Point) -> Route:
    """An S that sets out and arrives upright."""
    shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    across, up = end[0] - start[0], end[1] - start[1]
    return [
        (start[0] + across * t * t * (3 - 2 * t), start[1] + up * t * (2.1 - 3.3 * t + 2.2 * t * t)) for t in shares
    ]


def _edge(area: Area, axis: int, way: float) -> float:
    """Just outside the area, on its far side if `way` is positive."""
    return area[axis] + area[axis + 2] + _STANDOFF if way > 0 else area[axis] - _STANDOFF


def _middle(area: Area) -> float:
    return area[0] + area[2] / 2
