"""Colours for cards that are given none."""

from collections.abc import Hashable, Sequence
from itertools import cycle
from typing import TypeVar

from rulebook.language.suits import SUITS

T = TypeVar("T", bound=Hashable)

_NAMED = {
    "teal": "#1B6670",
    "red": "#A8262F",
    "blue": "#24528F",
    "orange": "#B4560F",
    "green": "#2F6B3A",
    "purple": "#56388A",
    "brown": "#6F4523",
    "pink": "#B03572",
    "navy": "#27305C",
    "gold": "#E0A526",
    "grey": "#5A616B",
    "black": "#26242B",
    "yellow": "#F5CE3E",
    "white": "#F2EFE8",
}
_OF_SUITS = {"♥": "red", "♦": "orange", "♣": "green", "♠": "navy"}
_SAME_AS = {"gray": "grey", "violet": "purple"} | _OF_SUITS | {SUITS[sign]: name for sign, name in _OF_SUITS.items()}
_HANDED_OUT = 12  # the rest are too pale


def color_named(word: str) -> str | None:
    """The common ones are toned for print. Any other name from CSS has its usual colour."""
    from PIL import ImageColor

    name = "".join(word.lower().split())
    if toned := _NAMED.get(_SAME_AS.get(name, name)):
        return toned
    return "#" + bytes(ImageColor.getrgb(name)).hex() if name in ImageColor.colormap else None


def colors_for(groups: Sequence[T]) -> dict[T, str]:
    """One for each, in turn, leaving out those that a group is called by."""
    taken = {_NAMED.get(_SAME_AS.get(group, group)) for group in groups if isinstance(group, str)}
    usual = list(_NAMED.values())[:_HANDED_OUT]
    return dict(zip(dict.fromkeys(groups), cycle([color for color in usual if color not in taken] or usual)))
