"""Dice and cards that are biased towards rare outcomes, for searches.

An example only needs its outcomes to be possible, however unlikely they are.
"""

from collections import deque
from collections.abc import Iterable

from rulebook.engine.chance import Faces, Outcome, Seeded
from rulebook.language.values import Value, ordered


class StreakyChance(Seeded):
    """Often rolls dice that are alike, or all different, and draws cards that belong together."""

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        mood = self.below(4)
        if mood == 0 and count <= len(options) <= 100:
            return super().without_replacement(tuple(options), count)
        if mood == 1:
            options = tuple(super().with_replacement(options, 1 + self.below(3), kind))
        return super().with_replacement(options, count, kind)

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        if count > 1 and (mood := self.below(4)) < 2:  # neighbours share a suit, or a rank once they are sorted
            width = min(count + self.below(4), len(pile))
            start = self.below(len(pile) - width + 1)
            pile = (ordered(pile) if mood else pile)[start : start + width]
        return super().without_replacement(pile, count)


class EchoingChance(StreakyChance):
    """Repeats the outcomes given to `echo` where they are possible. With `vary`, one value among them is changed."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._earlier: deque[Outcome] = deque()
        self._varied: Outcome | None = None

    def echo(self, outcomes: Iterable[Outcome], vary: bool = False) -> None:
        self._earlier = deque(outcomes)
        self._varied = self._earlier[self.below(len(self._earlier))] if vary and self._earlier else None

    def _kept(self, count: int) -> list[Value]:
        if not self._earlier:
            return []
        outcome = self._earlier.popleft()
        values = list(outcome.values)
        if outcome is self._varied and values:
            old = values.pop(self.below(len(values)))
            if type(old) is int and self.below(2):  # a small step is likelier to close a small distance
                values.append(old + (1 + self.below(1 << self.below(6))) * (1 - 2 * self.below(2)))
        return values[:count]

    def with_replacement(self, options: Faces, count: int, kind: str) -> list[Value]:
        kept = [value for value in self._kept(count) if value in options]
        return kept + super().with_replacement(options, count - len(kept), kind)

    def without_replacement(self, pile: tuple[Value, ...], count: int) -> list[Value]:
        left = list(pile)
        kept = [left.pop(left.index(value)) for value in self._kept(count) if value in left]
        return kept + super().without_replacement(tuple(left), count - len(kept))
