"""The part `cards`."""

from typing import ClassVar

from msgspec.structs import replace

from rulebook.drawing.combining import row
from rulebook.drawing.nodes import Drawing
from rulebook.language.values import State, Value
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.marks import Marking
from rulebook.pieces.part_kind import RowKind, Snapshot
from rulebook.pieces.rows import PieceRow
from rulebook.pieces.style import PieceStyle
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys

FACE_DOWN = Key(EXPRESSION, "Whether its cards show their backs. For a grid, the cells that do.", "face_down")
_MOST_OVERLAPPING = 10


class Cards(PieceRow):
    pieces: tuple[Card, ...]

    most_in_a_close_up: ClassVar[int] = 4

    def contents(self, words: Phrases) -> str:
        up = [card.spoken for card in self.pieces if not card.face_down]
        parts = []
        if any(up):
            parts.append(words.plain(self.pieces[0].alt_phrase, cards=words.plain_list(up)))
        elif up:
            parts.append(words.plain("alt_plain_tokens", count=len(up)))
        if down := len(self.pieces) - len(up):
            parts.append(words.plain("alt_face_down", count=down))
        return ", ".join(parts)

    def piece_size(self, style: PieceStyle) -> float:
        kinds = dict.fromkeys(map(type, self.pieces))
        return max((style.width_of(kind, with_names=True) for kind in kinds), default=0)

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        cards = style.with_names_that_fit(self.pieces, self.piece_size(style))
        return PieceRow.draw(replace(self, pieces=tuple(cards)), style, room)

    def arranged(self, drawings: list[Drawing], style: PieceStyle, room: float) -> Drawing:
        if all(card.face_down for card in self.pieces):  # backs tell nothing, so they overlap
            starts = range(0, len(drawings), _MOST_OVERLAPPING)
            drawings = [row(drawings[start : start + _MOST_OVERLAPPING], -drawings[0].width * 0.7) for start in starts]
        return style.labelled_row(self.label, drawings, room)


class CardsKind(RowKind):
    keys = PartKeys("cards", "Draws these cards in a row.", (FACE_DOWN,))
    holds_figures = False  # and not real cards

    def has_same_places(self, before: State, after: State) -> bool:
        return not self.holds_figures

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Cards | None:
        is_down = bool(self.option("face_down", snapshot.state, False))
        shown = tuple(self.card(value, is_down) for value in pieces)
        return Cards(shown, snapshot.label, markings) if pieces else None
