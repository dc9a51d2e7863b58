"""Divides words between lines: where one is too wide, and where a narrow column would be very ragged."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebook.layout.page_design import TypeStyle
from rulebook.layout.text.measured_words import ICON, Word
from rulebook.locale.hyphenation import syllable_starts
from rulebook.type.shaping import SOFT_HYPHEN

_NARROW = 20  # in ems, about 40 letters
_HOLE = 4  # in ems: a line that falls less short than this is left as it is
_LETTERS = re.compile(r"[^\W\d_]{5,}")
_ADDRESS = re.compile(r"\w[./@_]\w")  # a hyphen would be taken for part of it
# A line can end after these with no hyphen added, but never between a number and its icon.
_IN_BLANK = r"([_.…=~*·-])(?=\1{3})"  # a line to write on, or a row of dots
_LAST_RESORT = re.compile(rf"{_IN_BLANK}|(?!(?<=\d) {ICON})[-‐–—/ ]+(?=[^-‐–—/ ])|(?<={ICON})(?={ICON})")
_WEB_ADDRESS = re.compile(r"://|www\.|\w@\w|[^\W\d]{2}\.[^\W\d]{2,}/|\w\?\w+=")
_IN_ADDRESS = re.compile(r"(?<=\w)(?=[.?#&@%~(\[])(?=.\w)|(?<=[_=+,;:\\])(?=\w)|(?<=[a-z]{2})(?=[A-Z])")
_LONGEST_UNBROKEN = 12  # letters of an address or of code; a longer stretch may end anywhere
_LEAST_LETTERS = 3  # on each side of a hyphen that is only there to fill a line
_CAPITALISES_NOUNS = "de"  # in other languages a word with a capital may be a name, which is kept whole


class WordDivider:
    """Divides words that are set in one style and language."""

    def __init__(self, style: TypeStyle, language: str) -> None:
        self._size, self._language = style.size, language
        self._is_prose = not (style.align or style.font or style.bold)  # other text is divided only if it must be

    def is_narrow(self, measure: float) -> bool:
        return self._is_prose and measure < _NARROW * self._size

    def divided(self, whole_words: Sequence[Word], measure: float) -> tuple[list[Word], list[Word]]:
        """The words and parts of words as far as the last line that ends inside one, and those after it."""
        words: list[Word] = []
        room, line_start, settled = measure, 0, 0
        for word in whole_words:
            parts = [word]
            if word.width > measure + 0.01:
                parts = list(self._to_fit(word, room if self._is_prose else measure, measure))
            elif self._is_prose and _HOLE * self._size < room < word.width - 0.01:
                follows_hyphen = 0 < settled == line_start
                if not (follows_hyphen or word.ends_line or word is whole_words[-1]):
                    parts = self._to_fill(word, room, self.is_narrow(measure))
            for part in parts:
                if part.width > room + 0.01 or (words and words[-1].ends_line):
                    room, line_start = measure, len(words)
                words.append(part)
                room = measure if part.ends_line else room - part.width - part.space_after
            if len(parts) > 1:
                settled = len(words) - 1
        return words[:settled], words[settled:]

    def least_width(self, word: Word) -> float:
        places = [0, *self._every_place(word), len(word.spelling)]
        return max(self._part(word, start, end).width for start, end in pairwise(places))

    def _to_fit(self, word: Word, room: float, measure: float) -> Iterator[Word]:
        """The parts of a word that is wider than a line. `room` is what is left of the line that it would start on."""
        start, places = 0, [*self._every_place(word), len(word.spelling)]
        while places:
            end = self._last_to_fit(word, start, places, room) or self._last_to_fit(word, start, places, measure)
            end = end or places[0]
            yield self._part(word, start, end)
            start, room, places = end, measure, places[places.index(end) + 1 :]

    def _to_fill(self, word: Word, room: float, by_dictionary: bool) -> list[Word]:
        """Two parts, if the word has a good place for a hyphen within the room, or else the word."""
        text = word.spelling
        places = _soft_hyphens(text)
        if by_dictionary and not places and self._is_ordinary(text) and not _is_literal(word):
            places = self._syllables(text, _LEAST_LETTERS)
        end = self._last_to_fit(word, 0, places, room)
        return [self._part(word, 0, end), self._part(word, end, len(text))] if end else [word]

    def _is_ordinary(self, text: str) -> bool:
        """Neither a name nor a part of a compound that has a hyphen already."""
        return "-" not in text and (text.islower() or self._language.partition("-")[0] == _CAPITALISES_NOUNS)

    def _every_place(self, word: Word) -> list[int]:
        """An author's soft hyphens take the place of the dictionary's."""
        text = word.spelling
        hyphens = _soft_hyphens(text) or ([] if _is_literal(word) else self._syllables(text, 2))
        return sorted({*hyphens, *_bare_places(word)})

    def _syllables(self, text: str, least: int) -> list[int]:
        return [
            letters.start() + place
            for letters in (() if _ADDRESS.search(text) else _LETTERS.finditer(text))
            if len(letters[0]) > 2 * least
            for place in syllable_starts(letters[0], self._language)
            if least <= place <= len(letters[0]) - least
        ]

    def _last_to_fit(self, word: Word, start: int, places: Sequence[int], room: float) -> int:
        """0 if none does."""
        last = 0
        for place in places:
            width = self._part(word, start, place).width
            if width <= room + 0.01:
                last = place
            elif width > room + self._size:  # short of that, the word's end may fit, as it needs no hyphen
                break
        return last

    def _part(self, word: Word, start: int, end: int) -> Word:
        runs, offset = [], 0
        for run in word.runs:
            if text := run.spelling[max(start - offset, 0) : max(end - offset, 0)]:
                runs.append(run if text == run.spelling else run.with_text(text, self._size))
            offset += len(run.spelling)
        if end == offset:
            return Word(runs, word.space, word.ends_line)
        last = runs[-1]
        if last.text.endswith(" "):
            runs[-1] = last.with_text(last.text.rstrip(" "), self._size)
            return Word(runs, last.with_text(" ", self._size), True)
        if not (last.inline or _is_literal(word) or _LAST_RESORT.match(word.spelling, end - 1)):
            text = last.text.rstrip(SOFT_HYPHEN) + SOFT_HYPHEN
            runs[-1] = last._replace(width=last.width_of(text, self._size), text=text)
        return Word(runs, None, True)


def _is_literal(word: Word) -> bool:
    """A web address or code, which a hyphen would change."""
    is_code = any(run.finish and run.finish.patch for run in word.runs)
    spells_its_link = any(len(run.text) > _LONGEST_UNBROKEN and run.text in run.link for run in word.runs)
    return is_code or spells_its_link or bool(_WEB_ADDRESS.search(word.spelling))


def _bare_places(word: Word) -> set[int]:
    """Where it can be divided with no hyphen."""
    text = word.spelling
    places = {found.end() for found in _LAST_RESORT.finditer(text, 1)}
    if _is_literal(word):
        places |= {found.end() for found in _IN_ADDRESS.finditer(text)}
        for start, end in pairwise([0, *sorted(places), len(text)]):
            places.update(range(start + 2, end - 2) if end - start > _LONGEST_UNBROKEN else ())
    return places


def _soft_hyphens(text: str) -> list[int]:
    return [found.end() for found in re.finditer(f"(?<=[^{SOFT_HYPHEN}]){SOFT_HYPHEN}+(?=\\w)", text)]
