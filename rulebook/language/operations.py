"""What compiled code calls for the operators that Python alone would get wrong, or let run away."""

from collections.abc import Iterable

from rulebook.language.boards.position import contents, part_of, with_contents
from rulebook.language.limits import OPERATION, bounded, check_length, meter, spend, weighed
from rulebook.language.values import BoardPosition, Fault, Map, Player, Value, kind_name, written, wrong_kind
from rulebook.locale.printed_names import value_in_prose
from rulebook.source.boards.model import RegionSpaces


def add(first: Value, second: Value) -> Value:
    if isinstance(first, tuple):
        if not isinstance(second, tuple):
            message = f"A list can be joined only to another list, not to {kind_name(type(second))}."
            raise Fault(message, "put the item in brackets: `list + [item]`")
        check_length(len(first) + len(second))
    elif isinstance(first, str) and isinstance(second, str):
        check_length(len(first) + len(second), "text")
        if first[-1:].isspace() or second[:1].isspace():  # words are being joined, and not the parts of a name
            return value_in_prose(first) + value_in_prose(second)
    return first + second


def multiply(first: Value, second: Value) -> Value:
    repeated, times = (second, first) if isinstance(first, int) else (first, second)
    if isinstance(repeated, (tuple, str)) and isinstance(times, int):
        check_length(len(repeated) * max(times, 0), "list" if isinstance(repeated, tuple) else "text")
    return bounded(first * second)


def remainder(first: Value, second: Value) -> Value:
    if not isinstance(first, int):  # on text, Python's % would format it
        raise wrong_kind("`%`", "numbers", first)
    return first % second


def contains(item: Value, container: Value) -> bool:
    kind = type(item)
    is_quick = kind is int or (kind is tuple and len(item) == 2 and type(item[0]) is int and type(item[1]) is int)
    if is_quick and type(container) is tuple and len(container) <= OPERATION:
        return item in container  # a number or a cell in a short list: the loop around it has paid for that
    if isinstance(container, str):
        if not isinstance(item, str):
            raise wrong_kind("`in` with text on its right", "text on its left", item)
    elif not isinstance(container, (tuple, Map)):
        raise wrong_kind("`in`", "a list", container)
    elif not is_quick and isinstance(item, (tuple, Map)):
        weighed(item if isinstance(container, Map) else container)
    spend(len(container))
    return item in container


def item_at(container: Value, key: Value) -> Value:
    if (
        type(key) is int
        and (type(container) is tuple or type(container) is str)
        and -len(container) <= key < len(container)
    ):
        return container[key]
    if type(container) is BoardPosition:
        return container[key] if type(key) is str and key in container else contents(container, key)
    if type(container) is RegionSpaces and type(key) is Player:
        return part_of(container, key)
    if isinstance(container, Map):
        if weighed(key) not in container:
            raise Fault(f"The map has no key {written(key)}.", f"its keys are {written(tuple(container))}")
    else:
        _check_index(container, key)
    return container[key]


def _check_index(container: Value, index: Value) -> None:
    if not isinstance(container, (tuple, str)):
        raise wrong_kind("`[ ]`", "a list or a map", container)
    if not isinstance(index, int):
        raise wrong_kind("A list's `[ ]`", "a number", index)
    if not -len(container) <= index < len(container):
        hint = f"items count from 0, so the last is {len(container) - 1}" if container else "check that it is not empty"
        raise Fault(f"There is no item {index} in {written(container)}.", hint)


def sliced(container: Value, start: Value, stop: Value, step: Value) -> Value:
    if not isinstance(container, (tuple, str)):
        raise wrong_kind("A slice", "a list", container)
    for bound in (start, stop, step):
        if bound is not None and not isinstance(bound, int):
            raise wrong_kind("A slice", "numbers", bound)
    if step == 0:
        raise Fault("A slice cannot step by 0.", "leave the step out")
    spend(len(container))
    return container[start:stop:step]


def with_item(container: Value, key: Value, item: Value) -> Value:
    if type(container) is BoardPosition:
        return with_contents(container, key, item)
    if isinstance(container, Map):
        spend(len(container))
        return Map({**container, weighed(key): item})
    if not isinstance(container, tuple):
        raise wrong_kind("Setting an item", "a list or a map", container)
    _check_index(container, key)
    spend(len(container))
    items = list(container)
    items[key] = item
    return tuple(items)


def make_map(pairs: Iterable[tuple[Value, Value]]) -> Map:
    return Map((weighed(key), item) for key, item in pairs)


def each(values: Value, ticks: int) -> Value:
    """What a loop runs over, paid for in advance."""
    if type(values) is not tuple and not isinstance(values, (tuple, Map)):
        fault = wrong_kind("`for`", "a list", values)
        raise Fault(fault.message, "to count, use `numbers(1, n)`") if isinstance(values, int) else fault
    meter.left -= len(values) * ticks
    if meter.left < 0:
        spend(0)
    return values


def unpacked(values: Value, count: int) -> Value:
    if not isinstance(values, tuple) or len(values) != count:
        raise Fault(f"{written(values)} cannot be shared out among {count} names.", f"give a list of {count} items")
    return values


def as_player(value: Value) -> Player:
    if type(value) is not Player:
        raise wrong_kind("This", "a player", value)
    return value


def as_players(value: Value) -> Value:
    if not isinstance(value, tuple) or not all(type(item) is Player for item in value):
        raise Fault(f"`winners` must be a list of players, not {written(value)}.", "write `winners = [player]`")
    check_length(len(value))
    return value
