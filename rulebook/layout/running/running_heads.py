"""What stands in a long book's margins: running heads, page numbers, the line at the foot and thumb tabs."""

from collections.abc import Iterator, Sequence

from rulebook.document.blocks import Document, Heading, Opening, Paragraph
from rulebook.document.words import Words
from rulebook.drawing.color import WHITE
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Box
from rulebook.layout.cover.poster import Poster
from rulebook.layout.decoration.edges import foot_line
from rulebook.layout.page_design import PageInBook
from rulebook.layout.pages.fitting import Page
from rulebook.layout.running.book_grid import SAFE, BookGrid
from rulebook.layout.running.passages import RunningMark
from rulebook.layout.running.tiers import Tier
from rulebook.layout.text.display import capitals, smallest_type
from rulebook.layout.text.headings import in_words
from rulebook.type.fonts import CAP_HEIGHT, FontName
from rulebook.type.shaping import size_to_fit, text_width

_TRACKING, _APART = 0.09, 16
_TAB_WIDTH, _TAB_HEIGHT, _TAB_CLEARANCE = 17, 30, 5


def chapters_on(pages: Sequence[Page]) -> Iterator[list[Opening | None]]:
    """For each page, its chapters from the top down. None stands for what comes before the first."""
    current: Opening | None = None
    for page in pages:
        chapters: list[Opening | None] = []
        for box in page.content.descendants():
            if isinstance(box, RunningMark) and isinstance(box.block, Opening):
                chapters.append(current := box.block)
            elif not chapters and box.height and not box.children():  # it runs on from the last page
                chapters.append(current)
        yield chapters


def furnished(pages: Sequence[Page], document: Document, grid: BookGrid, words: Words) -> list[Page]:
    tabs = [block.number for block in document.blocks if isinstance(block, Opening) and block.number]
    places = {number: place for place, number in enumerate(tabs)}
    done = []
    for number, (page, chapters) in enumerate(zip(pages, chapters_on(pages), strict=True), 1):
        if not page.has_footer:
            done.append(page)
            continue
        blocks = [mark.block for mark in page.marks if isinstance(mark, RunningMark)]
        chapter = chapters[0] if chapters else None
        if chapter and not chapter.fills_page and not any(isinstance(box, Tier) for box in page.content.descendants()):
            chapter = None  # a spare page, after the text
        has_title = number == 1 and any(isinstance(box, Poster) for box in page.content.descendants())
        margins = _Margins(grid, number, has_title)
        head = [] if has_title else [*margins.head(document.running_line, chapter, _range_of_rules(blocks, words))]
        if chapter and chapter.number and not has_title:
            head += margins.tab(chapter.number, places[chapter.number], len(places))
        drawn = (Group(tuple(head), meaning=Reading.HEADER), Group(tuple(margins.foot()), meaning=Reading.FOOTER))
        done.append(Page(_Furnished(page.content, margins.left, grid, drawn), has_margins=False, has_footer=False))
    return done


def _range_of_rules(blocks: Sequence[Opening | Heading | Paragraph], words: Words) -> str:
    numbers = [block.number for block in blocks if isinstance(block, Paragraph)]
    numbers = numbers or [block.number for block in blocks if isinstance(block, Heading)]
    return words.plain("rules_range", first=numbers[0], last=numbers[-1]) if len(numbers) > 1 else "".join(numbers)


class _Furnished(Box):
    """A whole page, from the paper's corner."""

    def __init__(self, content: Box, left: float, grid: BookGrid, margins: Sequence[Group]) -> None:
        paper = grid.design.paper
        super().__init__(paper.width, paper.height)
        self._content, self._left, self._down, self._margins = content, left, paper.top, margins

    def children(self) -> Sequence[Box]:
        return (self._content,)

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        yield self._content.draw(x + self._left, top - self._down, page)
        yield from (group for group in self._margins if group.children)


