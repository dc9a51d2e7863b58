"""The back of a card. It looks the same upside down."""

from collections.abc import Iterator
from math import ceil

from rulebook.drawing.art_colors import colors_of
from rulebook.drawing.art_files import art_drawing, read_art
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import fit
from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Node, Outline, Path
from rulebook.drawing.shapes import clipped, disc, rectangle
from rulebook.pieces.cards.card_colors import card_colors
from rulebook.pieces.cards.picture_window import covering
from rulebook.pieces.cards.rosette import HEART, rosette, sparkle
from rulebook.pieces.cards.sides import Back, Front
from rulebook.source.theme import Theme

_LEAST_WITH_ROSETTE = 70
ROSETTE_SHARE = 0.3  # its radius, to the shorter side


def back_color(back: Back, theme: Theme) -> str:
    return WHITE if theme.low_ink else back.color or theme.colors.primary


def is_covered_by_art(back: Back, area: Area, theme: Theme) -> bool:
    """A logo goes in the middle of the pattern instead. To save ink, so does any picture."""
    if not back.art or theme.low_ink:
        return False
    artwork = read_art(back.art)
    return 0.88 < artwork.width / artwork.height * area[3] / area[2] < 1.14 or colors_of(back.art).is_scene


def card_back(back: Back, area: Area, theme: Theme) -> Node:
    width, height = area[2:]
    if back.art and is_covered_by_art(back, area, theme):
        return clipped([covering(back.art, width, height)], area, min(width, height) * 0.04)
    return clipped(_pattern(back, width, height, theme), area, min(width, height) * 0.04)


def _pattern(back: Back, width: float, height: float, theme: Theme) -> Iterator[Node]:
    short, ground, color = min(width, height), back_color(back, theme), back.color or theme.colors.primary
    ink = color if theme.low_ink else theme.ink_on(ground)
    is_large, inset = short >= _LEAST_WITH_ROSETTE, max(short * 0.035, 1.6)
    frame = (inset, inset, width - 2 * inset, height - 2 * inset)
    yield rectangle((0, 0, width, height), short * 0.04, ground, color, 1)
    pitch, tint = short / (10 if is_large else 5), mix(ground, ink, 0.2 if is_large else 0.36)
    yield clipped([Path(_lattice(*frame[2:], pitch), frame[2] / 2, frame[3] / 2, None, tint, pitch * 0.075)], frame)
    trim = theme.colors.highlight if is_large and ink == WHITE else mix(ground, ink, 0.85)
    yield rectangle(frame, short * 0.02, None, trim, max(short * 0.007, 0.45))
    x, y, heart = width / 2, height / 2, short * (ROSETTE_SHARE * HEART if is_large else 0.19)
    logo = fit(art_drawing(back.art), heart * 1.4, heart * 1.4) if back.art else None
    if is_large:
        colors = card_colors(Front(color=color), theme)
        yield rosette(x, y, short * ROSETTE_SHARE, 16, colors)
        ink = colors.deep
    else:
        yield disc(x, y, heart, WHITE if logo else ground, trim, 0.6)
    yield logo.at(x - logo.width / 2, y - logo.height / 2) if logo else sparkle(x, y, heart * 0.78, ink)


def _lattice(width: float, height: float, pitch: float) -> Outline:
    """Around the origin."""
    reach, count = height / 2, ceil((width + height) / 2 / pitch)
    return Outline(
        tuple(
            (verb, (step * pitch + end * lean * reach, end * reach))
            for step in range(-count, count + 1)
            for lean in (-0.8, 0.8)
            for verb, end in (("M", -1), ("L", 1))
        )
    )
