"""A surface on which boxes and arrows are put at fixed places. They are read out in the order in which they came."""

from collections.abc import Iterable, Iterator, Sequence

from rulebook.drawing.geometry import shift
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageInBook


class Board(Box):
    """Its origin is its top left corner, so every y on it is negative. It is complete before it joins a page."""

    def __init__(self, width: float) -> None:
        super().__init__(width, 0)
        self._placed: list[tuple[Box, float, float]] = []
        self.backdrop: list[Node] = []

    def put(self, box: Box, left: float, top: float) -> float:
        """Returns the y of its foot."""
        self._placed.append((box, left, top))
        self.height = max(self.height, box.height - top)
        return top - box.height

    def put_arrows(self, arrows: Iterable[Node], description: str) -> None:
        self.put(Drawn(Drawing(0, 0, tuple(arrows)), alt=description), 0, 0)

    def children(self) -> Sequence[Box]:
        return [box for box, _, _ in self._placed]

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        yield Group(tuple(self.backdrop), shift(x, top), meaning=Reading.DECORATION)
        for box, left, box_top in self._placed:
            yield box.draw(x + left, top + box_top, page)
