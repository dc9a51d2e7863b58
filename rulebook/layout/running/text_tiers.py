"""Fills a tier with running text: in balanced columns, or beside a sidebar."""

from msgspec.structs import replace

from rulebook.document.blocks import Heading
from rulebook.layout.boxes import Box, Column
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.running.pouring import Cursor, Pouring, first_shown
from rulebook.layout.running.side_panels import SidePanel
from rulebook.layout.running.tiers import Placed, Tier

_UNDER_SIDEBAR = 12
_LEAST_LINES = 4  # of a column under a sidebar, and of a text that is worth sharing between columns
_MOST_RISE = 2  # the passages by which a figure may come before its own
Filled = tuple[Tier, Cursor]


class TextTier:
    def __init__(self, pouring: Pouring, cursor: Cursor, room: float, number: int, is_first: bool) -> None:
        """`is_first` if no later page would have more room."""
        self._pouring, self._grid, self._cursor, self._room = pouring, pouring.grid, cursor, room
        self._design = replace(self._grid.design, hang=0)  # for sidebars
        self._is_left_hand, self._is_first = pouring.grid.is_left_hand(number), is_first

    def filled(self) -> Filled:
        sidebars, place = self._pouring.galley.sidebars, self._cursor.sidebar
        if self._is_figure_late():
            rest = column_of((self._side.block,), self._grid.column, self._grid.design).boxes
            self._cursor = replace(self._cursor, rest=rest, sidebar=place + 1)
            return self.filled()
        plain = self._in_columns(self._cursor)
        is_called = place < len(sidebars) and sidebars[place].place <= plain[1].place
        if not (is_called or self._cursor.sidebar_rest):
            return plain
        if filled := self._over_column() if self._grid.count > 1 else self._beside_text(plain[1].place):
            return filled
        if self._cursor.sidebar_rest or not self._pouring.is_done(plain[1]):
            return self._before_sidebar(plain)
        # With too little text to stand beside, it follows that text.
        grid, block, after = self._grid, sidebars[place].block, replace(plain[1], sidebar=place + 1)
        if grid.count > 1 and self._sidebar.height > grid.height / 3:
            after = replace(after, wide_rest=column_of((block,), grid.width, self._design).boxes)
        else:
            after = replace(after, rest=column_of((block,), grid.column, self._design).boxes)
        return plain[0].but(is_short=True), after

    def _is_figure_late(self) -> bool:
        """Whether its own section has ended, so that it would stand beside the next."""
        cursor, galley = self._cursor, self._pouring.galley
        if cursor.rest or cursor.sidebar_rest or cursor.sidebar == len(galley.sidebars) or not self._side.is_figure:
            return False
        passed = galley.passages[self._side.place + 1 : cursor.place + 1]
        return any(isinstance(block, Heading) for passage in passed for block in passage.content)

    def _before_sidebar(self, plain: Filled) -> Filled:
        """The sidebar waits for the next page, where the end of a wider paragraph would push it down."""
        if plain[1].rest and self._grid.count == 1 and self._side.text_width < self._grid.column:
            shorter = replace(self._pouring, stop=plain[1].place - 1)
            tier, cursor = self._poured(shorter, self._cursor, self._room, None)
            if (
                tier.height
                and not tier.keep_with_next
                and self._room - tier.height < 2 * _LEAST_LINES * self._grid.line
            ):
                return tier, cursor
        return plain

    def _in_columns(self, cursor: Cursor, panel: Box | None = None) -> Filled:
        """Balanced, if the text ends here."""
        best = self._poured(self._pouring, cursor, self._room, panel)
        if self._grid.count == 1 or not self._pouring.is_done(best[1]):
            return best
        total = sum(part.box.height for part in best[0].parts)
        low = max(total / self._grid.count - self._grid.line, panel.height if panel else 0)
        low, high = max(low, (_LEAST_LINES + 0.5) * self._grid.line), best[0].height
        whole = replace(self._pouring, may_shrink=False, insists=False)
        room = low + 1.5 * self._grid.line  # the first guess is usually near
        while high - low > 3:
            tried = self._poured(whole, cursor, min(room, high - 1), panel)
            if whole.is_done(tried[1]):
                best, high = tried, tried[0].height
            else:
                low = room
            room = min((low + high) / 2, low + 6 * self._grid.line)
        return best

    def _poured(self, pouring: Pouring, cursor: Cursor, room: float, panel: Box | None) -> Filled:
        grid, parts = self._grid, list[Placed]()
        outer, left = (0, grid.spare) if self._is_left_hand else (grid.count - 1, 0)
        for place in range(grid.count):
            down = panel.height + _UNDER_SIDEBAR if panel and place == outer else 0
            if not down or room - down >= _LEAST_LINES * grid.line:
                column, cursor = pouring.column(cursor, room - down)
                parts.append(Placed(column, left + place * (grid.column + grid.gutter), down))
        if panel:
            is_alone = not any(part.down and part.box.height for part in parts)
            over = Placed(panel if is_alone else Column([panel], grid.column), outer * (grid.column + grid.gutter))
            parts.append(replace(over, is_panel=is_alone))
        return Tier(parts, grid.width).but(is_text=True), cursor

    @property
    def _side(self) -> SidePanel:
        return self._pouring.galley.sidebars[self._cursor.sidebar - bool(self._cursor.sidebar_rest)]

    @property
    def _sidebar(self) -> Box:
        return self._cursor.sidebar_rest or self._side.box

    def _panel(self, room: float, may_cut: bool) -> tuple[Box, Cursor] | None:
        """As much of the sidebar as goes into the room, and the cursor once it has."""
        box = self._sidebar
        may_cut = may_cut and (self._is_first or (box.height > self._grid.height and room > self._grid.height / 2))
        parts = (box, None) if box.height <= room else box.cut(room) if may_cut else None
        if not parts:
            return None
        place = self._cursor.sidebar + (0 if self._cursor.sidebar_rest else 1)
        return parts[0], replace(self._cursor, sidebar=place, sidebar_rest=parts[1])

    def _over_column(self) -> Filled | None:
        """At the top of the outer column."""
        if not (fitted := self._panel(self._room, may_cut=True)):
            return None
        panel, cursor = fitted
        tier, cursor = self._in_columns(cursor, panel)
        beside = max((part.box.height for part in tier.parts[:-1]), default=0)
        is_lonely = beside < panel.height * self._side.least_beside and panel.height - beside > 10 * self._grid.line
        return None if is_lonely and not self._cursor.sidebar_rest else (tier, cursor)

    def _beside_text(self, reached: int) -> Filled | None:
        """Level with what follows it, or as much higher as it must be to fit and to have text beside it."""
        first = self._cursor.place
        called = first if self._cursor.sidebar_rest else self._side.place
        best, share = None, -1.0
        lowest = max(min(called, reached, self._pouring.stop - 1), first)
        highest = max(lowest - _MOST_RISE, first) if self._side.is_figure else first
        for start in range(lowest, highest - 1, -1):
            if (tried := self._beside_from(start)) and tried[1] > share:
                best, share = tried
                if share >= (0.7 if self._side.is_figure else 0.9):
                    return best
        is_lonely = share < self._side.least_beside and self._side.text_width < self._grid.column - 30
        return None if is_lonely and not self._cursor.sidebar_rest else best

    def _beside_from(self, start: int) -> tuple[Filled, float] | None:
        """With the share of the sidebar's height that has text beside it."""
        grid, cursor, passages = self._grid, self._cursor, self._pouring.galley.passages
        side = self._side
        if not side.is_figure and start == cursor.place + 1 and passages[cursor.place].opening and not cursor.rest:
            start = cursor.place  # beside a chapter's head, and not just under it
        is_rest_narrow = all(box.width <= side.text_width + 0.01 for box in cursor.rest)
        above = Column((), grid.column)
        if start > cursor.place or not is_rest_narrow:
            before = replace(self._pouring, stop=start)
            above, cursor = before.column(cursor, self._room)
            if not before.is_done(cursor) or above.keep_with_next:
                return None
        following = first_shown(passages[start].boxes(grid.column)) if start < self._pouring.stop else Box(0, 0)
        down = above.height + max(following.before, 8) if above.height else 0
        if not (fitted := self._panel(self._room - down, may_cut=start == self._cursor.place)):
            return None
        panel, room = fitted[0], self._room - down
        cursor = replace(cursor, sidebar=fitted[1].sidebar, sidebar_rest=fitted[1].sidebar_rest)
        # It does not go back to the full width for a line or two at the foot.
        is_near_foot = not side.is_figure and room - panel.height < _LEAST_LINES * grid.line
        text, cursor = self._narrow_text(cursor, room, room if is_near_foot else panel.height - grid.line / 2)
        if self._is_left_hand and (grid.spare or not side.is_figure):
            xs = (grid.spare, grid.width - side.text_width, 0.0)
        else:
            xs = (0, 0, grid.width - side.width)
        parts = [
            Placed(Column([above], grid.column).but(give=0), xs[0]),
            Placed(text, xs[1], down),
            Placed(panel, xs[2], down, True),
        ]
        return (Tier(parts, grid.width).but(after=8), cursor), text.height / panel.height

    def _narrow_text(self, start: Cursor, room: float, enough: float) -> tuple[Column, Cursor]:
        """A paragraph is not begun at the foot, since its short lines would go on to a page with no panel."""
        pouring = replace(self._pouring, width=self._side.text_width)
        text, cursor = pouring.column(start, room, enough)
        if cursor.rest and not cursor.sidebar_rest and pouring.width < self._grid.column and cursor.place > start.place:
            fewer, earlier = replace(pouring, stop=cursor.place - 1).column(start, room, enough)
            is_near = fewer.height > max(text.height - 2 * _LEAST_LINES * self._grid.line, 0)
            if is_near and not (fewer.keep_with_next or earlier.rest):
                return fewer, earlier
        return text, cursor
