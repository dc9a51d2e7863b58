"""A game's own pictures on the page, alone or in rows."""

from rulebook.document.blocks import Picture
from rulebook.drawing.art_files import art_drawing, read_art
from rulebook.drawing.combining import fit
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.page_design import PageDesign
from rulebook.source.files import is_markdown

_TALLEST, _TALLEST_UNASKED, _TALLEST_IN_LARGE_PRINT = 0.75, 0.5, 0.6  # of a page
# An SVG with only a viewBox fills the width on a screen. In print its unit is a point, and it is never tiny.
_UNSIZED_SCALE, _LEAST_UNSIZED = 4 / 3, 84


def described(picture: Picture) -> str:
    return picture.description or picture.art.path.stem


def picture_box(picture: Picture, width: float, design: PageDesign) -> Box:
    return Drawn(sized(picture, width, design), width, 0.5 if picture.is_centred else 0, described(picture))


def sized(picture: Picture, width: float, design: PageDesign, is_alone: bool = True) -> Drawing:
    """At the share of the width that its author gave, or else at a size that suits it."""
    art, tallest, zoom = art_drawing(picture.art), design.paper.text_height * _TALLEST, min(design.zoom, 1)
    if not (design.is_long_book or is_markdown(picture.position.file.original)):
        share = (picture.share or 0) * design.sized(0.98, 1)  # it steps down a little with the type
        return fit(art, width * share or min(art.width * zoom, width), tallest)
    if picture.share:
        return fit(art, width * picture.share * zoom, tallest * zoom)
    wanted = art.width
    if not read_art(picture.art).has_own_size:
        wanted *= max(_UNSIZED_SCALE, is_alone * _LEAST_UNSIZED / max(art.width, art.height))
    tallest = design.paper.text_height * (_TALLEST_IN_LARGE_PRINT if design.paper.scale > 1 else _TALLEST_UNASKED)
    return fit(art, min(wanted, width) * zoom, tallest * zoom)
