"""A picture of the turn: entries on top, then the discs, and exits beneath."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from rulebook.core.problems import GameError
from rulebook.document.turn.plan import Branch, Plan
from rulebook.document.turn_blocks import Brief, TurnDiagram
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box, Framed
from rulebook.layout.decoration.dividers import partition
from rulebook.layout.decoration.edges import hem
from rulebook.layout.turn.arrows import Pen, lanes
from rulebook.layout.turn.board import Board
from rulebook.layout.turn.briefs import GUTTER, BriefSetter
from rulebook.layout.turn.discs import DiscRow

_NARROWEST, _LANE = 88, 9
_ENTRY_VERB, _EXIT_VERB, _PICTURE = 20, 35, 50
_WORTH_GROWING = 6
_UP_TO_THE_HEAD = 12  # the space under a sheet's head


class _Growing(Framed):
    """Takes up what its page has to spare, by being drawn again with larger discs."""

    def __init__(self, picture: Box, give: float, grown: Callable[[float], Box]) -> None:
        super().__init__(picture, (0, 0, 0, 0))
        self.give, self._grown = give, grown

    def stretched(self, extra: float) -> Box:
        with suppress(GameError):
            if (
                extra >= _WORTH_GROWING
                and (larger := self._grown(min(extra, self.give))).height <= self.height + extra + 0.01
            ):
                return larger.like(self).but(give=0)
        return self


class TurnDrawer:
    """Raises GameError if the picture has no room."""

    def __init__(self, block: TurnDiagram, plan: Plan, width: float, setter: BriefSetter, diameter: float = 0) -> None:
        self._block, self._plan, self._setter, self._steps = block, plan, setter, block.steps
        self._scale, self._design = setter.scale, setter.design
        self._pen = Pen(self._design.colors.primary, 3.6 * min(self._scale, 1.15))
        self._board = Board(width)
        self._discs = DiscRow(block.steps, plan, width, setter, diameter)

    def drawn(self) -> Box:
        board, discs, margin = self._board, self._discs, 9 * self._scale
        top = (self._entries if self._plan.entries else self._opening)(0 if self._block.is_first else -margin)
        board.height = discs.height - top
        self._discs_and_exits(top)
        board.height += margin
        board.backdrop[:0] = self._tint()
        return _Growing(board, discs.give, self._grown)

    def _grown(self, extra: float) -> Box:
        return TurnDrawer(self._block, self._plan, self._board.width, self._setter, self._discs.height + extra).drawn()

    def _opening(self, top: float) -> float:
        """Returns the top of the discs."""
        setter, board, starts = self._setter, self._board, self._plan.starts
        xs = [self._discs.centres[disc] for disc in starts]
        middle = (xs[0] + xs[-1]) / 2
        width = 2 * min(middle, board.width - middle)
        label = setter.display(self._block.opening, 17 * self._scale, width, 0.5, self._steps[starts[0]])
        foot = board.put(label, middle - width / 2, top) - 3
        depth, arrows = self._fan([((middle, foot), x) for x in xs], foot, self._discs.headroom)
        board.put_arrows(arrows, self._block.description)
        return depth - 3

    def _entries(self, top: float) -> float:
        entries, xs = self._plan.entries, self._middles(self._plan.entries)
        feet = [y - 4 for y in self._branches(entries, xs, top, _ENTRY_VERB)]
        ways = [(place, self._discs.centres[disc]) for place, entry in enumerate(entries) for disc in entry.discs]
        depth, arrows = self._fan([((xs[place], feet[place]), x) for place, x in ways], min(feet), self._discs.headroom)
        for place, entry in enumerate(entries):
            own = (arrow for way, arrow in zip(ways, arrows, strict=True) if way[0] == place)
            self._board.put_arrows(own, self._steps[entry.steps[-1]].description)
        return depth - 3

    def _discs_and_exits(self, top: float) -> None:
        exits, board, foot = self._plan.exits, self._board, top - self._discs.height
        is_centred = len(exits) == 1 and exits[0].steps and not self._steps[exits[0].steps[0]].picture
        xs = [board.width / 2] if is_centred else self._middles(exits)
        ways = [(disc, x) for way_out, x in zip(exits, xs, strict=True) for disc in way_out.discs]
        tails = {disc: self._discs.way_out(disc, [x for own, x in ways if own == disc], foot) for disc, _ in ways}
        depth, arrows = self._fan([(tails[disc], x) for disc, x in ways], foot)
        self._discs.put_on(board, top, [(disc, arrow) for (disc, _), arrow in zip(ways, arrows, strict=True)])
        self._branches(exits, xs, depth - 4, _EXIT_VERB * (0.85 if self._design.paper.is_narrow else 1))
        board.backdrop += (
            partition((a + b) / 2, depth - 6, -board.height, self._design.theme) for a, b in pairwise(xs)
        )

    def _column_width(self, count: int) -> float:
        if (width := (self._board.width + GUTTER) / max(count, 1) - GUTTER) < _NARROWEST:
            raise GameError("The picture of the turn has no room here.", self._block.position)
        return width

    def _middles(self, branches: Sequence[Branch]) -> list[float]:
        """The x at which each one's arrow meets it."""
        if len(branches) == 1:
            return [sum(self._discs.centres[disc] for disc in branches[0].discs) / len(branches[0].discs)]
        width = self._column_width(len(branches))
        return [place * (width + GUTTER) + width / 2 for place in range(len(branches))]

    def _fan(self, runs: list[tuple[Point, float]], top: float, headroom: float = 0) -> tuple[float, list[Node]]:
        """Arrows from each point down to each x, which bend only below `top`. Returns the y of their tips too."""
        pen, levels = self._pen, lanes([(tail[0], x) for tail, x in runs])
        if all(abs(tail[0] - x) < 1 for tail, x in runs):
            depth = top - pen.head - max(8 * self._scale, headroom)
        else:
            depth = top - pen.head - 20 * min(self._scale, 1.1) - _LANE * max(levels) - headroom
        first = top - 11 * min(self._scale, 1.1)
        bends = (first - _LANE * level for level in levels)
        return depth, [pen.elbow(tail, (x, depth), y) for (tail, x), y in zip(runs, bends, strict=True)]

    def _branches(self, branches: Sequence[Branch], xs: list[float], top: float, size: float) -> list[float]:
        """Sets them side by side, each downwards from its x, and returns the y of each one's foot."""
        width, setter, feet = self._column_width(len(branches)), self._setter, []
        size, small = (each * self._scale * min(width / 200, 1) ** 0.5 for each in (size, _ENTRY_VERB))
        leading = [self._steps[branch.steps[0]] for branch in branches if branch.steps]
        firsts = iter(setter.stacked(leading, size, width, _PICTURE * self._scale) if len(branches) > 1 else ())
        for branch, x in zip(branches, xs, strict=True):
            y = top if branch.steps else self._bare_ending(self._steps[branch.discs[0]], x, top, width)
            for place, brief in enumerate(self._steps[number] for number in branch.steps):
                if place:
                    y = self._arrow_down(self._steps[branch.steps[place - 1]], x, y)
                if len(branches) == 1:
                    y = self._across(brief, small if place else size, x, y)
                else:
                    box = setter.stacked([brief], small, width, _PICTURE * self._scale)[0] if place else next(firsts)
                    y = self._board.put(box, x - width / 2, y)
            feet.append(y)
        return feet

    def _bare_ending(self, disc: Brief, x: float, top: float, room: float) -> float:
        width = min(room, 2 * x, 2 * (self._board.width - x))
        words = self._setter.display(disc.ending, 17 * self._scale, width, 0.5, disc)
        return self._board.put(words, x - width / 2, top)

    def _arrow_down(self, brief: Brief, x: float, top: float) -> float:
        tip = top - 11 - self._pen.head
        self._board.put_arrows([self._pen.straight((x, top - 5), (x, tip))], brief.description)
        return tip - 4

    def _across(self, brief: Brief, size: float, x: float, top: float) -> float:
        """A step with a row to itself has its words beside its picture. With no picture, it is centred if it can be."""
        setter, width = self._setter, self._board.width
        if picture := setter.picture(brief, width * 0.3, _PICTURE * self._scale):
            box = setter.beside(brief, picture, size, min(width, 460))
            return self._board.put(box, max(min(x - picture.width / 2, width - box.width), 0), top)
        room = min(max(2 * min(x, width - x), width * 0.45), 400)
        return self._board.put(setter.stacked([brief], size, room, 0)[0], max(min(x - room / 2, width - room), 0), top)

    def _tint(self) -> Iterator[Node]:
        """Right across the page, if the picture has the page's whole width."""
        design, board = self._design, self._board
        if design.theme.low_ink:
            return
        if board.width < design.paper.text_width - 1:
            yield rectangle((-6, -board.height, board.width + 12, board.height), 8, design.colors.panel)
            return
        out, up = design.paper.side + design.paper.bleed, _UP_TO_THE_HEAD * self._block.is_first
        scallops = hem(board.width + 2 * out, design.colors.panel)
        yield scallops.at(-out, 0.2 - board.height - scallops.height)
        yield rectangle((-out, -board.height, board.width + 2 * out, board.height + up), 0, design.colors.panel)
