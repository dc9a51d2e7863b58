"""Phrases made of the generator's own words."""

import re
from collections.abc import Sequence

from rulebook.document.blocks import Inline, Inlines, Span, plain_text
from rulebook.source.vocabulary import BLANK, Vocabulary


class Words:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def __call__(self, name: str, /, **blanks: str | int | Inlines) -> Inlines:
        """A phrase, with each {blank} in it filled."""
        inlines: list[Inline] = []
        for place, part in enumerate(BLANK.split(self.vocabulary[name])):
            value = blanks[part] if place % 2 else part
            inlines += value if isinstance(value, tuple) else [Span(str(value))]
        return tuple(inlines)

    def plain(self, name: str, /, **blanks: str | int | Inlines) -> str:
        return plain_text(self(name, **blanks))

    def listed(self, items: Sequence[Inlines]) -> Inlines:
        joints = [*[", "] * (len(items) - 2), f" {self.vocabulary['and']} "]
        return tuple(
            inline for place, item in enumerate(items) for inline in (*([Span(joints[place - 1])] * (place > 0)), *item)
        )


def spoken(name: str) -> str:
    """An id as words: `take-back` and `take_back` become `take back`."""
    return re.sub("[-_]+", " ", name).strip()


def titled(name: str) -> str:
    words = spoken(name)
    return words[:1].upper() + words[1:]


def is_short_and_plain(text: str, longest: int) -> bool:
    """Whether it is safe to print unasked. The fonts have nothing from the Asian scripts and emoji onwards."""
    return len(text) <= longest and max(text, default="") < "\u2c00"
