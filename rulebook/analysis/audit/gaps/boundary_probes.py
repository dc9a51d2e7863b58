"""A copy of the game that plays the same, and reports how near each of its tests came to going the other way."""

import ast
import copy
from collections.abc import Iterator, Sequence
from operator import ne

from msgspec.structs import replace

from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.analysis.audit.gaps.logic_passages import Passage, rewritten
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.language.values import Map, Player, State, Value
from rulebook.source.game import Game, Term

_TERM = "audit_probe"
EXACT_UP_TO, _FAR = 8, 64

Reading = tuple[int, int]  # a probe's number, and what it saw


class Probes:
    """A probe is a call wrapped around an expression, which records its value and passes it on.

    There is one on each side of a comparison, on each condition, and on each index.
    """

    def __init__(self, game: Game, passages: Sequence[Passage]) -> None:
        self.numbers: dict[ast.AST, int] = {}  # each probe's number, by the expression that it wraps
        self.of_owner: dict[str, list[int]] = {}  # the probes in each rule or term
        self._not_numeric: set[int] = set()  # probes that have compared anything other than numbers
        # A comparison reports from its right side, which looks up what the probe on its left has just seen.
        self._left_of: dict[int, int] = {}
        self._sought_by: dict[int, int] = {}
        self._silent: set[int] = set()
        # `any` and `all` report how many items they got through, which the probe on their items counts.
        self._items_of: dict[int, int] = {}
        code = {passage: self._probed(passage) for passage in passages if passage.part not in ("next", "cell")}
        place = game.title.position
        term = Term(Text(_TERM, place), (Text("audit_number", place), Text("audit_value", place)), Text("0", place))
        probed = rewritten(game, code)
        self._game, self._plain_game = replace(probed, terms=(*probed.terms, term)), game

    def _probed(self, passage: Passage) -> str:
        tree, known = passage.parsed[0], len(self.numbers)
        watched = [_without_not(tree)] if passage.part in ("when", "require") else []
        for test in (*watched, *(part for node in ast.walk(tree) for part in _watched_in(node))):
            if not isinstance(test, (ast.Compare, ast.BoolOp)):  # their operands get probes instead
                self._number(test)
        for node in ast.walk(tree):
            match node:
                case ast.Compare(left, [operator, *_], others):
                    sides = [self._number(side) for side in (left, *others)]
                    is_search = isinstance(operator, (ast.In, ast.NotIn))
                    (self._sought_by if is_search else self._left_of).update(zip(sides[1:], sides, strict=False))
                    self._silent.add(sides[0])
                case ast.Call(ast.Name("min" | "max"), [first, second]):  # a cap is a boundary too
                    self._left_of[self._number(second)] = self._number(first)
                case ast.Call(ast.Name("any" | "all"), [ast.GeneratorExp(item)]):
                    self._items_of[self._number(node)] = self._number(item)
        self.of_owner.setdefault(passage.owner, []).extend(range(known, len(self.numbers)))
        copies: dict[int, ast.AST] = {}
        twin = copy.deepcopy(tree, copies)
        numbers = {copies[id(node)]: number for node, number in self.numbers.items() if number >= known}
        return ast.unparse(_Wrapping(numbers).visit(twin))

    def _number(self, node: ast.AST) -> int:
        return self.numbers.setdefault(node, len(self.numbers))

    def makes_sense(self, change: Change) -> bool:
        """False for a numeric change, such as "one more", to a comparison that was seen to compare lists or words."""
        return not (change.needs_numbers and self.numbers.get(change.focus) in self._not_numeric)

    def program(self, readings: set[Reading]) -> Program:
        """The probed game, which adds to `readings` as it is played. The plain game, if probes make it too large."""
        problems = Problems()
        program = Program(self._game, problems)
        if problems.errors_met:
            return Program(self._plain_game, Problems())
        last: dict[int, Value] = {}
        left_of, sought_by, silent, items_of = self._left_of, self._sought_by, self._silent, self._items_of
        counts = dict.fromkeys(items_of.values(), 0)

        def probe(state: State, player: Player, number: int, value: Value) -> Value:
            last[number] = value
            if number in counts:
                counts[number] += 1
            if number in items_of:
                readings.add((number, _rounded(_FAR // (counts[items_of[number]] or 1)) * (1 if value else -1)))
                counts[items_of[number]] = 0
            elif number in left_of:
                left = last[left_of[number]]
                if type(left) is int and type(value) is int:
                    readings.add((number, _rounded(left - value)))
                else:
                    self._not_numeric.add(number)
                    readings.add((number, _distance(left, value)))
            elif number in sought_by:
                readings.add((number, _lacks(value, last[sought_by[number]])))
            elif number not in silent:
                readings.add((number, _size(value)))
            return value

        program.compiler.answer_term_with(_TERM, probe)
        return program


def _watched_in(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BoolOp(_, tests) | ast.comprehension(_, _, tests):
            yield from map(_without_not, tests)
        case ast.If(test) | ast.IfExp(test):
            yield _without_not(test)
        case ast.Subscript(_, index) if not isinstance(index, (ast.Slice, ast.Constant, ast.UnaryOp)):
            yield index


def _without_not(test: ast.AST) -> ast.AST:
    return test.operand if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not) else test


class _Wrapping(ast.NodeTransformer):
    def __init__(self, numbers: dict[ast.AST, int]) -> None:
        self.numbers = numbers

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        if node in self.numbers and isinstance(node, ast.expr):
            return ast.Call(ast.Name(_TERM), [ast.Constant(self.numbers[node]), node], [])
        return node


def _rounded(number: int) -> int:
    """Keeps a small number exact, and a large one to its three leading bits, so that there are few distinct values."""
    if -EXACT_UP_TO <= number <= EXACT_UP_TO:
        return number
    dropped = number.bit_length() - 3
    return number >> dropped << dropped


def _distance(first: Value, second: Value) -> int:
    if isinstance(first, tuple) and isinstance(second, tuple):
        return _rounded(abs(len(first) - len(second)) + sum(map(ne, first, second)))
    return int(first != second)


def _lacks(container: Value, item: Value) -> int:
    can_hold = isinstance(container, (tuple, Map)) or (isinstance(container, str) and isinstance(item, str))
    return int(not can_hold or item not in container)


def _size(value: Value) -> int:
    return _rounded(len(value) if isinstance(value, (tuple, Map, str)) else value if isinstance(value, int) else 1)
