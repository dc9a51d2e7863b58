"""Reads the gradients that a PDF shading shows exactly."""

from xml.etree.ElementTree import Element

from rulebook.core.records import Record
from rulebook.drawing.geometry import Area, Point, Transform, combined
from rulebook.drawing.svg_files.contours import diagonal
from rulebook.drawing.svg_files.svg_values import color, length, require, share, transform

_GRADIENT_ATTRIBUTES = {"id", "class", "href", "gradientUnits", "gradientTransform", "spreadMethod", "data-name"}
_PLACES = {"linearGradient": {"x1", "y1", "x2", "y2"}, "radialGradient": {"cx", "cy", "r", "fx", "fy"}}
_STOP_ATTRIBUTES = {"id", "class", "offset", "stop-color", "stop-opacity", "data-name"}


class Gradient(Record):
    places: tuple[float, ...]  # two points, or two circles
    transform: Transform  # into the shape's coordinates
    stops: tuple[tuple[float, str], ...]  # from 0 to 1


def gradient_of(element: Element, targets: dict[str, Element], box: Area, viewport: Point) -> tuple[Gradient, float]:
    """With its opacity, which must be the same all over."""
    require(element.tag in _PLACES)
    chain = [element]
    while (model := targets.get(chain[-1].get("href", ""))) is not None:
        require(model.tag in _PLACES and model not in chain)
        chain.append(model)
    require(all(link.attrib.keys() <= _GRADIENT_ATTRIBUTES | _PLACES[link.tag] for link in chain))
    given = {name: value for link in reversed(chain) for name, value in link.items()}
    require(given.get("spreadMethod", "pad") == "pad")
    placing = transform(given.get("gradientTransform", ""))
    if given.get("gradientUnits") != "userSpaceOnUse":
        viewport, placing = (1, 1), combined(placing, (box[2], 0, 0, box[3], box[0], box[1]))
    require(abs(placing[0] * placing[3] - placing[1] * placing[2]) > 1e-9)
    stops, opacity = _stops(next((list(link) for link in chain if len(link)), []))
    return Gradient(_places(element.tag, given, viewport), placing, stops), opacity


def _places(kind: str, given: dict[str, str], viewport: Point) -> tuple[float, ...]:
    def place(name: str, default: str) -> float:
        return length(given.get(name, default), diagonal(viewport) if name == "r" else viewport["y" in name])

    if kind == "linearGradient":
        line = place("x1", "0"), place("y1", "0"), place("x2", "100%"), place("y2", "0")
        require(abs(complex(*line[:2]) - complex(*line[2:])) > 1e-3)
        return line
    centre, radius = (place("cx", "50%"), place("cy", "50%")), place("r", "50%")
    focus = place("fx", given.get("cx", "50%")), place("fy", given.get("cy", "50%"))
    require(abs(complex(*centre) - complex(*focus)) < radius * 0.99)
    return (*focus, 0, *centre, radius)


def _stops(elements: list[Element]) -> tuple[tuple[tuple[float, str], ...], float]:
    stops, opacities, offset = [], set(), 0.0
    for stop in elements:
        require(stop.tag == "stop" and stop.attrib.keys() <= _STOP_ATTRIBUTES)
        tint, opacity = color(stop.get("stop-color", "black"))
        offset = max(offset, share(stop.get("offset", "0")))
        stops.append((offset, tint))
        opacities.add(opacity * share(stop.get("stop-opacity", "1")))
    require(len(opacities) == 1)
    # A PDF reader would not show a colour that lies only beyond the ends.
    require(all(len({tint for at, tint in stops if abs(at - end) < 0.005}) < 2 for end in (0, 1)))
    return ((0, stops[0][1]), *stops, (1, stops[-1][1])), opacities.pop()
