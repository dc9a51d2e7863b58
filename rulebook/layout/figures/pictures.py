"""A game's own pictures on the page, alone or in rows."""

from rulebook.document.blocks import Picture
from rulebook.drawing.art_files import art_drawing, read_art
from rulebook.drawing.combining import fit
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageDesign
from rulebook.source.files import is_markdown

_TALLEST, _TALLEST_UNASKED, _TALLEST_UNSIZED = 0.75, 0.5, 0.4  # of a page
# An SVG with only a viewBox fills the width on a screen. In print a unit is a point, not a pixel, and none is tiny.
_UNSIZED_SCALE, _LEAST_UNSIZED = 4 / 3, 84


def described(picture: Picture) -> str:
    return picture.description or picture.art.path.stem


def picture_box(picture: Picture, width: float, design: PageDesign) -> Box:
    return Drawn(sized(picture, width, design), width, 0.5 if picture.is_centred else 0, described(picture))


def sized(picture: Picture, width: float, design: PageDesign) -> Drawing:
    """At the share of the width that its author gave, or else at a size that suits it."""
    art, page = art_drawing(picture.art), design.paper.text_height
    if picture.share:  # it steps down a little with the type
        return fit(art, width * picture.share * (1 if design.is_long_book else design.sized(0.98, 1)), page * _TALLEST)
    if not (design.is_long_book or is_markdown(picture.position.file.name)):
        return fit(art, min(art.width * min(design.zoom, 1), width), page * _TALLEST)
    if read_art(picture.art).has_own_size:
        return fit(art, min(art.width, width), page * _TALLEST_UNASKED)
    scale = max(_UNSIZED_SCALE, _LEAST_UNSIZED / max(art.width, art.height))
    return fit(art, min(art.width * scale, width), page * _TALLEST_UNSIZED)
