"""One part of a view, from states to a scene."""

from collections import Counter as Tally
from collections.abc import Iterable, Iterator, Sequence

from rulebook.core.problems import GameError
from rulebook.document.blocks import plain_text
from rulebook.document.context import Context
from rulebook.document.looks import FLAT_KINDS, face_of, kinds_for
from rulebook.document.scenes import Card, Cards, Cell, Counter, Dice, Grid, Pile, Scene, Sheet, SpareDice, Track
from rulebook.language.compiler import Code
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.suits import rank_and_suit
from rulebook.language.text import optional_text
from rulebook.language.values import Map, State, Value, written
from rulebook.locale.casing import titled
from rulebook.source.view import Part

_MOST_PIECES = 400


def seen_by(state: State, player: Value) -> State:
    return [player if slot == PLAYER else value for slot, value in enumerate(state)]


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


def as_pieces(value: Value) -> tuple[Value, ...]:
    """A list as it is; and one piece, such as 5 or [7, "♠"], as a list of one."""
    return value if isinstance(value, tuple) and not rank_and_suit(value) else (value,)


def _places_of(values: Sequence[Value], wanted: Iterable[Value]) -> frozenset[int]:
    left = Tally(wanted)
    places = []
    for place, value in enumerate(values):
        if left[value] > 0:
            left[value] -= 1
            places.append(place)
    return frozenset(places)


