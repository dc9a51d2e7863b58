"""Finds which things in one version are which in the other."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from rulebook.document.errata.marking import Gist

T = TypeVar("T")
_LEAST_LIKENESS = 0.6


def paired(
    old: Sequence[T], new: Sequence[T], signs: Callable[[T], Sequence[Hashable]], words: Callable[[T], Gist]
) -> Iterator[tuple[T | None, T | None]]:
    """In the new order, with what has gone after the thing that it followed.

    `signs` identify a thing, the surest first; an empty one is passed over. The rest go by how alike their words are.
    """
    old_signs, new_signs = list(map(signs, old)), list(map(signs, new))
    partners: dict[int, int] = {}  # the new place for each old one

    def unpaired() -> tuple[list[int], list[int]]:
        taken = set(partners.values())
        return [was for was in range(len(old)) if was not in partners], [i for i in range(len(new)) if i not in taken]

    for rank in range(len(old_signs[0]) if old else 0):
        left, right = unpaired()
        waiting = defaultdict[Hashable, deque[int]](deque)
        for was in left:
            waiting[old_signs[was][rank]].append(was)
        for now in right:
            if (sign := new_signs[now][rank]) and waiting[sign]:
                partners[waiting[sign].popleft()] = now
    left, right = unpaired()
    partners |= _most_alike({was: words(old[was]) for was in left}, {now: words(new[now]) for now in right})

    earlier, gone, after = {now: was for was, now in partners.items()}, defaultdict[int, list[T]](list), -1
    for was, thing in enumerate(old):
        after = partners.get(was, after)
        gone[after] += [] if was in partners else [thing]
    yield from ((thing, None) for thing in gone[-1])
    for now, thing in enumerate(new):
        yield old[earlier[now]] if now in earlier else None, thing
        yield from ((lost, None) for lost in gone[now])


def _most_alike(old: dict[int, Gist], new: dict[int, Gist]) -> dict[int, int]:
    candidates, matcher = [], SequenceMatcher[str](None, autojunk=False)
    for now, after in new.items():
        matcher.set_seq2(after)
        for was, before in old.items() if after else ():
            matcher.set_seq1(before)
            if matcher.quick_ratio() >= _LEAST_LIKENESS and (likeness := matcher.ratio()) >= _LEAST_LIKENESS:
                candidates.append((-likeness, was, now))
    partners: dict[int, int] = {}
    for _, was, now in sorted(candidates):
        if was not in partners and now not in partners.values():
            partners[was] = now
    return partners
