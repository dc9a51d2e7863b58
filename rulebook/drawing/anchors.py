"""Names parts of a drawing, so that they can be found again once they have been put together."""

from collections.abc import Iterable
from itertools import product

from rulebook.drawing.geometry import IDENTITY, Area, Transform, combined, transformed_area
from rulebook.drawing.meaning import Named
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.routes import route_between
from rulebook.drawing.shapes import arrow_along, barred_line

OBSTACLE = "obstacle"  # the name of every part that no arrow may cross
ARROW, BAR = "arrow", "bar"
REFUSED, CLOSED = "refused", "closed"  # a piece, and the place that will not take it


def named(drawing: Drawing, name: str, area: Area | None = None) -> Drawing:
    """The name stands for the whole drawing, unless an area is given."""
    group = Group(drawing.nodes, meaning=Named(name, area or (0, 0, drawing.width, drawing.height)))
    return Drawing(drawing.width, drawing.height, (group,))


def anchors(drawing: Drawing) -> dict[str, list[Area]]:
    """Where the parts of each name have ended up. Names inside an obstacle are not looked for."""
    found: dict[str, list[Area]] = {}

    def search(nodes: Iterable[Node], outer: Transform) -> None:
        for node in nodes:
            if isinstance(node, Group):
                transform = outer if node.transform is IDENTITY else combined(node.transform, outer)
                if isinstance(node.meaning, Named):
                    found.setdefault(node.meaning.name, []).append(transformed_area(node.meaning.area, transform))
                    if node.meaning.name == OBSTACLE:
                        continue
                search(node.children, transform)

    search(drawing.nodes, IDENTITY)
    return found


def with_arrows(drawing: Drawing, ends: Iterable[tuple[str, str]], color: str, weight: float) -> Drawing:
    """From one anchor to another, for each pair. An arrow is left out if it lacks an anchor, or a clear way."""
    found, arrows = anchors(drawing), []
    for start, end in ends:
        if start in found and end in found:
            route = route_between(found[start][0], found[end][0], found.get(OBSTACLE, []))
            if route:
                arrows.append(Group((arrow_along(route, color, weight),), meaning=Named(ARROW, found[end][0])))
    return Drawing(drawing.width, drawing.height, (*drawing.nodes, *arrows))


def with_bars(drawing: Drawing, color: str, weight: float) -> Drawing:
    """From each refused piece to the nearest stretch of the closed place, if there is a clear way."""
    found, bars = anchors(drawing), []
    for (left, bottom, width, height), start in product(found.get(CLOSED, ()), found.get(REFUSED, ())):
        stretch = min(start[2], width)
        end = (min(max(start[0], left), left + width - stretch), bottom, stretch, height)
        if route := route_between(start, end, found.get(OBSTACLE, [])):
            bars.append(Group((barred_line(route, color, weight),), meaning=Named(BAR, end)))
    return Drawing(drawing.width, drawing.height, (*drawing.nodes, *bars))
