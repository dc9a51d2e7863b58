"""A theme's edge: the strip along a tinted band."""

from collections.abc import Iterator
from math import ceil

from rulebook.drawing.color import SKY, WHITE, mix
from rulebook.drawing.nodes import Drawing, Node, Outline, Path, Segment
from rulebook.drawing.shapes import clipped, rectangle
from rulebook.source.theme import Theme

EDGE_HEIGHT = 10
_RIPPLE_LENGTH, _RIPPLE_HEIGHT = 9, 3


def edge(width: float, theme: Theme, height: float = EDGE_HEIGHT) -> Drawing:
    """To save ink, it is a pair of thin lines."""
    if theme.edge == "ripple":
        return Drawing(width, height, (ripple(width, theme).at(0, (height - _RIPPLE_HEIGHT) / 2),))
    if theme.low_ink:
        rules = (rectangle((0, height * share, width, 0.6), 0, theme.colors.primary) for share in (0.3, 0.6))
        return Drawing(width, height, tuple(rules))
    patterns = {"gingham": _gingham, "chequers": _chequers, "diamonds": _diamonds, "waves": _waves, "awning": _awning}
    return Drawing(width, height, (clipped(patterns[theme.edge](width, height, theme), (0, 0, width, height)),))


def foot_line(width: float, theme: Theme) -> Drawing:
    """A lighter edge, for the foot of every page."""
    if theme.edge in ("ripple", "waves"):
        return ripple(width, theme)
    if theme.low_ink:
        return Drawing(width, 0.6, (rectangle((0, 0, width, 0.6), 0, theme.colors.primary),))
    return edge(width // 2 * 2, theme, 4)


def ripple(width: float, theme: Theme) -> Drawing:
    """One thin line of whole waves."""
    count, swing = max(round(width / _RIPPLE_LENGTH), 1), _RIPPLE_HEIGHT * 1.7
    each = width / count
    starts = (place * each for place in range(count))
    waves = (("C", (x + each * 0.42, swing, x + each * 0.58, -swing, x + each, 0)) for x in starts)
    color = mix(mix(theme.colors.primary, SKY, 0.85), WHITE, 0.15)
    line = Path(Outline((("M", (0, 0)), *waves)), 0, _RIPPLE_HEIGHT / 2, None, color, 0.7, has_round_ends=True)
    return Drawing(width, _RIPPLE_HEIGHT, (line,))


def hem(width: float, color: str, depth: float = 4, scallop: float = 11) -> Drawing:
    """Scallops that hang from the foot of a band of that colour."""
    return Drawing(width, depth, (Path(_scallops(width, depth, scallop), 0, 0, color),))


def _gingham(width: float, height: float, theme: Theme) -> Iterator[Node]:
    thread, side = mix(theme.colors.accent, theme.colors.highlight, 0.15), height / 2
    yield rectangle((0, 0, width, side), 0, WHITE)
    yield rectangle((0, side, width, side), 0, mix(thread, WHITE, 0.7))
    yield _squares(0, 0, width, side, mix(thread, WHITE, 0.7))
    yield _squares(0, side, width, side, mix(thread, WHITE, 0.38))


def _chequers(width: float, height: float, theme: Theme) -> Iterator[Node]:
    side = height / 2
    yield rectangle((0, 0, width, height), 0, WHITE)
    yield _squares(0, side, width, side, theme.colors.primary)
    yield _squares(side, 0, width, side, theme.colors.primary)


def _squares(x: float, y: float, width: float, side: float, color: str) -> Path:
    """Every other square of a row, as the dashes of one thick line."""
    return Path(Outline((("M", (x, 0)), ("L", (width, 0)))), 0, y + side / 2, None, color, side, dashes=(side, side))


def _diamonds(width: float, height: float, theme: Theme) -> Iterator[Node]:
    yield rectangle((0, 0, width, height), 0, theme.colors.primary)
    yield Path(_lozenges(width, height), 0, height / 2, theme.colors.highlight)


def _lozenges(width: float, height: float) -> Outline:
    segments: list[Segment] = []
    for place in range(ceil(width / height / 1.2) + 1):
        x, up = place * height * 1.2, height * (0.15 if place % 2 else 0.32)
        segments += [("M", (x - up * 1.4, 0)), ("L", (x, up)), ("L", (x + up * 1.4, 0)), ("L", (x, -up)), ("Z", ())]
    return Outline(tuple(segments))


def _awning(width: float, height: float, theme: Theme) -> Iterator[Node]:
    """Whole scallops, in the accent colour and gold by turns, with the accent at both ends."""
    count = round(width / height / 2) // 2 * 2 + 1
    each = width / count
    scallop = _scallops(each, height, each)
    for place in range(count):
        yield Path(scallop, place * each, 0, theme.colors.highlight if place % 2 else theme.colors.accent)


def _waves(width: float, height: float, theme: Theme) -> Iterator[Node]:
    swell = _swell(width + height * 1.2, height * 0.5, height * 2.4)
    yield Path(swell, -height * 1.2, height * 0.5, mix(theme.colors.primary, SKY, 0.85))
    yield Path(swell, 0, height * 0.22, theme.colors.primary)


def _swell(width: float, rise: float, length: float) -> Outline:
    """Troughs that touch the x axis, with water below them."""
    *crests, _ = _scallops(width, rise, length).segments
    return Outline((*crests, ("L", (crests[-1][1][-2], -rise)), ("L", (0, -rise)), ("Z", ())))


def _scallops(width: float, depth: float, each: float) -> Outline:
    starts, low = (place * each for place in range(ceil(width / each))), -depth / 3
    curves = (("C", (x + each * 0.2, low, x + each * 0.8, low, x + each, depth)) for x in starts)
    return Outline((("M", (0, depth)), *curves, ("Z", ())))
