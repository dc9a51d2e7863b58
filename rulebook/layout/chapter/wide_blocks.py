"""Which blocks are cramped in a column."""

from msgspec.structs import replace

from rulebook.document.blocks import (
    Block,
    Callout,
    Definitions,
    Divider,
    Items,
    Paragraph,
    Picture,
    Quotation,
    Table,
    Verbatim,
)
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.layout.figures.pictures import sized
from rulebook.layout.figures.table_widths import TableText
from rulebook.layout.figures.verbatim import columns_width
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.display import smallest_type

_ROOMY_TABLE = 30  # in ems: a narrower table takes the room of the numbers sooner than wrap
_ROOMY_PROSE = 7.5  # in ems, for a column of a table


def wants_whole_page(block: Block, width: float, design: PageDesign) -> bool:
    """If it is not given more than this width it still fits, in smaller type or in parts."""
    match block:
        case Table():
            text = TableText(block, design.small_size, design)
            return text.spanned(text.with_prose_at(_ROOMY_PROSE)) > width
        case Verbatim():
            return columns_width(block, smallest_type(design)) > width
        case Setup():
            return True
        case Figure():
            return any(wants_whole_page(part, width, design) for part in block.blocks)
    return False


def stands_beside_numbers(block: Block, width: float, design: PageDesign) -> bool:
    """Whether it lines up with the text of numbered paragraphs, which has this width, and loses nothing by it."""
    match block:
        case Picture():
            return not block.share and sized(block, width + 1, replace(design, zoom=1)).width <= width
        case Figure():
            return all(stands_beside_numbers(part, width, design) for part in block.blocks)
        case Table() if width < design.body.size * _ROOMY_TABLE:
            text = TableText(block, design.small_size, design)
            return text.spanned(text.most) <= width
        case Table() | Verbatim():
            return not wants_whole_page(block, width, design)
    return isinstance(block, (Paragraph, Items, Quotation, Definitions, Callout, Divider))
