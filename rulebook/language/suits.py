"""Recognises a card with a suit, however a game writes it."""

import re

from rulebook.language.values import Value

SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
_SIGNS = {name: sign for sign, plural in SUITS.items() for name in (sign, plural, plural[:-1])}
_WRITTEN = re.compile(f"(\\w{{0,2}}) ?([{''.join(SUITS)}])")


def rank_and_suit(value: Value) -> tuple[str, str] | None:
    """For a playing card. A suit alone has no rank.

    >>> [rank_and_suit(card) for card in ((7, "♠"), ("Hearts", "Q"), "10♦", "♣", (1, 2))]
    [('7', '♠'), ('Q', '♥'), ('10', '♦'), ('', '♣'), None]
    """
    if isinstance(value, str):
        return (found[1], found[2]) if (found := _WRITTEN.fullmatch(value)) else None
    if isinstance(value, tuple) and len(value) == 2:
        for rank, suit in (value, value[::-1]):
            if isinstance(suit, str) and suit.lower() in _SIGNS and isinstance(rank, (int, str)):
                return (str(rank), _SIGNS[suit.lower()]) if str(rank).lower() not in _SIGNS else None
    return None
