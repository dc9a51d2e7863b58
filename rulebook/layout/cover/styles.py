"""Picks the kind of cover."""

from msgspec.structs import replace

from rulebook.document.cover_blocks import Cover
from rulebook.layout.boxes import Box
from rulebook.layout.cover.full_page import cover_page
from rulebook.layout.cover.title_block import title_block
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.heads_and_footers import sheet_head
from rulebook.source.cover import Lettering


def cover_box(cover: Cover, width: float, design: PageDesign) -> Box:
    if cover.style == "band":
        return sheet_head(cover, width, design)
    if design.theme.low_ink:
        cover = replace(cover, scene=None, lettering=Lettering(tilt=cover.lettering.tilt))
    box = (cover_page if cover.style == "page" else title_block)(cover, width, design)
    return box.but(position=cover.position)
