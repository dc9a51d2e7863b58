"""The source of chance that tries every outcome in turn."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod

from rulebook.engine.chance import Chance, Faces
from rulebook.language.values import Fault, Value

MOST_OUTCOMES = 100_000
_MOST_ITEMS_LISTED = 20_000_000

Spread = tuple[list[tuple[list[Value], int]], int]  # each outcome with its weight, and the weights' total


class TooManyOutcomes(Fault):
    def __init__(self, kind: str) -> None:
        message = f"This {kind} has more than the limit of {MOST_OUTCOMES:,} outcomes, too many for exact odds."
        super().__init__(message, "estimate it with `rulebook simulate`, or start the question after it with `given`")


class Enumerated(Chance):
    """Code is run once for each path through its chance events, like the digits of an odometer."""

    def __init__(self) -> None:
        super().__init__()
        self._path: list[int] = []
        self._sizes: list[int] = []
        self.weight = self.total = 1  # the probability of the path so far

    def paths(self) -> Iterator[None]:
        """Yields before each run."""
        path, sizes = self._path, self._sizes
        path.clear()
        while True:
            sizes.clear()
            self.weight = self.total = 1
            yield
            while path and path[-1] + 1 == sizes[len(path) - 1]:
                path.pop()
            if not path:
                return
            path[-1] += 1

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        return self._next(_throws(options, count, kind))

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        return self._next(_draws(pile, count))

    def _next(self, spread: Spread) -> list[Value]:
        outcomes, total = spread
        event = len(self._sizes)
        self._sizes.append(len(outcomes))
        if event == len(self._path):
            self._path.append(0)
        values, weight = outcomes[self._path[event]]
        self.weight *= weight
        self.total *= total
        return values


@lru_cache(maxsize=32)
def _throws(faces: Faces, count: int, kind: str) -> Spread:
    """Rolls are sorted, so only how many dice show each face matters."""
    if count and len(faces) > MOST_OUTCOMES:
        raise TooManyOutcomes(kind)
    sides = Counter(faces if count else faces[:1])
    if comb(count + len(sides) - 1, count) > MOST_OUTCOMES:
        raise TooManyOutcomes(kind)
    outcomes = []
    for dice in combinations_with_replacement(sides, count):
        shown = Counter(dice)
        orders = factorial(count) // prod(map(factorial, shown.values()))
        outcomes.append((list(dice), orders * prod(sides[face] ** times for face, times in shown.items())))
    return outcomes, len(faces) ** count


@lru_cache(maxsize=32)
def _draws(pile: tuple[Value, ...], count: int) -> Spread:
    copies = Counter(pile)
    outcomes: list[tuple[list[Value], int]] = [([], 1)]
    listed = 0
    for _ in range(count):
        longer = []
        for drawn, weight in outcomes:
            longer += [([*drawn, card], weight * left) for card in copies if (left := copies[card] - drawn.count(card))]
            listed += len(copies) * (len(drawn) + 1)
            if len(longer) > MOST_OUTCOMES or listed > _MOST_ITEMS_LISTED:
                raise TooManyOutcomes("draw")
        outcomes = longer
    return outcomes, perm(len(pile), count)
