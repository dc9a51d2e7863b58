"""The ways to choose so many items from a list."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from rulebook.language.limits import MOST_SUBSETS, OPERATION, spend, weighed
from rulebook.language.lists import in_order, need_list
from rulebook.language.sameness import different, in_fixed_order, tally
from rulebook.language.values import Fault, Subset, Value, wrong_kind


class Combinations(Sequence[Subset]):
    """Of items that all differ. Any one is found without listing the others, which is all that random play needs."""

    def __init__(self, items: tuple[Value, ...], size: int) -> None:
        self._items, self._size, self._length = items, size, comb(len(items), size)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Subset]:
        return map(Subset, combinations(self._items, self._size))

    def __getitem__(self, place: Value) -> Value:
        if isinstance(place, slice):
            return list(self)[place]
        place, taken = range(self._length)[place], list[Value]()
        for passed, item in enumerate(self._items, 1):
            if len(taken) == self._size:
                break
            with_item = comb(len(self._items) - passed, self._size - len(taken) - 1)
            if place < with_item:
                taken.append(item)
            else:
                place -= with_item
        return Subset(taken)


def selections(options: Value, counts: Value) -> Sequence[Subset]:
    """Every different way to choose so many, each sorted. `counts` is a number, or a list of numbers.

    >>> selections((3, 1, 3), 2), selections((1, 2), (0, 1))
    (((1, 3), (3, 3)), ((), (1,), (2,)))
    """
    sizes = weighed(counts) if isinstance(counts, tuple) else (counts,)
    if not all(type(size) is int and size >= 0 for size in sizes):
        raise wrong_kind("`count`", "a number from 0 up, or a list of them", counts)
    items = in_fixed_order(in_order(need_list("from", options)))
    if len(sizes) == 1 and len(different(items)) == len(items) and comb(len(items), sizes[0]) <= MOST_SUBSETS:
        spend(len(ways := Combinations(items, sizes[0])) * (sizes[0] + 1))
        return ways
    copies, found = tally(items), list[Subset]()
    for size in (size for size in sorted(set(sizes)) if size <= len(items)):
        is_quick = len(copies) == len(items) and comb(len(items), size) <= MOST_SUBSETS
        for selection in combinations(items, size) if is_quick else _among_copies(copies, size, len(items)):
            found.append(Subset(selection))
            if len(found) > MOST_SUBSETS:
                message = f"There are more than the limit of {MOST_SUBSETS:,} ways to choose {size} of {len(items):,}."
                raise Fault(message, "choose from fewer items, or one item at a time")
        spend(len(found) * (size + 1))
    return tuple(found)


def _among_copies(copies: list[tuple[Value, int]], size: int, total: int) -> Iterator[tuple[Value, ...]]:
    waiting: list[tuple[tuple[Value, ...], int, int]] = [
        ((), 0, total)
    ]  # what is taken, the next kind, and the items left
    while waiting:
        taken, kind, left = waiting.pop()
        spend(OPERATION + len(taken))
        if len(taken) == size:
            yield taken
            continue
        item, number = copies[kind]
        wanted = size - len(taken)
        for more in range(max(wanted - (left - number), 0), min(number, wanted) + 1):
            waiting.append((taken + (item,) * more, kind + 1, left - number))
