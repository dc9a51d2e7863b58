"""The order of words in a dictionary, and the letters that they stand under."""

import re
import unicodedata

from rulebook.locale.casing import in_lower_case, with_capital
from rulebook.locale.tags import base_of

# The letters that a language sorts by themselves, each group after the plain letter that starts it.
_OWN_LETTERS = {
    language: letters
    for languages, letters in {
        "cs sk": "c č, h ch, r ř, s š, z ž",
        "da nb nn no": "z æ ø å",
        "es gl": "n ñ",
        "et": "s š z ž, w õ ä ö ü",
        "fi sv": "z å ä ö",
        "bs hr sl": "c č ć, d đ, s š, z ž",
        "hu": "c cs, g gy, l ly, n ny, o ö, s sz, t ty, u ü, z zs",
        "is": "a á, d ð, e é, i í, o ó, u ú, y ý, z þ æ ö",
        "lt": "c č, s š, z ž",
        "lv": "c č, g ģ, k ķ, l ļ, n ņ, s š, z ž",
        "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
        "ro": "a ă â, i î, s ș, t ț",
        "az tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
        "be bg ru": "и й",
        "uk": "г ґ, е є, и і ї й",
    }.items()
    for language in languages.split()
}
_SPELT_OUT = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_KATAKANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}  # sorted with the hiragana of the same sound
_SPACE, _NUMBER, _LETTER = range(3)
_DIGITS = "0–9"

_Unit = tuple[int, int, int]


class Alphabet:
    """Word by word, with numbers by their value. Case, accents and punctuation only settle ties."""

    def __init__(self, language: str) -> None:
        self._language = language = base_of(language)
        groups = [group.split() for group in _OWN_LETTERS.get(language, "").split(", ") if group]
        self._own = {
            letter: (_LETTER, ord(plain), rank) for plain, *after in groups for rank, letter in enumerate(after, 1)
        }
        self._units = re.compile("|".join([r"\d{1,9}", *(letter for letter in self._own if letter[1:]), "."]))

    def sort_key(self, text: str) -> tuple[list[_Unit], str]:
        return [unit for _, unit in self._spelling(text)], text.swapcase()

    def initial(self, text: str) -> str:
        """Empty for a word with no letter, or in a script that has no alphabet to file it under."""
        letter, (kind, _, _) = next(iter(self._spelling(text)), ("", (_SPACE, 0, 0)))
        if kind == _NUMBER:
            return _DIGITS
        if unicodedata.name(letter[:1] or " ", "").startswith("CJK"):
            return ""
        return unicodedata.normalize("NFKC", self.with_capital(letter))

    def with_capital(self, text: str) -> str:
        return with_capital(text, self._language)

    def _spelling(self, text: str) -> list[tuple[str, _Unit]]:
        text = unicodedata.normalize("NFC", text)
        text = in_lower_case(text, self._language).casefold()
        spelling: list[tuple[str, _Unit]] = []
        for part in self._units.findall(text.translate(_KATAKANA)):
            if part in self._own:
                spelling.append((part, self._own[part]))
            elif part.isdecimal():
                spelling.append((part, (_NUMBER, int(part), 0)))
            elif part.isspace() or part == "-":
                spelling += [(part, (_SPACE, 0, 0))] if spelling else []
            else:
                plain = unicodedata.normalize("NFKD", part).translate(_SPELT_OUT)
                spelling += [(letter, (_LETTER, ord(letter), 0)) for letter in plain if letter.isalpha()]
        return spelling
