"""Names that logic goes by and the book prints, such as a card's. A translation changes only how they print."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol

from rulebook.core.positions import Text

# Ends a name that is already translated, which might otherwise be taken for another: Poison, Gift, Geschenk.
ALREADY_TRANSLATED = "\ufdd4"


class NameTranslator(Protocol):
    def name(self, words: str) -> str: ...

    def value(self, value: str) -> Text | None: ...

    def source_of(self, printed: str) -> str: ...


_translator: ContextVar[NameTranslator | None] = ContextVar("translator", default=None)
_is_in_prose = ContextVar("is_in_prose", default=False)


@contextmanager
def translating_names(translator: NameTranslator) -> Iterator[None]:
    token = _translator.set(translator)
    try:
        yield
    finally:
        _translator.reset(token)


def printed_words(words: str) -> str:
    """For the words of an id, such as a move's."""
    return translator.name(words) if (translator := _translator.get()) else words


def printed_value(value: str) -> str:
    return text.value if (text := _translated(value)) else value


def printed_cell(cell: Text) -> Text:
    return _translated(cell.value) or cell


def source_words(printed: str) -> str:
    """For what is guessed from a name, such as a colour, which must be the same in every language."""
    return translator.source_of(printed) if (translator := _translator.get()) else printed


def value_in_prose(value: str) -> str:
    """Logic joins text too, so a value is translated only while a {{ }} is worked out for print."""
    return text.value + ALREADY_TRANSLATED if _is_in_prose.get() and (text := _translated(value)) else value


@contextmanager
def in_prose() -> Iterator[None]:
    token = _is_in_prose.set(True)
    try:
        yield
    finally:
        _is_in_prose.reset(token)


def _translated(value: str) -> Text | None:
    return translator.value(value) if (translator := _translator.get()) else None
