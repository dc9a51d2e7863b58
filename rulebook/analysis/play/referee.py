"""Checks a position against the game's invariants, and against the pieces that are in the box."""

from collections import Counter
from collections.abc import Callable, Hashable
from operator import itemgetter

from rulebook.analysis.examples.stage import bare_state
from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.language.compiler import Code
from rulebook.language.limits import MOST_ITEMS
from rulebook.language.literals import literal
from rulebook.language.names import PLAYERS
from rulebook.language.sameness import identical
from rulebook.language.values import Map, State, Value, written
from rulebook.source.components import Component, Face

_ORDINARY_FACES = tuple(range(1, 7))

# For each component and piece that is in play more often than the box allows: how many copies to tolerate.
Surplus = dict[tuple[str, Hashable], int]


class Breach(Record):
    message: str
    position: Position  # of the invariant or component


class Stock:
    """A compiled component: its faces, how many the box holds, and which are in play."""

    def __init__(self, component: Component, program: Program) -> None:
        self.source = component
        owner = f"the component `{component.id.value}`"
        self.faces: tuple[Value, ...] = ()
        self.looks: dict[Value, Face] = {}
        self.suits: dict[Value, Face] = {}
        with program.compiler.problems.caught():
            self.faces = _faces(component, program, owner)
            self.suits = {literal(key): face for key, face in component.suits}
            self.looks = {literal(key): face for key, face in component.looks}
            for key, _ in component.looks:
                if _piece(literal(key)) not in map(_piece, self.faces or _ORDINARY_FACES):
                    hint = f"its faces are {written(self.faces or _ORDINARY_FACES)}"
                    raise GameError(f"{written(literal(key))} is not a face of {owner}.", key.position, hint)
        if component.kind == "dice" and not self.faces:
            self.faces = _ORDINARY_FACES
        self._faces = Counter(map(_piece, self.faces))
        self._copies = self._faces if component.kind in ("cards", "tiles", "tokens") else Counter()
        self._count = program.compiler.optional(component.count, owner)
        self.in_play = program.compiler.optional(component.in_play, owner)
        self.logic = (self._count, self.in_play)

    def count(self, state: State) -> int:
        if not self._count:
            return 1
        number = self._count(state)
        if type(number) is not int or number < 0:
            raise GameError(f"`count` is {written(number)}.", self._count.text.position, "it must be 0 or more")
        return number

    def total(self, state: State) -> int:
        return self.count(state) * (self._copies.total() or 1)

    def excess(self, code: Code, state: State) -> list[tuple[Value, int, int]]:
        """(piece, copies in play, copies allowed) for each piece over its limit. A piece of None means the total."""
        pieces = code(state)
        if not isinstance(pieces, tuple):
            raise GameError(f"`in_play` is {written(pieces)}.", code.text.position, "it must be a list of the pieces")
        most, keys = self.count(state), list(map(_piece, pieces))
        copies, shown = Counter(keys), dict(zip(keys, pieces, strict=True))
        if self._copies:
            limits = ((key, found, most * self._copies[key]) for key, found in copies.items())
            return [(shown[key], found, limit) for key, found, limit in limits if found > limit]
        unknown = [(shown[key], found, 0) for key, found in copies.items() if self.faces and key not in self._faces]
        return [*unknown, (None, len(pieces), most)] if self._count and len(pieces) > most else unknown


def _piece(value: Value) -> Hashable:
    """A hashable key that is equal for two pieces exactly when `same` holds for them."""
    if isinstance(value, tuple):
        return tuple(map(_piece, value))
    if isinstance(value, Map):
        return frozenset(map(_piece, value.items()))
    return (None, value) if isinstance(value, bool) else value


def _faces(component: Component, program: Program, owner: str) -> tuple[Value, ...]:
    if isinstance(component.faces, tuple):
        return tuple(map(literal, component.faces))
    faces = program.compiler.expression(component.faces, owner)(bare_state(program))
    if type(faces) is int and 0 < faces <= MOST_ITEMS:
        return tuple(range(1, faces + 1))
    if not isinstance(faces, tuple) or not faces:
        raise GameError(f"`faces` gives {written(faces)}.", component.faces.position, "list them: `faces: [1, 2, 3]`")
    return faces


class Referee:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.stocks = {name: Stock(component, program) for name, component in program.game.components.items()}
        self._inputs: dict[tuple[int, int], Callable[[State], Value]] = {}
        self._passed: dict[int, Value] = {}  # for each check, its inputs when it last held

    def breach(self, state: State, surplus: Surplus | None = None) -> Breach | None:
        return self.missing_pieces(state, surplus or {}) or self._broken_invariant(state)

    def missing_pieces(self, state: State, surplus: Surplus) -> Breach | None:
        for name, stock in self.stocks.items():
            if not stock.in_play:
                continue
            if identical(inputs := self._inputs_of(state, *stock.logic), self._passed.get(id(stock))):
                continue
            if not (excess := stock.excess(stock.in_play, state)):
                self._passed[id(stock)] = inputs
            for piece, found, most in excess:
                if found > surplus.get((name, _piece(piece)), most):
                    if not most and piece is not None:
                        return Breach(f"the component `{name}` has no {written(piece)}.", stock.source.id.position)
                    what = "pieces" if piece is None else f"copies of {written(piece)}"
                    message = f"{found} {what} are in play, but the component `{name}` has only {most}."
                    return Breach(message, stock.source.id.position)
        return None

    def surplus(self, state: State) -> Surplus:
        """The pieces that are in the box, but in play more often than it holds them."""
        return {
            (name, _piece(piece)): found
            for name, stock in self.stocks.items()
            if stock.in_play
            for piece, found, most in stock.excess(stock.in_play, state)
            if most and piece is not None
        }

    def _broken_invariant(self, state: State) -> Breach | None:
        for invariant in self._program.invariants:
            inputs = self._inputs_of(state, invariant.code)
            if not identical(inputs, self._passed.get(id(invariant))) and not invariant.code(state):
                text = invariant.code.text
                reason = invariant.reason.plain(state) if invariant.reason else f"`{text.value}` is false."
                return Breach(f"an invariant is broken: {' '.join(reason.split())}", text.position)
            self._passed[id(invariant)] = inputs
        return None

    def _inputs_of(self, state: State, *codes: Code | None) -> Value:
        """The values that a check reads. Most moves change none of them, and the check can then be skipped."""
        key = (id(codes[-1]), len(state))
        if key not in self._inputs:
            self._inputs[key] = itemgetter(*self._program.compiler.slots_behind(filter(None, codes), state[PLAYERS]))
        return self._inputs[key](state)
