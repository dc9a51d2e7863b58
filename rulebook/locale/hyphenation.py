"""Where a word of a language may be divided."""

from importlib.util import find_spec
from pathlib import Path

from rulebook.core import cache

_LONGEST_WORD = 100
_USUAL_REGION = {"en": "en-US", "de": "de-DE"}  # pyphen would take the first in the alphabet


def syllable_starts(word: str, language: str) -> tuple[int, ...]:
    """Offsets into a word of letters, at least two from each end. A language with no dictionary has none.

    They are kept on disk, since a dictionary takes from 0.1 to 0.7 seconds to load.
    """
    if len(word) > _LONGEST_WORD:
        return ()
    key = cache.key_for("syllables", word, language, _dictionaries_installed())
    if (found := cache.recall(key)) is None:
        cache.keep(key, found := bytes(_looked_up(word, language)))
    return tuple(found)


def _looked_up(word: str, language: str) -> list[int]:
    import pyphen

    dictionary = pyphen.language_fallback(_USUAL_REGION.get(language, language))
    if not dictionary or len(word.lower()) != len(word):  # İ is two characters in lower case, which shifts the rest
        return []
    # A place with `data` would change the spelling, as Hungarian ssz becomes sz-sz.
    return [int(place) for place in pyphen.Pyphen(lang=dictionary).positions(word) if not place.data]


def _dictionaries_installed() -> float:
    """When, so that newer ones take effect. Asking pyphen for its version would load it."""
    found = find_spec("pyphen")
    return Path(found.origin).stat().st_mtime if found and found.origin else 0
