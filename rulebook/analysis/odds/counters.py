"""Numbers that only add up as play goes on: its turns, its moves, and variables that the rules add to and never read.

In the state, such a number would make every trip round a loop a new position. So it is kept out, and what each step
adds to it is a gain in the graph.
"""

import ast
from collections import Counter
from collections.abc import Iterator

from rulebook.analysis.odds.question import MOVES, Asked
from rulebook.core.problems import GameError
from rulebook.engine.program import ENDINGS
from rulebook.engine.rules import Rule
from rulebook.language.compiler import Code
from rulebook.language.names import PLAYERS
from rulebook.language.parsing import parse_expression, parse_statements, usable_name
from rulebook.language.values import State

_NO_MOVE_YET, _NO_MOVE_THIS_TURN, _MOVED = range(3)


class Shrinks(Exception):
    """A variable that was taken for a counter has gone down."""


class Length:
    """Counts as `simulate` does: a turn that only finds the game to be over was not played."""

    def __init__(self, asked: Asked) -> None:
        self._match, self._counts_moves = asked.stage.match, asked.length == MOVES
        self._match.state.append(_NO_MOVE_YET)  # past the game's own slots

    def gain(self, rule: Rule, stops: bool) -> int:
        """For a rule whose `do` has just run."""
        if self._counts_moves:
            return int(bool(rule.move))
        match = self._match
        state, has_begun = match.state, int(match.turns_begun > 0)
        if rule.move:
            state[-1] = _MOVED
        if stops:
            return 0 if state[-1] == _NO_MOVE_THIS_TURN else has_begun
        if rule.next not in ENDINGS or (rule.everyone and match.unrevealed):
            return 0
        state[-1] = min(state[-1], _NO_MOVE_THIS_TURN)
        return has_begun


class Counters:
    """Holds each at the value that it starts with."""

    def __init__(self, asked: Asked) -> None:
        self._match = match = asked.stage.match
        names, players = match.program.names, match.state[PLAYERS]
        self.variables = [name for name in _only_added_to(asked) if _are_numbers(match.state, asked, name)]
        self._starts = {slot: match.state[slot] for slot in names.slots_of(self.variables, players)}
        reads = match.program.compiler.reads_through_terms(asked.quantity)
        self.quoted = [name for name in self.variables if name in reads]
        weights = _Sum(asked, self.quoted).weights() if self.quoted else {}
        self.add_up = weights is not None  # whether the question's mean is their total, and what else it reads
        self._weights = dict.fromkeys(names.slots_of(self.quoted, players), 1) if weights is None else weights

    @property
    def slots(self) -> list[int]:
        return list(self._starts)

    def take_gain(self) -> int:
        state, gain = self._match.state, 0
        for slot, start in self._starts.items():
            if (added := state[slot] - start) and slot in self._weights:
                if added < 0:
                    raise Shrinks
                gain += added * self._weights[slot]
            state[slot] = start
        return gain


def _are_numbers(state: State, asked: Asked, variable: str) -> bool:
    return all(type(state[slot]) is int for slot in asked.stage.program.names.slots_of([variable], state[PLAYERS]))


def _only_added_to(asked: Asked) -> Iterator[str]:
    program = asked.stage.program
    rules, state = program.rules.values(), program.game.state
    actions = [rule.do for rule in rules if rule.do]
    tests = [
        *(code for rule in rules for code in rule.logic if code is not rule.do),
        *(code for bot in (asked.play, asked.others) if bot for code in bot.logic),
        *(code for code in program.secrets.audiences.values() if isinstance(code, Code)),
        *filter(None, [program.is_out, asked.until, asked.quantity if asked.is_chance else None]),
        *(term for name, term in program.compiler.terms.items() if any(name in code.reads for code in actions)),
    ]
    read = set().union(*map(program.compiler.reads_through_terms, tests))
    for name in (*state.game, *state.player):
        users = [code for code in actions if name in code.reads | code.writes]
        if users and name not in read and all(_only_adds(code, name) for code in users):
            yield name


def _only_adds(action: Code, variable: str) -> bool:
    nodes = list(ast.walk(ast.Module(parse_statements(action.text, action.owner)[0], [])))
    added_to: list[ast.AST] = []
    for node in nodes:
        match node:
            case ast.AugAssign(target, ast.Add()):
                added_to.append(target)
            case ast.Assign([target], ast.BinOp(left, ast.Add())) if ast.unparse(target) == ast.unparse(left):
                added_to += [target, left]
    return bool(uses := _uses(nodes, [variable])) and all(use in added_to for use in uses)


def _uses(nodes: list[ast.AST], variables: list[str]) -> list[ast.AST]:
    return [node for node in nodes if getattr(node, "id", getattr(node, "attr", None)) in variables]


class _NoSum(Exception):
    pass


class _Sum:
    """Reads a question's `mean` as so many times each counter, plus something that reads none of them."""

    def __init__(self, asked: Asked, counters: list[str]) -> None:
        self._asked, self._counters, self._names = asked, counters, asked.stage.program.names
        compiler = asked.stage.program.compiler
        self._terms = [
            name for name, term in compiler.terms.items() if compiler.reads_through_terms(term) & {*counters}
        ]

    def weights(self) -> dict[int, int] | None:
        """By slot. None if it is not plainly such a sum."""
        code = self._asked.quantity
        try:
            return self._of(parse_expression(code.text, code.owner, self._asked.stage.players)[0])
        except (_NoSum, GameError):  # faulty code is reported where it is compiled
            return None

    def _of(self, node: ast.expr) -> Counter[int]:
        if not _uses(list(ast.walk(node)), self._counters + self._terms):
            return Counter()
        names, players = self._names, self._asked.stage.match.state[PLAYERS]
        named = {usable_name(player.name): player for player in players}
        match node:
            case ast.Name(name) if name in self._counters and len(slots := names.slots_of([name], players)) == 1:
                return Counter(slots)
            case ast.Attribute(ast.Name(who), name) if who in named and name in self._counters:
                return Counter(names.slots_of([name], [named[who]]))
            case ast.Call(
                ast.Name("sum"),
                [ast.GeneratorExp(ast.Attribute(ast.Name(who), name), [loop])]
                | [ast.ListComp(ast.Attribute(ast.Name(who), name), [loop])],
            ) if name in names.seat_slots and ast.unparse(loop).strip() == f"for {who} in players":
                return Counter(names.slots_of([name], players))
            case ast.BinOp(left, ast.Add(), right):
                return self._of(left) + self._of(right)
            case ast.BinOp(left, ast.Sub(), right) if not self._of(right):
                return self._of(left)
            case ast.BinOp(part, ast.Mult(), ast.Constant(int(times))) | ast.BinOp(
                ast.Constant(int(times)), ast.Mult(), part
            ):
                return Counter({slot: weight * times for slot, weight in self._of(part).items()})
        raise _NoSum
