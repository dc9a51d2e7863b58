"""Headings and titles, with their numbers and bookmarks."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document.blocks import Heading, Icon, Inlines, Opening, Span, plain_text
from rulebook.document.links import anchor_name
from rulebook.layout.boxes import HEADING, Abreast, Box, Framed, Landmark
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.display import AsWritten, fitted_text, in_capitals
from rulebook.layout.text.setting import Copy, TextBox, as_heading, set_text

_MINOR, _HANG = 11.5, 28


def title_words(text: Inlines, size: float, color: str, design: PageDesign) -> Copy:
    shown = in_capitals(text, design.theme) if _has_capitals(design) else text
    return Copy(shown, design.display(size * design.type_scale, color), design)


def as_written(box: Box, text: Inlines, design: PageDesign) -> Box:
    """For a box of `title_words`."""
    return AsWritten(box, text, design.theme) if _has_capitals(design) else box


def _has_capitals(design: PageDesign) -> bool:
    """They take more room, so they are given up as type steps down."""
    return design.theme.has_capital_titles and design.stature > 0.5 and not design.inset


def title_box(
    text: Inlines, size: float, color: str, width: float, design: PageDesign, position: Position, rank: int
) -> Box:
    """It stays with what follows it."""
    title = as_written(_title_text(text, size, color, width, design, position, rank), text, design)
    return title.but(after=2.5, keep_with_next=True, is_prose=True)


def _title_text(
    text: Inlines, size: float, color: str, width: float, design: PageDesign, position: Position, rank: int
) -> TextBox:
    """It gets smaller sooner than divide a word."""
    words = title_words(text, size, color, design)
    if words.narrowest > width:
        words = title_words(text, max(size * width / words.narrowest - 0.05, min(size, _MINOR)), color, design)
    return as_heading(words.set(width, position), rank)


def fitted_title(
    text: Inlines,
    number: str,
    sizes: tuple[float, float],
    colors: tuple[str, str],
    room: float,
    design: PageDesign,
    position: Position,
    rank: int = 1,
) -> Box:
    """No wider than it needs. It shrinks from one size to the other to stay on one line.

    The second colour is its number's.
    """
    theme, style = design.theme, design.display(sizes[0], colors[0])
    shown = in_capitals(text, theme) if theme.has_capital_titles else text
    indent = _indent(number, style, design)
    width = min(Copy(shown, style, design).widest + 0.1, room - indent)
    words = as_heading(fitted_text(shown, style, sizes[1], design, width, position), rank)
    title = AsWritten(words, text, theme) if theme.has_capital_titles else words
    return _after_number(title, words, number, colors[1], indent, design)


def _indent(number: str, style: TypeStyle, design: PageDesign) -> float:
    """That of the text under it, unless the number needs more."""
    if not number:
        return 0
    return max(design.hang or _HANG, Copy((Span(number),), style, design).widest + min(style.size * 0.4, 7))


def _after_number(title: Box, words: TextBox, number: str, color: str, indent: float, design: PageDesign) -> Box:
    """The number has the type of the words, and is read out as part of them."""
    if not (number and words.position):
        return title
    figures = set_text((Span(number),), replace(words.style, color=color), design, indent, words.position)
    return Abreast([figures.but(tag=words.tag or figures.tag), title], 0)


def heading_box(block: Heading, width: float, design: PageDesign) -> Box:
    level = max(block.level, 2) if design.inset else block.level
    size, before, after = _proportions(level, width, design)
    rank = 2 if level == 1 else level + 2
    if level > 2:  # in the type of the text
        color = design.colors.ink if level == 3 else design.colors.quiet
        style = replace(design.body, color=color, bold=True, italic=level > 3)
        indent = _indent(block.number, style, design) or design.hang
        title: Box = (words := as_heading(set_text(block.text, style, design, width - indent, block.position), rank))
    else:
        indent = _indent(block.number, design.display(size * design.type_scale, ""), design) or design.hang
        words = _title_text(block.text, size, design.colors.primary, width - indent, design, block.position, rank)
        title = as_written(words, block.text, design)
    if block.number:
        title = _after_number(title, words, block.number, design.colors.accent, indent, design)
    elif indent:
        title = Framed(title, (0, 0, 0, indent))
    return title.but(before=before, after=after, keep_with_next=True, is_prose=True, position=block.position)


def _proportions(level: int, width: float, design: PageDesign) -> tuple[float, float, float]:
    """The size of a heading, and the space before and after it."""
    body = design.body.size
    if level > 2:
        return body, 9, 1.5
    if design.is_long_book:
        return (body * 1.5, body * 1.45, 3.5) if level == 1 else (body * 1.2, body * 1.05, 2.5)
    if level == 1:
        return design.sized(14.5, 20 if width > 200 else 17), design.sized(14, 16), design.sized(6.5, 4)
    return design.sized(_MINOR, 14), 9, 2


def in_words(number: str, title: Inlines) -> str:
    """An icon is named, unless it only pictures one of the words."""
    words = plain_text(tuple(part for part in title if not isinstance(part, Icon))).casefold()
    parts = tuple(part for part in title if not (isinstance(part, Icon) and part.name.casefold() in words))
    return f"{number} {plain_text(parts)}".strip()


def bookmarks(block: Heading | Opening, design: PageDesign) -> Iterator[Landmark]:
    """A long book has them for two levels of heading, and any other for one."""
    if isinstance(block, Opening):
        yield Landmark(anchor_name(block), in_words(block.number, block.title))
    elif block.level <= (2 if design.is_long_book and not design.inset else 1):
        yield Landmark(f"{HEADING}{id(block)}", in_words(block.number, block.text), block.level)
