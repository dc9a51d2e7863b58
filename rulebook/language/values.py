"""The values that a game computes with. All are immutable, so a state can be hashed and copied for nothing."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rulebook.source.boards.model import BoardModel

# A number, truth value, text, Player, tuple or Map. Which one is known only while the game runs.
Value = Any
State = list[Value]

_MOST_SHOWN = 160


class Fault(Exception):
    """Something that an expression may not do. Whoever runs the expression adds the place."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message, self.hint = message, hint


class Player:
    __slots__ = ("base", "left", "name", "right", "seat")

    def __init__(self, name: str, seat: int, base: int) -> None:
        self.name = name
        self.seat = seat
        self.base = base  # where this player's variables start in the state
        self.left = self.right = self

    def __lt__(self, other: object) -> bool:
        return self.seat < other.seat if isinstance(other, Player) else NotImplemented

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        """Unlike any other value's, whatever the name, since keys are made from it."""
        return f"Player({self.name!r}, {self.seat})"


Seats = tuple[Player, ...]


class Map(dict[Value, Value]):
    """A dict that nothing changes once it is made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class BoardPosition(Map):
    """What each space of a board holds, by the space's name."""

    __slots__ = ("index", "model")
    model: BoardModel
    index: dict[Value, int] | None  # for each different content, the set of spaces that hold it; made when wanted

    @classmethod
    def of(cls, model: BoardModel, contents: Value) -> BoardPosition:
        position = cls(contents)
        position.model, position.index = model, None
        return position


class Unrepeated(tuple[Value, ...]):
    """A list that is known to have no item twice, so that a choice need not check."""

    __slots__ = ()


class Subset(tuple[Value, ...]):
    """A list made by `subsets`. An example may name it in any order."""

    __slots__ = ()


def kind_name(kind: type) -> str:
    if issubclass(kind, tuple):
        return "a list"
    if issubclass(kind, Fraction):
        return "an answer of `odds`"
    names = {bool: "a truth value", int: "a number", Player: "a player", Map: "a map", BoardPosition: "a board"}
    return names.get(kind, "text")


def written(value: Value) -> str:
    """The value as an example would write it, cut short if it is long."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, tuple):
        return f"[{_joined(map(written, value))}]"
    if isinstance(value, BoardPosition):
        return "{" + _joined(f"{space}: {written(item)}" for space, item in value.items() if item) + "}"
    if isinstance(value, Map):
        return "{" + _joined(f"{written(key)}: {written(item)}" for key, item in value.items()) + "}"
    return f'"{value[:_MOST_SHOWN]}"' if isinstance(value, str) else str(value)


def _joined(items: Iterable[str]) -> str:
    text = ""
    for item in items:
        if len(text) > _MOST_SHOWN:
            return f"{text}, …"
        text += f", {item}" if text else item
    return text


def wrong_kind(what: str, wanted: str, value: Value) -> Fault:
    message = f"{what} needs {wanted}, but got {kind_name(type(value))}: {written(value)}."
    return Fault(message, f"give it {wanted}")


def same(first: Value, second: Value) -> bool:
    """Equality for claims, in which true is not 1. A map may be claimed in any order."""
    if first != second:
        return False
    if isinstance(first, tuple):
        return all(map(same, first, second))
    if isinstance(first, Map):
        pairs = {key: (key, item) for key, item in second.items()}
        return all(same(pair, pairs[pair[0]]) for pair in first.items())
    return isinstance(first, bool) == isinstance(second, bool)


def reseated(value: Value, players: Seats) -> Value:
    """Players are known by their identity, so values can be compared only if they have the same ones."""
    if isinstance(value, Player):
        return players[value.seat]
    if isinstance(value, Map):
        items = reseated(tuple(value.items()), players)
        return BoardPosition.of(value.model, items) if isinstance(value, BoardPosition) else Map(items)
    return type(value)(reseated(item, players) for item in value) if isinstance(value, (tuple, list)) else value


def ordered(values: Iterable[Value]) -> tuple[Value, ...]:
    """Sorted, whatever the mix: numbers, then text, players, lists and maps."""
    items = tuple(values)
    try:
        return tuple(sorted(items))
    except TypeError:
        return tuple(sorted(items, key=rank))


def rank(value: Value) -> tuple[int, Value]:
    if isinstance(value, Player):
        return 2, value.seat
    if isinstance(value, tuple):
        return 3, tuple(map(rank, value))
    if isinstance(value, Map):
        return 4, sorted(map(rank, value.items()))
    return (0, value) if isinstance(value, (int, Fraction)) else (1, str(value))
