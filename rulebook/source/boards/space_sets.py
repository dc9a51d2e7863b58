"""Sets of spaces as whole numbers, a bit to a space, so that one shift takes a step from all of them at once."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import getitem
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulebook.source.boards.model import SpaceList, Step

Shifts = tuple[tuple[int, int], ...]  # each distance between two bits, with the lower bits of the steps that span it
_MOST_REMEMBERED = 64


class SpaceSets:
    def __init__(self, names: SpaceList, ways: Sequence[Sequence[Step]]) -> None:
        """Each of `ways` is the steps of one straight direction."""
        self.bits = {name: 1 << place for place, name in enumerate(names)}
        self._places = {name: place for place, name in enumerate(names)}
        self._by_byte = [_selections(names[first : first + 8]) for first in range(0, len(names), 8)]
        self._joins = self._shifts(step for way in ways for step in way)
        self.join_count = len(self._joins)
        self._last_named: tuple[int, SpaceList] = 0, ()
        self._last_spread: dict[int, int] = {}
        self._ways = [
            (
                self._shifts(step for step in way if self._rises(step)),
                self._shifts(step for step in way if not self._rises(step)),
            )
            for way in ways
        ]

    def _rises(self, step: Step) -> bool:
        return self._places[step[0]] < self._places[step[1]]

    def _shifts(self, steps: Iterable[Step]) -> Shifts:
        found: dict[int, int] = {}
        for step in steps:
            low, high = sorted(map(self._places.__getitem__, step))
            found[high - low] = found.get(high - low, 0) | 1 << low
        return tuple(found.items())

    def names(self, spaces: int) -> SpaceList:
        """In the board's order."""
        return sum(map(getitem, self._by_byte, spaces.to_bytes(len(self._by_byte), "little")), ())

    def dwindling_names(self, spaces: int) -> SpaceList:
        """`names`, for a set that is often the last one less a space, as the empty spaces are."""
        last, names = self._last_named
        if (gone := last ^ spaces) & last and not gone & (gone - 1):
            place = (last & (gone - 1)).bit_count()
            names = names[:place] + names[place + 1 :]
        elif gone:
            names = self.names(spaces)
        self._last_named = spaces, names
        return names

    def beside(self, spaces: int) -> int:
        found = 0
        for distance, lower in self._joins:
            found |= (spaces & lower) << distance | (spaces >> distance) & lower
        return found

    def spread(self, starts: int, through: int) -> int:
        """All that is joined to `starts` within `through`.

        Pieces are mostly added, so it goes on from the last answer for these starts, if that still stands.
        """
        found = self._last_spread.get(starts, 0)
        found = edge = starts & through | (0 if found & ~through else found)
        while edge := self.beside(edge) & through & ~found:
            found |= edge
        if len(self._last_spread) > _MOST_REMEMBERED:
            self._last_spread.clear()
        self._last_spread[starts] = found
        return found

    def past(self, starts: int, over: int) -> tuple[int, int]:
        """Where straight lines from `starts` come to after one or more of `over`, and how many shifts that took."""
        found = shifts = 0
        for rising, falling in self._ways:
            edge, is_past = starts, False
            while edge:
                reached = 0
                for distance, lower in rising:
                    reached |= (edge & lower) << distance
                for distance, lower in falling:
                    reached |= (edge >> distance) & lower
                if is_past:
                    found |= reached
                edge, is_past = reached & over, True
                shifts += len(rising) + len(falling)
        return found, shifts


def _selections(names: SpaceList) -> list[SpaceList]:
    """What each value of a byte stands for."""
    found: list[SpaceList] = [()]
    for name in names:
        found += [(*earlier, name) for earlier in found]
    return found
