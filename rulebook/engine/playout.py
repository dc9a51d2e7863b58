"""Whole games at speed: the code of `Match`, specialised to one game and its bots. No turn logic is written here.

The specialised loop gives up on anything unusual (a fault, a limit, a stuck state). A plain Match then plays the same
seed, and words the error.
"""

import ast
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial

from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.constant_folding import CannotSpecialise, Facts, inlinable
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.engine.specialiser import specialise
from rulebook.language.limits import meter
from rulebook.language.names import WINNERS
from rulebook.language.values import Value


class Result(Record):
    winners: tuple[int, ...]  # seats, from 0
    turns: int
    moves: int
    fired: list[int]  # how often each rule did, in the game's order


class CountingMatch(Match):
    """Counts how often each rule fires, which is much cheaper than a frame for each."""

    __slots__ = ("fired", "rule_numbers")

    def __init__(self, program: Program, player_names: Sequence[str], luck: Seeded) -> None:
        super().__init__(program, player_names, luck)
        self.rule_numbers = {rule: number for number, rule in enumerate(program.rules.values())}
        self.fired = [0] * len(program.rules)

    @inlinable
    def fire(self, rule: Rule, choices: Choices) -> None:
        self.fired[self.rule_numbers[rule]] += 1
        Match.fire(self, rule, choices)  # the specialiser cannot follow `super()`

    def result(self) -> Result:
        winners = tuple(winner.seat for winner in self.state[WINNERS])
        return Result(winners, self.turns_played, self.moves_made, self.fired)


class Playout:
    def __init__(
        self,
        program: Program,
        player_names: Sequence[str],
        bots: Sequence[Bot],
        match_kind: Callable[[Program, Sequence[str], Seeded], CountingMatch] = CountingMatch,
    ) -> None:
        self._luck = Seeded(0)
        self.match = match = match_kind(program, player_names, self._luck)
        self._first_state, self._first_progress = list(match.state), match.progress
        bots = bots if len(set(bots)) > 1 else bots[:1]
        self._run = None if any(bot.looks_ahead for bot in bots) else specialised_loop(match, bots, self._luck)

    def play(self, seed: int) -> Result | None:
        """None if a plain Match must play this one, and all later ones."""
        if self._run is None:
            return None
        # The loop is bound to this very match, state and luck, so they are reset in place.
        match = self.match
        match.restore(self._first_progress)
        match.state[:] = self._first_state
        match.fired = [0] * len(match.fired)
        self._luck.generator.seed(seed)
        try:
            with meter.as_one_step():
                self._run()
        except Exception:  # a Match will raise it again, unless the game was only too much work for one step
            self._run = None
            return None
        return match.result()


Plays = Mapping[Rule, Callable[[Choices], None]]  # `Match.play`, for each rule that has choices
_CHOICES = object()  # stands for them while a rule's play is specialised


@inlinable
def _play_to_end(match: Match, bots: Sequence[Bot], luck: Seeded, plays: Plays) -> None:
    while True:
        match.settle()
        if match.over:
            break
        _play_one_move(match, bots, luck, plays)


@inlinable
def _play_one_move(match: Match, bots: Sequence[Bot], luck: Seeded, plays: Plays) -> None:
    rule, choices = match.move_chosen_by(bots, luck)
    if choices:
        plays[rule](choices)
    else:
        match.play(rule, choices)


class _IdleMeter:
    """Stands in for the meter. A game that fits in one step's allowance cannot have reached any limit on work."""

    operations = 0

    @inlinable
    def restart(self) -> None:
        pass


def specialised_loop(match: CountingMatch, bots: Sequence[Bot], luck: Seeded) -> Callable[[], None] | None:
    """None if the game is too large for one function."""
    program = match.program
    plain_code = {code.run: code for code in program.logic if code.inline}

    def game_code(function: Value, arguments: list[Value]) -> Sequence[ast.stmt]:
        takes_no_choices = all(argument is match.state or argument is luck for argument in arguments)
        return plain_code[function].standalone_lines() if function in plain_code and takes_no_choices else ()

    changing = [
        (match, {"program", "chance", "watcher", "state", "rule_numbers"}),
        (match.state, set()),
        (luck, {"random"}),
        (_CHOICES, set()),
    ]
    names = {"choices": _CHOICES, "state": match.state, "chance": luck}

    def specialised(function: Value, *arguments: Value, never_inlined: Sequence[Value] = ()) -> Value:
        """A function whose first parameter is the choices, and which needs no other; or None."""
        facts = Facts(changing, (len, each_move), {"meter": _IdleMeter()}, never_inlined, game_code, names)
        with suppress(CannotSpecialise, RecursionError, SyntaxError, MemoryError):
            source, values = specialise(function, arguments, facts)
            run = program.compiler.define(source)
            run.__defaults__ = tuple(values)
            return run
        return None

    choosing = (rule for rule in program.rules.values() if rule.choose)
    plays = {rule: specialised(match.play, rule, _CHOICES) or partial(match.play, rule) for rule in choosing}
    loop = partial(specialised, _play_to_end, match, bots, luck, plays)
    # Inlining `legal_moves` writes code for every set of moves that can be legal, which may be too many.
    return loop() or loop(never_inlined=[type(match).legal_moves])  # type: ignore[no-any-return]
