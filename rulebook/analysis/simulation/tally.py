"""What is kept of many games. It holds only counts, so tallies from several processes add up exactly."""

from collections import Counter, defaultdict
from collections.abc import Collection
from operator import add

from rulebook.analysis.simulation.card_ledger import CardLedger, Manner
from rulebook.analysis.simulation.figures import Lengths, Outcomes
from rulebook.engine.playout import Result
from rulebook.language.values import Value


class Tally:
    def __init__(self, seats: int, rules: int) -> None:
        self.games = self.ties = self.without_winner = 0
        self.wins = [0] * seats  # a shared win counts for each who shares it
        self.turns, self.moves = Lengths(), Lengths()
        self.fired = [0] * rules
        # These leave out the games in which the card did not come up.
        self.drawn: dict[Value, Lengths] = defaultdict(Lengths)
        self.played: dict[tuple[Manner, Value], Lengths] = defaultdict(Lengths)
        self.outcomes: dict[tuple[Manner, Value], Outcomes] = defaultdict(Outcomes)  # of those who played it

    @property
    def mean_share(self) -> float:
        """How often the average seat wins."""
        return sum(self.wins) / (self.games * len(self.wins))

    def count(self, result: Result) -> None:
        winners = set(result.winners)
        for seat in winners:
            self.wins[seat] += 1
        if len(winners) > 1:
            self.ties += 1
        elif not winners:
            self.without_winner += 1
        self.turns[result.turns] += 1
        self.moves[result.moves] += 1
        self.fired = list(map(add, self.fired, result.fired))
        self.games += 1

    def count_cards(self, ledger: CardLedger, winners: Collection[int]) -> None:
        for card, times in Counter(ledger.drawn).items():
            if card in ledger.cards:
                self.drawn[card][times] += 1
        for play, seats in ledger.played.items():
            players = set(seats)
            self.played[play][len(seats)] += 1
            self.outcomes[play][len(players), len(players.intersection(winners))] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.ties += other.ties
        self.without_winner += other.without_winner
        self.wins = list(map(add, self.wins, other.wins))
        self.fired = list(map(add, self.fired, other.fired))
        self.turns.update(other.turns)
        self.moves.update(other.moves)
        for card, times in other.drawn.items():
            self.drawn[card].update(times)
        for play, times in other.played.items():
            self.played[play].update(times)
            self.outcomes[play].update(other.outcomes[play])
