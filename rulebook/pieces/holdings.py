"""The pieces that a part holds, and how two lists of them differ."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from enum import Enum
from itertools import compress

from rulebook.core.records import Record
from rulebook.engine.trace import Frame
from rulebook.language.sameness import signature
from rulebook.language.values import Value
from rulebook.pieces.marks import UNMARKED, Marking


class Family(Enum):
    """A piece can move only to a part that holds its family."""

    DICE = "dice"
    SPARE_DICE = "dice with no face, which any die can become"
    FLAT = "cards, tiles and tokens"
    PAWNS = "pawns"


class Holding(Record):
    """One piece in a part."""

    family: Family
    value: Value
    place: Hashable = None  # a cell or a space. In a row, pieces may shift without having moved
    marking: Marking = UNMARKED
    is_fresh: bool = False  # it was rolled in this panel

    @property
    def piece(self) -> Hashable:
        """The same for two copies of a piece, wherever they are."""
        return self.family, signature(self.value)

    @property
    def key(self) -> Hashable:
        return self.family, signature(self.value), self.place


def among(holdings: Iterable[Holding], others: Iterable[Holding]) -> list[bool]:
    """For each, whether one of the others is the same. Each of those answers for one copy."""
    left, found = Counter(other.key for other in others), []
    for holding in holdings:
        found.append(left[key := holding.key] > 0)
        left[key] -= 1
    return found


def also_in(holdings: Sequence[Holding], others: Iterable[Holding]) -> list[Holding]:
    return list(compress(holdings, among(holdings, others)))


def apart_from(holdings: Sequence[Holding], others: Iterable[Holding]) -> list[Holding]:
    return [holding for holding, is_found in zip(holdings, among(holdings, others), strict=True) if not is_found]


def rolled_in(frame: Frame) -> list[Holding]:
    return [Holding(Family.DICE, value) for item in frame.chance if item.kind == "roll" for value in item.values]


def paired(before: Sequence[Holding], after: Sequence[Holding]) -> dict[int, int]:
    """For each place in `after` whose piece was there before, its place then.

    The ends are paired first, so that of two equal pieces the one that was added is the one that is new.
    """
    old, new = [holding.key for holding in before], [holding.key for holding in after]
    start, end, shorter = 0, 0, min(len(old), len(new))
    while start < shorter and old[start] == new[start]:
        start += 1
    while start + end < shorter and old[-1 - end] == new[-1 - end]:
        end += 1
    pairs = {place: place for place in range(start)}
    pairs |= {len(new) - back: len(old) - back for back in range(1, end + 1)}
    waiting: dict[Hashable, list[int]] = {}
    for place in reversed(range(start, len(old) - end)):
        waiting.setdefault(old[place], []).append(place)
    for place in range(start, len(new) - end):
        if waiting.get(new[place]):
            pairs[place] = waiting[new[place]].pop()
    return pairs
