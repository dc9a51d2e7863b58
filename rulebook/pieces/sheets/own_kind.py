"""The part `score_sheet`. Its drawing is imported only by a game that has one."""

from rulebook.core.problems import GameError
from rulebook.language.values import Player, State, Value
from rulebook.pieces.part_kind import PartContext, PartKind, Snapshot, seen_by, undrawable
from rulebook.pieces.scene import Scene
from rulebook.source.view import Part, PartKeys


class PlayerSheetKind(PartKind):
    keys = PartKeys("score_sheet", "Draws this player's own sheet, with the sections that `score_sheet` lists.")

    def __init__(self, source: Part, context: PartContext) -> None:
        from rulebook.pieces.sheets.reading import SheetReader

        super().__init__(source, context)
        if not context.program.game.sheet_sections:
            hint = "add `sections` under `score_sheet`; or, to draw a map as a list of entries, use `sheet`"
            raise GameError("The game's `score_sheet` has no sections to draw.", source.value.position, hint)
        self._reader = SheetReader(context, self._as_seen)

    @property
    def reads(self) -> set[str]:
        codes = (code for section in self._reader.sections for code in section.codes.values())
        return {name for code in codes for name in self.context.compiler.reads_through_terms(code)}

    def as_mark(self, highlight: Value) -> tuple[Value, ...]:
        return (highlight,)

    def claim(self, highlight: Value, state: State) -> tuple[Value, ...] | None:
        return (highlight,) if any(self._reader.boxes_named(highlight, seen_by(state, self._owner(state)))) else None

    def scene(self, snapshot: Snapshot) -> Scene:
        owner = self._owner(snapshot.state)
        state, before = seen_by(snapshot.state, owner), seen_by(snapshot.before, owner)
        return self._reader.filled(state, before, snapshot.highlights, snapshot.label)

    def _owner(self, state: State) -> Player:
        if not isinstance(owner := self.value(state), Player):
            raise undrawable(self.value, owner, "the player whose sheet it is, as in `score_sheet: player`")
        return owner
