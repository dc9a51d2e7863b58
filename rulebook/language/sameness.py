"""Keeps apart values that Python calls equal but a game can tell apart: true and 1, and maps in different orders."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import is_
from typing import Generic, TypeVar

from rulebook.language.limits import weighed
from rulebook.language.values import Map, Unrepeated, Value, ordered, same

T = TypeVar("T")
Key = tuple[Value, ...]
are_plain = frozenset({int, str}).issuperset  # of types, whose equal values are identical


def signature(value: Value) -> Hashable:
    """A key that only identical values share."""
    return value if type(value) is int else repr(value)


def identical(first: Value, second: Value) -> bool:
    return first is second or (first == second and _equals_are_identical(first, second))


def _equals_are_identical(first: Value, second: Value) -> bool:
    if isinstance(first, tuple):
        for item, other in zip(first, second, strict=True):
            if item is not other and not _equals_are_identical(item, other):
                return False
        return True
    if isinstance(first, Map):
        return identical(tuple(first.items()), tuple(second.items()))
    return type(first) is type(second)


def tally(values: Sequence[Value]) -> list[tuple[Value, int]]:
    """Each different value with its number of copies, in order of first appearance."""
    found: dict[Hashable, tuple[Value, int]] = {}
    for value in values:
        first, copies = found.get(key := signature(value), (value, 0))
        found[key] = (first, copies + 1)
    return list(found.values())


def different(values: Sequence[Value] | Map) -> tuple[Value, ...]:
    """The first of any identical values."""
    unequal = tuple(dict.fromkeys(values))
    if len(unequal) == len(values) or are_plain(map(type, values)):
        return unequal
    return tuple(value for value, _ in tally(tuple(values)))


def different_options(values: tuple[Value, ...] | Map) -> tuple[Value, ...]:
    """`different`, paid for. Numbers and text cost nothing more than the pass over them that a choice pays for."""
    if type(values) is Unrepeated:
        return values
    if type(values) is tuple and are_plain(map(type, values)) and len(set(values)) == len(values):
        return values
    return different(weighed(values))


def in_fixed_order(values: Iterable[Value]) -> tuple[Value, ...]:
    """Sorted so that the order they came in leaves no trace, even among equal values."""
    items = tuple(values)
    return ordered(items if are_plain(map(type, items)) else sorted(items, key=repr))


def place_of(value: Value, options: Sequence[Value], names: Callable[[Value, Value], bool] = same) -> int | None:
    """Which option a value stands for: the identical one, or else the first that it `names`."""
    first = None
    for place, option in enumerate(options):
        if names(option, value):
            if identical(option, value):
                return place
            first = place if first is None else first
    return first


class StrictDict(Generic[T]):
    """A dict in which only an identical key finds an entry. It is quickest if keys share their very items."""

    def __init__(self) -> None:
        self._first: dict[Key, tuple[Key, T]] = {}
        self.lookalikes: dict[Hashable, T] = {}  # the entries whose key equals an earlier one

    def __len__(self) -> int:
        return len(self._first) + len(self.lookalikes)

    def get(self, key: Key) -> T | None:
        if (found := self._first.get(key)) is None:
            return None
        first, entry = found
        if all(map(is_, first, key)) or _equals_are_identical(first, key):
            return entry
        return self.lookalikes.get(signature(key))

    def setdefault(self, key: Key, entry: T) -> T:
        first, found = self._first.setdefault(key, (key, entry))
        if first is key or all(map(is_, first, key)) or _equals_are_identical(first, key):
            return found
        return self.lookalikes.setdefault(signature(key), entry)

    def clear(self) -> None:
        self._first.clear()
        self.lookalikes.clear()
