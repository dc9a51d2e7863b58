"""A quick seeded playtest, to find the stuck states, endless games and crashes that no example meets."""

from collections import deque
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.examples.transcript import PlayedMove, Script, as_word, recorded_moves, script_of
from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.autoplay import OutOfTime, effort_of, play_on
from rulebook.analysis.play.leaks import LeakWatch
from rulebook.analysis.play.referee import Referee
from rulebook.core import cache
from rulebook.core.plurals import counted
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.match import MOST_MOVES, Match
from rulebook.engine.program import SETUP, Program
from rulebook.language.limits import meter

_CROWD = 8  # the highest count tried when a game sets no maximum
_RANDOM_EFFORT = 120_000
_SURELY_ENDLESS = 10_000  # moves
_MOST_BOTS_TRIED = 2
_MOVES_SHOWN = 3


def playtest(program: Program, referee: Referee, problems: Problems) -> None:
    """Plays one whole game and then some random ones, with the fewest players and with the most.

    Each bot that might read a secret plays some too.
    """
    key = playtest_key(program, referee)
    if key and cache.recall(key):  # it is seeded, so the same logic plays the same games
        return
    allowed = program.game.players
    most = allowed.most or max(allowed.least, _CROWD if allowed.is_stated else 0)
    bots = [program.bots["random"], *(bot for bot in program.bots.values() if bot.blindfold)]
    leaks = LeakWatch(program)
    for players in dict.fromkeys((allowed.least, most)):
        faults = (_short_games(program, referee, players, bot, leaks) for bot in bots)
        if problem := _whole_game(program, referee, players) or next(filter(None, faults), None):
            problems.add(problem)
            return
    for note in leaks.notes:
        problems.add(note)
    if key and not leaks.notes:
        cache.keep(key, b"passed")


def _whole_game(program: Program, referee: Referee, players: int) -> Problem | None:
    """A bot may be meant never to stop, so the game counts as endless only if random play cannot end it either."""
    problem = None
    for name in [*list(program.game.bots)[:_MOST_BOTS_TRIED], "random"]:
        game = _TestGame(program, referee, players, program.bots[name], seed=1)
        try:
            game.play(None)
            return None
        except GameError as error:
            problem = game.report(error)
            if not game.is_endless(error):
                break
    return problem


def _short_games(program: Program, referee: Referee, players: int, bot: Bot, leaks: LeakWatch) -> Problem | None:
    effort_left, seed = _RANDOM_EFFORT, 1
    while effort_left > 0:
        seed += 1
        game = _TestGame(program, referee, players, bot, seed)
        try:
            effort_left -= game.play(effort_left, leaks)
        except GameError as error:
            return game.report(error)
    return None


class _TestGame:
    def __init__(self, program: Program, referee: Referee, players: int, bot: Bot, seed: int) -> None:
        self.program, self.referee, self.bot, self.seed = program, referee, bot, seed
        self.names = default_names(players)

    def play(self, most_effort: int | None, leaks: LeakWatch | None = None) -> int:
        luck = Seeded(self.seed)
        self.match = match = Match(self.program, self.names, luck)
        work_before = meter.operations
        match.settle()
        self._check(leaks)
        for _ in play_on(match, [self.bot], luck):
            self._check(leaks)
            if most_effort is not None and effort_of(match, work_before) >= most_effort:
                break
        return effort_of(match, work_before)

    def _check(self, leaks: LeakWatch | None) -> None:
        if leaks:
            leaks.look_at(self.match)
        if self.match.turns_begun and (breach := self.referee.breach(self.match.state)):
            rule = self.match.last_rule
            message = f"{f'After {rule.owner}' if rule else 'At the start'}, {breach.message}"
            raise GameError(message, breach.position, "correct the rule, or this line if it asks too much")

    def is_endless(self, error: GameError) -> bool:
        return isinstance(error, OutOfTime) or self.match.moves_made > MOST_MOVES

    def report(self, error: GameError) -> Problem:
        moves = self.match.moves_made
        problem = error.problem
        if isinstance(error, OutOfTime) and moves < _SURELY_ENDLESS:
            hint = "simplify the costliest choices, or add a bot that finishes sooner"
            problem = replace(problem, severity="warning", hint=hint)
        script = self._last_moves() if moves and not self.is_endless(error) else None
        if script is None:
            step = f"simulate: {{bot: {as_word(self.bot.name)}, until: end game}}"
            script = Script(self.names, SETUP, seed=self.seed, steps=[step], variant=self.program.game.variant)
        found = f"A playtest with {counted(len(self.names), 'player')} found this. To see it again, add:"
        return replace(problem, details=(*problem.details, found, *script.lines("playtest")))

    def _last_moves(self) -> Script | None:
        """Plays the same game again, and records its last moves as an example."""
        moves: deque[PlayedMove] = deque(maxlen=_MOVES_SHOWN)
        luck = Seeded(self.seed)
        played = recorded_moves(Match(self.program, self.names, luck), self.bot, luck)
        with suppress(GameError):
            moves.extend(move for move in islice(played, self.match.moves_made + 1) if move.turn)
        with suppress(GameError):  # the fixed deal that examples start from may fail too
            return script_of(self.program, moves) if moves else None
        return None