class PartView:
    def __init__(self, source: Part, context: Context) -> None:
        self.source, self._context, self._looks = source, context, context.looks
        self.kind = source.kind
        compiler, owner = context.compiler, f"the view's part `{source.id.value}`"
        self._value = compiler.expression(source.value, owner)
        self._label = optional_text(compiler, source.label, owner)
        self._options = {name: compiler.expression(text, owner) for name, text in source.expressions.items()}
        self._component = None
        with context.problems.caught():
            if source.component or self.kind in ("tiles", "tokens"):  # otherwise each piece finds its own
                self._component = self._looks.component(kinds_for(self.kind), source.component)

    def values(self, state: State) -> tuple[Value, ...]:
        """What a highlight can name: the pieces of a row or pile, a sheet's rows, a track's spaces or a grid's rows."""
        if self.kind == "track":
            return self._listed("spaces", state)
        value = self._value(state)
        if self.kind == "sheet":
            if not isinstance(value, Map):
                raise self._unfit(self._value, value, "a map from each row to what is written in it")
            value = self._listed("rows", state) or tuple(value)
        elif self.kind == "tokens" and type(value) is int:
            value = ("",) * self._count(self._value, state)
        values = as_pieces(value) if value else ()
        if self.kind == "grid" and not all(isinstance(row, tuple) for row in values):
            raise self._unfit(self._value, value, "a list of rows")
        if (sum(map(len, values)) if self.kind == "grid" else len(values)) > _MOST_PIECES and self.kind != "pile":
            raise self._unfit(self._value, value, f"at most {_MOST_PIECES} pieces")
        return values

    def scene(self, states: Sequence[State], mark: Value = (), before: State | None = None) -> Scene | None:
        """The part as it is in the last state. What has come since `before` is marked."""
        shown = [state for state in states if self._option("when", state, True)]
        if not shown:
            return None
        state = states[-1]
        before = seen_by(before, state[PLAYER]) if before else state
        label = plain_text(self._context.fill(self._label, shown[-1]).as_typed()) if self._label else ""
        own_mark = self._option("highlight", state, ())
        marked = [*as_pieces(mark), *as_pieces(own_mark)]
        match self.kind:
            case "counter":
                text = str(face_of(self._value(state)))
                return Counter(text, label) if text else None
            case "spare_dice":
                count = self._count(self._value, state)
                return SpareDice(count, label) if count else None
            case "grid":
                return self._grid(state, label, frozenset(cells_in((mark, own_mark))))
            case "pile":
                return self._pile(state, before, label, marked)
            case "sheet":
                return self._sheet(state, before, label, marked)
            case "track":
                return self._track(state, label, marked)
        first, values = self.values(shown[0]), self.values(state)
        if holds(first, values) and len(first) > len(values):  # what has left is still shown
            marked, values = list((Tally(first) - Tally(values)).elements()), first
        elif self.kind == "cards" and not marked and self._option("when", before, True):
            earlier = self.values(before)
            marked = list((Tally(values) - Tally(earlier)).elements()) if earlier and holds(values, earlier) else []
        return self._row(values, marked, label, state)

    def _row(self, values: tuple[Value, ...], marked: list[Value], label: str, state: State) -> Scene | None:
        places = _places_of(values, marked)
        if self.kind == "dice":
            slots = self._count(self._options["slots"], state) if "slots" in self._options else 0
            dice = (
                self._looks.die(self._component, value, self.source.flag("accent") or place in places)
                for place, value in enumerate(values)
            )
            return Dice(tuple(dice), label, slots) if values or slots else None
        if self.kind == "tiles":
            stock = self._context.stocks.get(self._component or "")
            every = self._listed("out_of", state) or (stock.faces if stock else values)
            if not holds(every, values):
                raise self._unfit(self._value, values, f"some of {written(every)}")
            up = _places_of(every, values)
            tiles = (self._card(value, place not in up) for place, value in enumerate(every))
            return Cards(tuple(tiles), label, _places_of(every, marked) & up, boxed=True) if every else None
        down = bool(self._option("face_down", state, False))
        return Cards(tuple(self._card(value, down) for value in values), label, places) if values else None

    def _card(self, value: Value, face_down: bool = False) -> Card:
        card = self._looks.card(self._component, value, self.kind if self.kind in FLAT_KINDS else "cards")
        return Card("", kind=card.kind, face_down=True) if face_down else card

    def _pile(self, state: State, before: State, label: str, marked: list[Value]) -> Pile:
        values, down = self.values(state), bool(self._option("face_down", state, False))
        if not values:
            return Pile(None, 0, label)
        is_new = len(values) > len(earlier := self.values(before)) > 0 and values[:-1] == earlier
        return Pile(self._card(values[-1], down), len(values), label, not down and (is_new or values[-1] in marked))

    def _sheet(self, state: State, before: State, label: str, marked: list[Value]) -> Sheet | None:
        rows, entries, earlier = self.values(state), self._value(state), self._value(before)
        if not holds(rows, tuple(entries)):
            raise self._unfit(self._value, entries, f"entries for the rows {written(rows)}")
        marked += [row for row in entries if isinstance(earlier, Map) and earlier.get(row, ()) != entries[row]]
        lines = tuple((titled(str(face_of(row))), str(face_of(entries[row])) if row in entries else "") for row in rows)
        if "total" in self._options:
            lines += ((self._context.words.plain("total"), str(face_of(self._options["total"](state)))),)
        return Sheet(lines, label, _places_of(rows, marked), "total" in self._options) if lines else None

    def _track(self, state: State, label: str, marked: list[Value]) -> Track:
        spaces, markers = self.values(state), self._value(state)
        if not isinstance(markers, Map):
            markers = {player: self._value(seen_by(state, player)) for player in state[PLAYERS]}
        placed = tuple((str(face_of(name)), self._space(spaces, space)) for name, space in markers.items())
        names = given if isinstance(given := self._option("spaces", state, ()), Map) else {}
        return Track(
            tuple(str(face_of(names.get(space, space))) for space in spaces), placed, label, _places_of(spaces, marked)
        )

    def _space(self, spaces: tuple[Value, ...], space: Value) -> int:
        """A number that is past either end stands there."""
        if space in spaces:
            return spaces.index(space)
        if spaces and all(type(item) is int for item in (space, *spaces)) and not spaces[0] < space < spaces[-1]:
            return -1 if space < spaces[0] else len(spaces) - 1
        raise self._unfit(self._value, space, f"one of the spaces {written(spaces)}")

    def _grid(self, state: State, label: str, marked: frozenset[Cell]) -> Grid | None:
        down = frozenset(cells_in(self._option("face_down", state, ())))
        rows = tuple(
            tuple(self._card(card, (row, column) in down) for column, card in enumerate(cards, 1))
            for row, cards in enumerate(self.values(state), 1)
        )
        present = {(row, column + 1) for row, cards in enumerate(rows, 1) for column in range(len(cards))}
        dice_on = frozenset(cells_in(self._option("dice_on", state, ())))
        if not dice_on <= present:
            raise self._unfit(self._options["dice_on"], self._options["dice_on"](state), "cells of the grid")
        return Grid(rows, label, dice_on, marked & present, owner=state[PLAYER].name) if present else None

    def _option(self, name: str, state: State, otherwise: Value) -> Value:
        return self._options[name](state) if name in self._options else otherwise

    def _listed(self, name: str, state: State) -> tuple[Value, ...]:
        """A number stands for the numbers up to it."""
        value = self._option(name, state, ())
        if type(value) is int:
            return tuple(range(1, self._count(self._options[name], state) + 1))
        if not isinstance(value, (tuple, Map)) or len(value) > _MOST_PIECES:
            raise self._unfit(self._options[name], value, f"a list of at most {_MOST_PIECES} items")
        return tuple(value)

    def _count(self, code: Code, state: State) -> int:
        count = code(state)
        if type(count) is not int or not 0 <= count <= _MOST_PIECES:
            raise self._unfit(code, count, f"a number from 0 to {_MOST_PIECES}")
        return count

    def _unfit(self, code: Code, value: Value, wanted: str) -> GameError:
        return GameError(f"In {code.owner}: {written(value)} cannot be drawn.", code.text.position, f"give {wanted}")
