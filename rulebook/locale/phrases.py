"""Plain phrases, lists and numbers in the book's language."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rulebook.locale.casing import titled, with_capital
from rulebook.locale.plurals import form_place
from rulebook.locale.spacing import gap_after, is_unspaced, stop_after
from rulebook.locale.tags import ENGLISH, base_of, is_english

BLANK = re.compile(r"\{(\w+)\}")
LANGUAGE_KEY = "language"  # under which a vocabulary has its code
BETWEEN_FORMS = " | "
COUNTED_BLANKS = ("count", "most", "least", "age", "minutes")  # the first that a wording has picks its form
# CLDR's patterns leave this to the program: "Pedro e Isabel", "siete u ocho".
_SPANISH_BEFORE = {" y ": (" e ", r"(?i)h?[ií](?![aeo])"), " o ": (" u ", r"(?i)h?[oó]|8|11(?!\d)")}


class Phrases:
    def __init__(self, vocabulary: Mapping[str, str]) -> None:
        self.vocabulary = vocabulary
        self.language = vocabulary.get(LANGUAGE_KEY, ENGLISH)

    def plain(self, name: str, /, **blanks: str | int) -> str:
        """The phrase of this name, with each {blank} in it filled."""
        return _single_spaced(BLANK.sub(lambda blank: str(blanks[blank[1]]), self.wording(name, blanks)))

    def wording(self, name: str, blanks: Mapping[str, object]) -> str:
        """In the form that suits its number. A range such as 30–45 goes by its end."""
        wording = self.vocabulary[name]
        if BETWEEN_FORMS not in wording or not (blank := next(filter(blanks.__contains__, COUNTED_BLANKS), "")):
            return wording
        forms, figures = wording.split(BETWEEN_FORMS), re.findall(r"\d+", str(blanks[blank]))
        return forms[form_place(int(figures[-1]), len(forms), self.language) if figures else -1]

    def plain_list(self, items: Iterable[object]) -> str:
        """As in "1, 2 and 3"."""
        texts = list(map(str, items))
        return _single_spaced("".join(joint + text for joint, text in zip(self.joints(texts), texts, strict=True)))

    def joints(self, items: Sequence[str], conjunction: str | None = None) -> list[str]:
        """What stands before each item of a list. The conjunction is the language's own word, by default for "and"."""
        if len(items) < 2:
            return [""] * len(items)
        conjunction = self.vocabulary["and"] if conjunction is None else conjunction
        gap = "" if is_unspaced(conjunction[:1]) else " "
        middle, last = ", ", gap + conjunction + gap
        if usual := usual_words(self.language):
            from rulebook.locale.cldr import list_joints

            kind = "or" if conjunction == usual["or"] else "and"
            pair, middle, end = list_joints(self.language, kind)
            if conjunction == usual[kind]:
                last = pair if len(items) == 2 else end
        if base_of(self.language) == "es" and last in _SPANISH_BEFORE and re.match(_SPANISH_BEFORE[last][1], items[-1]):
            last = _SPANISH_BEFORE[last][0]
        return ["", *[middle] * (len(items) - 2), last]

    def plain_sentences(self, clauses: Iterable[str]) -> str:
        sentences = (self.with_capital(clause) + stop_after(clause) for clause in clauses if clause)
        return "".join(sentence + gap_after(sentence) for sentence in sentences).rstrip(" ")

    def with_capital(self, text: str) -> str:
        return with_capital(text, self.language)

    def titled(self, name: str) -> str:
        return titled(name, self.language)

    def figure(self, number: int) -> str:
        """With its thousands set apart."""
        if self._follows_cldr("thousands"):
            from rulebook.locale.cldr import grouped

            return "−" * (number < 0) + grouped(abs(number), self.language)
        return f"{number:,}".replace(",", self.vocabulary["thousands"][1:-3]).replace("-", "−")

    def figures(self, english: str) -> str:
        """Numbers as Python writes them, such as 1,200.5 or 12.5%, with this language's signs."""
        signs = {ord(","): self.vocabulary["thousands"][1:-3], ord("."): self.vocabulary["decimal_point"]}
        return re.sub(r"([\d,.]+)(%?)", lambda found: self._figure(found[1].translate(signs), found[2]), english)

    def _figure(self, digits: str, sign: str) -> str:
        return self.percentage(digits) if sign else digits

    def percentage(self, digits: str) -> str:
        return self.vocabulary["percent"].replace("{number}", digits)

    def spelt(self, number: int, gender: str = "") -> str:
        if self._follows_cldr("numbers"):
            from rulebook.locale.cldr import MOST_SPELT, spelt

            return spelt(number, self.language, gender) if 0 <= number <= MOST_SPELT else str(number)
        names = self.vocabulary["numbers"].split()
        return names[number] if 0 <= number < len(names) else str(number)

    def ordinal(self, number: int, gender: str = "") -> str:
        names, endings = self.vocabulary["ordinals"].split(), self.vocabulary["ordinal_endings"].split()
        if self._follows_cldr("ordinals"):
            from rulebook.locale.cldr import MOST_SPELT_ORDINAL, spelt_ordinal

            if 1 <= number <= MOST_SPELT_ORDINAL:
                return spelt_ordinal(number, self.language, gender)
        elif 1 <= number <= len(names):
            return names[number - 1]
        if self._follows_cldr("ordinal_endings"):
            from rulebook.locale.cldr import ordinal_figure

            return ordinal_figure(number, self.language, gender)
        digit = number % 10 if number % 10 < len(endings) and number % 100 not in (11, 12, 13) else 0
        return f"{number}{endings[digit]}"

    def _follows_cldr(self, name: str) -> bool:
        """Not if the game has its own wording."""
        return usual_words(self.language).get(name) == self.vocabulary[name]


def usual_words(language: str) -> Mapping[str, str]:
    """Those that the libraries give. English has them in its file of words, so that it loads none."""
    if is_english(language):
        return {}
    from rulebook.locale import cldr

    return cldr.usual_words(language)


def _single_spaced(text: str) -> str:
    return " ".join(text.split())
