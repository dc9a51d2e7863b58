"""Fills a page with tiers, from the top down."""

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.layout.boxes import Box, Column
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.passages import Galley, Passage
from rulebook.layout.running.pouring import Cursor, Pouring, divided, first_shown
from rulebook.layout.running.text_tiers import Filled, TextTier
from rulebook.layout.running.tiers import Placed, Tier

_SCRAP = 4  # in lines: a chapter needs room for so many under its head
_BETWEEN_KINDS = 13  # of tier
_HOLE = 7  # in lines
_WORTH_FILLING = 0.75  # of a page


class PageFiller:
    def __init__(self, galley: Galley, grid: BookGrid) -> None:
        self._galley, self._grid, self._passages = galley, grid, galley.passages
        # For each place, the next at which columns must end.
        self._stops = [len(self._passages)] * (len(self._passages) + 1)
        for place in reversed(range(len(self._passages))):
            passage = self._passages[place]
            is_stop = passage.is_wide or passage.opening or passage.starts_page
            self._stops[place] = place if is_stop else self._stops[place + 1]

    def is_finished(self, cursor: Cursor) -> bool:
        return cursor.place == len(self._passages) and not self._has_backlog(cursor)

    def _has_backlog(self, cursor: Cursor) -> bool:
        sidebars = self._galley.sidebars
        is_called = cursor.sidebar < len(sidebars) and sidebars[cursor.sidebar][0] <= cursor.place
        return bool(cursor.rest or cursor.floats or cursor.sidebar_rest or is_called)

    def page(self, start: Cursor, room: float, number: int, insists: bool = False) -> tuple[Column, Cursor] | None:
        """None if nothing fits."""
        done: list[Filled] = []
        cursor, used, passed = start, 0.0, None
        while not self.is_finished(cursor) and not (done and self.ends_page(cursor)):
            gap = self._gap(done[-1][0], cursor) if done else 0
            left, is_first = room - used - gap, all(tier.keep_with_next for tier, _ in done)
            wide = self._next_wide(cursor, is_at_top=not done)
            if done and not is_first and self._is_scrap(cursor, left):
                break
            if wide is None:
                pouring = self._pouring(cursor, passed, insists and is_first)
                tier, after = TextTier(pouring, cursor, left, number, is_first).filled()
            else:
                tier, after = self._spanning(wide, cursor, left, insists and is_first)
            if not tier.height and isinstance(wide, Passage) and not passed and self._may_pass(wide, cursor, left):
                passed = wide
                if done and not self._passages[cursor.place - 1].is_wide and self._grid.count > 1:
                    # The columns above it need not end after all.
                    undone = done.pop()[0]
                    cursor, used = done[-1][1] if done else start, used - undone.height - undone.before
                else:
                    cursor = replace(cursor, place=cursor.place + 1, floats=(wide,))
                continue
            if after == cursor:
                break
            if done:
                done[-1] = (done[-1][0].but(after=gap if tier.height else 0), done[-1][1])
            tier = tier.but(before=gap if tier.height else 0)
            done.append((tier, after))
            cursor, used = after, used + tier.before + tier.height
            if after.rest and (wide or room - used < 2 * self._grid.line or self._is_cut(done, start)):
                break
        while len(done) > 1 and done[-1][0].keep_with_next and not self._ends_chapter(done[-1][1]):
            del done[-1]
        if not done or (done[-1][0].keep_with_next and not insists and not self._ends_chapter(done[-1][1])):
            return None
        return Column([tier for tier, _ in done], self._grid.width), done[-1][1]

    def _is_cut(self, done: list[Filled], start: Cursor) -> bool:
        """Whether what is left over had no room, and is not just a sidebar that has been sent after its text."""
        tier, after = done[-1]
        before = done[-2][1] if len(done) > 1 else start
        return (
            after.sidebar == before.sidebar
            or any(part.is_panel for part in tier.parts)
            or len(tier.parts) > self._grid.count
        )

    def ends_page(self, cursor: Cursor) -> bool:
        if cursor.sidebar_rest:
            return True
        if cursor.rest or cursor.place == len(self._passages):
            return False
        return self._passages[cursor.place].starts_page and not self._has_backlog(cursor)

    def _ends_chapter(self, cursor: Cursor) -> bool:
        """A heading with nothing under it has nothing to stay with."""
        following = self._passages[cursor.place : cursor.place + 1]
        return not self._has_backlog(cursor) and all(each.opening or each.starts_page for each in following)

    def _next(self, cursor: Cursor) -> Passage | None:
        is_clear = not self._has_backlog(cursor) and cursor.place < len(self._passages)
        return self._passages[cursor.place] if is_clear else None

    def _next_wide(self, cursor: Cursor, is_at_top: bool) -> Passage | bool | None:
        """True for the rest of one that has been cut."""
        if cursor.rest and cursor.is_rest_wide:
            return True
        if cursor.floats and cursor.floats[0].is_wide and (is_at_top or self._stops[cursor.place] == cursor.place):
            return cursor.floats[0] if is_at_top or not cursor.rest else None
        passage = self._next(cursor)
        return passage if passage and passage.is_wide else None

    def _gap(self, previous: Tier, cursor: Cursor) -> float:
        if previous.keep_with_next or not previous.height:
            return previous.after
        passage = self._next(cursor)
        before = first_shown(passage.boxes(passage.width)).before if passage else 0
        return max(previous.after, before, _BETWEEN_KINDS if self._grid.count > 1 else 0)

    def _is_scrap(self, cursor: Cursor, left: float) -> bool:
        passage = self._next(cursor)
        if not passage or not passage.opening:
            return False
        return left < passage.height + (_SCRAP + 0.8) * self._grid.line

    def _pouring(self, cursor: Cursor, passed: Passage | None, insists: bool) -> Pouring:
        stop = self._stops[cursor.place + 1 if self._next(cursor) else cursor.place]
        if stop < len(self._passages) and self._passages[stop] is passed:
            stop = self._stops[stop + 1]
        return Pouring(self._galley, self._grid, self._grid.column, stop, passed, insists=insists)

    def _may_pass(self, wide: Passage, cursor: Cursor, left: float) -> bool:
        """Whether the text after a picture that has no room may fill the page."""
        if not wide.may_float or cursor.floats or left >= self._grid.height:
            return False
        return left > _HOLE * self._grid.line and self._stops[cursor.place + 1] > cursor.place + 1

    def _spanning(self, wide: Passage | bool, cursor: Cursor, room: float, insists: bool) -> Filled:
        width = self._grid.width
        if not isinstance(wide, Passage):
            boxes, after = cursor.rest, replace(cursor, rest=(), is_rest_wide=False)
        else:
            boxes = wide.within(width, room, may_shrink=True) or wide.boxes(width)
            after = (
                replace(cursor, floats=cursor.floats[1:]) if cursor.floats else replace(cursor, place=cursor.place + 1)
            )
        taken, rest = divided(Column(boxes, width), room, insists)
        if rest and not taken.height:
            return Tier((), width), cursor
        if rest:
            after = replace(after, rest=(*rest, *after.rest), is_rest_wide=True)
        return Tier([Placed(taken)], width), after

    def too_tall(self, cursor: Cursor) -> GameError:
        passage = cursor.floats[0] if cursor.floats else self._passages[min(cursor.place, len(self._passages) - 1)]
        boxes = cursor.rest or passage.boxes(passage.width)
        blocker: Box = max(boxes, key=lambda box: box.height)
        message = f"This is {max(blocker.height - self._grid.height, 1):.0f} pt too tall for a page."
        return GameError(message, blocker.position or passage.content[0].position, "make it shorter, or divide it")


def brought_down(page: Column, room: float) -> Box:
    """To the foot of the page, if it is nearly there."""
    *upper, last = page.boxes
    if page.height < room * _WORTH_FILLING or not isinstance(last, Tier):
        return page
    page = Column([*upper, last.reaching(last.height + room - page.height)], page.width)
    return page.stretched(room - page.height) if room - page.height <= page.give else page
