"""Finds where a line may end, by Unicode's rules (UAX 14)."""

import re
from itertools import accumulate

from rulebook.locale.tags import base_of, is_english

# Alphabets that put spaces between words, and the punctuation and signs that go with them.
_SPACED = "\n -\u052f\u1e00-\u1fff\u2009\u200c-\u27bf"
_ALL_SPACED = re.compile(f"[{_SPACED}]*")
_LOOSE_PUNCTUATION = re.compile(r"[ \u2009][!?:;,./)\]}»›]|[(\[{«‹¿¡][ \u2009]")  # as in French: « Oui ! »
# In those alphabets, fewer places are used than Unicode allows. So "5-card", "and/or" and ranges stay whole,
# and no line starts with a dash.
_USUAL_PLACE = re.compile(r"[ \u2009](?![–—] )|\n|(?<=\w\w)[-‐–—](?=[^\W\d])|(?<=\w{4})/(?=[^\W\d]\w\w)")
_ONE_LETTER_WORD = re.compile(r"(?<![^\s(\[„‚«»])[aikosuvwzAIKOSUVWZ] ")
_KEEP_THEM_WITH_THE_NEXT = ("cs", "pl", "sk")


def break_places(text: str, language: str) -> list[int]:
    """Each offset at which a line may start, and then the end of the text. Soft hyphens are not among them."""
    if base_of(language) in _KEEP_THEM_WITH_THE_NEXT:
        text = _ONE_LETTER_WORD.sub(lambda word: f"{word[0][0]}\u00a0", text)
    if "%" in text and not is_english(language):
        text = re.sub(r"(?<=\d) %", "\u00a0%", text)
    usual = [found.end() for found in _USUAL_PLACE.finditer(text) if found.end() < len(text)]
    if _ALL_SPACED.fullmatch(text) and not _LOOSE_PUNCTUATION.search(text):
        return [*usual, len(text)]  # ICU would agree, and it is slow to load
    from icu4py.breakers import LineBreaker

    # Strictly, so that no Japanese line starts with a small kana.
    allowed = list(accumulate(map(len, LineBreaker(text, f"{base_of(language)}@lb=strict"))))
    kept = {*usual, len(text)}
    return [place for place in allowed if place in kept or not _ALL_SPACED.fullmatch(text, place - 1, place + 1)]
