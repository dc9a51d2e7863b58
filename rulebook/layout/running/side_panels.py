"""What stands at the side of the text: a sidebar, or a small figure on a page of one wide column."""

from contextlib import suppress
from functools import cached_property

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Block, Picture, Sidebar
from rulebook.document.figure_blocks import Figure
from rulebook.layout.boxes import Box, Whole
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.chapter.sidebars import sidebar_box
from rulebook.layout.figures.pictures import sized
from rulebook.layout.running.book_grid import SIDEBAR_GAP, BookGrid

PROSE = (blocks.Anchor, blocks.Heading, blocks.Paragraph, blocks.Items, blocks.Definitions, blocks.Quotation)
_NARROWEST_TEXT, _NARROWEST_FIGURE = 19, 11  # in ems
_MOST_SHRINKING = 0.78
_LEAST_LINES = 5  # a lower picture is a strip, which reads better under its paragraph


class SidePanel:
    def __init__(self, block: Block, place: int, width: float, grid: BookGrid) -> None:
        """`place` is that of the passage to stand level with."""
        self.block, self.place, self.width = block, place, width
        self.is_figure = not isinstance(block, Sidebar)
        self.least_beside = 0.35 if self.is_figure else 0.6  # the share of its height that must have text beside it
        self.text_width = min(grid.width - width - SIDEBAR_GAP, grid.column)
        self._design = replace(grid.design, hang=0)

    @cached_property
    def box(self) -> Box:
        if isinstance(self.block, Sidebar):
            return sidebar_box(self.block, self.width, self._design, column_of)
        return Whole(column_of((self.block,), self.width, self._design).but(give=0), (3, 0, 0, 0))


def figure_panel(block: Block, place: int, grid: BookGrid) -> SidePanel | None:
    """For one captioned picture of no given width, if it leaves the text enough."""
    match block:
        case Figure(blocks=(Picture() as picture,)) | (Picture(caption=(_, *_)) as picture):
            pass
        case _:
            return None
    design = grid.design
    if grid.count > 1 or picture.share or picture.is_centred:
        return None
    art, em = sized(picture, grid.width, design), design.body.size
    room = min(grid.width - SIDEBAR_GAP - design.hang - em * _NARROWEST_TEXT, grid.width / 2)
    if room < max(art.width * _MOST_SHRINKING, em * _NARROWEST_FIGURE) or art.height < _LEAST_LINES * grid.line:
        return None
    panel = SidePanel(block, place, min(max(art.width, em * _NARROWEST_FIGURE), room), grid)
    with suppress(GameError):  # a long word in its caption needs the whole column
        return panel if panel.box.height < grid.height * 0.7 else None
    return None
