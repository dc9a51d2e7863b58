"""Picks the kind of cover."""

from msgspec.structs import replace

from rulebook.document.cover_blocks import Cover
from rulebook.layout.boxes import Box
from rulebook.layout.cover.full_page import cover_page, scene_excess
from rulebook.layout.cover.side_panel import cover_with_panel
from rulebook.layout.cover.title_block import title_block
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.heads_and_footers import sheet_head
from rulebook.source.cover import Lettering

_MOST_CROPPED = 0.31  # of the paper's height: enough for an upright scene on a square page


def cover_box(cover: Cover, width: float, design: PageDesign) -> Box:
    if cover.style == "band":
        return sheet_head(cover, width, design)
    if design.theme.low_ink:
        cover = replace(cover, scene=None, lettering=Lettering(tilt=cover.lettering.tilt))
    if cover.style != "page":
        return title_block(cover, width, design).but(position=cover.position)
    is_too_wide = scene_excess(cover, design.paper) > design.paper.height * _MOST_CROPPED
    return (cover_with_panel if is_too_wide else cover_page)(cover, width, design).but(position=cover.position)
