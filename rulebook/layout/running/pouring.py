"""Pours text into one column. Nothing is changed by it, so a page can be tried again with less room."""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.layout.boxes import Box, Column, Landmark
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.passages import BookPassage, Galley

_HOLE = 5  # in lines: a smaller one is not worth changing the order for
_MOST_FLOATS, _TALLEST_FLOAT = 3, 0.95


class Cursor(Record):
    """How far the text has got."""

    place: int = 0  # of the next passage
    rest: tuple[Box, ...] = ()  # what is left of those before it
    wide_rest: tuple[Box, ...] = ()  # or of one that spans the page
    floats: tuple[BookPassage, ...] = ()  # passed over, for the top of the next column or page
    sidebar: int = 0  # the place of the next one
    sidebar_rest: Box | None = None


class Pouring(Record):
    galley: Galley
    grid: BookGrid
    width: float
    stop: int  # the place of the first passage that is not to be taken
    passed: BookPassage | None = None  # a wide one that is left for the next page
    may_shrink: bool = True
    insists: bool = False  # on parting what should stay together
    scale: float = 1  # of pictures, at most

    def is_done(self, cursor: Cursor) -> bool:
        return cursor.place >= self.stop and not cursor.rest and not (cursor.floats and not cursor.floats[0].is_wide)

    def column(self, cursor: Cursor, room: float, enough: float = inf) -> tuple[Column, Cursor]:
        """It is empty if nothing fits. It takes no new passage once it is tall `enough`."""
        stack, floats, place = _Stack(), list(cursor.floats), cursor.place
        starts: list[int] = []  # in the stack, of each passage since the last that changed its place
        self._land(floats, stack, room)
        stack.add(cursor.rest)
        while place < self.stop and stack.height <= room and (stack.height < enough or stack.is_open):
            passage = self.galley.passages[place]
            if passage is not self.passed and (passage.is_cramped(self.width) or not passage.can_be_set(self.width)):
                break
            count = len(stack.boxes)
            is_apart = passage.may_float or passage.is_picture
            if passage is self.passed or (floats and len(floats) < _MOST_FLOATS and self._can_float(passage)):
                floats.append(passage)
            elif floats and (is_apart or passage.opening):  # it must not overtake them
                break
            elif is_apart and (boxes := self._whole(passage, stack, room)):
                stack.add(boxes)
            elif place + 1 < self.stop and self._can_float(passage) and self._leaves_hole(passage, stack, room):
                floats.append(passage)
            else:
                stack.add(passage.boxes(self.width))
            starts = [*starts, count] if len(stack.boxes) > count else []
            place += 1
        if place >= self.stop and self._land(floats, stack, room):
            starts = []
        keeps_end = place < self.stop or bool(floats)
        taken, rest = divided(Column(stack.boxes, self.width), room, self.insists, keeps_end)
        if not taken.height and rest:
            return Column((), self.width), cursor
        end = len(stack.boxes)
        while starts and (length := end - starts[-1]) <= len(rest) and rest[-length] is stack.boxes[starts[-1]]:
            # It is given back whole, since it may be wanted at another width.
            rest, end, place = rest[:-length], starts.pop(), place - 1
        return taken, replace(cursor, place=place, rest=rest, floats=tuple(floats))

    def _land(self, floats: list[BookPassage], stack: "_Stack", room: float) -> bool:
        """Moves those that fit to the stack, in their order. False if none does."""
        waiting = len(floats)
        while floats and not floats[0].is_wide and (boxes := self._whole(floats[0], stack, room)):
            stack.add(boxes)
            del floats[0]
        return len(floats) < waiting

    def _can_float(self, passage: BookPassage) -> bool:
        return passage.may_float and passage.height <= self.grid.height * _TALLEST_FLOAT

    def _whole(self, passage: BookPassage, stack: "_Stack", room: float) -> tuple[Box, ...] | None:
        if not passage.can_be_set(self.width):
            return None
        left = room - stack.height - stack.gap(passage.boxes(self.width))
        return passage.within(self.width, left, self.may_shrink, self.scale)

    def _leaves_hole(self, passage: BookPassage, stack: "_Stack", room: float) -> bool:
        column = Column(passage.boxes(self.width), self.width)
        left = room - stack.height - stack.gap(column.boxes)
        return left > _HOLE * self.grid.line and not column.cut(left)


def divided(column: Column, room: float, insists: bool, keeps_end: bool = False) -> tuple[Column, tuple[Box, ...]]:
    """What fits, which may be nothing, and the rest. With `keeps_end`, a heading at its end is left for later."""
    if column.height <= room:
        kept = len(column.boxes)
        while keeps_end and column.keep_with_next and kept and column.boxes[kept - 1].keep_with_next:
            kept -= 1
        return (
            (column, ())
            if kept == len(column.boxes)
            else (Column(column.boxes[:kept], column.width), column.boxes[kept:])
        )
    parts = column.cut(room)
    if insists and not (parts and parts[0].height):
        parts = column.cut_anyway(room)
    if not parts:
        return Column((), column.width), column.boxes
    return Column(parts[0].children(), column.width), tuple(parts[1].children())


def first_shown(boxes: Sequence[Box]) -> Box:
    return next((box for box in boxes if not isinstance(box, Landmark)), Box(0, 0))


class _Stack:
    """A column as it grows."""

    def __init__(self) -> None:
        self.boxes: list[Box] = []
        self.height = 0.0
        self._last: Box | None = None

    @property
    def is_open(self) -> bool:
        return self._last is None or self._last.keep_with_next

    def gap(self, boxes: Sequence[Box]) -> float:
        if not self._last:
            return 0
        return self._last.after if self._last.keep_with_next else max(self._last.after, first_shown(boxes).before)

    def add(self, boxes: Sequence[Box]) -> None:
        self.boxes += boxes
        for box in boxes:
            if not isinstance(box, Landmark):
                self.height += self.gap([box]) + box.height
                self._last = box
