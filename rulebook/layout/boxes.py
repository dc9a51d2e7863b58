"""Boxes that are measured once and never change, so a page can be tried at several sizes before it is drawn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import inf
from typing import Self

from rulebook.core.positions import Position
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import shift
from rulebook.drawing.meaning import Destination, Reading, Tag
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.page_design import PageInBook
from rulebook.source.theme import Theme

Backdrop = Callable[[float, float], Iterable[Node]]  # for a box of this width and height, from the origin
HEADING = "heading:"  # starts the name of a mark that only a bookmark leads to
_GAP_GIVE = 0.7  # a gap may grow by this share of itself
_MOST_EXTENSION = 64  # more would leave a box half empty


class Box:
    before = after = 0.0  # space; of two that meet, the larger counts
    keep_with_next = False
    is_divider = False  # it parts two boxes, so it is dropped where a page break does that
    is_torn = False  # it is the rest of something that would rather have stayed whole
    is_prose = False  # gaps between paragraphs never stretch, so that lines in neighbouring columns stay level
    give = 0.0  # how much taller it can be made, to fill a page or a column
    position: Position | None = None
    tag: Tag | None = None

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height

    def but(self, **changes: object) -> Self:
        changed = object.__new__(type(self))
        changed.__dict__ = self.__dict__ | changes
        return changed

    def like(self, other: Box) -> Self:
        return self.but(before=other.before, after=other.after, position=other.position, tag=other.tag)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        """What fits into the room, and the rest; None if it cannot be divided there."""
        return None

    def stretched(self, extra: float) -> Box:
        return self

    def extended(self, extra: float) -> Box:
        """With the frame at its foot drawn lower down, if it has one, to end level with a neighbour."""
        return self

    def children(self) -> Sequence[Box]:
        return ()

    def descendants(self) -> list[Box]:
        found, waiting = [], [self]
        while waiting:
            found.append(box := waiting.pop())
            waiting += reversed(box.children())
        return found

    def draw(self, x: float, top: float, page: PageInBook) -> Group:
        """From its top left corner."""
        return Group(tuple(self.nodes(x, top, page)), meaning=self.tag)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterable[Node]:
        return ()


class Landmark(Box):
    """Somewhere for a link or a bookmark to lead."""

    keep_with_next = True

    def __init__(self, name: str, bookmark: str = "", level: int = 0) -> None:
        super().__init__(0, 0)
        self.name, self.bookmark, self.level = name, bookmark, level

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        if page.destinations.pages.get(self.name, page.number) == page.number:  # of a rule printed twice, the first
            yield Group((), meaning=Destination(self.name, (x - 20, top + 16)))


class Drawn(Box):
    def __init__(self, drawing: Drawing, width: float | None = None, align: float = 0.5, alt: str = "") -> None:
        """With neither `alt` nor a tag, it is decoration."""
        super().__init__(drawing.width if width is None else width, drawing.height)
        self.drawing, self.align = drawing, align
        self.tag = Tag("Figure", alt) if alt else None

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        corner = shift(x + (self.width - self.drawing.width) * self.align, top - self.height)
        yield Group(self.drawing.nodes, corner, meaning=Reading.CONTENT if self.tag else Reading.DECORATION)


class _Repeated(Box):
    """A table's header on a later page, which is not read out again."""

    keep_with_next = True

    def __init__(self, box: Box) -> None:
        super().__init__(box.width, box.height)
        self.box: Box = box.box if isinstance(box, _Repeated) else box

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        yield Group((self.box.draw(x, top, page),), meaning=Reading.DECORATION)


