"""The part `board`. Its drawing is imported only by a game that has one."""

from rulebook.language.values import BoardPosition, State, Value
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, Snapshot, undrawable
from rulebook.pieces.scene import Scene
from rulebook.source.view import PartKeys


class BoardKind(PartKind):
    keys = PartKeys("board", "Draws this board, with what is on it.")
    has_cells = True

    def position(self, state: State) -> BoardPosition | None:
        """None if the viewer may not see it."""
        value = self.value(state)
        if value is not VEILED and not isinstance(value, BoardPosition):
            raise undrawable(self.value, value, "the name of a component whose kind is `board`")
        return value if isinstance(value, BoardPosition) else None

    def pieces(self, state: State) -> tuple[Value, ...]:
        """Its spaces."""
        return tuple(self.position(state) or ())

    def claim(self, highlight: Value, state: State) -> tuple[Value, ...] | None:
        from rulebook.pieces.boards.changes import spaces_in

        position = self.position(state)
        return tuple(spaces_in(highlight, position.model)) or None if position else None

    def scene(self, snapshot: Snapshot) -> Scene | None:
        from rulebook.pieces.boards.telling import diagram_of

        position = self.position(snapshot.state)
        return diagram_of(self, position, snapshot) if position else None
