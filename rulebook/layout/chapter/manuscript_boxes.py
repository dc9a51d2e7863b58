"""The blocks that few books have. This module is imported only when one is met."""

from msgspec.structs import replace

from rulebook.document import blocks
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.layout.boxes import Box, Column
from rulebook.layout.chapter.quotations import definitions_box, quotation_box
from rulebook.layout.chapter.sidebars import sidebar_box
from rulebook.layout.figures.captioned import figure_box
from rulebook.layout.figures.setup_pictures import setup_box
from rulebook.layout.figures.verbatim import verbatim_box
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.list_items import NestedSetter


def manuscript_box(block: blocks.Block, width: float, design: PageDesign, depth: int, set_blocks: NestedSetter) -> Box:
    def unnested(content: blocks.Blocks, room: float, inner: PageDesign) -> Column:
        return set_blocks(content, room, inner, 0)

    match block:
        case blocks.Quotation():
            return quotation_box(block, width, design, depth, set_blocks)
        case blocks.Definitions():
            return definitions_box(block, width, design, depth, set_blocks)
        case blocks.PageBreak():
            return Box(width, 0)
        case blocks.Verbatim():
            return verbatim_box(block, width, design).but(before=7, after=8)
        case blocks.Sidebar():
            return sidebar_box(block, width, design, unnested).but(before=12, after=12)
        case Setup():
            return setup_box(block, width, design, unnested)
        case blocks.Picture():
            block = Figure(block.position, (replace(block, caption=()),), block.caption)
    assert isinstance(block, Figure)
    return figure_box(block, width, design, unnested)
