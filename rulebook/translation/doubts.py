"""Doubts about a translation that prints well enough, but may tell players of another game."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from unicodedata import digit

from rulebook.core.positions import Text
from rulebook.core.problems import Problem
from rulebook.language.text import without_expressions

_ADDRESS = re.compile(r"\]\([^\s)]*")
_NUMBER = re.compile(r"\d+(?:[.,'’ \u00a0\u202f]\d{3}(?!\d))*")


def changed_numbers(source: Text, translation: Text) -> Iterator[Problem]:
    """A language may spell a number out, or put a figure for a word, so only one figure for another is doubted."""
    old, new = _figures(source), _figures(translation)
    if (lost := old - new) and (added := new - old):
        message = f"This translation has {', '.join(added)} where its source has {', '.join(lost)}."
        yield Problem(message, translation.position, "copy the number from the source, `msgid`", "warning")


def _figures(text: Text) -> Counter[str]:
    written = _NUMBER.findall(_ADDRESS.sub("", without_expressions(text)))
    return Counter("".join(str(digit(each)) for each in number if each.isdecimal()) for number in written)


def shared_names(names: Iterable[str], translation_of: Callable[[str], Text | None]) -> Iterator[Problem]:
    """For the cards of one deck, which players must be able to tell apart."""
    first: dict[str, str] = {}
    for name in names:
        text = translation_of(name)
        if text and (other := first.setdefault(text.value, name)) != name:
            message = f"The cards `{other}` and `{name}` are both translated as `{text.value}`."
            yield Problem(message, text.position, "give each a name of its own", "warning")
