"""Footnotes, at the foot of the page that calls them. Both kinds of book use this."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Footnote, Span
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Landmark
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.page_design import PageDesign, PageInBook
from rulebook.layout.running.tiers import Tier
from rulebook.layout.text.measuring import NOTE
from rulebook.layout.text.setting import Copy, NoteCall

Body = TypeVar("Body", bound=Box)
Rest = TypeVar("Rest")
_ABOVE, _RULE, _RULE_WIDTH = 9, 6, 48
_TYPE_SCALE = 0.88
_LEAST_TEXT = 0.35  # the share of a page that long notes leave to the text
_HOLE = 60  # sooner than leave a larger one, a note is continued
_HALVINGS = 5


class _Attempt(NamedTuple, Generic[Body, Rest]):
    body: Body
    rest: Rest
    notes: list[Box]
    foot: Box | None  # with all of them
    spare: float


class Footnotes:
    def __init__(self, design: PageDesign, width: float, count: int = 1, gutter: float = 0) -> None:
        """They are set in `count` columns of that width."""
        scale = 1 if design.paper.scale > 1 else _TYPE_SCALE
        self._design = replace(design.inside_aside(small_type=True), type_scale=scale, hang=0)
        self._width, self._count, self._gutter = width, count, gutter
        self._set: dict[str, Box] = {}

    def page(
        self, fill: Callable[[float], tuple[Body, Rest] | None], room: float, carried: Sequence[Box]
    ) -> tuple[Body, Box | None, Rest, tuple[Box, ...]] | None:
        """A page's text and its notes, and what is left of each. `fill` gives any text that fits a height."""

        def attempt(height: float) -> _Attempt[Body, Rest] | None:
            if not (filled := fill(height)):
                return None
            notes = [*carried, *self._called_in(filled[0])]
            foot = self._placed(notes, filled[0]) if notes else None
            return _Attempt(*filled, notes, foot, room - filled[0].height - (foot.height if foot else 0))

        if not (over := attempt(room)):
            return None
        # The most text that leaves room for all of its notes, and the least that does not.
        best, low, high = over if over.spare >= 0 else None, room * _LEAST_TEXT, over.body.height
        height = max(high + over.spare, low)
        for _ in range(0 if best else _HALVINGS):
            tried = attempt(height)
            if tried and tried.spare < 0:
                over, high = tried, height
            else:
                best, low = tried or best, height
            if high <= low or (best and len(best.notes) == len(over.notes)):
                break
            height = (low + high) / 2
        if best and (best is over or best.spare < _HOLE):
            return best.body, best.foot, best.rest, ()
        foot, left = self._within(over.notes, room - over.body.height)
        if best and (over.notes[-1] in left):  # a note starts on the page that calls it
            return best.body, best.foot, best.rest, ()
        return over.body, foot, over.rest, tuple(left)

    def leftovers(self, carried: Sequence[Box], room: float) -> list[Box]:
        """Pages for what is still carried when the text ends."""
        pages = []
        while carried:
            foot, carried = self._within(carried, room)
            if not foot:
                position = carried[0].position
                assert position
                raise GameError("This footnote has something that is too tall for a page.", position, "make it shorter")
            pages.append(foot)
        return pages

    def _called_in(self, body: Box) -> Iterable[Box]:
        for box in body.descendants():
            if isinstance(box, NoteCall):
                if box.note.label not in self._set:
                    self._set[box.note.label] = self._note(box.note)
                yield from chain([note := self._set[box.note.label]], self._called_in(note))

    def _note(self, note: Footnote) -> Box:
        design = self._design
        label = Copy((Span(f"{note.label} "),), replace(design.body, color=design.colors.accent, bold=True), design)
        indent = max(label.widest + 5, design.body.size * 1.4)
        number = label.set(indent, note.position).but(tag=Tag("Lbl"))
        text = Abreast([number, column_of(note.blocks, self._width - indent, design).but(give=0)], 0)
        whole = Column([Landmark(f"{NOTE}{note.label}"), text], self._width)
        return whole.but(tag=Tag("Note"), after=2, give=0, position=note.position)

    def _placed(self, notes: Sequence[Box], body: Box) -> Box:
        """Each under the column that calls it, unless that would put them out of order or leave a hole."""
        even = self._whole(notes)
        if self._count == 1:
            return even
        parts = (part for tier in body.children() if isinstance(tier, Tier) for part in tier.parts)
        pitch = self._width + self._gutter
        calls = {note: round(part.x / pitch) for part in parts for note in self._called_in(part.box)}
        places = [calls.get(note, 0) for note in notes]
        groups = ([note for note in notes if calls.get(note, 0) == place] for place in range(self._count))
        foot = self._ruled([Column(group, self._width).but(give=0) for group in groups])
        return foot if places == sorted(places) and foot.height < even.height + _HOLE else even

    def _whole(self, notes: Sequence[Box]) -> Box:
        """In columns as even as may be."""
        total = Column(notes, self._width).height
        room = total / self._count + _ABOVE + _RULE + 0.01
        while True:
            foot, rest = self._within(notes, room)
            if foot and not rest:
                return foot
            room += max(self._design.body.leading, total * 0.03)

    def _within(self, notes: Sequence[Box], room: float) -> tuple[Box | None, list[Box]]:
        columns: list[Box] = []
        rest, room = list(notes), room - _ABOVE - _RULE
        while rest and len(columns) < self._count:
            column = Column(rest, self._width)
            parts = (column, Box(0, 0)) if column.height <= room else column.cut(room)
            if not parts:
                break
            columns.append(parts[0].but(give=0))
            rest = list(parts[1].children())
        return self._ruled(columns) if columns else None, rest

    def _ruled(self, columns: Sequence[Box]) -> Box:
        rule = Drawn(
            Drawing(_RULE_WIDTH, _RULE, (rectangle((0, _RULE - 1, _RULE_WIDTH, 0.6), 0, self._design.colors.quiet),))
        )
        ruled = [Column([rule, column], self._width) if column.height else column for column in columns]
        return Framed(Abreast(ruled, self._gutter), (_ABOVE, 0, 0, 0))


class OverFootnotes(Box):
    """A page's text, with its notes at the foot of the `room`, however short the text is."""

    def __init__(self, body: Box, foot: Box, room: float, indent: float = 0) -> None:
        super().__init__(body.width, body.height + foot.height)
        self.body, self._foot, self._room, self._indent = body, foot, room, indent

    def children(self) -> Sequence[Box]:
        return self.body, self._foot

    def stretched(self, extra: float) -> Box:
        return self.but(body=self.body.stretched(extra))

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        yield self.body.draw(x, top, page)
        yield self._foot.draw(x + self._indent, top - self._room + self._foot.height, page)
