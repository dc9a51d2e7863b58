"""Picks the kind of cover."""

from msgspec.structs import replace

from rulebook.document.cover_blocks import Cover
from rulebook.layout.boxes import Box
from rulebook.layout.cover.full_page import cover_page, scene_excess
from rulebook.layout.cover.side_panel import cover_with_panel
from rulebook.layout.cover.title_block import loses_its_sky, outgrows_its_page, title_block, title_page
from rulebook.layout.editions import Paper
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.heads_and_footers import sheet_head
from rulebook.source.cover import Lettering

_MOST_CROPPED = 0.31  # of the paper's height: enough for an upright scene on a square page
WIDE_SCENE = "wide scene"  # the style of a title block that has a page to itself


def suited(cover: Cover, paper: Paper) -> Cover:
    return replace(cover, style=WIDE_SCENE) if cover.style == "block" and outgrows_its_page(cover, paper) else cover


def cover_box(cover: Cover, width: float, design: PageDesign) -> Box:
    if cover.style == "band":
        return sheet_head(cover, width, design)
    if design.theme.low_ink or (cover.style == WIDE_SCENE and loses_its_sky(cover, design.paper)):
        style = "page" if cover.style == WIDE_SCENE else cover.style
        cover = replace(cover, style=style, scene=None, lettering=Lettering(tilt=cover.lettering.tilt))
    if cover.style == WIDE_SCENE and cover.scene:
        return title_page(cover, width, design).but(position=cover.position)
    if cover.style == "block":
        return title_block(cover, width, design).but(position=cover.position)
    is_too_wide = scene_excess(cover, design.paper) > design.paper.height * _MOST_CROPPED
    return (cover_with_panel if is_too_wide else cover_page)(cover, width, design).but(position=cover.position)
