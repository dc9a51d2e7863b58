"""Ids as words, and capitals. Python's own casing knows no language, so Unicode's special cases are added here."""

import re
import unicodedata

from rulebook.locale.printed_names import printed_words
from rulebook.locale.tags import ENGLISH, base_of

_GREEK_ACCENT = "\u0301"


def spoken(name: str) -> str:
    """An id as words: `take-back` and `take_back` become `take back`."""
    return re.sub("[-_]+", " ", name).strip()


def printed_id(name: str) -> str:
    """`spoken`, in the language of the book."""
    return printed_words(spoken(name))


def titled(name: str, language: str = ENGLISH) -> str:
    return with_capital(printed_id(name), language)


def _has_dotless_i(language: str) -> bool:
    return base_of(language) in ("az", "tr")


def with_capital(text: str, language: str = ENGLISH) -> str:
    """
    >>> with_capital("iki", "tr"), with_capital("ijs", "nl"), with_capital("¿quién?", "es")
    ('İki', 'IJs', '¿Quién?')
    """
    end = 2 if text[:1] in "¿¡" or (text.startswith("ij") and base_of(language) == "nl") else 1
    return _upper(text[:end], language) + text[end:]


def in_upper_case(text: str, language: str) -> str:
    """
    >>> in_upper_case("bitiş ışığı", "tr"), in_upper_case("κανόνες", "el")
    ('BİTİŞ IŞIĞI', 'ΚΑΝΟΝΕΣ')
    """
    if base_of(language) == "el":
        bare = re.sub(f"(?<=[Α-ω\u0308]){_GREEK_ACCENT}", "", unicodedata.normalize("NFD", text))
        text = unicodedata.normalize("NFC", bare)
    return _upper(text, language)


def in_lower_case(text: str, language: str) -> str:
    return (text.replace("I", "ı").replace("İ", "i") if _has_dotless_i(language) else text).lower()


def _upper(text: str, language: str) -> str:
    return (text.replace("i", "İ") if _has_dotless_i(language) else text).upper()
