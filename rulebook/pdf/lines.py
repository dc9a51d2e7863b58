"""Measures text and breaks it into lines.

ReportLab's own Paragraph reads its text as markup, cannot hold a vector die, does not kern, and chops a word that is
too wide. So lines are broken here, and no author's text ever passes through a markup parser.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from math import inf
from typing import NamedTuple

from rulebook.document.blocks import Inline, Inlines, PageNumber, Span, Style
from rulebook.figures.figure import Figure
from rulebook.figures.fonts import text_width
from rulebook.figures.inline import inline_figure
from rulebook.pdf.look import TypeStyle
from rulebook.source.theme import Theme
from rulebook.type.fonts import FontName

_SPACE = r"[^\S\u00a0\u202f]"
# A line may also end after a hyphen or dash inside a word, or after a slash in a long address.
_WORD_END = rf"(?<=\w\w[-—])(?=[^\W\d])|(?<=\w{{4}}/)(?=\w{{3}})|(?={_SPACE})|$"
_TOKEN = re.compile(rf"({_SPACE}+)|([^\s/—-]+(?={_SPACE}|$)|.+?(?:{_WORD_END}))")
_THIN_SPACES = ("\u2009", "\u202f")  # between dice
_RUNT = 4  # in ems: a shorter last line looks lost


class Run(NamedTuple):
    width: float
    text: str
    font: FontName
    color: str
    link: str = ""
    piece: Figure | None = None  # drawn in place of the text, which stays hidden behind it
    page_of: str = ""


class _Word:
    __slots__ = ("ends_line", "runs", "space", "width")

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.width = 0.0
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
        runs[len(runs) - bool(self._words[-1].space) :] = [Run(0, " ", runs[-1].font, runs[-1].color)]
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
        self.narrowest = max([word.width for word in words], default=0)

    @cached_property
    def widest(self) -> float:
        return max((line.length for line in self._break(inf)), default=0)

    @property
    def widest_word(self) -> str:
        return "".join(run.text for run in max(self._words, key=lambda word: word.width).runs)

    def lines(self, measure: float) -> list[Line]:
        if measure not in self._lines:
            self._lines[measure] = self._evened(measure)
        return self._lines[measure]

    def _evened(self, measure: float) -> list[Line]:
        """Centred and display lines are evened out; in a paragraph, only a lone last word is given company."""
        style, lines, narrower = self._style, self._break(measure), measure
        shortest = 0.6 if style.align or style.font else min(_RUNT * style.size / max(measure, 1), 0.3)
        while len(lines) > 1 and lines[-1].length < shortest * narrower and narrower > measure * (0.9 - shortest / 2):
            narrower -= measure * 0.025
            evener = self._break(narrower)
            if len(evener) > len(lines) or narrower < self.narrowest:
                break
            lines = evener if evener[-1].length > lines[-1].length else lines
        return lines

    def _break(self, measure: float) -> list[Line]:
        words, lines = self._words, []
        first, used, gap = 0, 0.0, 0.0
        for place, word in enumerate(words):
            if place > first and (words[place - 1].ends_line or used + gap + word.width > measure + 0.01):
                lines.append(Line(words[first:place], used))
                first, used, gap = place, 0, 0
            used += gap + word.width
            gap = word.space.width if word.space else 0
        return [*lines, Line(words[first:], used)] if words else []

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
            for space, token in _TOKEN.findall(inline.text):
                token = token or (space if space in _THIN_SPACES or inline.text == "\n" else " ")
                yield _run(token, font, size, color, inline.style.link), bool(space)
        else:
            figure, hidden = inline_figure(inline, size, self._theme)
            yield Run(figure.width + 1.6, hidden, self._theme.fonts.regular, self._style.color, piece=figure), False

    def _font_and_color(self, style: Style) -> tuple[FontName, str]:
        base, colors = self._style, self._theme.colors
        font = base.font or self._theme.fonts.text(base.bold or style.bold or style.quiet, base.italic != style.italic)
        if base.color != colors.ink:
            return font, base.color
        return font, colors.quiet if style.quiet else colors.accent if style.link else base.color


@lru_cache(maxsize=20_000)
def _run(text: str, font: FontName, size: float, color: str, link: str) -> Run:
    return Run(size * 0.07 if text in _THIN_SPACES else text_width(text, font, size), text, font, color, link)


# A chapter is tried at several picture sizes, and its text is the same each time.
measured = lru_cache(maxsize=4096)(Measured)
