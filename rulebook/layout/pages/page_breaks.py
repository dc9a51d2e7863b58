"""Chooses all of a section's page breaks together, and a size of picture for each page, so that none is left bare."""

from collections.abc import Collection, Iterator, Sequence
from math import inf

from rulebook.core.records import Record
from rulebook.layout.boxes import Box, Column, Landmark
from rulebook.layout.examples.bands import Band
from rulebook.layout.text.setting import TextBox

_BARE, _FAIR, _SHORTEST_TRIED, _STEP = 0.64, 0.58, 0.45, 0.07  # of a page
_LEAST_START = 190  # with less of its page than this, a chapter starts late
_GIVE = 0.4  # the share of what a page could be stretched by that counts as filled
# What each blemish costs. White space costs the square of its share of the page, and far more on a bare one.
_OTHER_SIZE, _CUT_TEXT, _CUT_EXAMPLE, _RUN_ON, _LATE_START, _PARTED, _EMPTY_COLUMN = 0.01, 0.03, 0.08, 0.4, 0.2, 2, 2
_SQUEEZED, _WORDLESS, _LEAN, _TORN = 0.5, 0.8, 1.4, 3
_HOPELESS = 0.2


class _Way(Record):
    """The pages so far, and what is left: the rest of a box that was cut, and then the boxes from `place` on."""

    cost: float = 0
    count: int = 0
    place: int = 0
    carried: tuple[Box, ...] = ()
    last: "tuple[_Way, Box] | None" = None

    @property
    def progress(self) -> tuple[int, float]:
        return self.place, -round(sum(box.height for box in self.carried), 1)

    @property
    def pages(self) -> list[Box]:
        pages, way = [], self
        while way.last:
            way, page = way.last
            pages.append(page)
        return pages[::-1]


class PageBreaker(Record):
    """Where a page has several columns, each counts here as a page."""

    settings: Sequence[Column]  # the same boxes, with pictures of several sizes; the best size first
    chapters: Collection[str]  # the marks of those that would rather start a page
    room: float
    first_room: float  # under any title block
    across: int = 1
    page_cost: float = 0.06
    squeezed: Column | None = None  # with tables and boards reduced
    lean: Column | None = None  # with less above each example, for one whose heading would part from its picture
    may_part: bool = False  # what should stay together, where nothing else will do

    def best(self, wanted: int | None = None) -> list[Box]:
        """Just so many pages, if they are `wanted`. None at all, if something has no room."""
        pages = [] if wanted else self._searched(None, _HOPELESS)
        is_fair = (
            pages and len(pages) % self.across == 0 and min(page.height for page in pages) > self.first_room * _FAIR
        )
        return pages if is_fair else self._searched(wanted, inf)

    def blemishes(self, pages: Sequence[Box]) -> float:
        """How bare they are, and how many of them start with part of a panel. It is 0 for pages that will do."""
        bare = sum(max(_FAIR - page.height / self.first_room, 0) for page in pages)
        return bare + sum(map(_starts_torn, pages))

    def _searched(self, wanted: int | None, patience: float) -> list[Box]:
        """A way is given up once it costs `patience` more than one that has got further."""
        end = (len(self.settings[0].boxes), 0)
        waiting, done = {((0, 0.0), 0): _Way()}, list[tuple[float, _Way]]()
        while waiting:
            progress, turn = key = min(waiting)
            way = waiting.pop(key)
            if progress == end:
                if not wanted or way.count + -way.count % self.across == wanted:
                    done.append((way.cost + -way.count % self.across * _EMPTY_COLUMN, way))
                continue
            ahead = (other.cost for (place, own), other in waiting.items() if own == turn and place != end)
            if way.cost > min(ahead, default=inf) + patience:
                continue
            for longer in self._with_another_page(way):
                key = (longer.progress, longer.count if wanted else longer.count % self.across)
                if longer.count <= (wanted or inf) and (key not in waiting or longer.cost < waiting[key].cost):
                    waiting[key] = longer
        return min(done, key=lambda each: each[0])[1].pages if done else []

    def _with_another_page(self, way: _Way) -> Iterator[_Way]:
        room = self.first_room if way.count < self.across else self.room
        usual = ((setting, rank * _OTHER_SIZE) for rank, setting in enumerate(self.settings))
        for setting, price in (*usual, (self.squeezed, _SQUEEZED), (self.lean, _LEAN)):
            if not setting:
                continue
            end, height = way.place, sum(box.height for box in way.carried)
            while end < len(setting.boxes) and height <= room:
                height, end = height + setting.boxes[end].height, end + 1
            fresh = setting.boxes[way.place : end]
            for page, rest, cost in self._cuts(Column([*way.carried, *fresh], setting.width), room):
                left = 0  # of the fresh boxes, those that are untouched
                while left < min(len(rest), len(fresh)) and rest[-1 - left] is fresh[-1 - left]:
                    left += 1
                carried = tuple(rest[: len(rest) - left])
                cost += self._cost(page, carried, room) + price
                yield _Way(way.cost + cost, way.count + 1, end - left, carried, (way, page))

    def _cuts(self, column: Column, room: float) -> Iterator[tuple[Box, Sequence[Box], float]]:
        """Each page that it could give, with what is then left, and any cost of cutting there."""
        if column.height <= room:
            yield column, (), 0
        for place, box in enumerate(column.boxes):
            if self._opens_chapter(box) and 0 < (page := Column(column.boxes[:place], column.width)).height <= room:
                yield page, column.boxes[place:], 0
        depth = min(room, column.height - 1)
        if self.may_part and column.height > room and (halves := column.cut_anyway(room)) and halves[0].height:
            yield halves[0], halves[1].children(), _PARTED
        while depth > room * _SHORTEST_TRIED and (halves := column.cut(depth)) and halves[0].height:
            yield halves[0], halves[1].children(), 0
            depth = min(halves[0].height - 1, depth - room * _STEP)

    def _cost(self, page: Box, carried: Sequence[Box], room: float) -> float:
        cost = self.page_cost + max(1 - (page.height + page.give * _GIVE) / room, 0) ** 2
        bare = max(_BARE - page.height / room, 0)
        cost += 4 * bare + 60 * bare**2
        if carried:
            cost += _CUT_EXAMPLE if isinstance(carried[0], Band) else _CUT_TEXT
            cost += _TORN if _starts_torn(carried[0]) else _WORDLESS * _is_wordless(carried[0])
        above = 0.0
        for box in page.children():
            if above and self._opens_chapter(box):
                cost += _RUN_ON / self.across**2 + _LATE_START * (page.height - above < _LEAST_START)
            above += box.height
        return cost

    def _opens_chapter(self, box: Box) -> bool:
        return isinstance(box, Landmark) and box.name in self.chapters


def _starts_torn(box: Box) -> bool:
    return box.is_torn or any(map(_starts_torn, box.children()[:1]))


def _is_wordless(rest: Box) -> bool:
    """A picture that has been cut off from its rule."""
    return not any(isinstance(box, TextBox) for box in rest.descendants())
