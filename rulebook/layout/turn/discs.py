"""The middle of a picture of the turn: a row of discs, the arrows between them, and the words for their loop."""

import re
from contextlib import suppress
from math import sqrt

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.turn.plan import Plan
from rulebook.document.turn_blocks import Brief
from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box, Column
from rulebook.layout.page_design import TypeStyle
from rulebook.layout.turn.arrows import Pen
from rulebook.layout.turn.board import Board
from rulebook.layout.turn.briefs import GUTTER, BriefSetter, circle_around, rigid

_DIAMETER, _VERB, _RIM = 158, 34, 8
_NARROWEST, _MOST_GROWTH = 104, 1.24
# Tried in turn, as shares of a disc's usual size: the length of its lines, its type, and the height of its picture
_WAYS_TO_FILL = ((0.76, 1, 0.42), (0.76, 1, 0.36), (0.68, 0.92, 0.34), (0.82, 0.86, 0.3), (0.7, 0.78, 0.3))
_LOOP_GAP, _GAP, _CURL = 80, 36, 44
_WITH_A_NUMBER = re.compile(r"(\D*?)\s*\b(\d{1,2})(?:\s+(\D*))?")


class DiscRow:
    """Where some step has too many words for a disc, all become cards with round corners."""

    def __init__(
        self, steps: tuple[Brief, ...], plan: Plan, width: float, setter: BriefSetter, diameter: float = 0
    ) -> None:
        """With no `diameter`, their size follows from the setter's scale and from their words."""
        self._steps, self._plan, self._setter, self._diameter = steps, plan, setter, diameter
        discs, scale = plan.discs, setter.scale
        self._pen = Pen(setter.design.colors.primary, (7 if len(discs) < 3 else 5) * min(scale, 1.15))
        self._is_pair = len(discs) == 2 and plan.is_in_loop(discs[0]) and discs[::-1] in plan.links
        # The space that it needs above the discs, clear of any words
        self.headroom = _CURL * 0.5 if any(abs(discs.index(a) - discs.index(b)) != 1 for a, b in plan.links) else 0
        # One step's words for the loop go between a pair of discs, if they fit. Any others stay in their disc.
        self._between = next((disc for disc in discs if steps[disc].repeat), None) if self._is_pair else None
        self._arrange(width)
        self._loop = self._loop_words(steps[self._between]) if self._between is not None else None
        if self._between is not None and not self._loop:
            self._between = None
            self._arrange(width)

    def _arrange(self, width: float) -> None:
        discs = self._plan.discs
        # An arrow from a disc to itself curls outwards, and must stay where a printer reaches.
        has_curl = any(tail == head for tail, head in self._plan.links)
        inset = max(_CURL - self._setter.design.paper.side, 0) * 0.8 if has_curl else 0
        width, middle = width - 2 * inset, width / 2
        gap = _LOOP_GAP * min(width / 480, 1) if self._is_pair else _GAP + 14 * (len(discs) == 2)
        room = min((width - gap * (len(discs) - 1)) / len(discs), 260)
        if room < _NARROWEST:
            raise GameError("The picture of the turn has no room here.", self._steps[0].position)
        # Discs stand over the middles of the page's columns where they can, so that exits hang straight down.
        column = (width + GUTTER) / len(discs)
        self._shape(room, min(room, column - gap) if len(discs) == 2 and width > 480 else room)
        pitch = min(max(column, self.width + gap), (width - self.width) / max(len(discs) - 1, 1))
        self.centres = {disc: middle + pitch * (place - (len(discs) - 1) / 2) for place, disc in enumerate(discs)}
        self._gap, self._rise = pitch - self.width, max(self.height * 0.25, 26)

    def _shape(self, room: float, widest_disc: float) -> None:
        design, scale = self._setter.design, self._setter.scale
        usual = min(self._diameter or _DIAMETER * scale, widest_disc)
        largest = usual if self._diameter else min(usual * _MOST_GROWTH, widest_disc)
        for measure, type_share, picture_share in _WAYS_TO_FILL:
            setter = BriefSetter(design, usual / _DIAMETER * type_share)
            emphasis = 1 if design.paper.is_narrow else 1.1 * type_share**-0.7  # verbs shrink less than other words
            self._contents, titles = self._columns(setter, usual * measure, usual * picture_share, emphasis)
            radius, self._middles = circle_around(self._contents, titles)
            if (needed := 2 * (radius + _RIM)) <= (largest if type_share < 1 else min(usual * 1.1, largest)):
                has_pictures = any(self._steps[disc].picture for disc in self._plan.discs)
                self.width = self.height = max(needed, usual if has_pictures else usual * 0.85)
                self._radius = self.width / 2
                self.give: float = min(widest_disc, usual * _MOST_GROWTH) - self.width  # how much they could grow
                return
        self._contents, _ = self._columns(BriefSetter(design, min(scale, room / 170)), room - 24, usual * 0.34)
        if self._diameter:
            raise GameError("The discs have no room for their words.", self._steps[0].position)
        self.give = 0
        self.width, self.height = room, max(*(content.height + 26 for content in self._contents), room * 0.5)
        self._radius, self._middles = min(room * 0.2, 30), [content.height / 2 for content in self._contents]

    def _columns(
        self, setter: BriefSetter, width: float, picture_height: float, emphasis: float = 1
    ) -> tuple[list[Column], list[float]]:
        """What each disc holds, and how far down its title starts. `emphasis` enlarges the titles."""
        briefs = {disc: self._steps[disc] for disc in self._plan.discs}
        size = setter.title_size((brief.title for brief in briefs.values()), _VERB * setter.scale * emphasis, width)
        columns, titles = [], []
        pictures = setter.pictures(list(briefs.values()), min(picture_height * 1.8, width), picture_height)
        for (disc, brief), picture in zip(briefs.items(), pictures, strict=True):
            *above, title = setter.heading(brief, size, width, 0.5)
            head = [picture.but(width=width, after=4), *above, title] if picture else [*above, title]
            below = setter.text(brief, width, 0.5)
            if brief.repeat and disc != self._between:
                below.append(self._small_words(brief.repeat, width, brief))
            columns.append(rigid([*head, *below], width))
            titles.append(rigid(head, width).height - title.height)
        return columns, titles

    def way_out(self, disc: int, exits: list[float], foot: float) -> Point:
        """Where arrows leave a disc's foot: a little off centre, if one of them then needs no bend."""
        towards = min(exits, key=lambda x: abs(x - self.centres[disc]))
        aside = towards - self.centres[disc]
        if abs(aside) > self.width * 0.14:
            return self.centres[disc], foot - 1
        into_corner = max(abs(aside) - (self.width / 2 - self._radius), 0)
        return towards, foot - 1 + self._radius - sqrt(self._radius**2 - into_corner**2)

    def _small_words(self, text: Inlines, width: float, brief: Brief) -> Box:
        setter = self._setter
        style = replace(setter.plain(setter.text_size, 0.5, bold=True), color=setter.design.colors.accent)
        return setter.words(text, style, width, brief)

    def put_on(self, board: Board, top: float, ways_out: list[tuple[int, Node]]) -> None:
        """The arrows to the exits come with their discs, so that all a disc's arrows are described once."""
        color, middle = self._pen.color, top - self.height / 2
        for disc, content, above in zip(self._plan.discs, self._contents, self._middles, strict=True):
            x, brief = self.centres[disc], self._steps[disc]
            area = (x - self.width / 2, top - self.height, self.width, self.height)
            board.backdrop.append(rectangle(area, self._radius, WHITE, color, self._pen.weight * 0.42))
            board.put(content, x - content.width / 2, middle + above)
            arrows = [self._link(tail, head, middle) for tail, head in self._plan.links if tail == disc]
            board.put_arrows([*arrows, *(arrow for tail, arrow in ways_out if tail == disc)], brief.description)
        if self._loop:
            board.put(self._loop, (board.width - self._loop.width) / 2, middle + self._loop.height / 2)

    def _loop_words(self, brief: Brief) -> Box | None:
        """With any number in them set large. None if they would touch an arrow."""
        setter, width = self._setter, self._gap - 12
        is_plain = all(isinstance(part, Span) for part in brief.repeat)
        with suppress(GameError):  # a word is too wide
            if is_plain and (parts := _WITH_A_NUMBER.fullmatch(plain_text(brief.repeat))):
                size, theme = self.height * 0.26, setter.design.theme
                large = TypeStyle(size, size * 1.16, theme.colors.accent, font=theme.fonts.numerals, align=0.5)
                small = setter.plain(setter.text_size, 0.5, bold=True)
                lines = zip(parts.groups(), (small, large, small), strict=True)
                boxes: list[Box] = [setter.words((Span(text),), style, width, brief) for text, style in lines if text]
            else:
                boxes = [self._small_words(brief.repeat, width, brief)]
            if (words := rigid(boxes, width)).height <= 2 * self._rise + self._gap * 0.1:
                return words
        return None

    def _rim(self, disc: int, side: float, rise: float, middle: float) -> Point:
        """Just outside a disc, at its left (-1) or its right (1), and so far above its middle."""
        radius = self._radius + self._pen.weight * 0.5 + 3
        into_corner = max(abs(rise) - (self.height / 2 - self._radius), 0)
        reach = self.width / 2 - self._radius + sqrt(max(radius**2 - into_corner**2, 0))
        return self.centres[disc] + side * reach, middle + rise

    def _link(self, tail: int, head: int, middle: float) -> Node:
        discs, pen = self._plan.discs, self._pen
        stride = discs.index(head) - discs.index(tail)
        if abs(stride) != 1:
            return self._over_the_top(tail, head, middle)
        if not self._is_pair:
            rise = stride * 13.0 if (head, tail) in self._plan.links else 0
            return pen.straight(self._rim(tail, stride, rise, middle), self._rim(head, -stride, rise, middle))
        rise = stride * self._rise
        start, end = self._rim(tail, stride, rise, middle), self._rim(head, -stride, rise, middle)
        return pen.bow(start, end, (end[0] - start[0]) * 0.17)

    def _over_the_top(self, tail: int, head: int, middle: float) -> Node:
        """Back to the first disc, or round to the same one. It keeps clear of the top, where other arrows come in."""
        half, pen = self.height / 2, Pen(self._pen.color, min(self._pen.weight, 5))
        if tail != head:
            rise = half - self._radius * 0.14
            start, end = self._rim(tail, -1, rise, middle), self._rim(head, 1, rise, middle)
            reach, peak = (end[0] - start[0]) * 0.16, middle + half + _CURL * 0.62
            return pen.curve(start, (start[0] + reach, peak), (end[0] - reach, peak), end)
        side = -1 if tail == self._plan.discs[0] else 1
        start = self._rim(tail, side, half - self._radius * 0.5, middle)
        end = self._rim(tail, side, half - self._radius * 0.06, middle)
        reach = _CURL * min(self._setter.scale, 1)
        return pen.curve(
            start, (start[0] + side * reach, start[1] + reach * 0.7), (end[0] + side * reach * 0.5, end[1] + reach), end
        )
