"""The outline of each of SVG's shapes, as lines and cubic curves."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import hypot
from xml.etree.ElementTree import Element

from fontTools.misc.bezierTools import calcCubicBounds
from fontTools.svgLib.path.arc import EllipticalArc

from rulebook.drawing.geometry import Area, Point
from rulebook.drawing.svg_files.svg_values import NUMBER, length, matched, numbers, require
from rulebook.type.pen import GlyphPen, Segment

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
Contour = list[Segment]  # a move, and all that follows it up to the next
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
# An arc's two flags need nothing between them.
_ARC = re.compile(r"[\s,]*".join([*[f"((?>{NUMBER}))"] * 3, "([01])", "([01])", *[f"((?>{NUMBER}))"] * 2]))


def contours_of(shape: Element, viewport: Point) -> list[Contour]:
    pen = _PathPen()
    data = _path_data(shape, viewport)
    matched(r"(?s)([Mm].*)?", data)
    for letter, arguments in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        pen.follow(letter, arguments)
    starts = [index for index, (verb, _) in enumerate(pen.segments) if verb == "M"]
    return [pen.segments[start:end] for start, end in pairwise([*starts, len(pen.segments)]) if end > start + 1]


def points_of(contour: Contour) -> list[Point]:
    return [point for _, values in contour for point in zip(values[::2], values[1::2], strict=True)]


def has_area(contour: Contour) -> bool:
    """A PDF reader would fill one that has none with a hairline."""
    (x, y), *others = points_of(contour)
    steps = [(other_x - x, other_y - y) for other_x, other_y in others if (other_x, other_y) != (x, y)]
    return any(abs(across * steps[0][1] - down * steps[0][0]) > 1e-12 for across, down in steps)


def bounds(contours: list[Contour]) -> Area:
    points: list[Point] = []
    for contour in contours:
        for before, (verb, values) in pairwise(contour):
            start = (before[1][-2], before[1][-1])
            if verb == "C":
                box = calcCubicBounds(start, values[:2], values[2:4], values[4:])
                points += [box[:2], box[2:]]
            elif verb == "L":
                points += [start, (values[0], values[1])]
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def diagonal(viewport: Point) -> float:
    """What a percentage goes by, when it is neither across nor down."""
    return hypot(*viewport) / hypot(1, 1)


def _path_data(shape: Element, viewport: Point) -> str:
    def pair(across: str, down: str) -> Point:
        return length(shape.get(across, "0"), viewport[0]), length(shape.get(down, "0"), viewport[1])

    if shape.tag == "path":
        return shape.get("d", "")
    if shape.tag == "line":
        return "M{} {}L{} {}".format(*pair("x1", "y1"), *pair("x2", "y2"))
    if shape.tag in ("polyline", "polygon"):
        points = shape.get("points", "")
        return f"M{points}{'Z' * (shape.tag == 'polygon')}" if len(numbers(points)) > 2 else ""
    rx, ry = pair("rx", "ry")
    rx, ry = rx if "rx" in shape.attrib else ry, ry if "ry" in shape.attrib else rx
    if shape.tag == "circle":
        rx = ry = length(shape.get("r", "0"), diagonal(viewport))
    require(min(rx, ry) >= 0)
    if shape.tag == "rect":
        return _rectangle(*pair("x", "y"), *pair("width", "height"), rx, ry)
    (x, y), arc = pair("cx", "cy"), f"A{rx} {ry} 0 0 1 "
    return f"M{x + rx} {y}{arc}{x} {y + ry}{arc}{x - rx} {y}{arc}{x} {y - ry}{arc}{x + rx} {y}Z" if rx * ry else ""


def _rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if min(width, height) <= 0:
        return ""
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if not rx * ry:
        return f"M{x} {y}H{right}V{bottom}H{x}Z"
    arc = f"A{rx} {ry} 0 0 1 "
    return (
        f"M{x + rx} {y}H{right - rx}{arc}{right} {y + ry}V{bottom - ry}{arc}{right - rx} {bottom}"
        f"H{x + rx}{arc}{x} {bottom - ry}V{y + ry}{arc}{x + rx} {y}Z"
    )


class _PathPen(GlyphPen):
    """Follows path data. The parser in fontTools drops the dots of an icon, and misreads some numbers."""

    def __init__(self) -> None:
        super().__init__(1)
        self._start = self._here = self._handle = 0j
        self._verb = ""

    def follow(self, letter: str, arguments: str) -> None:
        verb = letter.upper()
        if verb == "Z":
            require(not arguments.strip())
            if self._verb != "Z":
                self.closePath()
            self._here, self._verb = self._start, verb
            return
        if self._verb == "Z" and verb != "M":
            self.moveTo(_point(self._start))
        for values in _grouped(verb, arguments):
            self._draw(verb, values, self._here if letter.islower() else 0j)
            self._verb, verb = verb, "L" if verb == "M" else verb

    def _draw(self, verb: str, values: list[float], origin: complex) -> None:
        here = self._here
        if verb == "H":
            points = [complex(origin.real + values[0], here.imag)]
        elif verb == "V":
            points = [complex(here.real, origin.imag + values[0])]
        else:
            pairs = values[-2:] if verb == "A" else values
            points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]
        if verb in "ST":
            is_smooth = self._verb in ("CS" if verb == "S" else "QT")
            points.insert(0, 2 * here - self._handle if is_smooth else here)
        self._here = end = points[-1]
        if verb == "M":
            self._start = end
            self.moveTo(_point(end))
        elif verb in "CSQT":
            self._handle = points[-2]
            (self.curveTo if verb in "CS" else self.qCurveTo)(*map(_point, points))
        elif verb == "A" and min(abs(values[0]), abs(values[1]), abs(end - here)) > 1e-5:
            EllipticalArc(here, abs(values[0]), abs(values[1]), *values[2:5], end).draw(self)
        else:
            self.lineTo(_point(end))


def _grouped(verb: str, arguments: str) -> Iterator[list[float]]:
    if verb == "A":
        arguments = _ARC.sub(lambda arc: f" {' '.join(arc.groups())} ", arguments)
    values, count = numbers(arguments), _ARGUMENTS.get(verb, 0)
    require(count and values and len(values) % count == 0)
    require(verb != "A" or {*values[3::7], *values[4::7]} <= {0, 1})
    return (values[start : start + count] for start in range(0, len(values), count))


def _point(place: complex) -> Point:
    return place.real, place.imag
