"""The picture on a designed face, and the pennant that holds its value."""

import re
from collections.abc import Iterator
from math import hypot
from zlib import crc32

from rulebook.drawing.art_colors import colors_of
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area, scaling
from rulebook.drawing.lettering import ink_area, text_at
from rulebook.drawing.nodes import Group, Node
from rulebook.drawing.shapes import clipped, polygon, rectangle
from rulebook.pieces.cards.card_colors import CardColors, card_colors
from rulebook.pieces.cards.rosette import HEART, petals_for, rays, rosette, sparkle
from rulebook.pieces.cards.sides import Front
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE, FontName
from rulebook.type.shaping import text_width

_LEAST_WITH_RAYS = 28
_MOST_OFF_THE_TOP = 0.3  # of what a crop takes from the height, since heads are near the top


def picture_window(front: Front, area: Area, theme: Theme) -> Group:
    return clipped(_picture(front, *area[2:], theme), area)


def covering(art: Art, width: float, height: float, off_the_top: float = 0.5) -> Group:
    """Just large enough to leave none of the room bare."""
    picture = art_drawing(art)
    scale = max(width / picture.width, height / picture.height)
    left, bottom = (width - picture.width * scale) / 2, (height - picture.height * scale) * (1 - off_the_top)
    return Group(picture.nodes, scaling(scale, left, bottom))


def pennant(area: Area, point: float, fill: str, stroke: str, weight: float) -> Node:
    """It hangs from the top of the area, and its point reaches that far below it."""
    left, bottom, width, height = area
    right, top = left + width, bottom + height
    corners = [(left, top), (left, bottom), (left + width / 2, bottom - point), (right, bottom), (right, top)]
    return polygon(corners, fill, stroke, weight)


def centred_on_ink(x: float, y: float, text: str, font: FontName, size: float, color: str) -> Node:
    """For a figure or a letter that stands alone, in a face whose figures may hang below the line."""
    left, bottom, width, height = ink_area(text, font, size)
    return text_at(x - left - width / 2, y - bottom - height / 2, text, font, size, color)


def _picture(front: Front, width: float, height: float, theme: Theme) -> Iterator[Node]:
    colors = card_colors(front, theme)
    if not front.art:
        yield from _emblem(front, width, height, colors, theme)
        return
    is_cropped = colors_of(front.art).is_scene if front.is_cropped is None else front.is_cropped
    if is_cropped:
        yield covering(front.art, width, height, _MOST_OFF_THE_TOP)
        return
    figure, seen = fit(art_drawing(front.art), width * 0.9, height * 0.9), colors_of(front.art)
    ground = WHITE if seen.is_on_white else mix(colors.band, WHITE, 0.72 if colors.on_band == WHITE else 0.3)
    yield from _ground(width, height, 24, ground, mix(ground, WHITE, 0.45))
    bottom = 0 if seen.is_standing else (height - figure.height) / 2
    yield figure.at((width - figure.width) / 2, bottom)


def _ground(width: float, height: float, count: int, color: str, ray_color: str) -> Iterator[Node]:
    if color.upper() == WHITE:
        return
    yield rectangle((0, 0, width, height), 0, color)
    if width >= _LEAST_WITH_RAYS:
        yield rays(width / 2, height / 2, hypot(width, height), count, ray_color)


def _emblem(front: Front, width: float, height: float, colors: CardColors, theme: Theme) -> Iterator[Node]:
    """A rosette around its value, or else around the first letter of its name."""
    digits = re.search(r"[0-9]{1,9}", front.value)
    petals = petals_for(int(digits[0]) if digits else crc32((front.value or front.title).encode()) % 13 + 1)
    radius, font = min(width * 0.44, height * 0.42), theme.fonts.display
    yield from _ground(
        width, height, 2 * petals, colors.band, mix(colors.band, WHITE, 0.09 if colors.on_band == WHITE else 0.3)
    )
    yield rosette(width / 2, height / 2, radius, petals, colors)
    text = front.value or (front.title if len(front.title) < 3 else next(filter(str.isalnum, front.title), ""))
    size = min(radius * 0.8, radius * HEART * 1.5 / max(text_width(text, font, 1), 0.01))
    if text and size >= SMALLEST_TYPE:
        yield centred_on_ink(width / 2, height / 2, text, font, size, colors.deep)
    else:
        yield sparkle(width / 2, height / 2, radius * HEART * 0.8, colors.deep)
