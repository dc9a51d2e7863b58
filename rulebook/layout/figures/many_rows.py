"""Rows with no gaps between them, which cost no more to cut for each page when there are thousands."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rulebook.drawing.nodes import Node
from rulebook.layout.boxes import Box, Column
from rulebook.layout.page_design import PageInBook

_MANY = 80


def stacked(rows: Sequence[Box], width: float, repeated: int = 0) -> Box:
    if len(rows) < _MANY:
        return Column(rows, width, repeated)
    return _ManyRows(Column([], width, repeated), rows, [0, *accumulate(row.height for row in rows)], 0)


class _ManyRows(Box):
    """A short column, and the rows from `start` on, which join it only as a cut reaches them."""

    def __init__(self, lead: Column, rows: Sequence[Box], tops: list[float], start: int) -> None:
        super().__init__(lead.width, lead.height + tops[-1] - tops[start])
        self._lead, self._rows, self._tops, self._start = lead, rows, tops, start

    def children(self) -> Sequence[Box]:
        return (*self._lead.boxes, *self._rows[self._start :])

    def cut(self, room: float) -> tuple[Box, Box] | None:
        reach = self._tops[self._start] + room - self._lead.height
        end = min(bisect(self._tops, reach, self._start) + 1, len(self._rows))
        window = Column([*self._lead.boxes, *self._rows[self._start : end]], self.width, self._lead.repeated)
        if not (parts := window.cut(room)):
            return None
        head, rest = parts
        assert isinstance(rest, Column)
        return head.like(self), _ManyRows(rest, self._rows, self._tops, end).like(self)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        return Column(self.children(), self.width).nodes(x, top, page)
