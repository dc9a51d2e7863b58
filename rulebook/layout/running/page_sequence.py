"""Fills page after page. One that comes out mostly empty, or starts with a scrap, is settled with the one before."""

from functools import partial
from itertools import product
from math import inf

from rulebook.core.records import Record
from rulebook.document.blocks import Opening
from rulebook.layout.boxes import Box, Column
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.footnotes import Footnotes, OverFootnotes
from rulebook.layout.running.page_filling import PageFiller
from rulebook.layout.running.passages import Galley, RunningMark
from rulebook.layout.running.pouring import Cursor
from rulebook.layout.running.tiers import brought_down

_BARE, _ENOUGH, _TAIL, _SPILL = 0.45, 0.55, 0.3, 0.25  # of a page
_STUB = 3.5  # in lines
_SMALLER = (1, 0.9, 0.8, 0.72)  # pictures, to take in a tail
_SHORTER = (1, 0.92, 0.84, 0.76, 0.68, 0.6)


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
            if len(filled) > 2 and not self._is_closed(filled[-2]):
                filled[-2:] = self._settled(filled[-3], filled[-2], page, number)
        pages = [self._finished(page, number) for number, page in enumerate(filled[1:], self._first_number)]
        return pages + self._notes.leftovers(filled[-1].carried, self._grid.height)

    def _after(
        self, previous: _Filled, number: int, room: float, insists: bool = False, scale: float = 1
    ) -> _Filled | None:
        fill = partial(self._filler.page, previous.cursor, number=number, insists=insists, scale=scale)
        page = self._notes.page(fill, room, previous.carried)
        return _Filled(*page) if page else None

    def _is_closed(self, page: _Filled) -> bool:
        """Whether the text ends there, or the author starts a new page."""
        return self._filler.is_finished(page.cursor) or self._filler.is_at_break(page.cursor)

    def _settled(self, before: _Filled, full: _Filled, following: _Filled, number: int) -> list[_Filled]:
        """The full page takes in the end of its chapter, or else gives up some of its own."""
        room, line = self._grid.height, self._grid.line
        tail = inf if self._filler.is_between_chapters(full.cursor) else self._tail(following)
        for scale in _SMALLER if tail < room * _TAIL else ():
            longer = self._after(before, number - 1, room + self._grid.overrun, scale=scale)
            if longer and not longer.carried and self._filler.is_between_chapters(longer.cursor):
                return [longer] if longer.cursor.place >= full.cursor.place else [full, following]
        least = _ENOUGH if self._grid.shuns_short_pages else 0 if self._is_closed(following) else _BARE
        if following.height < room * least:
            return self._shared(before, full, following, number, _ENOUGH)
        if following.height < room * _SPILL and self._filler.is_finished(following.cursor):
            return self._shared(before, full, following, number, _SPILL)
        for lines in (2, 4, 6) if tail < _STUB * line else ():
            first = self._after(before, number - 1, full.height - lines * line)
            second = first and first.height > room * 0.6 and self._after(first, number, room)
            if first and second and self._tail(second) >= _STUB * line:
                return [first, second]
        return [full, following]

    def _tail(self, page: _Filled) -> float:
        """The height of what ends a chapter at the top of the page. Infinite if it runs on to the next."""
        if not self._grid.heads_span:  # only the last lines of all can be stranded
            return page.height if self._is_closed(page) else inf
        height = 0.0
        for tier in page.body.boxes:
            if any(isinstance(box, RunningMark) and isinstance(box.block, Opening) for box in tier.descendants()):
                return height
            height += tier.height
        return height if self._filler.is_between_chapters(page.cursor) else inf

    def _shared(self, before: _Filled, full: _Filled, bare: _Filled, number: int, enough: float) -> list[_Filled]:
        """At least the same text on two pages, each of which is full `enough` if that can be done."""
        room, best = self._grid.height, [full, bare]
        for share, scale in product(_SHORTER, (1, _SMALLER[-1])):
            first = self._after(before, number - 1, room * share, scale=scale)
            second = first and not self._is_closed(first) and self._after(first, number, room, scale=scale)
            if not (first and second):
                continue
            is_same = (second.cursor, second.carried) == (bare.cursor, bare.carried)
            if (is_same or second.cursor.place > bare.cursor.place) and _least(first, second) > _least(*best):
                best = [first, second]
                if _least(*best) > room * enough:
                    break
        return best

    def _finished(self, page: _Filled, number: int) -> Box:
        grid, body = self._grid, page.body
        if not self._is_closed(page):
            body = brought_down(body, grid.height - (page.height - body.height))
        indent = grid.spare if grid.is_left_hand(number) else 0
        return OverFootnotes(body, page.foot, max(grid.height, page.height), indent) if page.foot else body


def _least(*pages: _Filled) -> float:
    return min(page.height for page in pages)
