"""A box whose parts stand at fixed places on the paper, as those of a cover do."""

from collections.abc import Iterator, Sequence

from rulebook.drawing.geometry import Point, shift
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Group, Node
from rulebook.layout.boxes import Box, Column, Framed
from rulebook.layout.editions import Paper
from rulebook.layout.page_design import PageInBook


class Poster(Box):
    """Boxes over a backdrop. Each is placed by its top left corner, measured from the paper's."""

    def __init__(
        self, placed: Sequence[tuple[Box, Point]], backdrop: Sequence[Node], tall: float, paper: Paper
    ) -> None:
        """The backdrop starts `tall` below the paper's top, at its left edge."""
        super().__init__(paper.text_width, tall - paper.top)
        self._placed, self._backdrop, self._tall, self._paper = placed, tuple(backdrop), tall, paper

    def children(self) -> Sequence[Box]:
        return [box for box, _ in self._placed]

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        left, top = x - self._paper.side, top + self._paper.top
        yield Group(self._backdrop, shift(left, top - self._tall), meaning=Reading.DECORATION)
        for box, (across, down) in self._placed:
            yield box.draw(left + across, top - down, page)


def stacked(boxes: Sequence[Box | None], gap: float, width: float, align: float) -> Box:
    shown = [box for box in boxes if box and box.height]
    return Column([Framed(box, (0, 0, 0, (width - box.width) * align)).but(after=gap) for box in shown], width)
