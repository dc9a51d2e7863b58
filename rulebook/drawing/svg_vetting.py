"""Vets an SVG file, since converters skip what they cannot draw and follow references anywhere."""

import re
from xml.etree import ElementTree

from rulebook.drawing.artwork import FLATTEN_IT, Undrawable

_DRAWN = frozenset(
    {"svg", "g", "defs", "use", "symbol", "style", "title", "desc", "a", "switch", "clipPath"}
    | {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "linearGradient", "radialGradient", "stop"}
)
_ADVICE = {
    "text": "convert the text to outlines (Object to Path)",
    "image": "use the PNG or JPEG by itself",
}
_OUTSIDE_REFERENCE = re.compile(r"""url\(\s*(?!["']?\s*#)|@import""", re.IGNORECASE)
_EFFECT = re.compile(r"(?<![\w-])(mask|filter|marker(?:-\w+)?)\s*[:=]\s*url")
_SVG_NAMESPACE = "{http://www.w3.org/2000/svg}"
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6}
_PIXELS_IN |= {"em": 16, "rem": 16, "ex": 8, "ch": 8}
_POINTS_PER_PIXEL = 0.75


def vetted_size(data: bytes) -> tuple[float, float]:
    """Its width and height. Raises `Undrawable`."""
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise Undrawable("defines XML entities", "save it as a plain SVG")
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise Undrawable(f"is not well-formed SVG ({error})", "export it again from your drawing program") from None
    if root.tag.removeprefix(_SVG_NAMESPACE) != "svg":
        raise Undrawable("is not an SVG picture", "export it again from your drawing program")
    _vet(root)
    view_box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""), re.IGNORECASE)]
    whole_width, whole_height = view_box[2:] if len(view_box) == 4 else (0, 0)
    width, height = _points(root.get("width", ""), whole_width), _points(root.get("height", ""), whole_height)
    if not (0 < width < 1e6 and 0 < height < 1e6):
        raise Undrawable("has no usable size", "give its <svg> element a viewBox")
    return width, height


def _points(length: str, whole: float) -> float:
    """`whole` is the view box's own length, which also stands in for one that is missing or `auto`."""
    found = re.fullmatch(rf"({_NUMBER})([a-z%]*)", length.strip().lower())
    pixels = float(found[1]) * _PIXELS_IN.get(found[2], whole / 100) if found else whole
    return pixels * _POINTS_PER_PIXEL


def _vet(root: ElementTree.Element) -> None:
    ids = {element.get("id") for element in root.iter()}
    waiting = [(root, False)]
    while waiting:
        element, is_data = waiting.pop()
        tag = element.tag.removeprefix(_SVG_NAMESPACE)
        # Editors keep their own data in other namespaces. A converter may ignore namespaces, so that is vetted too.
        is_data = is_data or tag == "metadata" or tag.startswith("{")
        name = tag.rpartition("}")[2]
        if (name not in _DRAWN and not is_data) or name in _ADVICE:
            raise Undrawable(f"uses <{name}>, which cannot be drawn", _ADVICE.get(name, FLATTEN_IT))
        written = " ".join([*(f"{key}={value}" for key, value in element.attrib.items()), element.text or ""])
        links = [value for key, value in element.attrib.items() if key.endswith("href") and name != "a"]
        if any(not link.startswith("#") for link in links) or (_OUTSIDE_REFERENCE.search(written) and not is_data):
            raise Undrawable("refers to something outside itself", "only #id references can be followed")
        if effect := _EFFECT.search(written):
            raise Undrawable(f"uses a {effect[1]}, which cannot be drawn", FLATTEN_IT)
        if missing := [link for link in links if link[1:] not in ids]:
            raise Undrawable(f"refers to {missing[0]}, which it does not have", FLATTEN_IT)
        waiting += ((child, is_data) for child in element)
