"""A player's own sheet, blank: one in the book, or as many as fit on paper that is to be cut up."""

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import BlankSheet
from rulebook.drawing.combining import overlay
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Box, Column, Drawn
from rulebook.layout.cutouts.sheet_frame import printable
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.cutouts import sheets_to_cut
from rulebook.layout.pages.fitting import Page
from rulebook.source.piece_size import MM

_LEAST_PITCH, _MOST_PITCH = 7.5 * MM, 19 * MM  # to write in
_AROUND = 7
_COPIES = ((2, 3), (2, 2), (1, 3), (1, 2), (2, 1), (1, 1))  # across and down


def blank_sheet_box(block: BlankSheet, width: float, design: PageDesign) -> Box:
    """On a page that is too small for it, it is divided between sections."""
    height = design.paper.text_height - design.head_room
    parts, sheet = list[Box](), block.sheet
    while sheet.sections:
        for count in range(len(sheet.sections), 0, -1):
            drawing = replace(sheet, sections=sheet.sections[:count]).within(width, height, _MOST_PITCH, design.theme)
            if drawing.height <= height:
                break
        parts.append(Drawn(_checked(drawing, width, height, block), width, alt=block.description).but(after=6))
        sheet = replace(sheet, sections=sheet.sections[count:], title="")
    return parts[0] if len(parts) == 1 else Column(parts, width)


def blank_sheet_pages(block: BlankSheet, design: PageDesign) -> list[Page]:
    """As many copies as leave the boxes large enough to write in."""
    (width, height), theme, sheet = printable(design.paper), design.theme, block.sheet
    least = sheet.at_pitch(max(_LEAST_PITCH, sheet.least_pitch(theme)), theme)
    for across, down in _COPIES:
        room = (width / across - 2 * _AROUND, height / down - 2 * _AROUND)
        if least.width <= room[0] and least.height <= room[1]:
            break
    drawing = _checked(sheet.within(*room, _MOST_PITCH, theme), *room, block)
    size = (width / across, height / down)
    copies = [Drawn(overlay(Drawing(*size), drawing), alt=block.description) for _ in range(across * down)]
    return sheets_to_cut(copies, size, design.paper)


def _checked(drawing: Drawing, width: float, height: float, block: BlankSheet) -> Drawing:
    if (excess := max(drawing.width - width, drawing.height - height)) > 0.01:
        fault, hint = (
            ("wide", "break a long row with `across`")
            if drawing.width > width
            else ("tall", "put a section `beside` another")
        )
        raise GameError(f"The score sheet is {max(excess, 1):.0f} pt too {fault} for the page.", block.position, hint)
    return drawing
