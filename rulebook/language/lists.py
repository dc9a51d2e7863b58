"""The built-in functions on numbers, lists and seats."""

from collections import Counter
from math import prod
from operator import eq

from rulebook.language.limits import MOST_SUBSETS, OPERATION, check_length, meter, spend, weighed
from rulebook.language.sameness import are_plain, identical, in_fixed_order, place_of, tally
from rulebook.language.values import Fault, Map, Player, Subset, Value, ordered, written, wrong_kind


def need_list(function: str, value: Value) -> tuple[Value, ...]:
    if not isinstance(value, tuple):
        if not isinstance(value, Map):
            raise wrong_kind(f"`{function}`", "a list", value)
        value = tuple(value)
    items: tuple[Value, ...] = weighed(value)
    return items


def need_number(function: str, value: Value) -> int:
    if not isinstance(value, int):
        raise wrong_kind(f"`{function}`", "a number", value)
    return value


def length(values: Value) -> int:
    """How many items a list, map or text has.

    >>> length((4, 4, 6))
    3
    """
    if type(values) is not tuple and not isinstance(values, (tuple, Map, str)):
        raise wrong_kind("`len`", "a list", values)
    return len(values)


def _candidates(function: str, first: Value, others: tuple[Value, ...]) -> tuple[Value, ...]:
    values = need_list(function, (first, *others) if others else first)
    if not values:
        raise Fault(
            f"`{function}` was given an empty list.", f"give it something to fall back on: `{function}(x or [0])`"
        )
    return values


def smallest(first: Value, *others: Value) -> Value:
    """The least of a list, or of several values.

    >>> smallest((3, 1, 2)), smallest(5, 4)
    (1, 4)
    """
    return min(_candidates("min", first, others))


def largest(first: Value, *others: Value) -> Value:
    """The greatest of a list, or of several values.

    >>> largest((3, 1, 2)), largest(5, 4)
    (3, 5)
    """
    return max(_candidates("max", first, others))


def total(values: Value) -> int:
    """The numbers of a list, added up. True counts as 1.

    >>> total((1, 2, 3))
    6
    """
    items = need_list("sum", values)
    try:
        return sum(items)
    except TypeError:
        raise wrong_kind("`sum`", "a list of numbers only", values) from None


def any_of(values: Value) -> bool:
    """Whether at least one item is true.

    >>> any_of((0, 2)), any_of(())
    (True, False)
    """
    return any(need_list("any", values))


def all_of(values: Value) -> bool:
    """Whether no item is false.

    >>> all_of((0, 2)), all_of(())
    (False, True)
    """
    return all(need_list("all", values))


def absolute(number: Value) -> int:
    """A number without its sign.

    >>> absolute(-3)
    3
    """
    return abs(need_number("abs", number))


def in_order(values: Value) -> tuple[Value, ...]:
    """A list from least to greatest.

    >>> in_order((5, "star", 2))
    (2, 5, 'star')
    """
    items = need_list("sorted", values)
    spend(len(items) * len(items).bit_length())
    return ordered(items)


def count(values: Value, item: Value) -> int:
    """How often an item is in a list.

    >>> count((2, 5, 2), 2)
    2
    """
    return need_list("count", values).count(item)


def numbers(first: Value, last: Value) -> tuple[int, ...]:
    """The numbers from the first to the last, both included.

    >>> numbers(2, 4), numbers(3, 2)
    ((2, 3, 4), ())
    """
    check_length(max(need_number("numbers", last) - need_number("numbers", first) + 1, 0))
    return tuple(range(first, last + 1))


def without(values: Value, these: Value) -> tuple[Value, ...]:
    """A list with one copy taken out for each of these that it holds.

    >>> without((1, 5, 5, 6), (5, 1, 2))
    (5, 6)
    """
    if type(values) is tuple and isinstance(these, tuple) and are_plain(map(type, values + these)):
        spend(len(these) + len(values) * (len(these) // 2 + 1))
        left = list(values)
        for item in these:
            if item in left:
                left.remove(item)
        return tuple(left)
    allowance = meter.left
    left = list(need_list("without", values))
    weight = allowance - meter.left
    if not isinstance(these, tuple):
        raise Fault(wrong_kind("`without`", "a list to take out", these).message, "write `without(list, [item])`")
    for item in weighed(these):
        spend(weight if isinstance(item, (tuple, Map)) else len(left))
        if item in left:
            place = left.index(item)
            # Of equal items such as 1 and true, the one that was named goes.
            del left[place if identical(left[place], item) else place_of(item, left, eq) or 0]
    return tuple(left)


def subsets(values: Value) -> tuple[Subset, ...]:
    """Every different selection from a list, each sorted, from the empty one to the whole.

    >>> subsets((2, 1, 2))
    ((), (1,), (2,), (1, 2), (2, 2), (1, 2, 2))
    """
    items = in_fixed_order(in_order(need_list("subsets", values)))
    copies = tally(items)
    results = prod(number + 1 for _, number in copies)
    if results > MOST_SUBSETS:
        message = f"These {len(items):,} items have more subsets than the limit of {MOST_SUBSETS:,}."
        raise Fault(message, "choose from fewer items, or one item at a time")
    spend(results * (OPERATION + len(items) // 2))
    found: list[tuple[Value, ...]] = [()]
    for item, number in reversed(copies):
        found = [(item,) * taken + rest for taken in range(number, -1, -1) for rest in found]
    return tuple(map(Subset, sorted(found, key=len)))


def most_alike(values: Value) -> int:
    """The size of the largest group of equal items.

    >>> most_alike((2, 3, 3, 3, 6)), most_alike(())
    (3, 0)
    """
    return max(Counter(need_list("most_alike", values)).values(), default=0)


def distinct(values: Value) -> tuple[Value, ...]:
    """A list with only the first of any equal items.

    >>> distinct((5, 2, 5, 5))
    (5, 2)
    """
    return tuple(dict.fromkeys(need_list("distinct", values)))


def index_of(values: Value, item: Value) -> int:
    """Where an item first stands in a list, counted from 0.

    >>> index_of(("J", "Q", "K"), "K")
    2
    """
    if item not in (items := need_list("index_of", values)):
        raise Fault(f"{written(item)} is not in {written(items)}.", "check first, with `in`")
    return items.index(item)


def left_of(player: Value) -> Player:
    """The player who sits next, clockwise."""
    if not isinstance(player, Player):
        raise wrong_kind("`left_of`", "a player", player)
    return player.left


def right_of(player: Value) -> Player:
    """The player who sits next, anticlockwise."""
    if not isinstance(player, Player):
        raise wrong_kind("`right_of`", "a player", player)
    return player.right
