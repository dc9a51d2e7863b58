"""Whole games at speed: the compiled rules, inlined into one loop that keeps no trace.

The loop gives up on anything unusual (a fault, a limit, a stuck state), and a Match then plays the same seed. So errors
are worded in one place, and the two must use the seed's numbers in the same order.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from math import floor
from textwrap import indent

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import MOST_AUTOMATIC_RULES, MOST_MOVES, Match
from rulebook.engine.program import END_GAME, END_TURN, ENDINGS, TURN, Program, StepRules
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.language.compiler import Code
from rulebook.language.faults import FAULTS
from rulebook.language.limits import ALLOWANCE, meter
from rulebook.language.names import PLAYER, WINNERS
from rulebook.language.values import Value

_MOST_TABLED_MOVES = 6  # up to this many moves without choices, every set of legal ones is listed in advance

_LOOP = """\
def run(match, state, chance, bots, step, turns, fired, most_work):
    me = state[{player}]
    random = chance.random
    moves = moves_before_turn = automatic = 0
    while True:
{steps}
"""
_STEP = """\
if step == {number}:
    if meter.left != {allowance}:
        meter.restart()
        if meter.operations > most_work: return
{branches}"""
_DECISION = """\
{legal}
bot = bots[me.seat]
if bot:
    rule, choices = bot.choose(state, {by_rule}, chance)
else:
    count = len(legal)
    rule, choices = legal[floor(random() * count) if count > 1 else 0]
moves += 1
if moves > {most_moves}: return
automatic = 0
{moves}"""


class Result(Record):
    winners: tuple[int, ...]  # seats, from 0
    turns_begun: int
    moves: int
    moves_before_turn: int  # before the last turn began
    fired: list[int]  # how often each rule did, in the game's order

    @property
    def turns(self) -> int:
        """A turn that only finds the game to be over was not played."""
        return self.turns_begun - (0 < self.moves == self.moves_before_turn)


class Playout:
    def __init__(self, program: Program, player_names: Sequence[str], bots: Sequence[Bot]) -> None:
        self._match = match = Match(program, player_names, Seeded(0))
        self._start = list(match.state)
        self._bots = [None if bot.is_random else bot for bot in bots]
        self._step, self._turns = list(program.steps).index(match.step), match.turns_begun
        self._run: Callable[..., tuple[int, int, int] | None] | None
        try:
            self._run = _Writer(program).loop()
        except (RecursionError, SyntaxError, MemoryError):  # too large for one Python function
            self._run = None

    def play(self, seed: int, most_work: int) -> Result | None:
        """None if a Match must play this one."""
        match = self._match
        match.state = state = list(self._start)
        fired = [0] * len(match.program.rules)
        try:
            arguments = (Seeded(seed), self._bots, self._step, self._turns, fired, meter.operations + most_work)
            length = self._run(match, state, *arguments) if self._run else None
        except (*FAULTS, GameError, IndexError):
            return None
        return Result(tuple(winner.seat for winner in state[WINNERS]), *length, fired) if length else None


class _Writer:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.steps = {name: number for number, name in enumerate(program.steps)}
        self.rules = {rule: number for number, rule in enumerate(program.rules.values())}
        self.values: dict[str, Value] = {"meter": meter, "floor": floor, "len": len}

    def loop(self) -> Callable[..., Value]:
        steps = "\n".join(self.step(name, rules) for name, rules in self.program.steps.items())
        return self.program.compiler.define(_LOOP.format(player=PLAYER, steps=indent(steps, " " * 8)), self.values)

    def named(self, value: Value) -> str:
        self.values[name := f"value_{len(self.values)}"] = value
        return name

    def step(self, name: str, rules: StepRules) -> str:
        counted = f"automatic += 1\nif automatic > {MOST_AUTOMATIC_RULES}: return\n"
        branches = [(self.test(rule.when), counted + self.fire(rule)) for rule in rules.automatic]
        body = _chain([*branches, ("True", self.decision(name, rules))])
        return _STEP.format(number=self.steps[name], allowance=ALLOWANCE, branches=indent(body, "    "))

    def test(self, code: Code | None) -> str:
        match code and code.inline:
            case (ast.Return(ast.expr() as value),):
                return f"({ast.unparse(value)})"
        return f"{self.named(code.run)}(state)" if code else "True"

    def decision(self, step: str, rules: StepRules) -> str:
        moves = rules.moves
        if not moves:
            return "return"
        if not rules.twins and len(moves) <= _MOST_TABLED_MOVES and not any(rule.choose for rule in moves):
            tests = (" and ".join(self.test(item.code) for item in rule.require) or "True" for rule in moves)
            sets = list(_every_set(moves))
            mask = " + ".join(f"({1 << place} if {test} else 0)" for place, test in enumerate(tests))
            legal = (
                f"mask = {mask}\nif not mask: return\nlegal = {self.named([each_move(found) for found in sets])}[mask]"
            )
            by_rule = f"{self.named(sets)}[mask]"
        else:
            legal = f"match.step = {self.named(step)}\nby_rule = match.legal_moves()\nmeter.restart()\n"
            legal, by_rule = f"{legal}legal = {self.named(each_move)}(by_rule)", "by_rule"
        branches = [(f"rule is {self.named(rule)}", self.fire(rule)) for rule in moves[:-1]]
        fired = _chain([*branches, ("True", self.fire(moves[-1]))])
        return _DECISION.format(legal=legal, by_rule=by_rule, most_moves=MOST_MOVES, moves=fired)

    def fire(self, rule: Rule) -> str:
        lines = [f"fired[{self.rules[rule]}] += 1"]
        if rule.do and rule.do.inline:
            lines += [f"local_{name} = choices[{place}]" for place, name in enumerate(rule.choice_names)]
            lines += map(ast.unparse, rule.do.inline)
        elif rule.do:
            lines += [
                f"{self.named(rule.do.run)}(state, chance{', *choices' * bool(rule.choose)})",
                f"me = state[{PLAYER}]",
            ]
        return "\n".join([*lines, *self.follow(rule)])

    def follow(self, rule: Rule) -> Iterator[str]:
        names = self.program.names
        if rule.next == END_GAME:
            yield "return turns, moves, moves_before_turn"
        elif rule.next in ENDINGS:
            for slot, value in enumerate(names.turn_start, names.turn_slots.start):
                yield f"state[{slot}] = {self.named(value)}"
            if rule.next == END_TURN:
                yield f"state[{PLAYER}] = me = me.left"
            yield f"step = {self.steps[TURN]}\nturns += 1\nmoves_before_turn = moves"
        elif rule.next:
            yield f"step = {self.steps[rule.next]}"


def _chain(branches: list[tuple[str, str]]) -> str:
    """Tests with their bodies, as `if` and `elif`. A test of `True` costs nothing."""
    parts = (
        f"{'elif' if place else 'if'} {test}:\n{indent(body, '    ')}" for place, (test, body) in enumerate(branches)
    )
    return "\n".join(parts)


def _every_set(moves: list[Rule]) -> Iterator[dict[Rule, list[Choices]]]:
    for mask in range(1 << len(moves)):
        yield {rule: [()] for place, rule in enumerate(moves) if mask >> place & 1}
