"""Fills page after page. One that comes out mostly empty is settled with the page before it."""

from functools import partial

from rulebook.core.records import Record
from rulebook.layout.boxes import Box, Column
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.footnotes import Footnotes, OverFootnotes
from rulebook.layout.running.page_filling import PageFiller
from rulebook.layout.running.passages import Galley
from rulebook.layout.running.pouring import Cursor
from rulebook.layout.running.tiers import brought_down

_BARE, _STUB = 0.6, 0.12  # of a page
_SHORTER = (0.92, 0.84, 0.76, 0.68)


class _Filled(Record):
    body: Column
    foot: Box | None
    cursor: Cursor  # after it
    carried: tuple[Box, ...]  # footnotes, likewise

    @property
    def height(self) -> float:
        return self.body.height + (self.foot.height if self.foot else 0)


class PageSequence:
    def __init__(self, galley: Galley, grid: BookGrid, first_number: int) -> None:
        self._grid, self._first_number, self._filler = grid, first_number, PageFiller(galley, grid)
        self._notes = Footnotes(grid.design, grid.column, grid.count, grid.gutter)

    def pages(self) -> list[Box]:
        filled = [_Filled(Column((), 0), None, Cursor(), ())]  # it stands for the start
        while not self._filler.is_finished(filled[-1].cursor):
            number, room = self._first_number + len(filled) - 1, self._grid.height
            page = self._after(filled[-1], number, room) or self._after(filled[-1], number, room, insists=True)
            if not page:
                raise self._filler.too_tall(filled[-1].cursor)
            filled.append(page)
            if len(filled) > 2 and page.height < room * _BARE and not self._is_closed(filled[-2]):
                filled[-2:] = self._settled(filled[-3], filled[-2], page, number)
        pages = [self._finished(page, number) for number, page in enumerate(filled[1:], self._first_number)]
        return pages + self._notes.leftovers(filled[-1].carried, self._grid.height)

    def _after(self, previous: _Filled, number: int, room: float, insists: bool = False) -> _Filled | None:
        fill = partial(self._filler.page, previous.cursor, number=number, insists=insists)
        page = self._notes.page(fill, room, previous.carried)
        return _Filled(*page) if page else None

    def _is_closed(self, page: _Filled) -> bool:
        """Whether the text ends there, or the author starts a new page."""
        return self._filler.is_finished(page.cursor) or self._filler.is_at_break(page.cursor)

    def _settled(self, before: _Filled, full: _Filled, bare: _Filled, number: int) -> list[_Filled]:
        """The full page takes the last line or two, or else gives up some of its own."""
        room, best = self._grid.height, [full, bare]
        is_stub = bare.height < room * _STUB
        longer = self._after(before, number - 1, room + self._grid.line * 0.9) if is_stub else None
        if longer and (longer.cursor, longer.carried) == (bare.cursor, bare.carried):
            return [longer]
        # The last page of a chapter may be short.
        for share in _SHORTER if not self._is_closed(bare) else _SHORTER[:1] if is_stub else ():
            first = self._after(before, number - 1, room * share)
            second = first and self._after(first, number, room)
            is_same = second and (second.cursor, second.carried) == (bare.cursor, bare.carried)
            if first and second and is_same and min(first.height, second.height) > min(each.height for each in best):
                best = [first, second]
        return best

    def _finished(self, page: _Filled, number: int) -> Box:
        grid, body = self._grid, page.body
        if not self._is_closed(page):
            body = brought_down(body, grid.height - (page.height - body.height))
        indent = grid.spare if grid.is_left_hand(number) else 0
        return OverFootnotes(body, page.foot, max(grid.height, page.height), indent) if page.foot else body
