"""Names parts of a drawing, so that they can be found again once they have been put together."""

from collections.abc import Iterable, Iterator
from math import hypot, inf

from msgspec.structs import replace

from rulebook.drawing.geometry import IDENTITY, Area, Point, Transform, combined, transformed_area
from rulebook.drawing.meaning import Named
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import arrow


def named(drawing: Drawing, name: str) -> Drawing:
    return replace(drawing, nodes=(Group(drawing.nodes, meaning=Named(name, (0, 0, drawing.width, drawing.height))),))


def anchor(drawing: Drawing, name: str) -> Area:
    """Where the one part of this name has ended up."""
    areas = list(_areas(drawing.nodes, name, IDENTITY))
    if len(areas) != 1:
        raise LookupError(f"{len(areas)} parts of the drawing are named {name!r}")
    return areas[0]


def with_arrow(drawing: Drawing, start: str, end: str, color: str, weight: float, clearance: float = 2) -> Drawing:
    """On the line between two anchors' centres. It stays `clearance` outside both."""
    first, second = anchor(drawing, start), anchor(drawing, end)
    tail, tip = _leaving(first, second, clearance), _leaving(second, first, clearance)
    return replace(drawing, nodes=(*drawing.nodes, arrow(tail, tip, color, weight)))


def _areas(nodes: Iterable[Node], name: str, outer: Transform) -> Iterator[Area]:
    for node in nodes:
        if isinstance(node, Group):
            transform = combined(node.transform, outer)
            if isinstance(node.meaning, Named) and node.meaning.name == name:
                yield transformed_area(node.meaning.area, transform)
            yield from _areas(node.children, name, transform)


def _leaving(area: Area, towards: Area, clearance: float) -> Point:
    """Where the line from one centre to the other is clear of the first area."""
    (x, y), (far_x, far_y) = _centre(area), _centre(towards)
    across, up = far_x - x, far_y - y
    if not (across or up):
        return x, y
    to_edge = min(area[2] / 2 / abs(across) if across else inf, area[3] / 2 / abs(up) if up else inf)
    share = to_edge + clearance / hypot(across, up)
    return x + across * share, y + up * share


def _centre(area: Area) -> Point:
    x, y, width, height = area
    return x + width / 2, y + height / 2
