"""Searches played games for a short example of something, and trims it until it is clear."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from rulebook.analysis.autoplay import MOVE_EFFORT
from rulebook.analysis.referee import Referee
from rulebook.analysis.replay import replay
from rulebook.analysis.stage import default_names
from rulebook.analysis.transcript import PlayedMove, Script, changes, recorded_moves, script_of
from rulebook.engine.chance import Faces, Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.trace import Frame
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER
from rulebook.language.values import Value
from rulebook.source.decoding import source_file
from rulebook.source.examples import read_example
from rulebook.source.fields import as_pairs
from rulebook.source.problems import GameError, Problems
from rulebook.source.records import Record
from rulebook.source.yaml_reader import read_yaml

_MOST_EFFORT, _EFFORT_TO_IMPROVE = 5_000_000, 400_000
_MOST_MOVES_IN_A_GAME = 2000
_MOST_STEPS, _MOST_CLAIMS, _LONGEST_CLAIM = 8, 4, 44

Wanted = Callable[[Frame], bool]


class Search(Record):
    lines: list[str] | None  # the example, as YAML
    games: int


class _Streaky(Seeded):
    """Often rolls dice that are alike, or all different. Any possible roll makes a true example, however rare."""

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        mood = self.below(4)
        if mood == 0 and count <= len(options) <= 100:
            return self.without_replacement(tuple(options), count)
        if mood == 1:
            options = tuple(super().with_replacement(options, 1 + self.below(3), kind))
        return super().with_replacement(options, count, kind)


def find_example(program: Program, name: str, wanted: Wanted) -> Search:
    referee, allowed = Referee(program), program.game.players
    bots = [program.usual_bot, program.bots["random"], *program.bots.values()]
    best: Script | None = None
    work_before, moves, deadline = meter.operations, 0, _MOST_EFFORT
    game = 0

    def effort() -> int:
        return meter.operations - work_before + moves * MOVE_EFFORT

    while True:
        game += 1
        # Ordinary dice and the fewest players come first, as they make the plainest examples.
        spent = effort() / _MOST_EFFORT if best is None else 0
        players = min(allowed.least + game % 5 * (spent > 0.5), allowed.most or allowed.least + 4)
        luck = _Streaky(game) if spent > 0.05 and game // 3 % 2 else Seeded(game)
        match = Match(program, default_names(players), luck)
        for candidate in _candidates(match, recorded_moves(match, bots[game % len(bots)], luck), wanted):
            if candidate and (best is None or _could_beat(candidate, best)):
                script = _trimmed(program, referee, name, wanted, _script(program, match, candidate))
                if script and (best is None or script.size < best.size):
                    best = script
                    deadline = min(deadline, effort() + _EFFORT_TO_IMPROVE)
            moves += 1
            if effort() > deadline:
                return Search(best.lines(name) if best else None, game)


def _could_beat(moves: list[PlayedMove], best: Script) -> bool:
    """Trimming takes time, so only a shorter turn is tried, or an equal one that needs no other player to start."""
    steps = sum(move.rule is not None for move in moves)
    return steps < len(best.steps) or (
        steps == len(best.steps) and bool(best.given) and moves[0].state[PLAYER].seat == 0
    )


def _candidates(match: Match, played: Iterator[PlayedMove], wanted: Wanted) -> Iterator[list[PlayedMove]]:
    """After each move: the moves of the turn so far if it showed what is wanted, and otherwise none."""
    turn: deque[PlayedMove] = deque(maxlen=_MOST_STEPS)
    for move in played:
        if turn and turn[-1].turn != move.turn:
            turn.clear()
        turn.append(move)
        yield list(turn) if any(map(wanted, move.frames)) else []
        if match.moves_made > _MOST_MOVES_IN_A_GAME:
            return


def _script(program: Program, match: Match, moves: list[PlayedMove]) -> Script:
    """It ends by claiming what the last move changed."""
    changed = changes(program, moves[-1].state, match.state)
    claims = [(name, value) for name, value in changed.items() if len(value) <= _LONGEST_CLAIM]
    return replace(script_of(program, moves), expect=dict(claims[:_MOST_CLAIMS]))


def _trimmed(program: Program, referee: Referee, name: str, wanted: Wanted, script: Script) -> Script | None:
    """Without any `given` that makes no difference; None if it does not hold up at all."""

    def holds(trial: Script) -> bool:
        problems = Problems()
        with suppress(GameError):
            root = read_yaml(source_file(name, "\n".join(trial.lines(name))), problems)
            assert root
            ((example_name, node),) = as_pairs(as_pairs(root)[0][1])
            result = replay(program, referee, read_example(example_name, node, problems), problems)
            return result.ok and any(map(wanted, result.frames))
        return False

    if not holds(script):
        return None
    for target in list(script.given):
        trial = replace(script, given={key: value for key, value in script.given.items() if key != target})
        script = trial if holds(trial) else script
    return script
