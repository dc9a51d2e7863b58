"""Divides a drawing among sheets of paper."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.extents import Extent, InkRuler, moved
from rulebook.drawing.geometry import IDENTITY, Area, Transform, combined, rotation
from rulebook.drawing.nodes import Drawing, Group, Node

FLAP = 26  # beyond a join, for the next sheet to be glued on


class Tiling(Record):
    """Into equal tiles, so that none is a sliver."""

    drawing: Drawing
    across: int
    down: int

    @property
    def count(self) -> int:
        return self.across * self.down

    def area(self, place: int) -> Area:
        """Tiles are counted from 0, in rows from the top left."""
        row, column = divmod(place, self.across)
        width, height = self.drawing.width / self.across, self.drawing.height / self.down
        return column * width, (self.down - 1 - row) * height, width, height


def tiled(drawing: Drawing, room: tuple[float, float]) -> Tiling:
    """It is turned on its side if that saves paper."""
    turned = Drawing(drawing.height, drawing.width, (Group(drawing.nodes, rotation(90, drawing.height, 0)),))
    ways = (Tiling(each, _sheets(each.width, room[0]), _sheets(each.height, room[1])) for each in (drawing, turned))
    return min(ways, key=lambda tiling: tiling.count)


def _sheets(length: float, room: float) -> int:
    return 1 if length <= room else ceil(length / (room - FLAP))


def pruned(
    nodes: Iterable[Node], keeps: Callable[[Node, Extent], bool], ruler: InkRuler, transform: Transform = IDENTITY
) -> Iterator[Node]:
    """Only the shapes and text that pass a test of where they lie. A clip alone would leave hidden text behind."""
    for node in nodes:
        if not isinstance(node, Group):
            yield from [node] if keeps(node, moved(ruler.of_nodes([node]), transform)) else []
        elif children := tuple(pruned(node.children, keeps, ruler, combined(node.transform, transform))):
            yield replace(node, children=children)
