"""The source of chance that tries every outcome in turn."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations_with_replacement
from math import comb, factorial, perm, prod

from rulebook.engine.chance import Chance, Faces, Seeded
from rulebook.language.sameness import StrictDict, tally
from rulebook.language.values import Fault, Value

MOST_OUTCOMES = 100_000
_MOST_ITEMS_LISTED = 20_000_000
_MOST_SPREADS_KEPT = 64
_SAMPLES, _SAMPLES_DROPPED = 64, 4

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
        self._spreads: StrictDict[Spread] = StrictDict()
        self._luck: Seeded | None = None  # chooses the path, while paths are sampled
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

    def estimate_paths(self, run: Callable[[], object]) -> int:
        """A low estimate of how many paths `run` has, from a few random ones. It leaves `paths` where it was.

        The product of the sizes of one path's events is right on average (Knuth). The largest products are dropped,
        since one long path, as when a six earns another roll, says little about the others.
        """
        progress = self._path, self._sizes, self.weight, self.total
        self._luck, products = Seeded(0), []
        try:
            for _ in range(_SAMPLES):
                self._path, self._sizes = [], []
                run()
                products.append(prod(self._sizes))
        finally:
            self._path, self._sizes, self.weight, self.total = progress
            self._luck = None
        return sum(sorted(products)[:-_SAMPLES_DROPPED]) // _SAMPLES

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        key = (options, count, kind)
        return self._next(self._spreads.get(key) or self._kept(key, _throws(options, count, kind)))

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        key = (pile, count)
        return self._next(self._spreads.get(key) or self._kept(key, _draws(pile, count)))

    def _kept(self, key: Value, spread: Spread) -> Spread:
        if len(self._spreads) == _MOST_SPREADS_KEPT:
            self._spreads.clear()
        return self._spreads.setdefault(key, spread)

    def _next(self, spread: Spread) -> list[Value]:
        outcomes, total = spread
        event = len(self._sizes)
        self._sizes.append(len(outcomes))
        if event == len(self._path):
            self._path.append(self._luck.below(len(outcomes)) if self._luck else 0)
        values, weight = outcomes[self._path[event]]
        self.weight *= weight
        self.total *= total
        return values


def _throws(faces: Faces, count: int, kind: str) -> Spread:
    """Rolls are sorted, so only how many dice show each face matters."""
    if count and len(faces) > MOST_OUTCOMES:
        raise TooManyOutcomes(kind)
    sides, copies = zip(*tally(faces if count else faces[:1]), strict=True)
    if comb(count + len(sides) - 1, count) > MOST_OUTCOMES:
        raise TooManyOutcomes(kind)
    outcomes = []
    for dice in combinations_with_replacement(range(len(sides)), count):
        shown = Counter(dice)
        orders = factorial(count) // prod(map(factorial, shown.values()))
        weight = orders * prod(copies[side] ** times for side, times in shown.items())
        outcomes.append(([sides[side] for side in dice], weight))
    return outcomes, len(faces) ** count


def _draws(pile: tuple[Value, ...], count: int) -> Spread:
    kinds = tally(pile)
    outcomes: list[tuple[list[int], int]] = [([], 1)]
    listed = 0
    for _ in range(count):
        longer = []
        for drawn, weight in outcomes:
            lefts = (copies - drawn.count(kind) for kind, (_, copies) in enumerate(kinds))
            longer += [([*drawn, kind], weight * left) for kind, left in enumerate(lefts) if left]
            listed += len(kinds) * (len(drawn) + 1)
            if len(longer) > MOST_OUTCOMES or listed > _MOST_ITEMS_LISTED:
                raise TooManyOutcomes("draw")
        outcomes = longer
    return [([kinds[kind][0] for kind in drawn], weight) for drawn, weight in outcomes], perm(len(pile), count)
