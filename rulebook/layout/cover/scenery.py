"""What lies behind a cover's words: the game's own scene, or one made from its theme."""

from collections.abc import Iterator
from math import cos, hypot, radians, sin

from rulebook.document.cover_blocks import Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.geometry import Area, Point, scaling
from rulebook.drawing.nodes import Group, Node, Outline, Path, Segment
from rulebook.drawing.shapes import clipped, disc, rectangle
from rulebook.layout.decoration.ornaments import spark
from rulebook.layout.page_design import PageDesign
from rulebook.source.theme import Theme

_RAYS = 18
_SPARKS = ((28, 1.1, 0.07), (62, 1.06, 0.04), (128, 1.08, 0.06), (203, 1.08, 0.04), (327, 1.12, 0.05))


def scene_filling(scene: Art, area: Area, sunk: float = 0) -> Group:
    """Cropped evenly at the sides, or from the top, so that the strip at its foot is there unless it is `sunk`."""
    drawing, (_, _, width, height) = art_drawing(scene), area
    scale = max(width / drawing.width, height / drawing.height)
    return clipped([Group(drawing.nodes, scaling(scale, (width - drawing.width * scale) / 2, -sunk))], area)


def designed_ground(theme: Theme, size: Point, centre: Point, radius: float) -> Iterator[Node]:
    """Rays and a glow round the centre. It covers the size from the origin, and needs clipping."""
    primary = theme.colors.primary
    if theme.low_ink:
        return
    yield rectangle((0, 0, *size), 0, primary)
    reach, rays = hypot(*size), list[Segment]()
    for ray in range(_RAYS):
        first, second = (_from(centre, (ray + half) * 360 / _RAYS + 5, reach) for half in (0, 0.5))
        rays += [("M", centre), ("L", first), ("L", second), ("Z", ())]
    yield Path(Outline(tuple(rays)), fill=mix(primary, WHITE, 0.06))
    yield disc(*centre, radius, mix(primary, WHITE, 0.12))


def behind_pieces(
    cover: Cover, design: PageDesign, centre: Point, radius: float, tall: float, band: float = 0
) -> Iterator[Node]:
    paper, bleed = design.paper, design.paper.bleed
    below = bleed if cover.style == "page" else -min(band, 12)  # a block's band hides the rest
    area = (-bleed, -below, paper.width + 2 * bleed, tall + bleed + below)
    centre = (centre[0] + bleed, centre[1] + below)
    nodes = list(designed_ground(design.theme, area[2:], centre, max(radius, 0)))
    yield clipped([*nodes, *(_spotlight(design.theme, centre, radius) if radius > 20 and not cover.art else ())], area)


def _spotlight(theme: Theme, centre: Point, radius: float) -> Iterator[Node]:
    """A sun for the pieces to stand against, with sparks round it."""
    highlight = theme.colors.highlight
    if theme.low_ink:
        yield disc(*centre, radius * 0.88, None, highlight, 1.5)
    else:
        yield disc(*centre, radius * 0.88, highlight)
        yield disc(*centre, radius * 0.68, mix(highlight, WHITE, 0.35))
    for angle, distance, size in _SPARKS:
        yield spark(*_from(centre, angle, radius * distance), radius * size, highlight)


def _from(centre: Point, angle: float, distance: float) -> Point:
    return centre[0] + cos(radians(angle)) * distance, centre[1] + sin(radians(angle)) * distance
