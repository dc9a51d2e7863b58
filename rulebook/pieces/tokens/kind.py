"""The part `tokens`."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rulebook.drawing.combining import pad
from rulebook.drawing.nodes import Drawing
from rulebook.language.values import State, Value
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.marks import Marking
from rulebook.pieces.part_kind import RowKind, Snapshot
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.source.view import PartKeys


class PiledToken(Cards):
    """A lone token that stands in a row with piles, and so has its label above it."""

    shares_a_row: ClassVar[bool] = True

    def arranged(self, drawings: list[Drawing], style: PieceStyle, room: float) -> Drawing:
        drop = max(style.width_of(Card, with_names=True) * HEIGHT - drawings[0].height, 0) / 2
        return style.with_heading(self.label, pad(drawings[0], top=drop), room)

    def close_up(self) -> Cards:
        return Cards(self.pieces, "", self.markings)


def with_tokens_beside_piles(scenes: Sequence[Scene]) -> Iterator[Scene]:
    for place, scene in enumerate(scenes):
        has_a_pile = any(isinstance(other, Pile) for other in scenes[max(place - 1, 0) : place + 2])
        if has_a_pile and isinstance(scene, Cards) and len(scene.pieces) == 1 and scene.pieces[0].is_round:
            yield PiledToken(scene.pieces, scene.label, scene.markings)
        else:
            yield scene


class TokensKind(RowKind):
    keys = PartKeys("tokens", "Draws these tokens, or this many.")
    component_kinds = ("tokens",)
    has_one_component = True

    def pieces(self, state: State) -> tuple[Value, ...]:
        return ("",) * self.count(self.value, state) if type(self.value(state)) is int else super().pieces(state)

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Cards | None:
        tokens = tuple(self.context.appearances.card(self.component, value, "tokens") for value in pieces)
        return Cards(tokens, snapshot.label, markings) if pieces else None
