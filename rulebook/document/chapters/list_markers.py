"""Recognises the bullet, number or letter that starts an item of a list."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from rulebook.document.chapters.passages import TypedBlock

_ITEM = re.compile(r" *(?:(?P<bullet>[-*+•])|(?P<count>[0-9]{1,9}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})(?P<end>[.)]))(?= |$)")
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = [tens * "x" + unit for tens in range(4) for unit in _UNITS][1:]
_SERIES = {
    "a": list(ascii_lowercase),
    "A": list(ascii_lowercase.upper()),
    "i": _ROMAN,
    "I": [numeral.upper() for numeral in _ROMAN],
}
_LONGEST_FIRST_ITEM = 3000  # of a lettered list, in characters


class ListMarker(NamedTuple):
    mark: str  # the bullet, or the way in which the list's first item would be marked, such as `1.` or `a)`
    number: int | None
    end: int


def list_marker(line: str, previous: TypedBlock | None, text: str, start: int) -> ListMarker | None:
    """`line` stands at `start` in `text`. A letter counts only in a series, so that "A. Smith" is a name."""
    found = _ITEM.match(line)
    if not found:
        return None
    count, end = found["count"], found["end"]
    if found["bullet"]:
        return ListMarker(found["bullet"], None, found.end())
    if count.isdigit():
        return ListMarker(f"1{end}", int(count), found.end())
    if previous and previous.number and count in _SERIES.get(previous.mark[0], [])[previous.number :][:1]:
        return ListMarker(previous.mark, previous.number + 1, found.end())
    if count in _SERIES:
        second = re.compile(rf"\n[ \t>]*{_SERIES[count][1]}[{end}][ \t]")
        if second.search(text, start, start + _LONGEST_FIRST_ITEM):
            return ListMarker(count + end, 1, found.end())
    return None


def looks_like_item(line: str) -> bool:
    return bool(_ITEM.match(line))
