"""The limits that keep any game, however it is written, from hanging or filling memory."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulebook.language.values import BoardPosition, Fault, Map, Player, Value, wrong_kind

MOST_OPERATIONS = 1_000_000
MOST_ITEMS = 10_000
MOST_SUBSETS = 65_536
MOST_DICE = 100
MOST_DEPTH = 8
MOST_STORED_ITEMS = 100_000
LARGEST_NUMBER = 10**18
_LEAST_NUMBER = -LARGEST_NUMBER
SMALL = 10**9  # CPython compares numbers below 2^30 fastest
MOST_TERM_DEPTH = 32
_ALWAYS_FIT = frozenset({str, bool, Player, BoardPosition})  # what a board holds was checked as it was put there

# Work is counted in ticks. Passing over one item inside a built-in function is a tick; a loop's turn is an operation.
OPERATION = 16
ALLOWANCE = MOST_OPERATIONS * OPERATION


class Meter:
    """The work left to the step that is running. Steps never overlap, so one meter serves the process."""

    __slots__ = ("_earlier", "_refills", "left")

    def __init__(self) -> None:
        self.left = ALLOWANCE
        self._earlier = 0
        self._refills = True

    def restart(self) -> None:
        if self._refills:
            self._earlier += ALLOWANCE - self.left + OPERATION
            self.left = ALLOWANCE

    @contextmanager
    def as_one_step(self) -> Iterator[None]:
        """All the work inside shares one allowance: `restart` does nothing."""
        self.restart()
        self._refills = False
        try:
            yield
        finally:
            self._refills = True

    @contextmanager
    def aside(self) -> Iterator[None]:
        """For work that the cache may spare, which must not count against whatever asked for it."""
        reading = self.left, self._earlier
        try:
            yield
        finally:
            self.left, self._earlier = reading

    @property
    def operations(self) -> int:
        """All the work done so far; the difference of two readings measures a stretch of play."""
        return (self._earlier + ALLOWANCE - self.left) // OPERATION


meter = Meter()


def spend(ticks: int) -> None:
    meter.left -= ticks
    if meter.left < 0:
        meter.left = 0
        raise Fault(
            f"One step takes more than the limit of {MOST_OPERATIONS:,} operations.",
            "look for loops inside loops, or choices that multiply",
        )


def weighed(value: Value) -> Value:
    """Pays for a pass over the whole of a value. Lists share their parts, so a cheap one can be vast."""
    if isinstance(value, tuple):
        ticks = len(value) + 4
        for item in value:
            if (kind := type(item)) is int:
                continue
            if kind is str:
                ticks += len(item) // 64 + 2
            elif kind is tuple and len(item) == 2 and type(item[0]) is int and type(item[1]) is int:
                ticks += 6  # a cell, without the call
            else:
                weighed(item)
        meter.left -= ticks
        if meter.left < 0:
            spend(0)
    elif isinstance(value, Map):
        weighed(tuple(value.items()))
    else:
        spend(len(value) // 64 + 2 if isinstance(value, str) else 2)
    return value


def check_length(length: int, what: str = "list") -> None:
    if length > MOST_ITEMS:
        raise Fault(f"This makes a {what} of length {length:,}; the limit is {MOST_ITEMS:,}.", "make it shorter")
    spend(length)


def bounded(value: Value) -> Value:
    if type(value) is int and not _LEAST_NUMBER <= value <= LARGEST_NUMBER:
        raise Fault("This number is past the limit of 10^18.", "look for a number that keeps growing")
    return value


def stored(value: Value) -> Value:
    """The value, if it is fit to be kept in the state."""
    if type(value) is tuple and len(value) <= OPERATION:  # most are a few dice, cards or cells
        for item in value:
            if type(item) is str:
                continue
            if type(item) is tuple and len(item) == 2 and type(item[0]) is type(item[1]) is int:
                item = abs(item[0]) + abs(item[1])
            if not (type(item) is int and -SMALL < item < SMALL):
                break
        else:
            return value
    elif type(value) in _ALWAYS_FIT:
        return value
    spend(_count_items(value, 0, 0))
    return value


def _count_items(value: Value, depth: int, counted: int) -> int:
    if not isinstance(value, (tuple, Map)):
        if not isinstance(bounded(value), (int, str, Player)):
            raise wrong_kind("A variable", "a value without inline dice, page numbers or odds", value)
        return counted
    counted += len(value)
    if depth >= MOST_DEPTH:
        raise Fault(f"This value is nested past the limit of {MOST_DEPTH} deep.", "is a list being put inside itself?")
    if counted > MOST_STORED_ITEMS:
        raise Fault(f"This value holds more than the limit of {MOST_STORED_ITEMS:,} items.", "keep less in it")
    for item in value if isinstance(value, tuple) else (*value, *value.values()):
        if type(item) not in _ALWAYS_FIT and not (type(item) is int and _LEAST_NUMBER <= item <= LARGEST_NUMBER):
            counted = _count_items(item, depth + 1, counted)
    return counted
