"""Means, shares and their 95% confidence intervals."""

from collections import Counter
from math import floor, log10, sqrt

Interval = tuple[float, float]
_Z = 1.959964  # for 95% confidence


class Lengths(Counter[int]):
    """How many games had each length, or each count of something."""

    @property
    def sum(self) -> int:
        return sum(length * games for length, games in self.items())

    @property
    def mean(self) -> float:
        return self.sum / self.total()

    @property
    def deviation(self) -> float:
        mean = self.mean
        return sqrt(sum((length - mean) ** 2 * games for length, games in self.items()) / max(self.total() - 1, 1))

    @property
    def margin(self) -> float:
        """How far the mean's interval reaches to each side."""
        return _Z * self.deviation / sqrt(self.total())

    def percentile(self, share: float) -> int:
        passed, wanted = 0, share * self.total()
        return next(length for length in sorted(self) if (passed := passed + self[length]) >= wanted)


def rate_text(rate: float) -> str:
    """A rare rule must not round to nothing."""
    return f"{rate:,.2f}" if rate >= 0.1 else f"{rate:.{1 - floor(log10(rate))}f}"


def times_text(times: Lengths) -> str:
    """A mean and its margin, to the same place."""
    mean = rate_text(times.mean)
    return f"{mean} ± {times.margin:,.{len(mean.partition('.')[2])}f}"


def share_interval(share: float, trials: float) -> Interval:
    """Wilson's, which stays honest near 0 and 1."""
    middle = (share + _Z**2 / (2 * trials)) / (1 + _Z**2 / trials)
    reach = _Z * sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2)) / (1 + _Z**2 / trials)
    return max(middle - reach, 0), min(middle + reach, 1)


class Outcomes(Counter[tuple[int, int]]):
    """How many games had so many of certain players, and so many winners among them."""

    @property
    def players(self) -> int:
        return sum(players * games for (players, _), games in self.items())

    @property
    def wins(self) -> int:
        return sum(wins * games for (_, wins), games in self.items())

    @property
    def rate(self) -> float:
        return self.wins / self.players

    @property
    def interval(self) -> Interval:
        """Partners win together, and so are less evidence than as many strangers: the trials are reduced to fit."""
        rate, players = self.rate, self.players
        if rate in (0, 1):
            return share_interval(rate, self.total())
        variance = sum((wins - rate * some) ** 2 * games for (some, wins), games in self.items()) / players**2
        return share_interval(rate, min(players, rate * (1 - rate) / variance) if variance else players)
