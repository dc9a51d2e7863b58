"""Lets bots play until something wanted happens, and writes that turn as a short example."""

import dataclasses
from collections.abc import Callable, Iterator
from itertools import islice

from msgspec.structs import replace

from rulebook.analysis.examples.replay import replay
from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.examples.transcript import PlayedMove, Script, changed_variables, recorded_moves, script_of
from rulebook.analysis.play.autoplay import MOVE_EFFORT
from rulebook.analysis.play.biased_chance import StreakyChance
from rulebook.analysis.play.referee import Referee
from rulebook.analysis.play.walker import Visit, Walker
from rulebook.analysis.search.simpler_starts import after_turn, simpler_starts
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import TURN, Program
from rulebook.engine.trace import Frame
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Seats, State

_MOST_EFFORT, _EFFORT_TO_IMPROVE = 5_000_000, 400_000
_MOST_MOVES_IN_A_GAME = 2000
_MOST_STEPS, _MOST_CLAIMS, _LONGEST_CLAIM = 8, 4, 44

Wanted = Callable[[Frame], bool]


class Search(Record):
    lines: list[str] | None  # the example as YAML, or None if none was found
    games: int  # how many were played


def find_example(program: Program, name: str, wanted: Wanted) -> Search:
    referee, walker, allowed = Referee(program), Walker(program), program.game.players
    bots = [program.usual_bot, program.bots["random"], *program.bots.values()]
    best: Script | None = None
    work_before, moves, deadline = meter.operations, 0, _MOST_EFFORT
    game = 0

    def effort() -> int:
        return meter.operations - work_before + moves * MOVE_EFFORT

    def holds(script: Script) -> bool:
        result = replay(program, referee, script.example(name), Problems())
        return result.ok and any(map(wanted, result.frames))

    while True:
        game += 1
        # Ordinary dice and the fewest players come first, as they make the plainest examples.
        spent = effort() / _MOST_EFFORT if best is None else 0
        further_players = game % 5 if spent > 0.5 else 0
        players = min(allowed.least + further_players, allowed.most or allowed.least + 4)
        luck = StreakyChance(game) if spent > 0.05 and game // 3 % 2 else Seeded(game)
        match = Match(program, default_names(players), luck)
        if game % 2 and (dealt := _playable_deal(walker, match.state[PLAYERS])):  # it needs no `given`
            match.resume(list(dealt), TURN)
        history: list[PlayedMove] = []
        for move in islice(recorded_moves(match, bots[game % len(bots)], luck), _MOST_MOVES_IN_A_GAME):
            history.append(move)
            turn = [earlier for earlier in history[-_MOST_STEPS:] if earlier.turn == move.turn]
            if any(map(wanted, move.frames)) and (best is None or _could_beat(turn, best)):
                script = next(filter(holds, _scripts(walker, history, turn, match.state)), None)
                if script and (best is None or script.size < best.size):
                    best = script
                    deadline = min(deadline, effort() + _EFFORT_TO_IMPROVE)
            moves += 1
            if effort() > deadline:
                return Search(best.lines(name) if best else None, game)


def _playable_deal(walker: Walker, players: Seats) -> State | None:
    """The default deal, unless the first seat cannot start from it, as when a certain card must be led."""
    dealt = walker.dealt(players)
    start = dealt and walker.advance(Visit(list(dealt), TURN, 1), None, Seeded(0))
    return dealt if start and (start.over or any(start.legal.values())) else None


def _could_beat(moves: list[PlayedMove], best: Script) -> bool:
    """Whether the turn is worth checking: it is shorter than the best, or as short and played from the first seat."""
    steps = sum(move.rule is not None for move in moves)
    return steps < len(best.steps) or (
        steps == len(best.steps) and bool(best.given) and moves[0].state[PLAYER].seat == 0
    )


def _scripts(walker: Walker, history: list[PlayedMove], turn: list[PlayedMove], end: State) -> Iterator[Script]:
    """Ways to write the turn, the simplest first.

    Each starts from a position that play has reached. Just dropping a `given` could leave one that is impossible.
    """
    program, is_whole_turn = walker.program, len(history) == len(turn) or history[-len(turn) - 1].turn != turn[0].turn
    for start in simpler_starts(walker, history) if is_whole_turn and turn[0].rule else ():
        visits = [start if start.parent else walker.follow(start, None, ())]
        for move in turn:
            visits.append(after_turn(walker, visits[-1], [move]))
        if (first := visits[0]) and (before := visits[-2]) and (after := visits[-1]):
            moves = [dataclasses.replace(turn[0], state=first.state, step=first.step), *turn[1:]]
            yield _claiming(program, script_of(program, moves), before.state, after.state)
    yield _claiming(program, script_of(program, turn), turn[-1].state, end)


def _claiming(program: Program, script: Script, before: State, after: State) -> Script:
    """The script with a final `expect` of what its last move changed."""
    claims = [
        (name, value)
        for name, value in changed_variables(program, before, after).items()
        if len(value) <= _LONGEST_CLAIM and "\n" not in value
    ]
    return replace(script, expect=dict(claims[:_MOST_CLAIMS]))
