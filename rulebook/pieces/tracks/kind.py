"""The part `track`."""

from typing import cast

from rulebook.language.names import PLAYERS
from rulebook.language.values import Map, State, Value, written
from rulebook.pieces.color_names import color_in
from rulebook.pieces.faces import face_of
from rulebook.pieces.holdings import Family, Holding
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, Snapshot, seen_by, undrawable
from rulebook.pieces.tracks.track import START, Pawn, Track
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class TrackKind(PartKind):
    keys = PartKeys(
        "track",
        "Draws each player's pawn on this space, or a map's markers on theirs.",
        (Key(EXPRESSION, "A track's spaces, as a list or a number.", "spaces", required=True),),
    )

    def pieces(self, state: State) -> tuple[Value, ...]:
        """Its spaces."""
        return self.list_option("spaces", state)

    def holdings(self, state: State) -> tuple[Holding, ...]:
        spaces, markers = self.pieces(state), self.value(state)
        if not isinstance(markers, Map):
            markers = {player: self.value(seen_by(state, player)) for player in state[PLAYERS]}
        seen = ((name, at) for name, at in markers.items() if at is not VEILED)
        return tuple(Holding(Family.PAWNS, str(face_of(name)), self._place(spaces, at)) for name, at in seen)

    def has_same_places(self, before: State, after: State) -> bool:
        return self.pieces(before) == self.pieces(after)

    def scene(self, snapshot: Snapshot) -> Track:
        state, spaces = snapshot.state, self.pieces(snapshot.state)
        seats = {holding.value: seat for seat, holding in enumerate(self.holdings(state))}
        holdings = [item for item in snapshot.holdings if item.value in seats]
        pawns = tuple(
            (self._pawn(item.value, seats[item.value]), cast(int, item.place), item.marking) for item in holdings
        )
        names = given if isinstance(given := self.option("spaces", state, ()), Map) else {}
        titles = tuple(str(face_of(names.get(space, space))) for space in spaces)
        return Track(titles, pawns, snapshot.markings(spaces), snapshot.label)

    def _pawn(self, name: str, seat: int) -> Pawn:
        """A marker that is a face of some piece has that face's colour and name."""
        if not self.context.appearances.has_face(name, self.component):
            return Pawn(name, seat, color_in(name) if name.islower() else None)
        face = self.card(name)
        return Pawn(face.name or name, seat, face.color or color_in(name))

    def _place(self, spaces: tuple[Value, ...], space: Value) -> int:
        """A number that is past either end stands there."""
        if space in spaces:
            return spaces.index(space)
        if spaces and all(type(item) is int for item in (space, *spaces)) and not spaces[0] < space < spaces[-1]:
            return START if space < spaces[0] else len(spaces) - 1
        raise undrawable(self.value, space, f"one of the spaces {written(spaces)}")
