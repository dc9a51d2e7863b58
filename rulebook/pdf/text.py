"""Sets text in lines.

ReportLab's own Paragraph reads its text as markup, cannot hold a vector die, does not kern, and chops a word that is
too wide. So lines are broken here, and no author's text ever passes through a markup parser.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import inf
from urllib.parse import quote

from reportlab.pdfgen.canvas import Canvas

from rulebook.document.blocks import Inlines, PageNumber, Span, Style
from rulebook.document.scenes import Die
from rulebook.figures.dice import die_figure, shows_pips
from rulebook.figures.figure import Figure
from rulebook.figures.fonts import CAP_HEIGHT, draw_text, text_width
from rulebook.pdf.boxes import Box
from rulebook.pdf.look import Look, TypeStyle
from rulebook.pdf.tagging import Place, Tag
from rulebook.source.positions import Position
from rulebook.source.problems import GameError
from rulebook.source.theme import FontName

_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u202f]+")
# A line may also end after a hyphen or dash inside a word, or after a slash in a long address.
_WORD_END = rf"(?<=\w\w[-—])(?=[^\W\d])|(?<=\w{{4}}/)(?=\w{{3}})|(?={_BREAKING_SPACE.pattern})|$"
_TOKEN = re.compile(rf"{_BREAKING_SPACE.pattern}|.+?(?:{_WORD_END})")
_THIN_SPACES = ("\u2009", "\u202f")  # between dice
_RUNT = 4  # in ems: a shorter last line looks lost


@dataclass(frozen=True)
class _Run:
    width: float
    text: str
    font: FontName
    color: str
    link: str = ""
    die: Figure | None = None
    page_of: str = ""


@dataclass
class _Word:
    runs: list[_Run]
    space: _Run | None = None
    ends_line: bool = False

    @property
    def width(self) -> float:
        return sum(run.width for run in self.runs)


Line = list[_Run]


class Words:
    """Measured text, ready to be broken at any width."""

    def __init__(self, inlines: Inlines, style: TypeStyle, look: Look) -> None:
        self.style, self.look = style, look
        self.words: list[_Word] = []
        may_break = True
        for inline in inlines:
            for place, run in enumerate(self._runs(inline)):
                if _BREAKING_SPACE.fullmatch(run.text):
                    self._add_space(run)
                    may_break = True
                    continue
                if run.page_of and self.words and self.words[-1].space and not self.words[-1].ends_line:
                    last = self.words[-1]  # a page number stays with the word before it
                    last.runs, last.space = [*last.runs, *filter(None, [last.space])], None
                elif may_break or place:
                    self.words.append(_Word([]))
                self.words[-1].runs.append(run)
                may_break = False

    def _add_space(self, run: _Run) -> None:
        if self.words:
            last = self.words[-1]
            last.space = last.space or run
            last.ends_line = last.ends_line or run.text == "\n"

    def _runs(self, inline: Span | Die | PageNumber) -> Iterator[_Run]:
        size = self.style.size
        if isinstance(inline, Die):
            figure = die_figure(inline, size * 1.12, self.look.theme, shadow=False)
            yield _Run(
                figure.width + 1.6,
                str(inline.face) * shows_pips(inline),
                self.look.theme.fonts.regular,
                self.style.color,
                die=figure,
            )
            return
        font, color = self._font_and_color(inline.style)
        if isinstance(inline, PageNumber):
            number = self.look.destinations.page(inline.target)
            yield _Run(text_width(number, font, size), number, font, color, f"#{inline.target}", page_of=inline.target)
            return
        for token in _TOKEN.findall(inline.text):
            if _BREAKING_SPACE.fullmatch(token) and token not in _THIN_SPACES:
                token = "\n" if inline.text == "\n" else " "
            width = size * 0.07 if token in _THIN_SPACES else text_width(token, font, size)
            yield _Run(width, token, font, color, inline.style.link)

    def _font_and_color(self, style: Style) -> tuple[FontName, str]:
        base, colors = self.style, self.look.colors
        font = base.font or self.look.theme.fonts.text(
            base.bold or style.bold or style.quiet, base.italic != style.italic
        )
        if base.color != colors.ink:
            return font, base.color
        return font, colors.quiet if style.quiet else colors.accent if style.link else base.color

    @property
    def narrowest(self) -> float:
        return max((word.width for word in self.words), default=0)

    @property
    def widest(self) -> float:
        return max(map(_length, self._break(inf)), default=0)

    def _break(self, measure: float) -> list[Line]:
        lines: list[Line] = []
        used = 0.0
        previous: _Word | None = None
        for word in self.words:
            space = [previous.space] if previous and previous.space else []
            needed = _length(space) + word.width
            if previous is None or previous.ends_line or used + needed > measure + 0.01:
                lines.append(list(word.runs))
                used = word.width
            else:
                lines[-1] += [*space, *word.runs]
                used += needed
            previous = word
        return lines

    def set(self, width: float, position: Position, measure: float = inf) -> TextBox:
        if self.narrowest > width + 0.01:
            word = "".join(run.text for run in max(self.words, key=lambda word: word.width).runs)
            message = f"`{word[:40]}` is {self.narrowest - width:.0f} pt too wide for its place."
            raise GameError(message, position, "break it with a space or a hyphen, or give it a wider column")
        measure = max(min(width, measure), self.narrowest)
        lines = self._break(measure)
        # Centred and display lines are evened out; in a paragraph, only a lone last word is given company.
        shortest = 0.6 if self.style.align or self.style.font else min(_RUNT * self.style.size / max(measure, 1), 0.3)
        narrower = measure
        while len(lines) > 1 and _length(lines[-1]) < shortest * narrower and narrower > measure * (0.9 - shortest / 2):
            narrower -= measure * 0.025
            evener = self._break(narrower)
            if len(evener) > len(lines) or narrower < self.narrowest:
                break
            lines = evener if _length(evener[-1]) > _length(lines[-1]) else lines
        return TextBox(lines, width, self.style, self.look).but(position=position, tag=Tag("P") if lines else None)


def set_text(inlines: Inlines, style: TypeStyle, look: Look, width: float, position: Position) -> TextBox:
    return Words(inlines, style, look).set(width, position)


def set_heading(inlines: Inlines, style: TypeStyle, look: Look, width: float, position: Position, rank: int) -> TextBox:
    return as_heading(set_text(inlines, style, look, width, position), rank)


def as_heading(text: TextBox, rank: int) -> TextBox:
    return text.but(tag=Tag("H", rank=rank)) if text.lines else text


def _length(line: Sequence[_Run]) -> float:
    return sum(run.width for run in line)


class TextBox(Box):
    has_content = True

    def __init__(self, lines: list[Line], width: float, style: TypeStyle, look: Look) -> None:
        super().__init__(width, len(lines) * style.leading)
        self.lines, self.style, self.look = lines, style, look

    def cut(self, room: float) -> tuple[Box, Box] | None:
        count = min(int(room // self.style.leading), len(self.lines) - 2)  # at least two lines on each side
        if count < 2 or self.keep_with_next:
            return None
        head, tail = (
            TextBox(lines, self.width, self.style, self.look) for lines in (self.lines[:count], self.lines[count:])
        )
        return head.like(self), tail.like(self)

    def draw(self) -> None:
        place = self.tagger.place_of(self)
        for link, group in groupby(self._placed(), key=lambda placed: self._destination(placed[0]) if place else ""):
            if link and place:
                for placed in group:
                    self._draw_link(place, link, *placed)
                continue
            with self.tagger.content(place):
                for placed in group:
                    self._draw_run(self.canv, *placed)

    def _placed(self) -> Iterator[tuple[_Run, float, float]]:
        style = self.style
        baseline = self.height - (style.leading + style.size * CAP_HEIGHT) / 2
        for line in self.lines:
            x = (self.width - _length(line)) * style.align
            # A space ends each line, or a screen reader would run its last word into the next.
            for run in self._merged([*line, replace(line[-1], width=0, text=" ", link="", die=None, page_of="")]):
                yield run, x, baseline
                x += run.width
            baseline -= style.leading

    def _destination(self, run: _Run) -> str:
        if not run.link.startswith("#"):
            return run.link
        anchor = self.look.destinations.anchor(run.link[1:])
        return f"#{anchor}" if anchor else ""

    def _draw_link(self, place: Place, link: str, run: _Run, x: float, baseline: float) -> None:
        area = (x, baseline - self.style.size * 0.25, x + run.width, baseline + self.style.size * 0.85)
        with self.tagger.link(place, run.text.strip() or link):
            self._draw_run(self.canv, run, x, baseline)
            if link.startswith("#"):
                self.canv.linkRect("", link[1:], area, relative=1)
            else:
                self.canv.linkURL(quote(link, safe="%/:=&?~#+!$,;'@()*[]"), area, relative=1)

    def _merged(self, line: Line) -> Iterator[_Run]:
        """Neighbouring words of one style, as one run. Page numbers are looked up now that they are final."""
        runs = (replace(run, text=self.look.destinations.page(run.page_of)) if run.page_of else run for run in line)
        for _, group in groupby(runs, key=lambda run: (run.font, run.color, run.link, run.die and object())):
            alike = list(group)
            yield replace(alike[0], text="".join(run.text for run in alike), width=_length(alike))

    def _draw_run(self, canvas: Canvas, run: _Run, x: float, baseline: float) -> None:
        size = self.style.size
        if run.die:
            run.die.paint(canvas, x + 0.8, baseline - size * 0.2)
        canvas.setFillColor(run.color)
        draw_text(canvas, x + size * 0.3 * bool(run.die), baseline, run.text, run.font, size, hidden=bool(run.die))
