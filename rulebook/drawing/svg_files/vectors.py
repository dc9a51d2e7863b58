"""Reads an SVG as shapes, if every element, attribute and value in it is one that they show exactly."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.geometry import Point, Transform, combined, shift, transformed
from rulebook.drawing.svg_files.contours import SHAPES, Contour, bounds, contours_of, diagonal, has_area, points_of
from rulebook.drawing.svg_files.paints import Gradient, gradient_of
from rulebook.drawing.svg_files.references import DEFINITIONS, addresses, by_id, own_work
from rulebook.drawing.svg_files.svg_values import color, length, matched, require, share, transform, viewport

_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "clip-rule": "nonzero",
    "color": "black",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-miterlimit": "4",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "visibility": "visible",
    "paint-order": "normal",
}
_READ = {
    *_INHERITED,
    *("transform", "opacity", "clip-path", "href", "viewBox", "preserveAspectRatio", "overflow", "style"),
    *("d", "points", "x", "y", "width", "height", "rx", "ry", "cx", "cy", "r", "x1", "y1", "x2", "y2"),
}
# Names that say nothing about a shape, and properties while they have a value that does nothing.
_WITHOUT_EFFECT = re.compile(
    r"(id|class|version|baseProfile|role|focusable|lang|name|title|target|tabindex|cursor|pointer-events|pathLength"
    r"|(data|aria|font|text|stop|flood|solid|inline|shape(?!-rendering))-.*|[a-z]+-(spacing|baseline|progression)"
    r"|\{.*|enable-background|line-height|writing-mode|direction|baseline-shift|white-space|vertical-align"
    r"|color-(rendering|interpolation-filters)|image-rendering|vector-effect|x|y|width|height|overflow)=.*"
    r"|(filter|mask|marker(-.*)?|background(-color)?)=none|display=(?!none).*|isolation=.*|mix-blend-mode=normal"
    r"|shape-rendering=(auto|geometricPrecision)|color-interpolation=(auto|sRGB)|clipPathUnits=userSpaceOnUse",
    re.DOTALL,
)
_MOST_WORK, _DEEPEST = 100_000, 60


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


class ShapeLayer(Record):
    children: tuple[PaintedShape | ShapeLayer, ...]
    opacity: float = 1  # of all of them as one
    clip: list[Contour] | None = None  # in the picture's coordinates
    is_even_odd: bool = False


Parts = tuple[PaintedShape | ShapeLayer, ...]


class _Surroundings(Record):
    style: dict[str, str]
    transform: Transform
    viewport: Point
    depth: int = 0

    def moved(self, by: Transform) -> _Surroundings:
        return replace(self, transform=combined(by, self.transform))

    def inside(self, element: Element) -> _Surroundings:
        unread = [f"{name}={value}" for name, value in element.items() if name not in _READ]
        styled = [declared.replace(":", "=", 1) for declared in element.get("style", "").split(";") if declared]
        require(self.depth < _DEEPEST and all(map(_WITHOUT_EFFECT.fullmatch, unread + styled)))
        own = {name: value.strip() for name, value in element.items() if name in _INHERITED and value != "inherit"}
        moved = self.moved(transform(element.get("transform", "")))
        return replace(moved, style=self.style | own, depth=self.depth + 1)

    def pair(self, element: Element, across: str, down: str, default: str = "0") -> Point:
        width, height = self.viewport
        return length(element.get(across, default), width), length(element.get(down, default), height)


def vector_shapes(root: Element, width: float, height: float) -> ShapeLayer:
    """In a picture of that size, with y upwards. Raises `NeedsRendering`."""
    require(not root.attrib.keys() & {"transform", "clip-path"})
    fitting, size = viewport(root, width, height)
    around = _Surroundings(_INHERITED, combined(fitting, (1, 0, 0, -1, 0, height)), size).inside(root)
    reader = _ShapeReader(root)
    return ShapeLayer(reader.children(root, around), share(root.get("opacity", "1")))


class _ShapeReader:
    def __init__(self, root: Element) -> None:
        self._targets, self._work = by_id(root), 0
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def children(self, parent: Element, around: _Surroundings) -> Parts:
        require(parent.tag != "switch" or len(parent) < 2)
        return tuple(part for child in parent if child.tag not in DEFINITIONS for part in self._parts(child, around))

    def _parts(self, element: Element, outer: _Surroundings) -> Parts:
        if element.get("display") == "none":
            return ()
        self._work += own_work(element)
        require(self._work < _MOST_WORK)
        around = outer.inside(element)
        parts: Parts
        if element.tag in SHAPES:
            parts = tuple(self._painted(element, around))
        elif element.tag == "use":
            parts = self._used(element, around.moved(shift(*around.pair(element, "x", "y"))))
        else:
            require(element.tag in ("g", "a", "switch"))
            parts = self.children(element, around)
        if element.get("clip-path", "none") != "none":
            require(element.tag != "use" or not element.attrib.keys() & {"x", "y"})
            parts = self._clipped(parts, self._target(element.attrib["clip-path"]), around)
        opacity = share(element.get("opacity", "1"))
        if opacity < 1 and len(parts) == 1:
            return (replace(parts[0], opacity=parts[0].opacity * opacity),)
        return (ShapeLayer(parts, opacity),) if opacity < 1 else parts

    def _used(self, use: Element, around: _Surroundings) -> Parts:
        target = self._target(f"url({use.get('href', '#')})")
        if target.tag != "symbol":
            return self._parts(target, around)
        require(not target.attrib.keys() & {"transform", "clip-path", "opacity", "x", "y", "width", "height"})
        require(not any("%" in value for element in (use, *target.iter()) for value in element.attrib.values()))
        width, height = around.pair(use, "width", "height", "100%")
        parts = self.children(target, around.moved(viewport(target, width, height)[0]).inside(target))
        if target.get("overflow") in ("visible", "auto"):
            return parts
        window = contours_of(Element("rect", width=str(width), height=str(height)), around.viewport)
        return (ShapeLayer(parts, clip=_placed(window, around.transform)),)

    def _target(self, reference: str) -> Element:
        matched(r"url\([^()]*\)", reference)
        require(addresses(reference)[0] in self._targets)
        return self._targets[addresses(reference)[0]]

    def _clipped(self, parts: Parts, clip: Element, around: _Surroundings) -> tuple[ShapeLayer, ...]:
        """By one shape. PDF cannot join several into one clip."""
        require(clip.tag == "clipPath" and len(clip) == 1)
        chain, style, above = [clip, clip[0]], dict[str, str](), clip
        if clip[0].tag == "use":
            require(not clip[0].attrib.keys() & {"x", "y"})
            chain.append(self._target(f"url({clip[0].get('href', '#')})"))
        while above in self._parents:
            above = self._parents[above]
            style = {name: value for name, value in above.items() if name in _INHERITED} | style
        around = replace(around, style=_INHERITED | style)
        for link in chain:
            require("clip-path" not in link.attrib)
            around = around.inside(link)
        self._work += own_work(chain[-1])
        require(chain[-1].tag in SHAPES and around.style["visibility"] == "visible")
        contours = _placed(list(filter(has_area, contours_of(chain[-1], around.viewport))), around.transform)
        return (ShapeLayer(parts, 1, contours, _is_even_odd(around.style["clip-rule"])),) if contours else ()

    def _painted(self, shape: Element, around: _Surroundings) -> list[PaintedShape]:
        contours, style = contours_of(shape, around.viewport), around.style
        a, b, c, d, _, _ = around.transform
        if not contours or matched("visible|hidden|collapse", style["visibility"])[0] != "visible":
            return []
        require(1e-9 < abs(a * d - b * c) < 1e12)
        painted = [*self._filled(contours, around), *_stroked(contours, around)]
        order = matched(r"normal|((fill|stroke|markers)\s*)+", style["paint-order"])[0]
        return painted[::-1] if "stroke" in order.partition("fill")[0] else painted

    def _filled(self, contours: list[Contour], around: _Surroundings) -> Iterator[PaintedShape]:
        style, areas = around.style, list(filter(has_area, contours))
        if style["fill"] == "none" or not areas:
            return
        paint: str | Gradient
        if style["fill"].startswith("url("):
            paint, opacity = gradient_of(self._target(style["fill"]), self._targets, bounds(contours), around.viewport)
        else:
            paint, opacity = _color(style, "fill")
        opacity *= share(style["fill-opacity"])
        yield PaintedShape(areas, around.transform, paint, opacity, _is_even_odd(style["fill-rule"]))


def _stroked(contours: list[Contour], around: _Surroundings) -> Iterator[PaintedShape]:
    style, whole = around.style, diagonal(around.viewport)
    if style["stroke"] == "none" or (width := length(style["stroke-width"], whole)) <= 0:
        return
    pattern = style["stroke-dasharray"].replace(",", " ").split()
    dashes = () if pattern == ["none"] else tuple(length(dash, whole) for dash in pattern)
    cap, join = style["stroke-linecap"], style["stroke-linejoin"]
    offset, limit = length(style["stroke-dashoffset"], whole), length(style["stroke-miterlimit"], 1)
    require(cap in ("butt", "round", "square") and join in ("miter", "round", "bevel") and limit >= 1)
    # Readers differ over strokes and dashes of no length, except for a round dot.
    require(
        all(
            len(set(points_of(contour))) > 1 or (cap == "round" and len(contour) == 2 and contour[1][0] == "L")
            for contour in contours
        )
    )
    require(all(dash > max(whole / 1e4, 1e-3) for dash in dashes) and offset >= 0)
    paint, opacity = _color(style, "stroke")
    stroke = StrokeStyle(width, cap, join, limit, dashes * (1 + len(dashes) % 2), offset)
    yield PaintedShape(contours, around.transform, paint, opacity * share(style["stroke-opacity"]), stroke=stroke)


def _color(style: dict[str, str], name: str) -> tuple[str, float]:
    return color(style["color"] if style[name] == "currentColor" else style[name])


def _is_even_odd(rule: str) -> bool:
    return matched("nonzero|evenodd", rule)[0] == "evenodd"


def _placed(contours: list[Contour], by: Transform) -> list[Contour]:
    return [
        [
            (verb, tuple(value for point in points_of([(verb, values)]) for value in transformed(point, by)))
            for verb, values in contour
        ]
        for contour in contours
    ]
