"""A page is a stack of tiers: columns side by side, text beside a sidebar, or something that spans the page."""

from collections.abc import Iterator, Sequence
from typing import cast

from rulebook.core.records import Record
from rulebook.drawing.nodes import Node
from rulebook.layout.boxes import Box, Column, Landmark
from rulebook.layout.page_design import PageInBook

_MOST_ADDED = 3.5  # to a gap between paragraphs, to bring a column down to the foot
_MOST_EXTENSION = 70
_WORTH_FILLING = 0.75  # of a page


class Placed(Record):
    box: Box
    x: float = 0
    down: float = 0
    is_panel: bool = False  # its ground can be drawn on down to the foot

    @property
    def foot(self) -> float:
        return self.down + self.box.height


class Tier(Box):
    is_text = False
    is_short = False  # what follows it was not left over for want of room

    def __init__(self, parts: Sequence[Placed], width: float) -> None:
        """The parts are in reading order."""
        self.parts = [part for part in parts if part.box.height or part.box.children()]
        super().__init__(width, max((part.foot for part in parts), default=0))
        self.keep_with_next = len(self.parts) == 1 and self.parts[0].box.keep_with_next
        ends = [box for part in self.parts[-1:] for box in part.box.children() if not isinstance(box, Landmark)]
        self.after = ends[-1].after if ends else 0

    def children(self) -> Sequence[Box]:
        return [part.box for part in self.parts]

    def reaching(self, height: float) -> "Tier":
        """Its columns end at that depth, if they can all be brought so far; or else level with each other."""
        columns = [part for part in self.parts if not part.is_panel]
        can_reach = any(_levelled(part, height).height > part.box.height for part in columns)
        return self.but(height=height) if can_reach else self

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        for part in self.parts:
            yield _levelled(part, self.height).draw(x + part.x, top - part.down, page)


def brought_down(page: Column, room: float) -> Column:
    """A page of tiers, as far towards its foot as its gaps can give."""
    *upper, last = page.boxes
    if not room * _WORTH_FILLING < page.height < room or not isinstance(last, Tier):
        return page
    page = Column([*upper, last.reaching(last.height + room - page.height)], page.width)
    return cast(Column, page.stretched(room - page.height))


def _levelled(part: Placed, height: float) -> Box:
    """Down to that height if its gaps can give so much, and otherwise as it is."""
    box, extra = part.box, height - part.foot
    if part.is_panel:
        return box.extended(extra) if extra <= _MOST_EXTENSION else box
    if extra < 0.01 or not isinstance(box, Column):
        return box
    if extra > box.give:  # the gaps between paragraphs are the last to give
        gives = [max(give, min(gap * 0.6, _MOST_ADDED)) for gap, give in zip(box.gaps, box.gap_gives, strict=True)]
        box = box.but(gap_gives=gives, give=box.give + sum(gives) - sum(box.gap_gives))
    return box.stretched(extra) if extra <= box.give else part.box
