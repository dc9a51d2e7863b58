"""The trim that hangs under the band on a card. A theme's `edge` chooses it."""

from collections.abc import Iterator

from rulebook.drawing.nodes import Node, Outline, Path
from rulebook.drawing.shapes import outline_of, rectangle
from rulebook.pieces.cards.card_colors import CardColors
from rulebook.source.theme import Theme

# One repeat, as corners and curves to a width of 1 and a depth of -1; and its width to that depth.
_AWNING = ("M 0 0 C 0 -0.55 0.22 -1 0.5 -1 C 0.78 -1 1 -0.55 1 0 Z", 2.0)
_REPEATS = {
    "awning": _AWNING,
    "gingham": _AWNING,
    "ripple": _AWNING,
    "diamonds": ("M 0 0 L 0.5 -1 L 1 0 Z", 1.5),
    "waves": ("M 0 0 L 0 -0.2 C 0.3 -0.2 0.3 -1 0.65 -1 C 0.9 -1 1 -0.6 1 -0.2 L 1 0 Z", 2.2),
    "chequers": ("M 0 0 L 0 -0.7 L 1 -0.7 L 1 0 Z", 0.7),
}


def trim(width: float, top: float, depth: float, colors: CardColors, theme: Theme) -> Iterator[Node]:
    """In the band's colour and gold by turns, with the band's at both ends."""
    path, share = _REPEATS[theme.edge]
    count = round(width / (depth * share)) // 2 * 2 + 1
    each, unit = width / count, outline_of(path)
    scaled = (
        (verb, tuple(number * (depth if place % 2 else each) for place, number in enumerate(numbers)))
        for verb, numbers in unit.segments
    )
    repeat, edge = Outline(tuple(scaled)), colors.deep if theme.low_ink else None
    for place in range(count):
        yield Path(repeat, place * each, top, colors.gold if place % 2 and not edge else colors.band, edge, 0.5)
    if not edge:
        yield rectangle((0, top - 0.2, width, 0.6), 0, colors.band)  # no hairline of cream shows at the seam
