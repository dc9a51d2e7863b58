"""Reads an SVG as shapes, if every element, attribute and value in it is one that they show exactly."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.drawing.geometry import Transform, combined, shift, transformed
from rulebook.drawing.svg_files.contours import SHAPES, Contour, contours_of, has_area, points_of
from rulebook.drawing.svg_files.painting import PaintedShape, is_even_odd, painted, target_of
from rulebook.drawing.svg_files.references import DEFINITIONS, by_id, own_work
from rulebook.drawing.svg_files.surroundings import INHERITED, ShapeSurroundings
from rulebook.drawing.svg_files.svg_values import require, share, viewport

_MOST_WORK = 100_000


class ShapeLayer(Record):
    children: tuple[PaintedShape | ShapeLayer, ...]
    opacity: float = 1  # of all of them as one
    clip: list[Contour] | None = None  # in the picture's coordinates
    is_even_odd: bool = False


Parts = tuple[PaintedShape | ShapeLayer, ...]


def vector_shapes(root: Element, width: float, height: float) -> ShapeLayer:
    """In a picture of that size, with y upwards. Raises `NeedsRendering`."""
    require(not root.attrib.keys() & {"transform", "clip-path"})
    fitting, size = viewport(root, width, height)
    around = ShapeSurroundings(INHERITED, combined(fitting, (1, 0, 0, -1, 0, height)), size, max(width, height)).inside(
        root
    )
    reader = _ShapeReader(root)
    return ShapeLayer(reader.children(root, around), share(root.get("opacity", "1")))


class _ShapeReader:
    def __init__(self, root: Element) -> None:
        self._targets, self._work = by_id(root), 0
        self._parents = {child: parent for parent in root.iter() for child in parent}

    def children(self, parent: Element, around: ShapeSurroundings) -> Parts:
        require(parent.tag != "switch" or len(parent) < 2)
        return tuple(part for child in parent if child.tag not in DEFINITIONS for part in self._parts(child, around))

    def _parts(self, element: Element, outer: ShapeSurroundings) -> Parts:
        if element.get("display") == "none":
            return ()
        self._work += own_work(element)
        require(self._work < _MOST_WORK)
        around = outer.inside(element)
        parts: Parts
        if element.tag in SHAPES:
            parts = painted(element, around, self._targets)
        elif element.tag == "use":
            parts = self._used(element, around.moved(shift(*around.pair(element, "x", "y"))))
        else:
            require(element.tag in ("g", "a", "switch"))
            parts = self.children(element, around)
        if element.get("clip-path", "none") != "none":
            require(element.tag != "use" or not element.attrib.keys() & {"x", "y"})
            parts = self._clipped(parts, target_of(element.attrib["clip-path"], self._targets), around)
        opacity = share(element.get("opacity", "1"))
        if opacity < 1 and len(parts) == 1:
            return (replace(parts[0], opacity=parts[0].opacity * opacity),)
        return (ShapeLayer(parts, opacity),) if opacity < 1 else parts

    def _used(self, use: Element, around: ShapeSurroundings) -> Parts:
        target = self._model(use)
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

    def _model(self, use: Element) -> Element:
        require(use.get("href") in self._targets)
        return self._targets[use.attrib["href"]]

    def _clipped(self, parts: Parts, clip: Element, around: ShapeSurroundings) -> tuple[ShapeLayer, ...]:
        """By one shape. PDF cannot join several into one clip."""
        require(clip.tag == "clipPath" and len(clip) == 1)
        chain, style, above = [clip, clip[0]], dict[str, str](), clip
        if clip[0].tag == "use":
            require(not clip[0].attrib.keys() & {"x", "y"})
            chain.append(self._model(clip[0]))
        while above in self._parents:
            above = self._parents[above]
            style = {name: value for name, value in above.items() if name in INHERITED} | style
        around = replace(around, style=INHERITED | style)
        for link in chain:
            require("clip-path" not in link.attrib)
            around = around.inside(link)
        self._work += own_work(chain[-1])
        require(chain[-1].tag in SHAPES and around.style["visibility"] == "visible")
        contours = _placed(list(filter(has_area, contours_of(chain[-1], around.viewport))), around.transform)
        return (ShapeLayer(parts, 1, contours, is_even_odd(around.style["clip-rule"])),) if contours else ()


def _placed(contours: list[Contour], by: Transform) -> list[Contour]:
    return [
        [
            (verb, tuple(value for point in points_of([(verb, values)]) for value in transformed(point, by)))
            for verb, values in contour
        ]
        for contour in contours
    ]
