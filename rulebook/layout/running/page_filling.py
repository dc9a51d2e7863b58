"""Fills a page with tiers, from the top down."""

from itertools import pairwise

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.layout.boxes import Box, Column
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.passages import BookPassage, Galley
from rulebook.layout.running.pouring import Cursor, Pouring, divided, first_shown
from rulebook.layout.running.text_tiers import Filled, TextTier
from rulebook.layout.running.tiers import Placed, Tier

_SCRAP = 4  # in lines: a chapter needs room for so many under its head
_BETWEEN_KINDS = 13  # of tier
_HOLE = 7  # in lines


class PageFiller:
    def __init__(self, galley: Galley, grid: BookGrid) -> None:
        self._galley, self._grid, self._passages = galley, grid, galley.passages
        # For each place, the next at which columns must end.
        self._stops = [len(self._passages)] * (len(self._passages) + 1)
        for place in reversed(range(len(self._passages))):
            passage = self._passages[place]
            is_stop = passage.is_wide or (passage.opening and grid.heads_span) or passage.starts_page
            self._stops[place] = place if is_stop else self._stops[place + 1]

    def is_finished(self, cursor: Cursor) -> bool:
        return cursor.place == len(self._passages) and not self._has_backlog(cursor)

    def _has_backlog(self, cursor: Cursor) -> bool:
        sidebars = self._galley.sidebars
        is_called = cursor.sidebar < len(sidebars) and sidebars[cursor.sidebar].place <= cursor.place
        return bool(cursor.rest or cursor.wide_rest or cursor.floats or cursor.sidebar_rest or is_called)

    def is_at_break(self, cursor: Cursor) -> bool:
        passage = self._next(cursor)
        return bool(passage and passage.starts_page)

    def is_between_chapters(self, cursor: Cursor) -> bool:
        passage = self._next(cursor)
        return self.is_finished(cursor) or bool(passage and (passage.opening or passage.starts_page))

    def page(
        self, start: Cursor, room: float, number: int, insists: bool, scale: float
    ) -> tuple[Column, Cursor] | None:
        """None if nothing fits. To insist is to part what should stay together. `scale` is that of pictures."""
        done: list[Filled] = []
        passed: BookPassage | None = None
        while not self.is_finished(cursor := done[-1][1] if done else start):
            above = next((tier for tier, _ in reversed(done) if tier.height), None)
            gap = self._gap(above, cursor) if above else 0
            left = room - sum(tier.before + tier.height for tier, _ in done) - gap
            is_first = all(tier.keep_with_next or not tier.height for tier, _ in done)
            if done and (self.is_at_break(cursor) or (not is_first and self._is_scrap(cursor, left))):
                break
            wide = self._next_wide(cursor, is_at_top=not done)
            if cursor.wide_rest or (wide and wide is not passed):
                tier, after = self._spanning(wide, cursor, left, insists and is_first, scale)
            else:
                pouring = replace(self._pouring(cursor, passed), insists=insists and is_first, scale=scale)
                tier, after = TextTier(pouring, cursor, left, number, is_first).filled()
            if after == cursor and wide and not passed and done and self._may_pass(wide, cursor, left):
                passed = wide
                if self._grid.count > 1 and done[-1][0].is_text:
                    del done[-1]  # the columns above it need not end after all
                continue
            if after == cursor:
                break
            done.append((tier.but(before=gap if tier.height else 0), after))
            if after.sidebar_rest or ((after.rest or after.wide_rest) and not tier.is_short):
                break
        while done and done[-1][0].keep_with_next and not self.is_between_chapters(done[-1][1]):  # or it has no text
            if insists and len(done) == 1:
                break
            del done[-1]
        if not done:
            return None
        tiers = [tier for tier, _ in done]
        spaced = [tier.but(after=below.before, before=0) for tier, below in pairwise([*tiers, Box(0, 0)])]
        return Column(spaced, self._grid.width), done[-1][1]

    def _next(self, cursor: Cursor) -> BookPassage | None:
        is_clear = not self._has_backlog(cursor) and cursor.place < len(self._passages)
        return self._passages[cursor.place] if is_clear else None

    def _next_wide(self, cursor: Cursor, is_at_top: bool) -> BookPassage | None:
        if cursor.wide_rest:
            return None
        if cursor.floats and cursor.floats[0].is_wide:
            is_due = is_at_top or (not cursor.rest and self._stops[cursor.place] == cursor.place)
            return cursor.floats[0] if is_due else None
        passage = self._next(cursor)
        return passage if passage and passage.is_wide else None

    def _gap(self, previous: Tier, cursor: Cursor) -> float:
        passage = self._next(cursor)
        if previous.keep_with_next and not (passage and passage.opening):
            return previous.after
        before = first_shown(passage.boxes(passage.width)).before if passage else 0
        return max(previous.after, before, _BETWEEN_KINDS if self._grid.count > 1 else 0)

    def _is_scrap(self, cursor: Cursor, left: float) -> bool:
        passage = self._next(cursor)
        if not passage or not passage.opening:
            return False
        needed = passage.height + (_SCRAP + 0.8) * self._grid.line
        for panel in self._galley.sidebars[cursor.sidebar : cursor.sidebar + 1]:
            if panel.place == cursor.place + 1:  # it opens the chapter, and is worth a gap to keep it there
                needed = max(needed, min(panel.box.height, self._grid.height * 0.45))
        return left < needed

    def _pouring(self, cursor: Cursor, passed: BookPassage | None) -> Pouring:
        stop = self._stops[cursor.place + 1 if self._next(cursor) else cursor.place]
        if stop < len(self._passages) and self._passages[stop] is passed:
            stop = self._stops[stop + 1]
        return Pouring(self._galley, self._grid, self._grid.column, stop, passed)

    def _may_pass(self, wide: BookPassage, cursor: Cursor, left: float) -> bool:
        """Whether the text after a picture that has no room may fill the page."""
        if not wide.may_float or cursor.floats or left >= self._grid.height:
            return False
        return left > _HOLE * self._grid.line and self._stops[cursor.place + 1] > cursor.place + 1

    def _spanning(self, wide: BookPassage | None, cursor: Cursor, room: float, insists: bool, scale: float) -> Filled:
        """Without a passage, the rest of one that has been cut."""
        width, page = self._grid.width, self._grid.height
        if not wide:
            boxes, after = cursor.wide_rest, replace(cursor, wide_rest=())
        else:
            whole = wide.within(width, room, may_shrink=True, largest=scale)
            if not (whole or insists) and wide.is_setup and room < page / 2 and wide.height < page * 0.9:
                return Tier((), width), cursor  # its steps are read with an eye on its picture
            boxes = whole or wide.boxes(width)
            after = replace(cursor, floats=cursor.floats[1:], place=cursor.place + (0 if cursor.floats else 1))
        taken, rest = divided(Column(boxes, width), room, insists)
        if rest and not taken.height:
            return Tier((), width), cursor
        return Tier([Placed(taken)], width), replace(after, wide_rest=rest)

    def too_tall(self, cursor: Cursor) -> GameError:
        passage = cursor.floats[0] if cursor.floats else self._passages[min(cursor.place, len(self._passages) - 1)]
        boxes = cursor.wide_rest or cursor.rest or passage.boxes(passage.width)
        blocker: Box = max(boxes, key=lambda box: box.height)
        message = f"This is {max(blocker.height - self._grid.height, 1):.0f} pt too tall for a page."
        return GameError(message, blocker.position or passage.content[0].position, "make it shorter, or divide it")
