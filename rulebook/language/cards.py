"""What compiled code calls to read a card's columns, and to deal, move and choose cards."""

from collections.abc import Iterator
from itertools import combinations
from math import comb
from typing import Protocol

from rulebook.language.limits import MOST_SUBSETS, OPERATION, spend, weighed
from rulebook.language.lists import in_order, need_list, without
from rulebook.language.operations import add, with_item
from rulebook.language.sameness import in_fixed_order, tally
from rulebook.language.values import Fault, Map, Player, Subset, Value, written, wrong_kind

Pile = tuple[Value, ...]


class CardColumn(dict[Value, Value]):
    """Each card's value in one column. It is empty for a name that only maps have."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, owner: Value) -> Value:
        if isinstance(owner, Player):
            raise Fault(f"A player has no `{self.name}`.", "it belongs to a card or a map")
        hint = f"these have one: {written(tuple(self))}" if self else "only a map or a card from a sheet has one"
        raise Fault(f"{written(owner)} has no `{self.name}`.", hint)


def dotted(owner: Value, column: CardColumn) -> Value:
    """`owner.name`, for a card or a map."""
    if isinstance(owner, Map):
        if column.name not in owner:
            raise Fault(f"The map has no key `{column.name}`.", f"its keys are {written(tuple(owner))}")
        return owner[column.name]
    return column[owner] if type(owner) in (int, str) else column.__missing__(owner)


def with_key(owner: Value, name: str, value: Value) -> Value:
    if not isinstance(owner, Map):
        raise wrong_kind(f"Setting `.{name}`", "a map", owner)
    return with_item(owner, name, value)


class _Dealer(Protocol):
    def draw(self, pile: Value, count: Value) -> Pile: ...


def _pile(word: str, value: Value) -> Pile:
    if not isinstance(value, tuple):
        raise Fault(wrong_kind(f"`{word}`", "a list", value).message, "start the variable as [], even for one card")
    return value


def dealt(chance: _Dealer, count: Value, deck: Value, discards: Value = None) -> tuple[Pile, Pile, Value]:
    """The cards, what is left of the deck, and the discards. These refill the deck only once it has run out."""
    deck, first = _pile("deal", deck), tuple[Value, ...]()
    if type(count) is not int:
        raise Fault(wrong_kind("`deal`", "a number", count).message, "for cards that you name, use `move`")
    if discards is not None and count > len(deck):
        first = chance.draw(deck, len(deck)) if deck else ()
        deck, discards = _pile("reshuffling", discards), ()
    cards = chance.draw(deck, count - len(first))
    return first + cards, without(deck, cards), discards


def moved(cards: Value, source: Value) -> tuple[Pile, Pile]:
    """The cards, and what is left. `cards` is one card, which may itself be a list, or else a list of them."""
    source = _pile("move", source)
    spend(len(source))
    is_list = isinstance(cards, tuple) and weighed(cards) not in weighed(source)
    taken = tuple(cards) if is_list else (cards,)
    left = without(source, taken)
    if len(left) + len(taken) > len(source):
        message = f"{written(without(taken, source)[0])} cannot be moved from {written(source)}: it is not there."
        raise Fault(message, "choose it from that list, or check first with `in`")
    return taken, left


def laid_on(pile: Value, cards: Value) -> Value:
    return add(_pile("to", pile), _pile("move", cards))


def selections(options: Value, counts: Value) -> tuple[Subset, ...]:
    """Every different way to choose so many, each sorted. `counts` is a number, or a list of numbers.

    >>> selections((3, 1, 3), 2), selections((1, 2), (0, 1))
    (((1, 3), (3, 3)), ((), (1,), (2,)))
    """
    sizes = weighed(counts) if isinstance(counts, tuple) else (counts,)
    if not all(type(size) is int and size >= 0 for size in sizes):
        raise wrong_kind("`count`", "a number from 0 up, or a list of them", counts)
    items = in_fixed_order(in_order(need_list("from", options)))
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


def _among_copies(copies: list[tuple[Value, int]], size: int, total: int) -> Iterator[Pile]:
    waiting: list[tuple[Pile, int, int]] = [((), 0, total)]  # what is taken, the next kind, and the items left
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
