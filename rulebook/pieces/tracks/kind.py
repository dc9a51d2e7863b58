"""The part `track`."""

from rulebook.language.names import PLAYERS
from rulebook.language.values import Map, State, Value, written
from rulebook.pieces.faces import face_of, places_of
from rulebook.pieces.part_kind import PartKind, Snapshot, seen_by, undrawable
from rulebook.pieces.tracks.track import START, Track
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

    def scene(self, snapshot: Snapshot) -> Track:
        state = snapshot.state
        spaces, markers = self.pieces(state), self.value(state)
        if not isinstance(markers, Map):
            markers = {player: self.value(seen_by(state, player)) for player in state[PLAYERS]}
        placed = tuple((str(face_of(name)), self._place(spaces, space)) for name, space in markers.items())
        names = given if isinstance(given := self.option("spaces", state, ()), Map) else {}
        titles = tuple(str(face_of(names.get(space, space))) for space in spaces)
        return Track(titles, placed, snapshot.label, places_of(spaces, snapshot.marked))

    def _place(self, spaces: tuple[Value, ...], space: Value) -> int:
        """A number that is past either end stands there."""
        if space in spaces:
            return spaces.index(space)
        if spaces and all(type(item) is int for item in (space, *spaces)) and not spaces[0] < space < spaces[-1]:
            return START if space < spaces[0] else len(spaces) - 1
        raise undrawable(self.value, space, f"one of the spaces {written(spaces)}")
