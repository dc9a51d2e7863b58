"""Wide paper is set in columns, each like a small page. On large paper the quick reference becomes a poster."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.color import BLACK
from rulebook.drawing.geometry import scaling
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import polygon
from rulebook.layout.boxes import Box
from rulebook.layout.editions import LETTER, Paper
from rulebook.layout.page_design import PageInBook

_LEAST_FOR_TWO, _LEAST_FOR_THREE = 690, 1100  # widths of paper
_GUTTER, _OVERHANG = 42, 14  # a band that would run off a page reaches only so far into a gutter
_WORTH_ENLARGING = 1.1


class PageGrid(Record):
    sheet: Paper  # as it is laid out, before it is enlarged
    enlargement: float = 1

    @property
    def across(self) -> int:
        return 1 + (self.sheet.width >= _LEAST_FOR_TWO) + (self.sheet.width >= _LEAST_FOR_THREE)

    @property
    def column(self) -> Paper:
        if self.across == 1:
            return self.sheet
        return replace(
            self.sheet, width=(self.sheet.text_width + _GUTTER) // self.across - _GUTTER + 2 * self.sheet.side
        )

    def pages(self, head: Box | None, columns: Sequence[Box]) -> list[Box]:
        """The head stands across the top of the first."""
        starts = range(0, len(columns), self.across)
        return [_GridPage(self, None if start else head, columns[start : start + self.across]) for start in starts]


def poster_grid(paper: Paper) -> PageGrid:
    """For what is read from across the table, and so may grow with its paper."""
    times = min(min(paper.width, paper.height) / LETTER[0], max(paper.width, paper.height) / LETTER[1])
    if times < _WORTH_ENLARGING:
        return PageGrid(paper)
    lengths = ("width", "height", "side", "top", "bottom", "bleed")
    return PageGrid(replace(paper, **{name: getattr(paper, name) / times for name in lengths}), times)


class _GridPage(Box):
    def __init__(self, grid: PageGrid, head: Box | None, columns: Sequence[Box]) -> None:
        self._grid, self._head, self._columns = grid, head, columns
        self._drop = head.height + head.after if head else 0
        height = self._drop + max(column.height for column in columns)
        super().__init__(grid.sheet.text_width * grid.enlargement, height * grid.enlargement)

    def children(self) -> Sequence[Box]:
        return [self._head, *self._columns] if self._head else self._columns

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        sheet, times = self._grid.sheet, self._grid.enlargement
        own_top = sheet.height - sheet.top
        parts = [self._head.draw(sheet.side, own_top, page)] if self._head else []
        parts += [self._column(place, own_top - self._drop, page) for place in range(len(self._columns))]
        yield Group(tuple(parts), scaling(times, x - sheet.side * times, top - own_top * times))

    def _column(self, place: int, top: float, page: PageInBook) -> Group:
        paper, is_last = self._grid.column, place == self._grid.across - 1
        left = paper.side - _OVERHANG if place else -paper.bleed
        right = paper.width + paper.bleed + 3 if is_last else paper.width - paper.side + _OVERHANG
        high = paper.height + paper.bleed
        clip = polygon([(left, 0), (right, 0), (right, high), (left, high)], BLACK).outline
        # A head at the very top hangs an ornament in the paper's corner, and only the last column has that corner.
        lower = 0 if is_last else 2
        content = self._columns[place].draw(paper.side, top - lower, page)
        shift = scaling(1, place * (paper.text_width + _GUTTER), lower)
        return Group((content,), shift, clip if self._grid.across > 1 else None)
