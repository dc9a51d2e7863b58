"""Plays many whole games, and keeps only their tallies."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.play.autoplay import play_on
from rulebook.analysis.simulation.card_ledger import CardLedger, CardMatch
from rulebook.analysis.simulation.figures import Interval, share_interval
from rulebook.analysis.simulation.tally import Tally
from rulebook.core.problems import GameError
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.playout import CountingMatch, Playout, Result
from rulebook.engine.program import Program
from rulebook.language.limits import MOST_OPERATIONS

_MOST_WORK = 20 * MOST_OPERATIONS  # in one game
_GAMES_PER_SEED = 2**40


class Simulation(Tally):
    def __init__(self, program: Program, bots: Sequence[Bot], seed: int) -> None:
        super().__init__(len(bots), len(program.rules))
        self.program, self.bots, self.seed = program, bots, seed
        self.ledger = CardLedger(program)
        self._names = default_names(len(bots))
        self._match_kind = partial(CardMatch, self.ledger) if self.ledger.decks else CountingMatch
        self._playout = Playout(program, self._names, bots, self._match_kind)

    def play(self, games: int) -> None:
        """Some more games. Each has a seed of its own, so the batches make no difference."""
        self._play_into(self, range(self.games, self.games + games))

    def tally_of(self, numbers: range) -> Tally:
        """Plays these games apart, for `add` to take in."""
        self._play_into(tally := Tally(len(self.bots), len(self.program.rules)), numbers)
        return tally

    def _play_into(self, tally: Tally, numbers: range) -> None:
        ledger, first_seed = self.ledger, self.seed * _GAMES_PER_SEED
        for number in numbers:
            result = self._playout.play(first_seed + number) or self.play_slowly(first_seed + number)
            tally.count(result)
            if ledger.decks:
                tally.count_cards(ledger, result.winners)
                ledger.clear()

    def play_slowly(self, seed: int) -> Result:
        self.ledger.clear()  # of a game that the fast loop gave up
        luck = Seeded(seed)
        match = self._match_kind(self.program, self._names, luck)
        try:
            match.settle()
            for _ in play_on(match, self.bots, luck, _MOST_WORK):
                pass
        except GameError as error:
            which = f"This was game {seed % _GAMES_PER_SEED + 1:,}."
            error.problem = replace(error.problem, details=(*error.problem.details, which))
            raise
        return match.result()

    @property
    def firings(self) -> dict[str, int]:
        """For each rule that can run."""
        counts = zip(self.program.rules.values(), self.fired, strict=True)
        return {rule.id: count for rule, count in counts if rule.source.at}

    def interval(self, seat: int) -> Interval:
        return share_interval(self.wins[seat] / self.games, self.games)
