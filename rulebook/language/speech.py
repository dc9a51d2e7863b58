"""The words with which values are put into sentences, such as "and" and the names of numbers."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulebook.source.vocabulary import ENGLISH_WORDS, Vocabulary

current_vocabulary: ContextVar[Vocabulary | None] = ContextVar("vocabulary", default=None)


def word(name: str) -> str:
    return (current_vocabulary.get() or ENGLISH_WORDS)[name]


@contextmanager
def speaking(vocabulary: Vocabulary) -> Iterator[None]:
    token = current_vocabulary.set(vocabulary)
    try:
        yield
    finally:
        current_vocabulary.reset(token)
