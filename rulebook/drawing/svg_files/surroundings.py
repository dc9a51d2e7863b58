"""The attributes and properties that an SVG may have and still be drawn as shapes, and what each element inherits."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.geometry import Point, Transform, combined
from rulebook.drawing.svg_files.svg_values import length, require, transform

INHERITED = {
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
    *INHERITED,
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
_DEEPEST = 60


class ShapeSurroundings(Record):
    style: dict[str, str]
    transform: Transform
    viewport: Point
    picture_size: float  # its longer side
    depth: int = 0

    def moved(self, by: Transform) -> ShapeSurroundings:
        return replace(self, transform=combined(by, self.transform))

    def inside(self, element: Element) -> ShapeSurroundings:
        unread = [f"{name}={value}" for name, value in element.items() if name not in _READ]
        styled = [declared.replace(":", "=", 1) for declared in element.get("style", "").split(";") if declared]
        require(self.depth < _DEEPEST and all(map(_WITHOUT_EFFECT.fullmatch, unread + styled)))
        own = {name: value.strip() for name, value in element.items() if name in INHERITED and value != "inherit"}
        moved = self.moved(transform(element.get("transform", "")))
        return replace(moved, style=self.style | own, depth=self.depth + 1)

    def pair(self, element: Element, across: str, down: str, default: str = "0") -> Point:
        width, height = self.viewport
        return length(element.get(across, default), width), length(element.get(down, default), height)
