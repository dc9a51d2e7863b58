"""The part `sheet`."""

from rulebook.language.values import Map, State, Value, written
from rulebook.locale.casing import spoken
from rulebook.pieces.faces import face_of, holds
from rulebook.pieces.marks import UNMARKED, Mark, Marking
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, Snapshot, undrawable
from rulebook.pieces.sheets.sheet import Sheet
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class SheetKind(PartKind):
    keys = PartKeys(
        "sheet",
        "Draws this map as a score sheet.",
        (
            Key(EXPRESSION, "All the rows of a sheet, filled or not.", "rows"),
            Key(EXPRESSION, "A last row for a sheet.", "total"),
        ),
    )

    def pieces(self, state: State) -> tuple[Value, ...]:
        """Its rows."""
        entries = self._entries(state)
        if not isinstance(entries, Map):
            raise undrawable(self.value, entries, "a map from each row to what is written in it")
        rows = self.list_option("rows", state) or tuple(entries)
        self.check_count(len(rows), rows)
        return rows

    def _entries(self, state: State) -> Value:
        """Of a secret sheet, it is not even known which rows are filled."""
        entries = self.value(state)
        return (
            Map(dict.fromkeys(self.list_option("rows", state) or (VEILED,), VEILED)) if entries is VEILED else entries
        )

    def scene(self, snapshot: Snapshot) -> Sheet | None:
        state = snapshot.state
        rows, entries, earlier = self.pieces(state), self._entries(state), self._entries(snapshot.before)
        if not holds(rows, tuple(entries)):
            raise undrawable(self.value, entries, f"entries for the rows {written(rows)}")
        changed = [row for row in entries if isinstance(earlier, Map) and earlier.get(row, ()) != entries[row]]
        names = (self.context.words.with_capital(spoken(str(face_of(row)))) for row in rows)
        lines = list(zip(names, (str(face_of(entries[row])) if row in entries else "" for row in rows), strict=True))
        markings = snapshot.markings(rows, [Marking(Mark.NEW) if row in changed else UNMARKED for row in rows])
        if has_total := "total" in self.options:
            lines.append((self.context.words.plain("total"), str(face_of(self.options["total"](state)))))
            markings = (*markings, UNMARKED)
        return Sheet(tuple(lines), markings, snapshot.label, has_total) if lines else None
