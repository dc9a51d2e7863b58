"""Styled text and the pieces in it, measured and set in lines."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from rulebook.core.memory import remembered
from rulebook.document.blocks import Inline, Inlines, PageNumber, Span, Style
from rulebook.drawing.nodes import Drawing
from rulebook.layout.page_design import TypeStyle
from rulebook.source.theme import Theme
from rulebook.type.fonts import FontName
from rulebook.type.line_breaking import break_evenly, break_lines, tokens
from rulebook.type.shaping import text_width

_THIN_SPACES = ("\u2009", "\u202f")  # between dice
_RUNT = 4  # in ems: a shorter last line looks lost


class Run(NamedTuple):
    width: float
    text: str
    font: FontName
    color: str
    link: str = ""
    piece: Drawing | None = None  # drawn in place of the text, which stays hidden behind it
    page_of: str = ""


class _Word:
    __slots__ = ("ends_line", "runs", "space", "space_after", "width")

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.width = self.space_after = 0.0
        self.space: Run | None = None
        self.ends_line = False

    def add(self, run: Run) -> None:
        self.runs.append(run)
        self.width += run.width


class Line:
    def __init__(self, words: Sequence[_Word], length: float) -> None:
        self._words, self.length = words, length

    @cached_property
    def runs(self) -> list[Run]:
        """Neighbouring words of one style make one run."""
        runs = [run for word in self._words for run in (*word.runs, word.space) if run]
        # A space ends each line, or a screen reader would run its last word into the next.
        line_end = Run(0, " ", runs[-1].font, runs[-1].color)
        runs = [*runs[:-1], line_end] if self._words[-1].space else [*runs, line_end]
        merged = []
        for _, group in groupby(runs, key=lambda run: object() if run.piece or run.page_of else run[2:5]):
            alike = list(group)
            merged.append(Run(sum([run.width for run in alike]), "".join([run.text for run in alike]), *alike[0][2:]))
        return merged


class Measured:
    """Text, ready to be broken at any width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, theme: Theme, page_numbers: tuple[str, ...]) -> None:
        self._style, self._theme, self._page_numbers = style, theme, iter(page_numbers)
        self._words: list[_Word] = []
        self._lines: dict[float, list[Line]] = {}
        words, may_break = self._words, True
        for inline in inlines:
            for place, (run, is_space) in enumerate(self._runs(inline)):
                if is_space and words:
                    words[-1].space = words[-1].space or run
                    words[-1].ends_line |= run.text == "\n"
                elif not is_space:
                    if run.page_of and words and (space := words[-1].space) and not words[-1].ends_line:
                        words[-1].add(space)  # a page number stays with the word before it
                        words[-1].space = None
                    elif may_break or place:
                        words.append(_Word())
                    words[-1].add(run)
                may_break = is_space
        for word in words:
            word.space_after = word.space.width if word.space else 0
        self.narrowest = max([word.width for word in words], default=0)

    @cached_property
    def widest(self) -> float:
        return max((line.length for line in break_lines(self._words, inf)), default=0)

    @property
    def widest_word(self) -> str:
        return "".join(run.text for run in max(self._words, key=lambda word: word.width).runs)

    def lines(self, measure: float) -> list[Line]:
        """Centred and display lines are evened out. In a paragraph, only a lone last word is given company."""
        if measure not in self._lines:
            style = self._style
            shortest = 0.6 if style.align or style.font else min(_RUNT * style.size / max(measure, 1), 0.3)
            spans = break_evenly(self._words, measure, shortest)
            self._lines[measure] = [Line(self._words[start:end], length) for start, end, length in spans]
        return self._lines[measure]

    def _runs(self, inline: Inline) -> Iterator[tuple[Run, bool]]:
        """Each with whether it is a space at which a line may break."""
        size = self._style.size
        if isinstance(inline, PageNumber):
            number, (font, color) = next(self._page_numbers), self._font_and_color(inline.style)
            yield (
                Run(text_width(number, font, size), number, font, color, f"#{inline.target}", None, inline.target),
                False,
            )
        elif isinstance(inline, Span):
            font, color = self._font_and_color(inline.style)
            for space, token in tokens(inline.text):
                token = token or (space if space in _THIN_SPACES or inline.text == "\n" else " ")
                yield _run(token, font, size, color, inline.style.link), bool(space)
        else:
            drawing, hidden = inline.draw_in_text(size, self._theme)
            yield Run(drawing.width + 1.6, hidden, self._theme.fonts.regular, self._style.color, piece=drawing), False

    def _font_and_color(self, style: Style) -> tuple[FontName, str]:
        base, colors = self._style, self._theme.colors
        font = base.font or self._theme.fonts.text(base.bold or style.bold or style.quiet, base.italic != style.italic)
        if base.color != colors.ink:
            return font, base.color
        return font, colors.quiet if style.quiet else colors.accent if style.link else base.color


def _run(text: str, font: FontName, size: float, color: str, link: str) -> Run:
    return Run(size * 0.07 if text in _THIN_SPACES else text_width(text, font, size), text, font, color, link)


@remembered
def measured(inlines: Inlines, style: TypeStyle, theme: Theme, page_numbers: tuple[str, ...]) -> Measured:
    """A chapter is tried at several picture sizes, and its text is the same each time."""
    return Measured(inlines, style, theme, page_numbers)
