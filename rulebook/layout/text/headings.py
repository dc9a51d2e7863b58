"""Headings inside a chapter."""

from rulebook.core.positions import Position
from rulebook.document.blocks import Heading, Inlines
from rulebook.layout.boxes import Box
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.display import AsWritten, in_capitals
from rulebook.layout.text.setting import Copy, as_heading

_MINOR = 11.5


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
    """It stays with what follows it, and gets smaller sooner than divide a word."""
    words = title_words(text, size, color, design)
    if words.narrowest > width:
        words = title_words(text, max(size * width / words.narrowest - 0.05, min(size, _MINOR)), color, design)
    title = as_written(as_heading(words.set(width, position), rank), text, design)
    return title.but(after=2.5, keep_with_next=True, is_prose=True)


def heading_box(block: Heading, width: float, design: PageDesign) -> Box:
    is_major = block.level == 1 and not design.inset
    size = design.sized(14.5, 20 if width > 200 else 17) if is_major else design.sized(_MINOR, 14)
    title = title_box(block.text, size, design.colors.primary, width, design, block.position, 2 if is_major else 4)
    return (
        title.but(before=design.sized(14, 16), after=design.sized(6.5, 4)) if is_major else title.but(before=9, after=2)
    )
