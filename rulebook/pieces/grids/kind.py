"""The part `grid`."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.language.names import PLAYER
from rulebook.language.values import State, Subset, Value
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import FACE_DOWN
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.grids.grid import Cell, Grid
from rulebook.pieces.part_kind import PartKind, Snapshot, undrawable
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class GridKind(PartKind):
    keys = PartKeys(
        "grid",
        "Draws these rows of cards.",
        (Key(EXPRESSION, "The cells of a grid that have a die on them.", "dice_on"), FACE_DOWN),
    )
    has_cells = True

    def pieces(self, state: State) -> tuple[Value, ...]:
        """Its rows."""
        value = self.value(state)
        rows = as_pieces(value) if value else ()
        if not all(isinstance(row, tuple) for row in rows):
            raise undrawable(self.value, value, "a list of rows")
        self.check_count(sum(map(len, rows)), value)
        return rows

    def size(self, state: State) -> int:
        return sum(map(len, self.pieces(state)))

    def as_mark(self, highlight: Value) -> tuple[Value, ...]:
        return tuple(cells_in(highlight))

    def claim(self, highlight: Value, state: State) -> tuple[Value, ...] | None:
        return None if isinstance(highlight, Subset) else self.as_mark(highlight) or None

    def scene(self, snapshot: Snapshot) -> Grid | None:
        state = snapshot.state
        down = frozenset(cells_in(self.option("face_down", state, ())))
        rows = tuple(
            tuple(self._card(value, (row, column) in down) for column, value in enumerate(values, 1))
            for row, values in enumerate(self.pieces(state), 1)
        )
        present = frozenset(Grid(rows).cards)
        dice_on = frozenset(cells_in(self.option("dice_on", state, ())))
        if not dice_on <= present:
            raise undrawable(self.options["dice_on"], self.options["dice_on"](state), "cells of the grid")
        marked = frozenset(cells_in(snapshot.highlights)) & present
        return Grid(rows, snapshot.label, dice_on, marked, owner=state[PLAYER].name) if present else None

    def closing_up(self, before: State, after: State, line: Value) -> tuple[Grid, Grid, Grid | None] | None:
        """As a line leaves: the full grid, the gap with its arrows, and what is left."""
        full, rest = self.scene_of([before], line), self.scene_of([after])
        if not isinstance(full, Grid):
            return None
        gone = frozenset(cells_in(line)) & full.marked
        gap = replace(full, dice_on=full.dice_on - gone, marked=frozenset(), gone=gone)
        return full, gap, replace(rest, height=len(full.rows)) if isinstance(rest, Grid) else None

    def _card(self, value: Value, is_down: bool) -> Card:
        card = self.context.appearances.card(self.component, value)
        return card.turned_over() if is_down else card


def cells_in(value: Value) -> Iterator[Cell]:
    """The cells in a cell, a line, or a list of lines."""
    match value:
        case (int(row), int(column)):
            yield row, column
        case tuple():
            for item in value:
                yield from cells_in(item)
