"""Reads an SVG file. svglib skips what it cannot draw and follows references anywhere, so the file is vetted first."""

from __future__ import annotations

import io
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from rulebook.figures.canvas import Canvas
from rulebook.figures.fonts import REGULAR, font

if TYPE_CHECKING:
    from reportlab.graphics.shapes import Drawing

_DRAWN = frozenset(
    {"svg", "g", "defs", "use", "symbol", "style", "title", "desc", "a", "switch", "clipPath"}
    | {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "linearGradient", "radialGradient", "stop"}
)
_ADVICE = {
    "text": "convert the text to outlines (Object to Path)",
    "image": "use the PNG or JPEG by itself",
}
_FLATTEN = "remove it in your drawing program, or export the picture as a PNG"
_OUTSIDE_REFERENCE = re.compile(r"""url\(\s*(?!["']?\s*#)|@import""", re.IGNORECASE)
_EFFECT = re.compile(r"(?<![\w-])(mask|filter|marker(?:-\w+)?)\s*[:=]\s*url")
_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"


class Undrawable(Exception):
    def __init__(self, reason: str, hint: str) -> None:
        super().__init__(reason)
        self.reason, self.hint = reason, hint


def read_svg(data: bytes) -> Drawing:
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise Undrawable("defines XML entities", "save it as a plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Undrawable(f"is not well-formed SVG ({error})", "export it again from your drawing program") from None
    if root.tag.removeprefix(_SVG_NAMESPACE) != "svg":
        raise Undrawable("is not an SVG picture", "export it again from your drawing program")
    _vet(root)

    from svglib.svglib import svg2rlg  # slow to import, and many games have no SVG

    with _complaints() as complaints:
        try:
            drawing = svg2rlg(io.BytesIO(data))
        except Exception as error:  # svglib raises all sorts on odd attribute values
            raise Undrawable(f"cannot be drawn ({error})", _FLATTEN) from None
    if complaints:
        raise Undrawable(f"cannot be drawn whole ({complaints[0]})", _FLATTEN)
    if not drawing or not (0 < drawing.width < 1e6 and 0 < drawing.height < 1e6):
        raise Undrawable("has no usable size", "give its <svg> element a viewBox")
    return drawing


def draw_svg(drawing: Drawing, canvas: Canvas) -> None:
    from reportlab.graphics import renderPDF

    font(REGULAR)
    # Or the renderer names an unembedded font, even with no text to draw.
    drawing.initialFontName = REGULAR  # type: ignore[attr-defined]
    renderPDF.draw(drawing, canvas, 0, 0)


def _vet(root: ElementTree.Element) -> None:
    ids = {element.get("id") for element in root.iter()}
    waiting = [(root, False)]
    while waiting:
        element, is_data = waiting.pop()
        tag = element.tag.removeprefix(_SVG_NAMESPACE)
        # Editors keep their own data in other namespaces. svglib goes by local names, so those are vetted too.
        is_data = is_data or tag == "metadata" or tag.startswith("{")
        name = tag.rpartition("}")[2]
        if (name not in _DRAWN and not is_data) or name in _ADVICE:
            raise Undrawable(f"uses <{name}>, which cannot be drawn", _ADVICE.get(name, _FLATTEN))
        written = " ".join([*(f"{key}={value}" for key, value in element.attrib.items()), element.text or ""])
        links = [value for key, value in element.attrib.items() if key.endswith("href") and name != "a"]
        if any(not link.startswith("#") for link in links) or (_OUTSIDE_REFERENCE.search(written) and not is_data):
            raise Undrawable("refers to something outside itself", "only #id references can be followed")
        if effect := _EFFECT.search(written):
            raise Undrawable(f"uses a {effect[1]}, which cannot be drawn", _FLATTEN)
        if missing := [link for link in links if link[1:] not in ids]:
            raise Undrawable(f"refers to {missing[0]}, which it does not have", _FLATTEN)
        waiting += ((child, is_data) for child in element)


@contextmanager
def _complaints() -> Iterator[list[str]]:
    heard: list[str] = []

    def overhear(record: logging.LogRecord) -> bool:
        if record.levelno >= logging.WARNING and "Inkscape" not in record.getMessage():  # that one is about scale
            heard.append(record.getMessage())
        return False

    logger = logging.getLogger("svglib.svglib")
    logger.addFilter(overhear)
    try:
        yield heard
    finally:
        logger.removeFilter(overhear)