class _Margins:
    def __init__(self, grid: BookGrid, number: int, has_title: bool) -> None:
        self._grid, self._number, self._is_left_hand = grid, number, grid.is_left_hand(number)
        self._paper, self._theme = grid.design.paper, grid.design.theme
        self.left = self._paper.side + (0 if has_title else grid.shift(number))
        self._right = self.left + grid.width
        self._size = max(smallest_type(grid.design), 8.5 if grid.width > 300 else 8)

    def head(self, book: str, chapter: Opening | None, rules: str) -> Iterator[Node]:
        """Capitals on the outside, and italics towards the spine."""
        theme, size, width = self._theme, self._size, self._grid.width
        name = in_words(chapter.number, chapter.title) if chapter else ""
        outer, inner = (book, name) if self._is_left_hand or not name else (name, rules or book)
        is_short = text_width(capitals(outer, theme) + inner + rules, theme.fonts.bold, size, _TRACKING) < width * 0.9
        if rules and inner != rules and is_short:
            inner = "  ·  ".join(filter(None, (inner, rules) if self._is_left_hand else (rules, inner)))
        needed = min(text_width(inner, theme.fonts.italic, size), width * 0.45)
        outer = _shortened(capitals(outer, theme), theme.fonts.bold, size, width - needed - _APART, _TRACKING)
        taken = text_width(outer, theme.fonts.bold, size, _TRACKING)
        inner = _shortened(inner, theme.fonts.italic, size, width - taken - _APART)
        needed, rule = text_width(inner, theme.fonts.italic, size), self._paper.height - self._paper.top + 13
        xs = (self.left, self._right - needed) if self._is_left_hand else (self._right - taken, self.left)
        yield text_at(xs[0], rule + 5.5, outer, theme.fonts.bold, size, theme.colors.primary, _TRACKING)
        if inner:
            yield text_at(xs[1], rule + 5.5, inner, theme.fonts.italic, size, theme.colors.quiet)
        yield rectangle((self.left, rule, width, 0.6), 0, theme.colors.primary)

    def foot(self) -> Iterator[Node]:
        theme, size, number = self._theme, 11, str(self._number)
        baseline = max(self._paper.bottom - 26, SAFE / self._paper.scale + 4)
        taken = text_width(number, theme.fonts.display, size)
        xs = (self.left, self.left + taken + 8) if self._is_left_hand else (self._right - taken, self.left)
        line = foot_line(self._grid.width - taken - 8, theme)
        yield line.at(xs[1], baseline + (size * CAP_HEIGHT - line.height) / 2)
        yield text_at(xs[0], baseline, number, theme.fonts.display, size, theme.colors.primary)

    def tab(self, number: str, place: int, count: int) -> Iterator[Node]:
        """Each chapter's is a step lower. Its figures keep out of the strip that a printer cannot reach."""
        paper, theme = self._paper, self._theme
        near = SAFE / paper.scale - 2
        if paper.side - self._grid.binding < near + _TAB_WIDTH + _TAB_CLEARANCE or count < 2:
            return
        steps = min(count, int(paper.text_height // (_TAB_HEIGHT + 4)))
        pitch = min((paper.text_height - _TAB_HEIGHT) / max(steps - 1, 1), _TAB_HEIGHT * 1.5)
        foot = paper.height - paper.top - _TAB_HEIGHT - place % steps * pitch
        start = -paper.bleed - theme.corner if paper.bleed else near  # a print shop trims through it
        wide = near + _TAB_WIDTH - start
        area = (start if self._is_left_hand else paper.width - start - wide, foot, wide, _TAB_HEIGHT)
        fill, rim = (WHITE, theme.colors.primary) if theme.low_ink else (theme.colors.primary, None)
        yield rectangle(area, min(theme.corner, 4), fill, rim, 0.6)
        size = max(size_to_fit(number, theme.fonts.display, 11, _TAB_WIDTH - 4.5), 8)
        middle = near + _TAB_WIDTH / 2
        x = middle if self._is_left_hand else paper.width - middle
        yield centred_text(x, foot + _TAB_HEIGHT / 2, number, theme.fonts.display, size, theme.on_primary)


def _shortened(text: str, font: FontName, size: float, room: float, tracking: float = 0) -> str:
    """By whole words, if it has several."""
    kept = text
    while kept and text_width(text, font, size, tracking) > room:
        kept = kept.rpartition(" ")[0].rstrip(" ,:;·") or kept[:-1]
        text = f"{kept}…"
    return text if kept else ""
