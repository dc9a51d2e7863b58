"""Ids as words, and capitals."""

import re


def spoken(name: str) -> str:
    """An id as words: `take-back` and `take_back` become `take back`."""
    return re.sub("[-_]+", " ", name).strip()


def titled(name: str) -> str:
    return with_capital(spoken(name))


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]
