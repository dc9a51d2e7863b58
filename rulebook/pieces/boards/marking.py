"""Gathers the marks of a diagram, rule after rule."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulebook.language.values import BoardPosition, Value
from rulebook.pieces.boards.board_piece import NO_PIECE, SEED, BoardPiece
from rulebook.pieces.boards.changes import BoardChanges, Journey, pieces_on
from rulebook.pieces.boards.looks import BoardLook, owner_of
from rulebook.pieces.boards.tableau import Arrow, Heap, Standing, Tableau
from rulebook.pieces.marks import NO_MARK, Mark
from rulebook.source.boards.board_keys import AMOUNT
from rulebook.source.boards.model import SpaceList, SpaceName

_MOST_NEW = 12  # more than this is a board that has been set up afresh


class DiagramMarker:
    def __init__(self, look: BoardLook, position: BoardPosition) -> None:
        self._look, self._position = look, position
        self._arrived: dict[tuple[SpaceName, Value], tuple[Mark, int]] = {}  # with the number of its move
        self._traces: list[Standing] = []  # ghosts, and pieces that are gone
        self._pointed: dict[SpaceName, Mark] = {}
        self._fresh: dict[SpaceName, int] = {}
        self.arrows: list[Arrow] = []
        self.lines: list[SpaceList] = []

    def add(self, changes: BoardChanges, number: int = 0) -> None:
        """A numbered move needs no ring, and shows no flips, since later moves may undo them."""
        if self._position.model.holds == AMOUNT:
            self._add_counts(changes, number)
            return
        if len(changes.placed) > _MOST_NEW:
            return
        for space, piece in changes.gone:
            _, earlier = self._arrived.pop((space, piece), (NO_MARK, 0))
            self._traces.append(self._standing(space, piece, Mark.GONE, earlier))
        for lying in changes.placed:
            self._arrived[lying] = (NO_MARK if number else Mark.NEW, number)
        for journey in changes.moved:
            self._follow(journey, number)
        for space, piece in (*changes.flipped, *changes.promoted):
            earlier = max((own for (at, _), (_, own) in self._arrived.items() if at == space), default=0)
            mark = Mark.FLIPPED if (space, piece) in changes.flipped else Mark.NEW
            self._arrived[space, piece] = (NO_MARK if number else mark, earlier)

    def _follow(self, journey: Journey, number: int) -> None:
        start, piece = journey.stops[0], journey.piece
        _, earlier = self._arrived.pop((start, piece), (NO_MARK, 0))
        self._traces += (self._standing(space, piece, Mark.MOVED, earlier) for space in journey.stops[:-1])
        self._arrived[journey.stops[-1], piece] = (NO_MARK if number else Mark.NEW, 0)
        for step in pairwise(journey.stops):
            if (arrow := Arrow(step, Mark.MOVED, number if step[0] == start else 0)) not in self.arrows:
                self.arrows.append(arrow)

    def _add_counts(self, changes: BoardChanges, number: int) -> None:
        def lose(space: SpaceName, mark: Mark) -> None:
            self._fresh.pop(space, 0)
            self._traces.append(Standing(space, BoardPiece(shape=SEED), mark))

        if changes.sown:
            lose(changes.sown[0], Mark.MOVED)
            hops = dict.fromkeys(pairwise(changes.sown))
            self.arrows += (Arrow(hop, Mark.SOWN, 0 if place else number) for place, hop in enumerate(hops))
        for journey in changes.moved:
            lose(journey.stops[0], Mark.MOVED)
            self.arrows.append(Arrow(journey.stops, Mark.MOVED, 0 if changes.sown else number))
        gains = [(space, 1) for space in changes.sown[1:]] + [(each.stops[-1], each.piece) for each in changes.moved]
        for space, count in (*gains, *changes.placed):
            self._fresh[space] = self._fresh.get(space, 0) + count
        for space, _ in changes.gone:
            lose(space, Mark.GONE)

    def point_at(self, spaces: Iterable[SpaceName], mark: Mark) -> None:
        """A highlight adds nothing to a space that already has a mark."""
        marked = {space for space, _ in self._arrived} | {each.space for each in self._traces} | set(self._fresh)
        marked.update(space for line in self.lines for space in line)
        for space in spaces:
            if mark is not Mark.NOTED or space not in marked:
                self._pointed[space] = self._pointed.get(space, NO_MARK) | mark

    def refuse(self, tried: Sequence[SpaceName]) -> None:
        """The cross goes where the move would end, unless another of its spaces is to blame."""
        if tried and not any(Mark.ILLEGAL in mark for mark in self._pointed.values()):
            self._pointed[tried[-1]] = Mark.ILLEGAL
        if len(set(tried)) == len(tried) == 2 and Mark.ILLEGAL in self._pointed.get(tried[1], NO_MARK):
            self._pointed.pop(tried[0], None)
            self.arrows.append(Arrow(tuple(tried), Mark.ILLEGAL))

    def _standing(self, space: SpaceName, value: Value, mark: Mark, number: int = 0) -> Standing:
        owner = owner_of(value)
        return Standing(space, self._look.piece(value), mark, number, owner.name if owner else "")

    def contents(self) -> Tableau:
        position, arrived = self._position, dict(self._arrived)
        heaps, pieces = list[Heap](), list[Standing]()
        for space in position:
            here: list[Standing] = []
            if position.model.holds == AMOUNT:
                heaps.append(Heap(space, position[space], min(self._fresh.get(space, 0), abs(position[space]))))
            else:  # of two like pieces, the upper one is the one that has come
                upper_first = reversed(pieces_on(position, space))
                here = [self._standing(space, each, *arrived.pop((space, each), (NO_MARK, 0))) for each in upper_first]
            if mark := self._pointed.get(space):
                top = here.pop(0) if here else Standing(space, BoardPiece(shape=NO_PIECE))
                piece = replace(top.piece, is_on_a_hex=position.model.form == "hexes" and not self._look.is_placed)
                here.insert(0, replace(top, piece=piece, mark=top.mark | mark))
            pieces += reversed(here)
        traces = tuple(dict.fromkeys(self._traces))
        return Tableau(tuple(pieces), tuple(heaps), traces, tuple(self.arrows), tuple(self.lines))
