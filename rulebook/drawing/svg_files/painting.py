"""Fills and strokes one of an SVG's shapes."""

from collections.abc import Iterator
from math import sqrt
from xml.etree.ElementTree import Element

from rulebook.core.records import Record
from rulebook.drawing.geometry import Transform
from rulebook.drawing.svg_files.contours import Contour, bounds, contours_of, diagonal, has_area, points_of
from rulebook.drawing.svg_files.gradients import Gradient, gradient_of
from rulebook.drawing.svg_files.references import addresses
from rulebook.drawing.svg_files.surroundings import ShapeSurroundings
from rulebook.drawing.svg_files.svg_values import color, length, matched, require, share

_THINNEST = 1 / 4000  # of the picture. Less than a printer's dot even across a page, and a PDF reader would thicken it


class StrokeStyle(Record):
    width: float
    cap: str
    join: str
    miter_limit: float
    dashes: tuple[float, ...]
    dash_offset: float


class PaintedShape(Record):
    """Stroked if it has a `stroke`, and otherwise filled."""

    contours: list[Contour]
    transform: Transform  # onto the picture
    paint: str | Gradient
    opacity: float
    is_even_odd: bool = False
    stroke: StrokeStyle | None = None


def painted(shape: Element, around: ShapeSurroundings, targets: dict[str, Element]) -> tuple[PaintedShape, ...]:
    contours, style = contours_of(shape, around.viewport), around.style
    if not contours or matched("visible|hidden|collapse", style["visibility"])[0] != "visible":
        return ()
    require(1e-4 < _scale(around.transform) < 1e6)
    both = (*_filled(contours, around, targets), *_stroked(contours, around))
    order = matched(r"normal|((fill|stroke|markers)\s*)+", style["paint-order"])[0]
    return both[::-1] if "stroke" in order.partition("fill")[0] else both


def target_of(reference: str, targets: dict[str, Element]) -> Element:
    (address,) = addresses(matched(r"url\([^()]*\)", reference)[0])
    require(address in targets)
    return targets[address]


def is_even_odd(rule: str) -> bool:
    return matched("nonzero|evenodd", rule)[0] == "evenodd"


def _filled(contours: list[Contour], around: ShapeSurroundings, targets: dict[str, Element]) -> Iterator[PaintedShape]:
    style, areas = around.style, list(filter(has_area, contours))
    if style["fill"] == "none" or not areas:
        return
    paint: str | Gradient
    if style["fill"].startswith("url("):
        paint, opacity = gradient_of(target_of(style["fill"], targets), targets, bounds(contours), around.viewport)
    else:
        paint, opacity = _color(style, "fill")
    opacity *= share(style["fill-opacity"])
    yield PaintedShape(areas, around.transform, paint, opacity, is_even_odd(style["fill-rule"]))


def _stroked(contours: list[Contour], around: ShapeSurroundings) -> Iterator[PaintedShape]:
    style, whole = around.style, diagonal(around.viewport)
    if style["stroke"] == "none" or (width := length(style["stroke-width"], whole)) <= 0:
        return
    pattern = style["stroke-dasharray"].replace(",", " ").split()
    dashes = () if pattern == ["none"] else tuple(length(dash, whole) for dash in pattern)
    cap, join = style["stroke-linecap"], style["stroke-linejoin"]
    offset, limit = length(style["stroke-dashoffset"], whole), length(style["stroke-miterlimit"], 1)
    require(cap in ("butt", "round", "square") and join in ("miter", "round", "bevel") and limit >= 1 and offset >= 0)
    require(min((width, *dashes)) * _scale(around.transform) > _THINNEST * around.picture_size)
    for contour in contours:  # readers differ over a stroke of no length, except for a round dot
        is_dot = cap == "round" and [verb for verb, _ in contour] == ["M", "L"]
        require(is_dot or len(set(points_of(contour))) > 1)
    paint, opacity = _color(style, "stroke")
    stroke = StrokeStyle(width, cap, join, limit, dashes * (1 + len(dashes) % 2), offset)
    yield PaintedShape(contours, around.transform, paint, opacity * share(style["stroke-opacity"]), stroke=stroke)


def _color(style: dict[str, str], name: str) -> tuple[str, float]:
    return color(style["color"] if style[name] == "currentColor" else style[name])


def _scale(transform: Transform) -> float:
    return sqrt(abs(transform[0] * transform[3] - transform[1] * transform[2]))
