"""The arrows in a picture of the turn. Here y is negative, and measured from the picture's top."""

from collections.abc import Sequence
from itertools import combinations
from math import atan2, copysign, cos, sin

from rulebook.core.records import Record
from rulebook.drawing.geometry import Point
from rulebook.drawing.nodes import Group, Node, Outline, Path, Segment
from rulebook.drawing.shapes import polygon

_CORNER = 11


class Pen(Record):
    color: str
    weight: float

    @property
    def head(self) -> float:
        """The length of an arrow's head."""
        return 4 + self.weight * 1.9

    def curve(self, tail: Point, first_handle: Point, second_handle: Point, tip: Point) -> Node:
        angle = atan2(tip[1] - second_handle[1], tip[0] - second_handle[0])
        neck = self._neck(tip, angle)
        return self._arrow([("M", tail), ("C", (*first_handle, *second_handle, *neck))], tip, angle)

    def bow(self, tail: Point, tip: Point, rise: float) -> Node:
        """Between two level points. It bends upwards if `rise` is positive."""
        (left, y), reach = tail, tip[0] - tail[0]
        return self.curve(tail, (left + reach * 0.26, y + rise * 1.3), (left + reach * 0.6, y + rise * 1.4), tip)

    def elbow(self, tail: Point, tip: Point, level: float) -> Node:
        """Down to `level`, across, and down again."""
        (start, top), (end, _) = tail, tip
        down = atan2(-1, 0)
        neck = self._neck(tip, down)
        if abs(end - start) < _CORNER:
            return self._arrow([("M", (end, top)), ("L", neck)], tip, down)
        radius = min(_CORNER, abs(end - start) / 2, top - level, max(level - neck[1], 1))
        turn = copysign(radius, end - start)
        segments: list[Segment] = [
            ("M", tail),
            ("L", (start, level + radius)),
            ("C", (start, level + radius * 0.45, start + turn * 0.45, level, start + turn, level)),
            ("L", (end - turn, level)),
            ("C", (end - turn * 0.45, level, end, level - radius * 0.45, end, level - radius)),
            ("L", neck),
        ]
        return self._arrow(segments, tip, down)

    def straight(self, tail: Point, tip: Point) -> Node:
        angle = atan2(tip[1] - tail[1], tip[0] - tail[0])
        return self._arrow([("M", tail), ("L", self._neck(tip, angle))], tip, angle)

    def _neck(self, tip: Point, angle: float) -> Point:
        return tip[0] - self.head * cos(angle), tip[1] - self.head * sin(angle)

    def _arrow(self, shaft: list[Segment], tip: Point, angle: float) -> Node:
        (x, y), half = self._neck(tip, angle), self.head * 0.56
        barbs = [(x - side * half * sin(angle), y + side * half * cos(angle)) for side in (1, -1)]
        stroke = Path(Outline(tuple(shaft)), 0, 0, None, self.color, self.weight, has_round_ends=True)
        return Group((stroke, polygon([tip, *barbs], self.color, self.color, 1)))


def lanes(runs: Sequence[tuple[float, float]]) -> list[int]:
    """For elbows from one x to another, in order from the left: the level of each, counted from the top.

    Two from different places must not share a stretch of line, or they would read as joined.
    """
    levels = [0] * len(runs)
    if len({end for _, end in runs}) < len(runs):  # arrows meet only in a plan where each source leads to each target
        return levels
    for _ in runs:
        for (left, first), (right, second) in combinations(enumerate(runs), 2):
            if first[0] != second[0] and max(first) + _CORNER > min(second):
                lower, upper = (left, right) if first[1] > first[0] else (right, left)
                levels[lower] = max(levels[lower], min(levels[upper] + 1, len(runs)))
    return levels
