"""Cuts a part out of a board. A zigzag shows where the board goes on."""

from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from math import dist

from rulebook.drawing.geometry import Point, shift
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import line, polygon
from rulebook.pieces.boards.grounds.ground import Ground
from rulebook.pieces.boards.looks import BoardLook
from rulebook.source.boards.model import SpaceName

_OVERHANG, _TOOTH, _BEYOND = 0.66, 0.36, 4  # in pitches
_NEAR = 0.01


def window_on(
    kind: type[Ground], look: BoardLook, spaces: Iterable[SpaceName], margin: float = 0
) -> frozenset[SpaceName]:
    """All that lie among these spaces, or within so many pitches of them."""
    places = {name: (x - y * kind.shear, y) for name, (x, y) in kind.places(look).items()}
    xs, ys = zip(*(places[space] for space in spaces), strict=True)
    reach = margin + _NEAR
    inside = (name for name, (x, y) in places.items() if min(xs) - reach <= x <= max(xs) + reach)
    return frozenset(name for name in inside if min(ys) - reach <= places[name][1] <= max(ys) + reach)


def cropped(ground: Ground, nodes: Sequence[Node]) -> Group:
    pitch, shear = ground.pitch, ground.shear
    upright = {name: (x + y * shear, y) for name, (x, y) in ground.centres.items()}
    limits, is_cut = [], []
    for axis, extreme, outwards in ((1, min, -1), (0, max, 1), (1, max, 1), (0, min, -1)):  # from the bottom
        last = extreme(upright[space.name][axis] for space in ground.shown)
        is_cut.append(abs(last - extreme(point[axis] for point in upright.values())) > pitch * _NEAR)
        limits.append(last + outwards * pitch * (_OVERHANG if is_cut[-1] else _BEYOND))
    bottom, right, top, left = limits
    corners = [(x - y * shear, y) for x, y in ((left, bottom), (right, bottom), (right, top), (left, top))]
    sides = [
        _zigzag(*ends, pitch) if cut else list(ends)
        for ends, cut in zip(pairwise([*corners, corners[0]]), is_cut, strict=True)
    ]
    window = polygon([point for side in sides for point in side], "").outline
    tears = (line(side, ground.theme.colors.quiet, ground.weight * 1.6) for side in compress(sides, is_cut))
    shape = ground.silhouette
    on_the_board = Group((Group(tuple(tears), shift(-shape.x, -shape.y)),), shift(shape.x, shape.y), shape.outline)
    return Group((*nodes, on_the_board), clip=window)


def _zigzag(start: Point, end: Point, pitch: float) -> list[Point]:
    length = dist(start, end)
    count = 2 * max(round(length / (pitch * _TOOTH)), 1)
    across, up = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    teeth = ((step * length / count, step % 2 * pitch * 0.11) for step in range(count + 1))
    return [(start[0] + across * along - up * depth, start[1] + up * along + across * depth) for along, depth in teeth]
