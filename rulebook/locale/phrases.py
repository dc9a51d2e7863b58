"""Plain phrases in the book's language."""

import re
from collections.abc import Iterable, Mapping

BLANK = re.compile(r"\{(\w+)\}")


class Phrases:
    def __init__(self, vocabulary: Mapping[str, str]) -> None:
        self.vocabulary = vocabulary

    def plain(self, name: str, /, **blanks: str | int) -> str:
        """The phrase of this name, with each {blank} in it filled."""
        return _single_spaced(BLANK.sub(lambda blank: str(blanks[blank[1]]), self.vocabulary[name]))

    def plain_list(self, items: Iterable[object]) -> str:
        """As in "1, 2 and 3"."""
        texts = list(map(str, items))
        return _single_spaced("".join(joint + text for joint, text in zip(self.joints(len(texts)), texts, strict=True)))

    def joints(self, count: int) -> list[str]:
        """What stands before each item of a list."""
        if count < 2:
            return [""] * count
        return ["", *[", "] * (count - 2), f" {self.vocabulary['and']} "]


def _single_spaced(text: str) -> str:
    return " ".join(text.split())