class Column(Box):
    def __init__(self, boxes: Sequence[Box], width: float, repeated: int = 0) -> None:
        """The first `repeated` boxes are a header, which the rest takes along when it is cut off."""
        self.boxes, self.repeated = tuple(boxes), repeated
        self.gaps = _gaps(self.boxes)
        super().__init__(width, sum(self.gaps) + sum(box.height for box in self.boxes))
        self.keep_with_next = _ends_in_heading(self.boxes)
        self.gap_gives = _gap_gives(self.boxes, self.gaps)
        self.give = sum(self.gap_gives) + sum(box.give for box in self.boxes)

    def children(self) -> Sequence[Box]:
        return self.boxes

    def stretched(self, extra: float) -> Box:
        share = min(extra / self.give, 1) if self.give else 0
        boxes = tuple(box.stretched(box.give * share) for box in self.boxes)
        gaps = [gap + give * share for gap, give in zip(self.gaps, self.gap_gives, strict=True)]
        return self.but(boxes=boxes, gaps=gaps, height=sum(gaps) + sum(box.height for box in boxes), give=0)

    def extended(self, extra: float) -> Box:
        if not self.boxes:
            return self
        last = self.boxes[-1].extended(extra)
        return self.but(boxes=(*self.boxes[:-1], last), height=self.height + last.height - self.boxes[-1].height)

    def cut_anyway(self, room: float) -> tuple[Box, Box] | None:
        """Where a run of boxes that keep with the next is taller than a page."""
        loose = [box if isinstance(box, Landmark) else box.but(keep_with_next=False) for box in self.boxes]
        return self.but(boxes=tuple(loose)).cut(room)

    def cut(self, room: float) -> tuple[Box, Box] | None:
        fitting, used = 0, 0.0
        while fitting < len(self.boxes) and used + self.gaps[fitting] + self.boxes[fitting].height <= room:
            used += self.gaps[fitting] + self.boxes[fitting].height
            fitting += 1
        if fitting == len(self.boxes):
            return None
        head, tail = list(self.boxes[:fitting]), list(self.boxes[fitting:])
        if parts := tail[0].cut(room - used - self.gaps[fitting]):
            head.append(parts[0])
            tail[0] = parts[1]
        else:
            while head and head[-1].keep_with_next:
                tail.insert(0, head.pop())
        if head and head[-1].is_divider:
            del head[-1]
        elif tail[0].is_divider:
            del tail[0]
        if len(head) <= self.repeated:
            return None
        rest = Column([*map(_Repeated, self.boxes[: self.repeated]), *tail], self.width, self.repeated)
        return Column(head, self.width).like(self), rest.like(self)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        for gap, box in zip(self.gaps, self.boxes, strict=True):
            yield box.draw(x, top - gap, page)
            top -= gap + box.height


def _ends_in_heading(boxes: Sequence[Box]) -> bool:
    last = next((box for box in reversed(boxes) if box.height), None)
    return last is not None and last.keep_with_next


def _gaps(boxes: Sequence[Box]) -> list[float]:
    """The gap above each box. It goes above any marks, so that they stay with what they mark."""
    gaps = [0.0] * len(boxes)
    previous: Box | None = None
    first_after = 0
    for place, box in enumerate(boxes):
        if not isinstance(box, Landmark):
            if previous:
                gaps[first_after] = previous.after if previous.keep_with_next else max(previous.after, box.before)
            previous, first_after = box, place + 1
    return gaps


def _gap_gives(boxes: Sequence[Box], gaps: list[float]) -> list[float]:
    gives = []
    previous: Box | None = None
    for place, (box, gap) in enumerate(zip(boxes, gaps, strict=True)):
        following = next((later for later in boxes[place : place + 9] if not isinstance(later, Landmark)), box)
        fixed = (
            previous
            and previous.is_prose
            and (previous.keep_with_next or (following.is_prose and not following.keep_with_next))
        )
        gives.append(0 if fixed else gap * _GAP_GIVE)
        previous = previous if isinstance(box, Landmark) else box
    return gives


