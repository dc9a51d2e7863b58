"""Plays many whole games, and keeps only their tallies."""

from collections import Counter
from collections.abc import Sequence
from math import floor, log10, sqrt
from operator import add

from msgspec.structs import replace

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.play.autoplay import play_on
from rulebook.core.problems import GameError
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.playout import CountingMatch, Playout, Result
from rulebook.engine.program import Program
from rulebook.language.limits import MOST_OPERATIONS

_MOST_WORK = 20 * MOST_OPERATIONS  # in one game
_GAMES_PER_SEED = 2**40
_Z = 1.959964  # for 95% confidence


class Lengths(Counter[int]):
    """How many games had each length."""

    @property
    def mean(self) -> float:
        return sum(length * games for length, games in self.items()) / self.total()

    @property
    def deviation(self) -> float:
        mean = self.mean
        return sqrt(sum((length - mean) ** 2 * games for length, games in self.items()) / max(self.total() - 1, 1))

    def percentile(self, share: float) -> int:
        passed, wanted = 0, share * self.total()
        return next(length for length in sorted(self) if (passed := passed + self[length]) >= wanted)


def rate_text(rate: float) -> str:
    """A rare rule must not round to nothing."""
    return f"{rate:,.2f}" if rate >= 0.1 else f"{rate:.{1 - floor(log10(rate))}f}"


class Simulation:
    def __init__(self, program: Program, bots: Sequence[Bot], seed: int) -> None:
        self.program, self.bots, self.seed = program, bots, seed
        self.games = self.ties = self.without_winner = 0
        self.wins = [0] * len(bots)  # a shared win counts for each who shares it
        self.turns, self.moves = Lengths(), Lengths()
        self._firings = [0] * len(program.rules)
        self._names = default_names(len(bots))
        self._playout = Playout(program, self._names, bots)

    def play(self, games: int) -> None:
        """Some more games. Each has a seed of its own, so the batches make no difference."""
        for _ in range(games):
            seed = self.seed * _GAMES_PER_SEED + self.games
            result = self._playout.play(seed) or self.play_slowly(seed)
            winners = set(result.winners)
            for seat in winners:
                self.wins[seat] += 1
            if len(winners) > 1:
                self.ties += 1
            elif not winners:
                self.without_winner += 1
            self.turns[result.turns] += 1
            self.moves[result.moves] += 1
            self._firings = list(map(add, self._firings, result.fired))
            self.games += 1

    def play_slowly(self, seed: int) -> Result:
        luck = Seeded(seed)
        match = CountingMatch(self.program, self._names, luck)
        try:
            match.settle()
            for _ in play_on(match, self.bots, luck, _MOST_WORK):
                pass
        except GameError as error:
            error.problem = replace(
                error.problem, details=(*error.problem.details, f"This was game {self.games + 1:,}.")
            )
            raise
        return match.result()

    @property
    def firings(self) -> dict[str, int]:
        """For each rule that can run."""
        counts = zip(self.program.rules.values(), self._firings, strict=True)
        return {rule.id: count for rule, count in counts if rule.source.at}

    def interval(self, seat: int) -> tuple[float, float]:
        """Wilson's 95% interval for a seat's share of wins, which stays honest near 0 and 1."""
        games, share = self.games, self.wins[seat] / self.games
        middle = (share + _Z**2 / (2 * games)) / (1 + _Z**2 / games)
        reach = _Z * sqrt(share * (1 - share) / games + _Z**2 / (4 * games**2)) / (1 + _Z**2 / games)
        return max(middle - reach, 0), min(middle + reach, 1)
