"""One part of a view, from states to a scene."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence

from rulebook.document.blocks import plain_text
from rulebook.document.context import Context
from rulebook.document.pieces import Pieces, face_of
from rulebook.document.scenes import Cards, Cell, Counter, Dice, Grid, Scene, SpareDice
from rulebook.language.compiler import Code
from rulebook.language.names import PLAYER
from rulebook.language.text import optional_text
from rulebook.language.values import State, Value, written
from rulebook.source.pieces import Part
from rulebook.source.problems import GameError

_MOST_PIECES = 400


def cells_in(value: Value) -> Iterator[Cell]:
    """The cells in a cell, a line, or a list of lines."""
    match value:
        case (int(row), int(column)):
            yield row, column
        case tuple():
            for item in value:
                yield from cells_in(item)


def holds(whole: Iterable[Value], part: Iterable[Value]) -> bool:
    return not Tally(part) - Tally(whole)


def _places_of(values: Sequence[Value], wanted: Iterable[Value]) -> frozenset[int]:
    left = Tally(wanted)
    places = []
    for place, value in enumerate(values):
        if left[value] > 0:
            left[value] -= 1
            places.append(place)
    return frozenset(places)


class PartView:
    def __init__(self, source: Part, context: Context, pieces: Pieces) -> None:
        self.source, self._context, self._pieces = source, context, pieces
        self.kind = source.kind
        compiler, owner = context.compiler, f"the view's part `{source.id.value}`"
        self._value = compiler.expression(source.value, owner)
        self._label = optional_text(compiler, source.label, owner)
        self._when, self._dice_on, self._highlight, self._slots = (
            compiler.optional(text, owner) for text in (source.when, source.dice_on, source.highlight, source.slots)
        )
        self._component = None
        with context.problems.caught():
            self._component = pieces.component("dice" if "dice" in self.kind else "cards", source.component)

    def values(self, state: State) -> tuple[Value, ...]:
        """The dice or cards of a row, or the rows of a grid."""
        value = self._value(state)
        values: tuple[Value, ...] = value if isinstance(value, tuple) else (value,) if value else ()
        if self.kind == "grid" and not all(isinstance(row, tuple) for row in values):
            raise self._unfit(self._value, value, "a list of rows")
        if (sum(map(len, values)) if self.kind == "grid" else len(values)) > _MOST_PIECES:
            raise self._unfit(self._value, value, f"at most {_MOST_PIECES} pieces")
        return values

    def scene(self, states: Sequence[State], mark: Value = ()) -> Scene | None:
        """The part as it is in the last state. A row that has only lost pieces since the first shows those marked."""
        shown = [state for state in states if not self._when or self._when(state)]
        if not shown:
            return None
        state = states[-1]
        label = plain_text(self._context.fill(self._label, shown[-1]).as_typed()) if self._label else ""
        if self.kind == "counter":
            return Counter(str(face_of(self._value(state))), label)
        if self.kind == "spare_dice":
            count = self._count(self._value, state)
            return SpareDice(count, label) if count else None
        own_mark = self._highlight(state) if self._highlight else ()
        if self.kind == "grid":
            return self._grid(state, label, frozenset(cells_in((mark, own_mark))))
        first, values = self.values(shown[0]), self.values(state)
        marked = [item for some in (mark, own_mark) for item in (some if isinstance(some, tuple) else (some,))]
        if holds(first, values) and len(first) > len(values):
            marked, values = list((Tally(first) - Tally(values)).elements()), first
        return self._row(values, _places_of(values, marked), label, state)

    def _row(self, values: tuple[Value, ...], marked: frozenset[int], label: str, state: State) -> Scene | None:
        pieces, component = self._pieces, self._component
        if self.kind == "cards":
            return Cards(tuple(pieces.card(component, value) for value in values), label, marked) if values else None
        slots = self._count(self._slots, state) if self._slots else 0
        dice = (
            pieces.die(component, value, self.source.accent or place in marked) for place, value in enumerate(values)
        )
        return Dice(tuple(dice), label, slots) if values or slots else None

    def _grid(self, state: State, label: str, marked: frozenset[Cell]) -> Grid | None:
        rows = tuple(tuple(self._pieces.card(self._component, card) for card in row) for row in self.values(state))
        present = {(row, column + 1) for row, cards in enumerate(rows, 1) for column in range(len(cards))}
        dice_on = frozenset(cells_in(self._dice_on(state))) if self._dice_on else frozenset()
        if self._dice_on and not dice_on <= present:
            raise self._unfit(self._dice_on, self._dice_on(state), "cells of the grid")
        return Grid(rows, label, dice_on, marked & present, owner=state[PLAYER].name) if present else None

    def _count(self, code: Code, state: State) -> int:
        count = code(state)
        if type(count) is not int or not 0 <= count <= _MOST_PIECES:
            raise self._unfit(code, count, f"a number from 0 to {_MOST_PIECES}")
        return count

    def _unfit(self, code: Code, value: Value, wanted: str) -> GameError:
        return GameError(f"In {code.owner}: {written(value)} cannot be drawn.", code.text.position, f"give {wanted}")
