"""What the sheets of boards and pieces share: margins that any home printer keeps to, and a line at the top."""

from collections.abc import Sequence

from rulebook.core.positions import Position
from rulebook.document.blocks import Span
from rulebook.layout.boxes import Box, Column, Framed
from rulebook.layout.editions import Paper
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.pages.fitting import Page
from rulebook.layout.text.setting import as_heading, set_text

MARGIN = 36


def printable(paper: Paper) -> tuple[float, float]:
    return paper.width - 2 * MARGIN, paper.height - 2 * MARGIN


def sheet_heading(text: str, design: PageDesign, position: Position, size: float = 10) -> Box:
    style = TypeStyle(size, size * 1.25, design.colors.primary, font=design.theme.fonts.display)
    return as_heading(set_text((Span(text),), style, design, printable(design.paper)[0], position), 0).but(after=6)


def framed_page(boxes: Sequence[Box], paper: Paper) -> Page:
    content = Column(boxes, printable(paper)[0])
    return Page(Framed(content, (MARGIN, MARGIN, paper.height - MARGIN - content.height, MARGIN)), False, False)
