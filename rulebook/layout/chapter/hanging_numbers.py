"""The numbers of paragraphs, which hang at the left of the text."""

from rulebook.document.blocks import Blocks, Paragraph
from rulebook.drawing.lettering import text_at
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Box, Drawn, Framed, Landmark
from rulebook.layout.page_design import PageDesign
from rulebook.type.fonts import CAP_HEIGHT
from rulebook.type.shaping import size_to_fit, text_width

_LEAST_HANG, _GAP = 28, 7
_NUMBER_SCALE = 0.92  # bold figures look larger than the text beside them


def hang_for(content: Blocks, design: PageDesign) -> float:
    """The room that the longest number needs; none if no paragraph has one."""
    font, size = design.theme.fonts.bold, design.body.size * _NUMBER_SCALE
    widths = [text_width(each.number, font, size) for each in content if isinstance(each, Paragraph) and each.number]
    return max(_LEAST_HANG, max(widths) + _GAP) if widths else 0


def hung(box: Box, number: str, design: PageDesign) -> Box:
    """The box, moved to the right of the numbers, with its own beside its first line."""
    if isinstance(box, Landmark):
        return box
    if number:
        body, font = design.body, design.theme.fonts.bold
        size = size_to_fit(number, font, body.size * _NUMBER_SCALE, design.hang - _GAP / 2)
        figures = text_at(
            0, (body.leading - body.size * CAP_HEIGHT) / 2, f"{number} ", font, size, design.colors.accent
        )
        label = Drawn(Drawing(design.hang, body.leading, (figures,))).but(tag=box.tag or Tag("P"))
        moved: Box = Abreast([label, box], 0)
    else:
        moved = Framed(box, (0, 0, 0, design.hang))
    return moved.like(box).but(
        tag=None, keep_with_next=box.keep_with_next, is_prose=box.is_prose, is_divider=box.is_divider
    )
