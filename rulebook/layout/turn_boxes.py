"""A picture of the turn, on the page."""

from rulebook.document.turn_blocks import TurnDiagram
from rulebook.layout.boxes import Box
from rulebook.layout.page_design import PageDesign


def turn_box(block: TurnDiagram, width: float, design: PageDesign) -> Box:
    return Box(width, 0)
