"""All that a diagram shows on its board."""

from collections.abc import Iterator

from rulebook.core.records import Record
from rulebook.pieces.boards.board_piece import NO_PIECE, BoardPiece
from rulebook.pieces.marks import NO_MARK, Mark
from rulebook.source.boards.model import SpaceList, SpaceName


class Standing(Record):
    """A piece on a space, or a mark on one that is empty."""

    space: SpaceName
    piece: BoardPiece
    mark: Mark = NO_MARK
    number: int = 0  # of the move that put it there
    owner: str = ""

    @property
    def is_a_piece(self) -> bool:
        return self.piece.shape != NO_PIECE


class Heap(Record):
    space: SpaceName
    count: int
    fresh: int = 0  # of these, how many have just come


class Arrow(Record):
    ends: SpaceList
    mark: Mark  # MOVED, SOWN or ILLEGAL
    number: int = 0


class Tableau(Record):
    pieces: tuple[Standing, ...] = ()  # each stack from the bottom up
    heaps: tuple[Heap, ...] = ()
    traces: tuple[Standing, ...] = ()  # where pieces were
    arrows: tuple[Arrow, ...] = ()
    lines: tuple[SpaceList, ...] = ()

    def marked_spaces(self) -> Iterator[SpaceName]:
        yield from (each.space for each in (*self.pieces, *self.traces) if each.mark or each.number)
        yield from (heap.space for heap in self.heaps if heap.fresh)
        yield from (space for spaces in (*self.lines, *(arrow.ends for arrow in self.arrows)) for space in spaces)
