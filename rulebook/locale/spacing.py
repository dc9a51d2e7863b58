"""Where spaces go. Chinese and Japanese put none between words or sentences, and French one before a colon."""

import re

from rulebook.locale.tags import base_of

_PUNCTUATION = "\u3001-\u303f\u30fb\uff01-\uff0f\uff1a-\uff20\uff5b-\uff65"
_UNSPACED = f"{_PUNCTUATION}\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uff10-\uff9f\U00020000-\U0003ffff"
# As text, so that a book in another script never compiles them.
_BESIDE_ONE = f"(?<=[{_UNSPACED}]) *\n *|(?<! ) *\n *(?=[{_UNSPACED}])"
_AMONG_THEM = (
    f"(?<=[{_PUNCTUATION}]) | (?=[{_PUNCTUATION}])|(?<=[{_UNSPACED}]) (?=[{_UNSPACED}{{*])|(?<=[}}*]) (?=[{_UNSPACED}])"
)
_FIRST = "\u3001"


def is_unspaced(character: str) -> bool:
    return character >= _FIRST and bool(re.match(f"[{_UNSPACED}]", character))


def takes_no_spaces(language: str) -> bool:
    return base_of(language) in ("ja", "zh", "yue")


def unwrapped(text: str, language: str, before: str = " ") -> str:
    """Typed lines as one. `before` is the character in front of the text."""
    if takes_no_spaces(language):
        text = re.sub(_BESIDE_ONE, "", before + text)[1:]
    return re.sub(r"(?:(?<! ) +)?\n *", " ", text)


def needless_spaces(text: str) -> list[int]:
    """Where a space would be a stray one, if it only stands for the end of a typed line."""
    if text.isascii() or max(text) < _FIRST:
        return []
    return [found.start() for found in re.finditer(_AMONG_THEM, text)]


def whole_words(text: str, language: str) -> list[str]:
    """Each with its punctuation.

    >>> whole_words("Qui dit « oui » ?", "fr")
    ['Qui', 'dit', '« oui » ?']
    """
    return re.findall(r"(?:«\s)?\S+(?:\s[!?:;»])*", text) if base_of(language) == "fr" else text.split()


def gap_after(sentence: str) -> str:
    """A full-width stop has its own room."""
    return "" if is_unspaced(sentence[-1:]) else " "


def stop_after(words: str) -> str:
    return "。" if is_unspaced(words[-1:]) else "."


def spaced(mark: str, language: str) -> str:
    """A colon or a semicolon, with the spaces round it."""
    return f"\u00a0{mark} " if base_of(language) == "fr" else f"{mark} "