class Framed(Box):
    """A box with padding (top, right, bottom, left) and something drawn behind it."""

    def __init__(
        self,
        content: Box,
        padding: tuple[float, float, float, float],
        backdrop: Backdrop | None = None,
        slack: float = 0,
        is_frame: bool = False,
    ) -> None:
        """`slack` is how much its padding may grow. A box with slack keeps its content centred when it is extended.

        Only a frame can be extended, and only a frame's backdrop is repeated on the part that is cut off.
        """
        top, right, bottom, left = padding
        super().__init__(left + content.width + right, top + content.height + bottom)
        self.content, self.padding, self.backdrop = content, padding, backdrop
        self.slack, self.is_frame, self.keep_with_next = slack, is_frame, content.keep_with_next
        self.give = slack + content.give

    def children(self) -> Sequence[Box]:
        return (self.content,)

    def stretched(self, extra: float) -> Box:
        share = min(extra / self.give, 1) if self.give else 0
        top, right, bottom, left = self.padding
        content, air = self.content.stretched(self.content.give * share), self.slack * share
        padding = (top + air / 2, right, bottom + air / 2, left)
        return self.but(content=content, padding=padding, height=top + content.height + bottom + air, give=0)

    def extended(self, extra: float) -> Box:
        if not self.is_frame or extra > _MOST_EXTENSION:
            return self
        top, *others = self.padding
        return self.but(height=self.height + extra, padding=(top + extra / 2 if self.slack else top, *others))

    def cut(self, room: float) -> tuple[Box, Box] | None:
        parts = self.content.cut(room - self.padding[0] - self.padding[2])
        if not parts:
            return None
        rest = Framed(parts[1], self.padding, self.backdrop if self.is_frame else None, is_frame=self.is_frame)
        return Framed(parts[0], self.padding, self.backdrop).like(self), rest.like(self)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        if self.backdrop:
            backdrop = tuple(self.backdrop(self.width, self.height))
            yield Group(backdrop, shift(x, top - self.height), meaning=Reading.DECORATION)
        yield self.content.draw(x + self.padding[3], top - self.padding[0], page)


class Whole(Framed):
    """Moves to the next page in one piece, unless it is taller than `most_kept_whole`."""

    most_kept_whole = inf

    def cut(self, room: float) -> tuple[Box, Box] | None:
        parts = super().cut(room) if self.height > self.most_kept_whole else None
        return (parts[0], parts[1].but(is_torn=True)) if parts else None


class Abreast(Box):
    """Boxes side by side, made level at the bottom as far as they give. `align` 0.5 centres them instead."""

    def __init__(self, boxes: Sequence[Box], gap: float, align: float = 0) -> None:
        height = max(box.height for box in boxes)
        super().__init__(sum(box.width for box in boxes) + gap * (len(boxes) - 1), height)
        self.boxes, self.gap, self.align = tuple(boxes), gap, align
        self.keep_with_next = any(box.keep_with_next and box.height == height for box in boxes)
        reaches = [box.height + box.give - height for box in boxes]
        self.give = min(reach for reach in reaches if reach >= -1e-6)

    def children(self) -> Sequence[Box]:
        return self.boxes

    def stretched(self, extra: float) -> Box:
        return self.but(height=self.height + min(extra, self.give), give=0)

    def extended(self, extra: float) -> Box:
        return self.but(height=self.height + extra) if extra <= _MOST_EXTENSION else self

    def cut(self, room: float) -> tuple[Box, Box] | None:
        parts = [box.cut(room) if box.height > room else (box, Box(box.width, 0)) for box in self.boxes]
        whole = [part for part in parts if part]
        if len(whole) < len(parts):
            return None
        head, tail = (Abreast(side, self.gap, self.align).like(self) for side in zip(*whole, strict=True))
        return None if head.keep_with_next else (head, tail)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        for box in self.boxes:
            level = box.stretched(self.height - box.height)
            level = level if self.align else level.extended(self.height - level.height)
            yield level.draw(x, top - (self.height - level.height) * self.align, page)
            x += box.width + self.gap


def ground(color: str, radius: float, theme: Theme) -> Backdrop:
    """A solid background; or, to save ink, its outline."""
    if theme.low_ink:
        return lambda width, height: [
            rectangle((0, 0, width, height), radius, None, mix(WHITE, theme.colors.ink, 0.45), 0.6)
        ]
    return lambda width, height: [rectangle((0, 0, width, height), radius, color)]
