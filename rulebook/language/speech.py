"""The words with which values are put into sentences, such as "and" and the names of numbers."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulebook.core.records import Record
from rulebook.locale.phrases import Phrases
from rulebook.source.vocabulary import ENGLISH_WORDS, Vocabulary, listed_words

current_vocabulary: ContextVar[Vocabulary | None] = ContextVar("vocabulary", default=None)


def word(name: str) -> str:
    return (current_vocabulary.get() or ENGLISH_WORDS)[name]


def phrases() -> Phrases:
    return Phrases(current_vocabulary.get() or ENGLISH_WORDS)


class Pronouns(Record):
    they: str
    them: str
    their: str


def pronouns_of(name: str) -> Pronouns:
    """A player whose pronouns are not known goes by name, so that the same verb follows either way."""
    for pronoun in ("she", "he"):
        if word(pronoun) and name in listed_words(word(f"{pronoun}_names")):
            return Pronouns(*listed_words(word(pronoun)))
    return Pronouns(name, name, word("possessive").replace("{player}", name) or name)


@contextmanager
def speaking(vocabulary: Vocabulary) -> Iterator[None]:
    token = current_vocabulary.set(vocabulary)
    try:
        yield
    finally:
        current_vocabulary.reset(token)
