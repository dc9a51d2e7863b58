"""Pieces in a row, with their marks. A kind that is drawn in this way has little left to say."""

from collections.abc import Iterator
from math import inf
from typing import ClassVar, Self

from msgspec.structs import replace

from rulebook.drawing.nodes import Drawing
from rulebook.locale.phrases import Phrases
from rulebook.pieces.marks import UNMARKED, Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle


class PieceRow(Scene):
    pieces: tuple[Piece, ...]
    label: str = ""
    markings: tuple[Marking, ...] = ()  # one for each piece, or none

    most_in_a_close_up: ClassVar[int] = 6

    def contents(self, words: Phrases) -> str:
        return words.plain_list(piece.spoken for piece in self.pieces)

    def piece_size(self, style: PieceStyle) -> float:
        return style.die_size

    def arranged(self, drawings: list[Drawing], style: PieceStyle, room: float) -> Drawing:
        return style.labelled_row(self.label, drawings, room)

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        return zip(self.pieces, self.markings or [UNMARKED] * len(self.pieces), strict=True)

    def describe(self, words: Phrases) -> list[str]:
        marked = ((piece.spoken, marking) for piece, marking in self.marked_pieces())
        return [sentence_about(self.label, self.contents(words), marked, words)]

    def drawings(self, style: PieceStyle) -> list[Drawing]:
        size, pieces = self.piece_size(style), enumerate(self.marked_pieces())
        return [piece.draw_marked(size, style.theme, marking, place) for place, (piece, marking) in pieces]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """At the smallest scale, pieces that have left are shown only in room that is given, and is to spare."""
        drawings = self.drawings(style)
        if style.ease or not any(marking.can_be_spared for marking in self.markings):
            return self.arranged(drawings, style, room)
        rest = [drawing for drawing, marking in zip(drawings, self.markings, strict=True) if not marking.can_be_spared]
        least, whole = self.arranged(rest or drawings, style, room), self.arranged(drawings, style, room)
        return whole if whole.height <= least.height and (room < inf or whole.width <= least.width) else least

    @property
    def can_be_spared(self) -> bool:
        return bool(self.markings) and all(marking.can_be_spared for marking in self.markings)

    def only(self, wanted: list[bool]) -> Self:
        kept = [pair for pair, is_wanted in zip(self.marked_pieces(), wanted, strict=True) if is_wanted]
        markings = tuple(replace(marking, can_be_spared=False) for _, marking in kept)
        return replace(self, pieces=tuple(piece for piece, _ in kept), markings=markings)

    def close_up(self) -> "PieceRow":
        """A short row stays whole, unless pieces have moved from it."""
        wanted = [Mark.MOVED in marking for _, marking in self.marked_pieces()]
        if not any(wanted):
            places = sorted(range(len(wanted)), key=lambda place: not (self.markings and self.markings[place].mark))
            wanted = [place in places[: self.most_in_a_close_up] for place in range(len(wanted))]
        return replace(self.only(wanted), label="")

    @property
    def side_label(self) -> str:
        return self.label
