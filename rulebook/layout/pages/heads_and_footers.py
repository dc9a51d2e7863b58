"""Chapter heads, the head of the quick reference, and footers."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Document, Opening, Span
from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import shift
from rulebook.drawing.meaning import Reading
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import polygon
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Whole
from rulebook.layout.cover.title_lettering import bright
from rulebook.layout.decoration.edges import edge
from rulebook.layout.decoration.ornaments import corner_ornament
from rulebook.layout.decoration.step_marks import number_tag, slanted
from rulebook.layout.page_design import PageDesign, PageInBook, TypeStyle
from rulebook.layout.text.display import AsWritten, in_capitals, smallest_type, snug_text, spaced_capitals
from rulebook.layout.text.headings import fitted_title
from rulebook.layout.text.setting import Copy, set_text

_TAG = 22
_STRIPES = ((7, 16), (29, 7))  # after a banner: where each starts, and its width
_MASCOT_ROOM = 150


class _Head(Whole):
    """Its decoration depends on whether it comes to stand at the top of a page."""

    def __init__(self, content: Box, decoration: Callable[[bool], Iterable[Node]], design: PageDesign) -> None:
        """The decoration's origin is on the paper's left edge, level with the top of the content."""
        super().__init__(content.but(give=0), (0, 0, 0, 0))
        self._decoration, self._paper = decoration, design.paper

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        paper = self._paper
        decoration = self._decoration(top > paper.height - paper.top - 1)
        yield Group(tuple(decoration), shift(x - paper.side, top), meaning=Reading.DECORATION)
        yield from super().nodes(x, top, page)


def chapter_head(opening: Opening, width: float, design: PageDesign) -> Box:
    if design.is_long_book:
        from rulebook.layout.running.chapter_heads import run_on_head

        return run_on_head(opening, width, design)
    is_major = opening.new_page and not design.paper.is_narrow
    head = (_banner if design.theme.slanted else _plain_head)(opening, width, design, is_major)
    return head.but(before=design.sized(20, 24), after=13, keep_with_next=True, position=opening.position)


def _ornament(design: PageDesign, taken: float, depth: float) -> Node:
    """It hangs `depth` below the top margin, or keeps to that margin if the title has `taken` most of the width."""
    paper = design.paper
    room = min(paper.width - paper.side - taken - 14, paper.width * 0.48)
    if room < paper.width * 0.25:
        room, depth = paper.width * 0.4, -2
    return corner_ornament(design.theme, room, paper.top + depth).at(paper.width - room, -depth)


def _plain_head(opening: Opening, width: float, design: PageDesign, is_major: bool) -> Box:
    colors, position = design.colors, opening.position
    size = design.sized(27, 44) if is_major else design.sized(22, 24 if design.paper.is_narrow else 28)
    least = design.sized(18, 32 if is_major else 20)
    inks = (colors.primary, colors.accent)
    title = fitted_title(opening.title, opening.number, (size, least), inks, width, design, position)
    lead = design.sized(12.5, 14 if is_major else 13)
    subtitle = set_text(opening.subtitle, TypeStyle(lead, lead * 1.28, colors.quiet), design, width, position)
    content = Column([title.but(after=2 if subtitle.height else 0), subtitle], width)
    has_mascot = design.theme.mascot and not design.theme.low_ink

    def decoration(is_at_top: bool) -> Iterator[Node]:
        if is_at_top and has_mascot:
            taken = max(title.width, *(line.length for line in subtitle.lines), 0)
            yield _ornament(design, taken, content.height + 4)
        elif is_at_top:
            yield _ornament(design, title.width, min(title.height * 0.66, 32))

    return _Head(content, decoration, design)


def _banner(opening: Opening, width: float, design: PageDesign, is_major: bool) -> Box:
    """From the paper's left edge to a pair of stripes. At the top of a page, it runs up to the paper's top."""
    theme, paper, position = design.theme, design.paper, opening.position
    has_mascot = is_major and theme.mascot and not theme.low_ink
    room = width - design.sized(50, _MASCOT_ROOM if has_mascot else 66)
    size = design.sized(18, 21) if paper.is_narrow else design.sized(20, 42 if is_major else 25)
    sizes, inks = (size, design.sized(13, 22 if is_major else 16)), (theme.on_primary, bright(theme))
    title = fitted_title(opening.title, opening.number, sizes, inks, room, design, position)
    lead = design.sized(10, 13 if is_major else 11.5)
    style = TypeStyle(lead, lead * 1.2, bright(theme), bold=True)
    subtitle = snug_text(opening.subtitle, style, design, room, position)
    padding = (design.sized(1, 5), 0, design.sized(1.5, 13 if is_major else 8), 0)
    if not subtitle.height:
        padding = (6, 0, design.sized(6, 10 if is_major else 6), 0)
    content = Framed(Column([title.but(after=design.sized(0, 3) if subtitle.height else 0), subtitle], width), padding)
    words = max(title.width, subtitle.width)
    end = paper.side + min(max(words + 20, width * 0.6 if is_major else 0), room + 10)

    def decoration(is_at_top: bool) -> Iterator[Node]:
        tall = content.height + (paper.top + paper.bleed + 1 if is_at_top else 0)
        lean, start = slanted(0, 0, 1, tall)[3][0], -paper.bleed - tall
        bars = [(start, end - start, theme.colors.primary)]
        bars += [(end + offset, thick, theme.colors.accent) for offset, thick in _STRIPES]
        for x, thick, color in bars:
            corners = slanted(x, -content.height, thick + lean, tall)
            yield polygon(corners, WHITE, color, 0.8) if theme.low_ink else polygon(corners, color)
        if has_mascot and is_at_top:
            left = end + sum(_STRIPES[-1]) + lean / 2
            yield corner_ornament(theme, paper.width - left, paper.top + content.height).at(left, -content.height)

    return _Head(content, decoration, design)


def sheet_head(cover: Cover, width: float, design: PageDesign) -> Box:
    """The game's name, with what the sheet is beneath it, and the theme's edge beneath that."""
    paper, colors, position = design.paper, design.colors, cover.position
    logo = [Drawn(fit(art_drawing(cover.logo), 60, 34))] if cover.logo else []
    room = width - sum(box.width + 12 for box in logo)
    sizes, inks = (design.sized(27, 31), 18), (colors.primary, colors.accent)
    title = fitted_title(cover.title, "", sizes, inks, room, design, position, rank=0)
    size = max(design.sized(8.5, 9.5), smallest_type(design))
    names = (*cover.subtitle, Span(" · "), *cover.kicker) if cover.subtitle else cover.kicker
    kind = spaced_capitals(names, TypeStyle(size, size * 1.3, colors.accent), design, room, position)
    style = TypeStyle(size, size * 1.3, colors.quiet, bold=True)
    facts = snug_text(cover.footnote, style, design, room, position)
    is_one_line = kind.width + 14 + facts.width <= room
    under = [Abreast([kind, facts], 14)] if is_one_line else [kind, facts]
    words = Abreast([*logo, Column([title.but(after=2), *under], room)], 12, align=0.5)
    rise, rim = min(design.sized(16, 10), paper.top - 19), design.sized(8, 10)
    content = Framed(words, (-rise, 0, design.sized(5, 9) + rim, 0))

    def decoration(_: bool) -> Iterator[Node]:
        taken = width - room + title.width
        if design.theme.mascot and not design.theme.low_ink:
            yield _ornament(design, max(taken, width - room + under[0].width), content.height - rim - 3)
        else:
            yield _ornament(design, taken, title.height - rise - 2)
        yield edge(paper.width + 2 * paper.bleed, design.theme, rim).at(-paper.bleed, -content.height)

    # As prose, the gap under it never stretches.
    return _Head(content, decoration, design).but(after=12, keep_with_next=True, is_prose=True, position=position)


def footer_text(document: Document, design: PageDesign) -> Box:
    """No wider than it needs. A long one is set lighter, to take less room."""
    theme, name, position = design.theme, (Span(document.running_line),), document.title_position
    room = design.paper.text_width - 40
    style = TypeStyle(9, 11, design.colors.quiet, bold=True, align=1)
    if theme.has_capital_titles:
        words = Copy(in_capitals(name, theme), design.display(10.5, design.colors.primary), design)
        if words.widest < room:
            return AsWritten(words.set(words.widest, position), name, theme)
    if Copy(name, style, design).widest > room:
        style = replace(style, size=8.5, leading=10.5, bold=False)
    text = snug_text(name, style, design, room, position)
    if len(text.lines) > 3:
        raise GameError("The title is too long for the foot of a page.", position, "shorten it")
    return text


def footer(text: Box, is_numbered: bool, design: PageDesign, page: PageInBook) -> Group:
    paper, theme = design.paper, design.theme
    middle = max(paper.bottom * 0.55, 18 / paper.scale + text.height / 2 + 3)
    right, nodes = paper.width - paper.side, list[Node]()
    tag = number_tag(page.number, theme, _TAG if paper.scale == 1 else 19, theme.colors.primary)
    left = right - text.width - (tag.width + 7 if is_numbered else 0)
    if theme.slanted and not theme.low_ink and left > paper.width * 0.3:
        squares = (left - 18 + paper.bleed) // 5 * 5
        nodes.append(edge(squares, theme).at(-paper.bleed, middle - 5))
    nodes.append(text.draw(left, middle + text.height / 2, page))
    if is_numbered:
        nodes.append(tag.at(right - tag.width, middle - tag.height * (0.57 if theme.marker == "pennant" else 0.5)))
    return Group(tuple(nodes), meaning=Reading.FOOTER)
