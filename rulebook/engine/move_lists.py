"""Long lists of options and moves, whose items are made only when asked for. Random play asks for one."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from rulebook.language.values import Value

R = TypeVar("R")
FEW = 16  # so many are quicker in a plain list


class Alone(Sequence[tuple[Value, ...]]):
    """Each option, as the only choice of a move."""

    def __init__(self, options: Sequence[Value]) -> None:
        self._options = options

    def __len__(self) -> int:
        return len(self._options)

    def __iter__(self) -> Iterator[tuple[Value]]:
        return zip(self._options)

    def __getitem__(self, place: Value) -> Value:
        return Alone(self._options[place]) if isinstance(place, slice) else (self._options[place],)


class MoveList(Sequence[tuple[R, tuple[Value, ...]]], Generic[R]):
    """Each rule with each of its options."""

    def __init__(self, legal: Mapping[R, Sequence[tuple[Value, ...]]]) -> None:
        self._legal = legal
        self._sizes = list(map(len, legal.values()))
        self._length = sum(self._sizes)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[tuple[R, tuple[Value, ...]]]:
        return ((rule, choices) for rule, options in self._legal.items() for choices in options)

    def __getitem__(self, place: Value) -> Value:
        if isinstance(place, slice):
            return list(self)[place]
        place = range(self._length)[place]  # from the end, if it is below 0
        for rule, size in zip(self._legal, self._sizes):  # noqa: B905 - `strict` would slow every random move
            if place < size:
                return rule, self._legal[rule][place]
            place -= size
        raise IndexError(place)
