"""Ids as words, and capitals."""

import re

from rulebook.locale.printed_names import printed_words


def spoken(name: str) -> str:
    """An id as words: `take-back` and `take_back` become `take back`."""
    return re.sub("[-_]+", " ", name).strip()


def printed_id(name: str) -> str:
    """`spoken`, in the language of the book."""
    return printed_words(spoken(name))


def titled(name: str) -> str:
    return with_capital(printed_id(name))


def with_capital(text: str) -> str:
    return text[:1].upper() + text[1:]
