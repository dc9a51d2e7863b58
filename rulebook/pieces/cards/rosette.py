"""The flower and the rays that fill a card with no art."""

from collections.abc import Iterator
from math import cos, pi, sin, tau

from rulebook.drawing.color import BLACK, WHITE, mix
from rulebook.drawing.geometry import rotation
from rulebook.drawing.nodes import Group, Node, Outline, Path, Segment
from rulebook.drawing.shapes import disc
from rulebook.pieces.cards.card_colors import CardColors

HEART = 0.54  # the radius of its clear middle, to a radius of 1


def petals_for(number: int) -> int:
    """Its own multiple, so that a 5 is fivefold.

    >>> [petals_for(number) for number in (0, 1, 2, 3, 4, 5, 6, 7, 13, 100)]
    [16, 11, 12, 15, 16, 20, 18, 21, 26, 16]
    """
    if not 0 < number <= 13:
        return 12 + 2 * ((number + 2) % 5)
    return number * {1: 11, 2: 6, 3: 5, 4: 4, 5: 4, 6: 3, 7: 3}.get(number, 2)


def rosette(x: float, y: float, radius: float, petals: int, colors: CardColors) -> Group:
    weight, edge = max(radius * 0.016, 0.3), colors.gold
    dark, light = mix(colors.band, BLACK, 0.3), mix(colors.band, WHITE, 0.26)
    if colors.on_band != WHITE:  # a pale colour turns muddy with black
        dark, light, edge = colors.band, mix(colors.band, WHITE, 0.6), colors.deep
    nodes = (
        Path(_ring_of_petals(radius, petals, 0), 0, 0, dark, edge, weight, has_round_ends=True),
        Path(_ring_of_petals(radius * 0.83, petals, 0.5), 0, 0, light, edge, weight, has_round_ends=True),
        disc(0, 0, radius * (HEART + 0.07), dark, edge, weight * 1.6),
        disc(0, 0, radius * HEART, colors.cream),
    )
    return Group(nodes, rotation(90, x, y))


def rays(x: float, y: float, reach: float, count: int, color: str) -> Path:
    def wedge(number: int) -> Iterator[Segment]:
        yield "M", (0, 0)
        yield from (("L", _polar(reach, pi / 2 + (number + side) * tau / count)) for side in (-0.25, 0.25))
        yield "Z", ()

    return Path(Outline(tuple(segment for number in range(count) for segment in wedge(number))), x, y, color)


def sparkle(x: float, y: float, radius: float, color: str) -> Node:
    """A star with four points."""
    turns, waist = [quarter * pi / 2 for quarter in range(1, 5)], radius * 0.22
    sides = (("C", (*_polar(waist, turn - pi / 4) * 2, *_polar(radius, turn))) for turn in turns)
    return Path(Outline((("M", (radius, 0)), *sides, ("Z", ()))), x, y, color)


def _ring_of_petals(radius: float, count: int, offset: float) -> Outline:
    half, foot = pi / count, radius * 0.66
    segments: list[Segment] = [("M", _polar(foot, (2 * offset - 1) * half))]
    for middle in (2 * half * (number + offset) for number in range(count)):
        left, right = (
            (_polar(radius * 0.82, middle + side * half), _polar(radius * 0.93, middle + side * half * 0.5))
            for side in (-1, 1)
        )
        segments.append(("C", (*left[0], *left[1], *_polar(radius, middle))))
        segments.append(("C", (*right[1], *right[0], *_polar(foot, middle + half))))
    return Outline((*segments, ("Z", ())))


def _polar(radius: float, angle: float) -> tuple[float, float]:
    return radius * cos(angle), radius * sin(angle)
