"""What a player's pen leaves on a sheet. It wobbles, and always in the same way for the same `hand`."""

from math import cos, sin, tau

from rulebook.drawing.geometry import Point, rotation
from rulebook.drawing.lettering import centred_text, text_at
from rulebook.drawing.nodes import Group, Node, Outline, Path
from rulebook.drawing.shapes import line, outline_of
from rulebook.source.theme import Theme
from rulebook.type.fonts import CAP_HEIGHT, SMALLEST_TYPE
from rulebook.type.shaping import size_to_fit, text_width

BLUE = "#1F35A8"
# Each is one or two strokes, 10 high and about 6 wide.
_FIGURES = {
    "0": "M3.6 10 C0.6 9.6 -0.6 0.4 2.8 0 C6.2 0 7 9.8 2.9 9.6",
    "1": "M1.4 7.6 C2.4 8.4 3 9.2 3.6 10 C3.5 6.6 3.3 3.3 3.2 0",
    "2": "M0.6 7.8 C1.6 11 6.6 10.6 5.2 6.6 C4.4 4.4 2 2 0.3 0.2 C2.2 0.6 4.2 0.2 6.1 0.4",
    "3": "M0.8 8.8 C3.4 11.4 8 8.6 2.5 5.5 C8.4 5.6 5.6 -2.4 0.2 1.1",
    "4": "M2.6 10 C2 7.6 1 5.2 0 3.3 C2.2 3.2 4.2 3.4 6.3 3.6 M4.6 7.4 C4.5 5 4.4 2.4 4.2 -0.2",
    "5": "M5.8 10 C4.4 9.8 2.8 9.7 1.4 9.7 L0.9 5.4 C7.4 8.4 7.4 -2.8 0.3 0.9",
    "6": "M4.8 10 C0.4 8.4 -1 0 3 0 C6.8 0.2 7 7.8 0.8 4",
    "7": "M0.3 9.6 C2.2 9.6 4.2 9.8 6 10 C4.4 6.8 3.2 3.4 2.3 0",
    "8": "M5.2 8.6 C4 11.4 -1.8 9 2.8 5.4 C8 1.6 4 -0.6 2 0.1 C-1.6 1.6 2.6 5.4 5.4 8",
    "9": "M5.4 8.8 C2.6 12 -1.8 6 1.6 5 C3.4 4.6 5 6.8 5.5 8.8 C5.3 6 4.8 3 4 0",
    "-": "M0.8 4.6 C2.2 4.8 3.8 4.8 5.2 5",
}
_ADVANCE, _SLANT = 7.4, 0.13


def _shake(hand: int, stroke: int) -> float:
    """From -1 to 1."""
    return sin(hand * 12.9898 + stroke * 78.233) * 43758.5453 % 2 - 1


def _weight(size: float) -> float:
    return min(max(size * 0.12, 1), 1.7)


def cross(x: float, y: float, size: float, hand: int) -> Node:
    strokes = []
    for stroke, side in enumerate((1, -1)):
        a, b, c, d, bow = (_shake(hand, stroke * 5 + part) * size * 0.08 for part in range(5))
        start, end = (x - side * size / 2 + a, y + size / 2 + b), (x + side * size / 2 + c, y - size / 2 + d)
        middle = (x + bow, y + size * 0.07)
        strokes += [("M", start), ("C", (*middle, *middle, *end))]
    return Path(Outline(tuple(strokes)), 0, 0, None, BLUE, _weight(size), has_round_ends=True)


def loop(x: float, y: float, radius: float, hand: int) -> Node:
    """A circle that overshoots its start."""
    start, steps = 1.9 + _shake(hand, 0) * 0.6, 44
    points: list[Point] = []
    for step in range(steps + 1):
        angle = start + tau * 1.12 * step / steps
        reach = radius * (0.95 + 0.11 * step / steps + 0.03 * sin(2 * angle + hand))
        points.append((x + reach * cos(angle), y + reach * sin(angle) * 0.96))
    return line(points, BLUE, _weight(radius))


def scribble(x: float, y: float, size: float, hand: int) -> Node:
    """To and fro over a square."""
    points = []
    for step in range(1, 12):
        along = step / 6 + _shake(hand, step) * 0.04
        near, far = max(along - 1, 0), min(along, 1)
        across, down = (near, far) if step % 2 else (far, near)
        points.append((x + (across - 0.5) * size, y - (down - 0.5) * size))
    return line(points, BLUE, _weight(size) * 0.9)


def writing(x: float, y: float, text: str, height: float, room: float, theme: Theme, hand: int) -> Node:
    """About its middle. Figures are drawn, over hidden text that can be searched; words are set in italic."""
    font, tilt = theme.fonts.italic, rotation(2 + _shake(hand, 0) * 4 / max(len(text) / 2, 1), x, y)
    if not (text and set(text) <= _FIGURES.keys()):
        size = size_to_fit(text, font, height / CAP_HEIGHT, room)
        return Group((centred_text(0, 0, _within(text, size, room, theme), font, size, BLUE),), tilt)
    unit = min(height / 10, room / (_ADVANCE * len(text)))
    left, weight = (1.4 - _ADVANCE * len(text)) / 2, _weight(unit * 10) / unit
    figures = tuple(
        Path(outline_of(_FIGURES[sign]), left + at * _ADVANCE, _shake(hand, at + 1) * 0.4 - 5, None, BLUE, weight, True)
        for at, sign in enumerate(text)
    )
    hidden = text_at(x - text_width(text, font, SMALLEST_TYPE) / 2, y - height / 2, text, font, SMALLEST_TYPE, None)
    return Group((Group((Group(figures, (unit, 0, unit * _SLANT, unit, 0, 0)),), tilt), hidden))


def _within(text: str, size: float, room: float, theme: Theme) -> str:
    """Cut short if it must be, as a player would. The picture's description has all of it."""
    shortened = (text, *(f"{text[:length].rstrip()}." for length in range(len(text) - 2, 1, -1)))
    return next((each for each in shortened if text_width(each, theme.fonts.italic, size) <= room + 0.5), text[:1])
