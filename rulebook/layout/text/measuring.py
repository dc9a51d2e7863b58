"""Styled text and the pieces in it, measured and set in lines."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from math import inf

from rulebook.core.memory import remembered
from rulebook.document.blocks import Footnote, Icon, Inline, Inlines, PageNumber, Span, Spot, Style, plain_text
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import pad
from rulebook.layout.page_design import TypeStyle
from rulebook.layout.text.icons import icon_drawing, spoken_apart
from rulebook.layout.text.measured_words import Finish, Run, Word, words_of
from rulebook.layout.text.word_division import WordDivider
from rulebook.pieces.cards.card import Card
from rulebook.source.theme import Theme
from rulebook.type.fonts import MONOSPACED, SMALLEST_TYPE, FontName
from rulebook.type.line_breaking import break_evenly, break_lines
from rulebook.type.shaping import SOFT_HYPHEN

_ODD_SPACE = re.compile(r"[^\S\u00a0\u202f\u3000]{2,}|[^\S \u00a0\u2009\u202f\u3000]")
_RUNT = 4  # in ems: a shorter last line looks lost
_RAISED_SIZE = 0.68
_CODE_SIZE = 0.92
_IN_A_ROW = 0.15  # in ems: more space between the names of cards, which have no edges to part them
_RISES = {1: 0.33, 0: 0, -1: -0.14}  # in ems
NOTE = "note:"  # with its number, it names the place where a footnote is printed


class Line:
    def __init__(self, words: Sequence[Word], length: float) -> None:
        self._words, self.length = words, length

    @property
    def is_hyphenated(self) -> bool:
        return self._words[-1].runs[-1].text.endswith(SOFT_HYPHEN) and not self._words[-1].space

    @property
    def marks(self) -> list[Footnote | Spot]:
        inlines = (run.inline for word in self._words for run in word.runs)
        return [inline for inline in inlines if isinstance(inline, (Footnote, Spot))]

    @cached_property
    def runs(self) -> list[Run]:
        """Neighbouring words of one style make one run."""
        runs = [run for word in self._words for run in (*word.runs, word.space) if run]
        if self._words[-1].space:
            # The space stays, or a screen reader would run the line's last word into the next.
            runs[-1] = Run(0, " ", runs[-1].font, runs[-1].color)
        merged = []
        for _, group in groupby(runs, key=lambda run: object() if run.piece or run.page_of or run.inline else run[2:6]):
            alike = list(group)
            merged.append(Run(sum([run.width for run in alike]), "".join([run.text for run in alike]), *alike[0][2:]))
        for place, run in enumerate(merged[:-1]):
            if run.text.endswith(SOFT_HYPHEN):  # it would show
                merged[place] = run._replace(text=run.text.rstrip(SOFT_HYPHEN))
        return merged


class Measured:
    """Text, ready to be broken at any width."""

    def __init__(
        self,
        inlines: Inlines,
        style: TypeStyle,
        theme: Theme,
        page_numbers: tuple[str, ...],
        tracking: float,
        is_long_book: bool,
    ) -> None:
        self._tracking = tracking
        self._is_code_monospaced = is_long_book  # in other books it would take more room than they were fitted to
        self._style, self._theme, self._page_numbers = style, theme, iter(page_numbers)
        self._divider = WordDivider(style, theme.fonts.language)
        self._lines: dict[float, list[Line]] = {}
        runs = [self._run(inline, inlines[max(place - 2, 0) : place]) for place, inline in enumerate(inlines)]
        self.has_marks = False
        if any(run.inline for run in runs):
            runs = _spots_beside_words(spoken_apart(runs))
            self.has_marks = any(isinstance(run.inline, (Footnote, Spot)) for run in runs)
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

    def _run(self, inline: Inline, earlier: Inlines) -> Run:
        """Text is measured later, word by word."""
        size = self._style.size
        if isinstance(inline, PageNumber):
            number, (font, color) = next(self._page_numbers), self._font_and_color(inline.style)
            run = Run(0, "", font, color, f"#{inline.target}", self._finish(inline.style, color))
            return run.with_text(number, size)._replace(page_of=inline.target)
        if isinstance(inline, Span):
            text = inline.text if inline.text == "\n" else _ODD_SPACE.sub(" ", inline.text)
            font, color = self._font_and_color(inline.style)
            return Run(0, text, font, color, inline.style.link, self._finish(inline.style, color))
        regular, color = self._theme.fonts.regular, self._style.color
        if isinstance(inline, Spot):
            return Run(0, "", regular, color, inline=inline)
        if isinstance(inline, Footnote):
            call = Style(link=f"#{NOTE}{inline.label}", rise=1)
            color = self._font_and_color(call)[1]
            run = Run(0, "", self._theme.fonts.bold, color, call.link, self._finish(call, color))
            return run.with_text(inline.label, size)._replace(inline=inline)
        if isinstance(inline, Icon):
            drawing = icon_drawing(inline, self._style)
            return Run(drawing.width + 1.6, inline.name, regular, color, piece=drawing, inline=inline)
        if isinstance(inline, Card) and inline.suit and color == self._theme.colors.ink:  # so it is on a light ground
            is_in_a_row = len(earlier) == 2 and isinstance(earlier[0], Card) and not plain_text(earlier[1:])
            drawing = pad(inline.name_in_text(size, self._theme), left=size * _IN_A_ROW * is_in_a_row)
            return Run(drawing.width + 1.6, "", regular, color, piece=drawing)
        drawing, hidden = inline.draw_in_text(size, self._theme)
        return Run(drawing.width + 1.6, hidden, regular, color, piece=drawing)

    def _finish(self, style: Style, color: str) -> Finish | None:
        if not (style.rise or style.struck or style.code or self._tracking):
            return None
        full, ink = self._style.size, self._theme.colors.ink
        share = _RAISED_SIZE if style.rise else _CODE_SIZE if style.code and self._is_code_monospaced else 1
        size = max(full * share, min(full, SMALLEST_TYPE))
        # Text that is not in ink may be on any ground, and a tint could hide it.
        is_tinted = self._style.color == ink and not self._theme.low_ink
        patch = (mix(WHITE, ink, 0.1), None) if is_tinted else (None, mix(WHITE, color, 0.45))
        return Finish(size, full * _RISES[style.rise], self._tracking, style.struck, patch if style.code else None)

    def _font_and_color(self, style: Style) -> tuple[FontName, str]:
        base, colors = self._style, self._theme.colors
        font = base.font or self._theme.fonts.text(base.bold or style.bold or style.quiet, base.italic != style.italic)
        if style.code and self._is_code_monospaced:
            font = MONOSPACED
        if base.color != colors.ink:
            return font, base.color
        return font, colors.quiet if style.quiet else colors.accent if style.link else base.color


def _spots_beside_words(runs: list[Run]) -> list[Run]:
    """A spot that stood between spaces would be a word of no width, and could take a line to itself."""
    placed: list[Run] = []
    waiting: list[Run] = []
    for run in runs:
        if isinstance(run.inline, Spot):
            waiting.append(run)
        elif waiting and (words := run.spelling.lstrip()) != run.spelling:
            placed.append(run.with_text(run.text.removesuffix(words), 0))
            if words:
                placed += [*waiting, run.with_text(words, 0)]
                waiting = []
        else:
            placed += [*waiting, run]
            waiting = []
    words_at = [place for place, run in enumerate(placed) if run.spelling.strip()]
    last = words_at[-1] if words_at else 0
    if waiting and words_at and (words := placed[last].spelling.rstrip()) != placed[last].spelling:
        placed[last] = placed[last].with_text(words, 0)
    return [*placed[: last + 1], *waiting] if waiting else placed


@remembered
def measured(
    inlines: Inlines, style: TypeStyle, theme: Theme, page_numbers: tuple[str, ...], tracking: float, is_long_book: bool
) -> Measured:
    """A chapter is tried at several picture sizes, and its text is the same each time."""
    return Measured(inlines, style, theme, page_numbers, tracking, is_long_book)
