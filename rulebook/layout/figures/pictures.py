"""A game's own pictures on the page, alone or in rows."""

import re

from rulebook.document.blocks import Picture
from rulebook.drawing.art_files import art_drawing, read_art
from rulebook.drawing.combining import fit
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageDesign

_SIZED_SVG = re.compile(rb"<svg\b[^>]*?\s(?:width|height)\s*=\s*[\"'][^\"'%]*\d[a-z]*\s*[\"']")
_TALLEST, _TALLEST_UNASKED = 0.75, 0.5  # of a page
_UNSIZED = 150  # the height of a wide picture with no size of its own; a tall one takes the area of that square


def described(picture: Picture) -> str:
    return picture.description or picture.art.path.stem


def picture_box(picture: Picture, width: float, design: PageDesign) -> Box:
    return Drawn(sized(picture, width, design), width, 0.5 if picture.is_centred else 0, described(picture))


def sized(picture: Picture, width: float, design: PageDesign) -> Drawing:
    """At the share of the width that its author gave, or else at a size that suits it."""
    art, page = art_drawing(picture.art), design.paper.text_height
    if picture.share:  # it steps down a little with the type
        return fit(art, width * picture.share * (1 if design.is_long_book else design.sized(0.98, 1)), page * _TALLEST)
    if not design.is_long_book:
        return fit(art, min(art.width * min(design.zoom, 1), width), page * _TALLEST)
    artwork = read_art(picture.art)
    if artwork.is_svg and not _SIZED_SVG.search(artwork.data):  # the units of a viewBox say nothing of its size
        shape = art.width / art.height
        return fit(art, min(max(shape, shape**0.5) * _UNSIZED, width), page * _TALLEST_UNASKED)
    return fit(art, min(art.width, width), page * _TALLEST_UNASKED)
