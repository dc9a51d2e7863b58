"""The four suits."""

from rulebook.drawing.geometry import scaling
from rulebook.drawing.nodes import Group, Path
from rulebook.drawing.shapes import disc, outline_of
from rulebook.source.theme import Theme

_RED = "#C4262E"
_STEM = "M 0 0 C 3 -28 8 -42 17 -50 L -17 -50 C -8 -42 -3 -28 0 0 Z"
# In a square from -50 to 50.
_OUTLINES = {
    "♥": outline_of(
        "M 0 -48 C -14 -26 -48 -6 -48 20 C -48 38 -36 47 -24 47 C -12 47 -3 40 0 27 "
        "C 3 40 12 47 24 47 C 36 47 48 38 48 20 C 48 -6 14 -26 0 -48 Z"
    ),
    "♦": outline_of("M 0 50 C 11 31 24 14 39 0 C 24 -14 11 -31 0 -50 C -11 -31 -24 -14 -39 0 C -24 14 -11 31 0 50 Z"),
    "♠": outline_of(
        "M 0 50 C 14 28 46 12 46 -12 C 46 -26 35 -33 24 -33 C 13 -33 5 -26 0 -16 "
        f"C -5 -26 -13 -33 -24 -33 C -35 -33 -46 -26 -46 -12 C -46 12 -14 28 0 50 Z {_STEM}"
    ),
    "♣": outline_of(f"M 0 24 L -16 4 L -8 -12 L 8 -12 L 16 4 Z {_STEM}"),
}
_CLUB_LEAVES = ((0, 27), (-26, -9), (26, -9))


def suit_color(suit: str, theme: Theme) -> str:
    return _RED if suit in "♥♦" else theme.colors.ink


def suit_sign(suit: str, x: float, y: float, size: float, theme: Theme) -> Group:
    """Centred on the point. A negative size turns it upside down."""
    color = suit_color(suit, theme)
    leaves = [disc(across, up, 23, color) for across, up in _CLUB_LEAVES] if suit == "♣" else []
    return Group((Path(_OUTLINES[suit], fill=color), *leaves), scaling(size / 100, x, y))
