"""The part `tokens`."""

from rulebook.language.values import State, Value
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.marks import Marking
from rulebook.pieces.part_kind import RowKind, Snapshot
from rulebook.source.view import PartKeys


class TokensKind(RowKind):
    keys = PartKeys("tokens", "Draws these tokens, or this many.")
    component_kinds = ("tokens",)
    has_one_component = True

    def pieces(self, state: State) -> tuple[Value, ...]:
        return ("",) * self.count(self.value, state) if type(self.value(state)) is int else super().pieces(state)

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Cards | None:
        tokens = tuple(self.context.appearances.card(self.component, value, "tokens") for value in pieces)
        return Cards(tokens, snapshot.label, markings) if pieces else None
