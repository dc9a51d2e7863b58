"""The part `grid`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import cast

from msgspec.structs import replace

from rulebook.core.problems import Problem
from rulebook.language.names import PLAYER
from rulebook.language.values import State, Subset, Value, written
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import FACE_DOWN
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.grids.empty_cell import EmptyCell
from rulebook.pieces.grids.grid import Cell, Grid
from rulebook.pieces.holdings import Family, Holding
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark, Marking
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, Snapshot, undrawable
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys

_EMPTY = ("", " ", ".", "-", "_", "·", 0, ())  # what games write in a cell that has no piece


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
        if VEILED in rows:  # a grid's shape is there for all to see
            with self.context.onlooker.having(None):
                shape = self.pieces(state)
            seen = rows if len(rows) == len(shape) else (VEILED,) * len(shape)
            rows = tuple((VEILED,) * len(true) if row is VEILED else row for row, true in zip(seen, shape, strict=True))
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

    def holdings(self, state: State) -> tuple[Holding, ...]:
        """In the order in which arrows from below reach them without crossing."""
        values, covered = self._values(state), frozenset(cells_in(self.option("dice_on", state, ())))
        if not covered <= values.keys():
            raise undrawable(self.options["dice_on"], self.options["dice_on"](state), "cells of the grid")
        cells = sorted(values, key=lambda cell: (cell[1], -cell[0]))
        dice = (Holding(Family.DICE, values[cell], cell, Marking(Mark.EARLIER)) for cell in cells if cell in covered)
        cards = (Holding(Family.FLAT, values[cell], cell) for cell in cells if values[cell] not in _EMPTY)
        return (*dice, *cards)

    def has_same_places(self, before: State, after: State) -> bool:
        return list(map(len, self.pieces(before))) == list(map(len, self.pieces(after)))

    def scene(self, snapshot: Snapshot) -> Grid | None:
        state, values = snapshot.state, self._values(snapshot.state)
        down = frozenset(cells_in(self.option("face_down", state, ())))
        markings, dice = dict[Cell, Marking](), []
        for holding in snapshot.holdings:
            cell = cast(Cell, holding.place)
            if holding.family is Family.DICE:
                die = self.context.appearances.die(None, "" if cell in down else holding.value)
                dice.append((cell, die, holding.marking))
            elif holding.marking.mark:
                values[cell], markings[cell] = holding.value, holding.marking
        covered = {cell for cell, _, marking in dice if DEPARTED not in marking}
        for mark, highlight in snapshot.highlights:
            for line in _lines_in(highlight):
                cells = [cell for cell in line if cell in values]
                if mark is Mark.NOTED and len(cells) < len(line):
                    self._note_strays([cell for cell in line if cell not in values], snapshot.before)
                is_complete = mark is Mark.NOTED and self._is_complete(cells, values, covered)
                for cell in cells:
                    markings[cell] = markings.get(cell, UNMARKED).plus(Mark.COMPLETE if is_complete else mark)
        has_numbers = all(type(value) is int for value in values.values())  # where 0 is a number like any other

        def piece_in(cell: Cell) -> Card:
            value = values[cell]
            is_empty = value in _EMPTY and not (has_numbers or self.context.appearances.has_face(value))
            return EmptyCell("") if is_empty and cell not in down else self.card(value, cell in down)

        rows = tuple(
            tuple(piece_in((row, column)) for column in range(1, len(cards) + 1))
            for row, cards in enumerate(self.pieces(state), 1)
        )
        marked = tuple(sorted(markings.items()))
        return Grid(rows, snapshot.label, tuple(dice), marked, owner=state[PLAYER].name) if values else None

    def closing_up(self, before: State, after: State, line: Value) -> tuple[Grid, Grid, Grid | None] | None:
        """As a line leaves: the full grid, the gap with its arrows, and what is left."""
        full, rest = self.scene_of([before], ((Mark.COMPLETE, line),)), self.scene_of([after])
        if not isinstance(full, Grid):
            return None
        gone = frozenset(cells_in(line)) & frozenset(full.cards)
        gap = replace(full, markings=tuple((cell, Marking(Mark.GONE)) for cell in sorted(gone)), gone=gone)
        return full, gap, rest if isinstance(rest, Grid) else None

    def _note_strays(self, cells: list[Cell], before: State) -> None:
        """At the highlight that names them. A cell that has only just left the grid is no fault."""
        if strays := [cell for cell in cells if cell not in self._values(before)]:
            outlook = self.context.onlooker.outlook
            rules = (frame.rule.source.highlight for frame in outlook.panel) if outlook else ()
            texts = (outlook.framing.highlight if outlook else None, *rules, self.source.highlight, self.source.id)
            message = f"The grid `{self.source.id.value}` has no cell {written(strays[0])}, so it is not highlighted."
            hint = "a cell is its row and then its column, each counted from 1"
            self.context.problems.add(Problem(message, next(filter(None, texts)).position, hint, "note"))

    def _values(self, state: State) -> dict[Cell, Value]:
        rows = enumerate(self.pieces(state), 1)
        return {(row, column): value for row, values in rows for column, value in enumerate(values, 1)}

    def _is_complete(self, cells: Sequence[Cell], values: dict[Cell, Value], covered: set[Cell]) -> bool:
        """A straight line with a die on each card, or, in a grid without dice, of three or more equal pieces."""
        steps = {(other[0] - one[0], other[1] - one[1]) for one, other in pairwise(sorted(cells))}
        if len(steps) != 1 or max(map(abs, steps.pop())) != 1:
            return False
        if "dice_on" in self.options:
            return covered.issuperset(cells)
        return (
            len(cells) > 2 and values[cells[0]] not in (*_EMPTY, VEILED) and len({values[cell] for cell in cells}) == 1
        )


def _lines_in(highlight: Value) -> list[list[Cell]]:
    """A list of lines is taken line by line. Any other cells count as one."""
    parts = [list(cells_in(item)) for item in highlight] if isinstance(highlight, tuple) else []
    return parts if any(len(part) > 1 for part in parts) else [list(cells_in(highlight))]


def cells_in(value: Value) -> Iterator[Cell]:
    """The cells in a cell, a line, or a list of lines."""
    match value:
        case (int(row), int(column)):
            yield row, column
        case tuple():
            for item in value:
                yield from cells_in(item)
