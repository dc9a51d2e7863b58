"""The colours of a designed face, which all follow from one."""

from colorsys import hls_to_rgb, rgb_to_hls

from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.drawing.art_colors import colors_of
from rulebook.drawing.color import LEAST_CONTRAST, WHITE, contrast, mix
from rulebook.pieces.cards.sides import Front
from rulebook.source.theme import Theme


class CardColors(Record):
    band: str  # behind the name
    on_band: str
    deep: str  # for type and lines on cream or white
    cream: str
    gold: str  # for lines
    coin: str  # behind a cost


@remembered
def card_colors(front: Front, theme: Theme) -> CardColors:
    of_art = colors_of(front.art).main if front.art and not front.color else None
    color, gold = front.color or deepened(of_art or theme.colors.primary, 7), theme.colors.highlight
    deep = deepened(color, 6)
    if theme.low_ink:
        return CardColors(WHITE, deep, deep, WHITE, deep, WHITE)
    band = color if contrast(color, theme.ink_on(color)) >= LEAST_CONTRAST else deep
    return CardColors(band, theme.ink_on(band), deep, mix(gold, WHITE, 0.86), gold, gold)


def deepened(color: str, least_contrast: float) -> str:
    """Darker, until it stands out that well from white. It keeps its hue, where adding black would make it muddy."""
    hue, lightness, saturation = rgb_to_hls(*(level / 255 for level in bytes.fromhex(color[1:])))
    while contrast(color, WHITE) < least_contrast:
        lightness -= 0.02
        color = "#" + bytes(round(level * 255) for level in hls_to_rgb(hue, lightness, min(saturation, 0.66))).hex()
    return color
