"""The parts `table`, `hand` and `trick`. What they need is imported only if a game uses them."""

from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Map, Player, State, Value
from rulebook.pieces.cards.row import FACE_DOWN
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.holdings import Family
from rulebook.pieces.marks import Marking
from rulebook.pieces.part_kind import PartKind, RowKind, Snapshot, seen_by, undrawable
from rulebook.pieces.scene import Scene
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class TableKind(PartKind):
    keys = PartKeys("table", "Seats these players round a table, and lays the picture's other parts on it.")

    def seated(self, state: State) -> tuple[Player, ...]:
        players = self.value(state)
        if not (isinstance(players, tuple) and players and all(isinstance(player, Player) for player in players)):
            raise undrawable(self.value, players, "a list of players, such as `players`")
        return tuple(sorted(set(players)))

    def scene(self, snapshot: Snapshot) -> None:
        """It is made of the other parts' scenes."""


class HandKind(RowKind):
    keys = PartKeys("hand", "Draws these cards in a fan. At a table, every seat has its own.", (FACE_DOWN,))
    turns_pieces_over = False

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> Scene | None:
        from rulebook.pieces.tables.hands import fan_of

        is_down = bool(self.option("face_down", snapshot.state, False))
        return fan_of([self.card(value, is_down) for value in pieces], markings, snapshot.label) if pieces else None


class TrickKind(PartKind):
    keys = PartKeys(
        "trick",
        "Draws these cards in the order of play, each before its player.",
        (Key(EXPRESSION, "The player who wins a trick, if that does not follow from play.", "winner"), FACE_DOWN),
    )
    family = Family.FLAT

    def plays(self, state: State) -> list[tuple[Player | None, Value]]:
        """Each card, with its player if the game keeps them together."""
        if self.source.value.value.strip() in self.context.compiler.names.seat_slots:
            return self._plays_at_the_seats(state)
        value = self.value(state)
        items = tuple(value.items()) if isinstance(value, Map) else as_pieces(value) if value else ()
        self.check_count(len(items), value)
        return [_play(item) for item in items]

    def _plays_at_the_seats(self, state: State) -> list[tuple[Player | None, Value]]:
        """The acting player has played last, or else is about to."""
        seat, players = state[PLAYER].seat + bool(self.value(state)), state[PLAYERS]
        values = ((player, self.value(seen_by(state, player))) for player in (*players[seat:], *players[:seat]))
        return [(player, card) for player, value in values if value for card in as_pieces(value)]

    def pieces(self, state: State) -> tuple[Value, ...]:
        return tuple(card for _, card in self.plays(state))

    def scene(self, snapshot: Snapshot) -> Scene | None:
        from rulebook.pieces.tables.trick_play import trick_in

        return trick_in(self, snapshot)


def _play(item: Value) -> tuple[Player | None, Value]:
    for player, card in (item, item[::-1]) if isinstance(item, tuple) and len(item) == 2 else ():
        if isinstance(player, Player):
            return player, card
    return None, item
