"""Reads a game's values as pieces."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rulebook.language.prose import pieces_of
from rulebook.language.sameness import signature
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value
from rulebook.locale.printed_names import printed_value


def face_of(value: Value) -> int | str:
    if type(value) is int:
        return value
    if type(value) is str:
        return printed_value(value)
    if isinstance(value, tuple) and not rank_and_suit(value):
        return " ".join(str(face_of(part)) for part in value)
    return "".join(map(str, pieces_of(value)))


def as_pieces(value: Value) -> tuple[Value, ...]:
    """A list stays as it is. One piece, such as 5 or [7, "♠"], becomes a list of one."""
    return value if isinstance(value, tuple) and not rank_and_suit(value) else (value,)


def holds(whole: Iterable[Value], part: Iterable[Value]) -> bool:
    return not Counter(map(signature, part)) - Counter(map(signature, whole))


def without(values: Iterable[Value], taken: Iterable[Value]) -> list[Value]:
    """Each of `taken` takes away one copy."""
    items = list(values)
    places = places_of(items, taken)
    return [value for place, value in enumerate(items) if place not in places]


def places_of(values: Sequence[Value], wanted: Iterable[Value]) -> frozenset[int]:
    """Of several copies, the first are found."""
    left = Counter(map(signature, wanted))
    places = []
    for place, key in enumerate(map(signature, values) if left else ()):
        if left[key] > 0:
            left[key] -= 1
            places.append(place)
    return frozenset(places)
