"""The answers that differ, among the questions that two versions both ask."""

from collections.abc import Iterator
from fractions import Fraction

from rulebook.document.blocks import Span
from rulebook.document.errata.amendments import amendment
from rulebook.document.errata.topics import TEXT, Printing, plain_lines
from rulebook.document.errata_blocks import Correction
from rulebook.document.words import Words
from rulebook.language.shares import decimal, percent
from rulebook.language.speech import speaking
from rulebook.locale.casing import titled

_PLACES = range(1, 7)  # an answer that is not exact is right to more than these


def moved_odds(old: Printing, new: Printing, words: Words) -> Iterator[Correction]:
    for name in (name for name in new.odds if name in old.odds):
        asked = [printing.context.findings.answers.asked[name] for printing in (old, new)]
        for places in _PLACES:  # as few as show the difference
            with speaking(dict(words.vocabulary)):
                was, now = (
                    _figure(printing.odds[name], question.is_chance, places)
                    for printing, question in zip((old, new), asked, strict=True)
                )
            if was != now:
                position, question = asked[1].source.id.position, asked[1].source.id.value
                title = (Span(titled(question) + name.removeprefix(question).replace("(", " (", 1)),)
                change = amendment(TEXT, plain_lines(was), plain_lines(now), position, words)
                yield Correction(position, title, "", words.plain("errata_changed"), (), (change,))
                break


def _figure(answer: Fraction, is_chance: bool, places: int) -> str:
    return percent(answer, 1, places) if is_chance else decimal(answer, places + 1)
