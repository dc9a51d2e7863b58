"""The shapes that everything is drawn with."""

import re
from collections.abc import Iterable, Sequence
from math import copysign, dist

from rulebook.core.memory import remembered
from rulebook.drawing.geometry import Area, Point, shift
from rulebook.drawing.nodes import Group, Node, Outline, Path

_BEND = 0.4477  # how far from a corner the handles of a quarter circle lie, for a radius of 1
_CLOSE = ("Z", ())


def outline_of(path: str) -> Outline:
    """From SVG's notation, with only the verbs M, L, C and Z."""
    return Outline(
        tuple((verb, tuple(map(float, numbers.split()))) for verb, numbers in re.findall("([MLCZ])([^MLCZ]*)", path))
    )


@remembered
def box_outline(width: float, height: float, radius: float) -> Outline:
    radius = min(radius, width / 2, height / 2)
    if radius <= 0:
        return Outline((("M", (0, 0)), ("L", (width, 0)), ("L", (width, height)), ("L", (0, height)), _CLOSE))
    bend = radius * _BEND
    return Outline(
        (
            ("M", (radius, 0)),
            ("L", (width - radius, 0)),
            ("C", (width - bend, 0, width, bend, width, radius)),
            ("L", (width, height - radius)),
            ("C", (width, height - bend, width - bend, height, width - radius, height)),
            ("L", (radius, height)),
            ("C", (bend, height, 0, height - bend, 0, height - radius)),
            ("L", (0, radius)),
            ("C", (0, bend, bend, 0, radius, 0)),
            _CLOSE,
        )
    )


def rectangle(area: Area, radius: float, fill: str | None, stroke: str | None = None, weight: float = 1) -> Path:
    """`radius` rounds its corners."""
    x, y, width, height = area
    return Path(box_outline(width, height, radius), x, y, fill, stroke, weight)


def disc(x: float, y: float, radius: float, fill: str | None, stroke: str | None = None, weight: float = 1) -> Path:
    return rectangle((x - radius, y - radius, 2 * radius, 2 * radius), radius, fill, stroke, weight)


def polygon(corners: Sequence[Point], fill: str, stroke: str | None = None, weight: float = 1) -> Path:
    return Path(Outline((*_through(corners), _CLOSE)), 0, 0, fill, stroke, weight, has_round_ends=True)


def line(points: Sequence[Point], color: str, weight: float) -> Path:
    return Path(Outline(_through(points)), 0, 0, None, color, weight, has_round_ends=True)


def arrow(tail: Point, tip: Point, color: str, weight: float) -> Group:
    return arrow_along([tail, tip], color, weight)


def arrow_along(points: Sequence[Point], color: str, weight: float) -> Group:
    """The head is solid, and smaller where the last stretch is short."""
    *shaft, tip = points
    while len(shaft) > 1 and dist(shaft[-1], tip) < weight * 2.4:
        shaft.pop()
    x, y = shaft[-1]
    length = dist((x, y), tip) or 1
    head = max(min(weight * 3.4, length), weight * 2.2)
    across, up = (tip[0] - x) / length * head, (tip[1] - y) / length * head
    neck = (tip[0] - across, tip[1] - up)
    spread = min(weight * 2 / head, 0.58)
    barbs = [(neck[0] - up * side, neck[1] + across * side) for side in (spread, -spread)]
    return Group((line([*shaft, neck], color, weight), polygon([tip, *barbs], color)))


def barred_line(points: Sequence[Point], color: str, weight: float) -> Group:
    """It stops at a bar, a little short of the last point, which it nears upright or level."""
    *shaft, (x, y) = points
    while len(shaft) > 1 and dist(shaft[-1], (x, y)) < weight * 2.4:
        shaft.pop()
    across, up = x - shaft[-1][0], y - shaft[-1][1]
    across, up = (copysign(weight, across), 0.0) if abs(across) > abs(up) else (0.0, copysign(weight, up))
    x, y = x - across * 1.4, y - up * 1.4
    bar = [(x - up * side, y + across * side) for side in (3.4, -3.4)]
    return Group((line([*shaft, (x, y)], color, weight), line(bar, color, weight * 1.25)))


def clipped(nodes: Iterable[Node], area: Area, radius: float = 0) -> Group:
    """The nodes, with their origin at the area's corner. Nothing shows outside the area."""
    x, y, width, height = area
    return Group(tuple(nodes), shift(x, y), box_outline(width, height, radius))


def _through(points: Sequence[Point]) -> tuple[tuple[str, Point], ...]:
    return (("M", points[0]), *(("L", point) for point in points[1:]))
