"""What compiled code calls to read a card's columns, and to deal, move and choose cards."""

from typing import Protocol

from rulebook.language.boards.position import region_named
from rulebook.language.limits import check_length, spend, weighed
from rulebook.language.lists import without
from rulebook.language.operations import with_item
from rulebook.language.values import BoardPosition, Fault, Map, Player, Value, written, wrong_kind

Pile = tuple[Value, ...]


class CardColumn(dict[Value, Value]):
    """Each card's value in one column. It is empty for a name that only maps have."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __missing__(self, owner: Value) -> Value:
        if isinstance(owner, Player):
            raise Fault(f"A player has no `{self.name}`.", "it belongs to a card or a map")
        if isinstance(owner, tuple):
            hint = (
                f"read it from each card, as in `sum(c.{self.name} for c in hand)`, or from one: `hand[0].{self.name}`"
            )
            raise Fault(f"{written(owner)} is a list, and has no `{self.name}`.", hint)
        hint = f"these have one: {written(tuple(self))}" if self else "only a map or a card from a sheet has one"
        raise Fault(f"{written(owner)} has no `{self.name}`.", hint)


def dotted(owner: Value, column: CardColumn) -> Value:
    """`owner.name`, for a card or a map."""
    if type(owner) is str:
        return column[owner]
    if type(owner) is BoardPosition:
        return region_named(owner, column.name)
    if isinstance(owner, Map):
        if column.name not in owner:
            raise Fault(f"The map has no key `{column.name}`.", f"its keys are {written(tuple(owner))}")
        return owner[column.name]
    return column[owner] if type(owner) is int else column.__missing__(owner)


def with_key(owner: Value, name: str, value: Value) -> Value:
    if not isinstance(owner, Map):
        raise wrong_kind(f"Setting `.{name}`", "a map", owner)
    return with_item(owner, name, value)


class _Dealer(Protocol):
    def draw(self, pile: Value, count: Value) -> Pile: ...


def _pile(word: str, value: Value) -> Pile:
    if not isinstance(value, tuple):
        hint = "start the variable as [], even for one card"
        if word == "move":
            hint = "to move one card of a pile, write `move card from hand to discard`"
        raise Fault(wrong_kind(f"`{word}`", "a list", value).message, hint)
    return value


def dealt(chance: _Dealer, count: Value, deck: Value, discards: Value = None) -> tuple[Pile, Pile, Value]:
    """The cards, what is left of the deck, and the discards. These refill the deck only once it has run out."""
    deck, first = _pile("deal", deck), tuple[Value, ...]()
    if type(count) is not int:
        raise Fault(wrong_kind("`deal`", "a number", count).message, "for cards that you name, use `move`")
    most = len(deck) + (0 if discards is None else len(_pile("reshuffling", discards)))
    if not 0 <= count <= most:
        hint = "end the game first, add `reshuffling discard`, or deal what there is: `deal min(2, len(deck)) from …`"
        raise Fault(f"{count:,} cannot be dealt from a pile of {most}.", hint if count > 0 else "use `max(0, …)`")
    if count > len(deck):
        first = chance.draw(deck, len(deck)) if deck else ()
        deck, discards = discards, ()
    cards = chance.draw(deck, count - len(first))
    return first + cards, without(deck, cards), discards


def moved(cards: Value, source: Value) -> tuple[Pile, Pile]:
    """The cards, and what is left. `cards` is one card, which may itself be a list, or else a list of them."""
    if type(cards) is str and type(source) is tuple and cards in source:  # one card, by its name
        spend(len(left := list(source)))
        left.remove(cards)
        return (cards,), tuple(left)
    source = _pile("from", source)
    spend(len(source))
    is_list = isinstance(cards, tuple) and weighed(cards) not in weighed(source)
    taken = tuple(cards) if is_list else (cards,)
    rest = without(source, taken)
    if len(rest) + len(taken) > len(source):
        message = f"{written(without(taken, source)[0])} cannot be moved from {written(source)}: it is not there."
        raise Fault(message, "choose it from that list, or check first with `in`")
    return taken, rest


def laid_on(pile: Value, cards: Value) -> Value:
    if type(pile) is not tuple or type(cards) is not tuple:
        pile, cards = _pile("to", pile), _pile("move", cards)
    check_length(len(pile) + len(cards))
    return pile + cards
