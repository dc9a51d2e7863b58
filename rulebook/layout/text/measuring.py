"""Styled text and the pieces in it, measured and set in lines."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from math import inf

from rulebook.core.memory import remembered
from rulebook.document.blocks import Inline, Inlines, PageNumber, Span, Style
from rulebook.layout.page_design import TypeStyle
from rulebook.layout.text.measured_words import Run, Word, words_of
from rulebook.layout.text.word_division import WordDivider
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.source.theme import Theme
from rulebook.type.fonts import FontName
from rulebook.type.line_breaking import break_evenly, break_lines
from rulebook.type.shaping import SOFT_HYPHEN, text_width

_ODD_SPACE = re.compile(r"[^\S\u00a0\u202f]{2,}|[^\S \u00a0\u2009\u202f]")
_RUNT = 4  # in ems: a shorter last line looks lost


class Line:
    def __init__(self, words: Sequence[Word], length: float) -> None:
        self._words, self.length = words, length

    @property
    def is_hyphenated(self) -> bool:
        return self._words[-1].runs[-1].text.endswith(SOFT_HYPHEN) and not self._words[-1].space

    @cached_property
    def runs(self) -> list[Run]:
        """Neighbouring words of one style make one run."""
        runs = [run for word in self._words for run in (*word.runs, word.space) if run]
        if self._words[-1].space:
            # The space stays, or a screen reader would run the line's last word into the next.
            runs[-1] = Run(0, " ", runs[-1].font, runs[-1].color)
        merged = []
        for _, group in groupby(runs, key=lambda run: object() if run.piece or run.page_of else run[2:5]):
            alike = list(group)
            merged.append(Run(sum([run.width for run in alike]), "".join([run.text for run in alike]), *alike[0][2:]))
        for place, run in enumerate(merged[:-1]):
            if run.text.endswith(SOFT_HYPHEN):  # it would show
                merged[place] = run._replace(text=run.text.rstrip(SOFT_HYPHEN))
        return merged


class Measured:
    """Text, ready to be broken at any width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, theme: Theme, page_numbers: tuple[str, ...]) -> None:
        self._style, self._theme, self._page_numbers = style, theme, iter(page_numbers)
        self._divider = WordDivider(style, theme.fonts.language)
        self._lines: dict[float, list[Line]] = {}
        runs = [self._run(inline) for inline in inlines]
        self._has_soft_hyphens = any(SOFT_HYPHEN in run.text for run in runs)
        self._words = words_of(runs, style.size, theme.fonts.language)
        self.narrowest = max([word.width for word in self._words], default=0)

    @cached_property
    def widest(self) -> float:
        return max((line.length for line in break_lines(self._words, inf)), default=0)

    @cached_property
    def least_divisible(self) -> tuple[float, str]:
        """The width that the text needs with every word divided, and the word that needs it."""
        found = (0.0, "")
        for word in sorted(self._words, key=lambda word: -word.width):
            if word.width > found[0]:
                found = max(found, (self._divider.least_width(word), "".join(run.text for run in word.runs)))
        return found

    def lines(self, measure: float) -> list[Line]:
        """Centred and display lines are evened out. In a paragraph, only a lone last word is given company."""
        if measure not in self._lines:
            style = self._style
            shortest = 0.6 if style.align or style.font else min(_RUNT * style.size / max(measure, 1), 0.3)
            settled, rest = list[Word](), self._words
            if self.narrowest > measure + 0.01 or self._has_soft_hyphens or self._divider.is_narrow(measure):
                settled, rest = self._divider.divided(self._words, measure)
            self._lines[measure] = [
                *(Line(settled[start:end], length) for start, end, length in break_lines(settled, measure)),
                *(Line(rest[start:end], length) for start, end, length in break_evenly(rest, measure, shortest)),
            ]
        return self._lines[measure]

    def _run(self, inline: Inline) -> Run:
        """Text is measured later, word by word."""
        size = self._style.size
        if isinstance(inline, PageNumber):
            number, (font, color) = next(self._page_numbers), self._font_and_color(inline.style)
            return Run(text_width(number, font, size), number, font, color, f"#{inline.target}", None, inline.target)
        if isinstance(inline, Span):
            text = inline.text if inline.text == "\n" else _ODD_SPACE.sub(" ", inline.text)
            return Run(0, text, *self._font_and_color(inline.style), inline.style.link)
        assert isinstance(inline, (Die, Card))
        drawing, hidden = inline.draw_in_text(size, self._theme)
        return Run(drawing.width + 1.6, hidden, self._theme.fonts.regular, self._style.color, piece=drawing)

    def _font_and_color(self, style: Style) -> tuple[FontName, str]:
        base, colors = self._style, self._theme.colors
        font = base.font or self._theme.fonts.text(base.bold or style.bold or style.quiet, base.italic != style.italic)
        if base.color != colors.ink:
            return font, base.color
        return font, colors.quiet if style.quiet else colors.accent if style.link else base.color


@remembered
def measured(inlines: Inlines, style: TypeStyle, theme: Theme, page_numbers: tuple[str, ...]) -> Measured:
    """A chapter is tried at several picture sizes, and its text is the same each time."""
    return Measured(inlines, style, theme, page_numbers)
