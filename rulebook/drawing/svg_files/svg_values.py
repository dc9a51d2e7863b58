"""Reads the numbers, lengths, colours and transforms of an SVG, in the forms that are beyond doubt."""

import re
from math import radians, tan
from xml.etree.ElementTree import Element

from PIL import ImageColor

from rulebook.drawing.geometry import IDENTITY, Transform, combined, rotation, shift

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
_LARGEST = 1e7  # beyond it, PDF readers lose precision
_STEP = re.compile(r"[\s,]*(\w+)\s*\(([^)]*)\)\s*")
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}


class NeedsRendering(Exception):
    """The picture has something that only resvg draws exactly."""


def require(condition: object) -> None:
    if not condition:
        raise NeedsRendering


def matched(pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text.strip()):
        return found
    raise NeedsRendering


def numbers(text: str) -> list[float]:
    require(not re.sub(NUMBER, "", text).strip(", \t\r\n"))
    found = [float(number) for number in re.findall(NUMBER, text)]
    require(all(abs(number) < _LARGEST for number in found))
    return found


def length(text: str, whole: float) -> float:
    """In user units. `whole` is what 100% stands for."""
    number, unit = matched(rf"({NUMBER})(px|pt|pc|in|cm|mm|%|)", text).groups()
    return numbers(number)[0] * PIXELS_IN.get(unit, whole / 100)


def share(text: str) -> float:
    return min(max(length(matched(f"{NUMBER}%?", text)[0], 1), 0), 1)


def color(text: str) -> tuple[str, float]:
    """As `#RRGGBB`, with its opacity."""
    text, opacity = text.strip().lower(), 1.0
    if text == "transparent":
        return "#000000", 0
    if found := re.fullmatch(rf"rgba?\(([\d.% ]+),([\d.% ]+),([\d.% ]+)(?:,\s*({NUMBER})\s*)?\)", text):
        require(text.count("%") in (0, 3))
        levels = [min(max(round(length(part, 255)), 0), 255) for part in found.groups()[:3]]
        opacity = share(found[4] or "1")
    else:
        require(text in ImageColor.colormap or re.fullmatch(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", text))
        *levels, alpha = (*ImageColor.getrgb(text), 255)[:4]
        opacity = alpha / 255
    return "#" + bytes(levels).hex().upper(), opacity


def transform(text: str) -> Transform:
    require(not _STEP.sub("", text).strip())
    whole = IDENTITY
    for name, arguments in _STEP.findall(text):
        whole = combined(_step(name, numbers(arguments)), whole)
    return whole


def _step(name: str, arguments: list[float]) -> Transform:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return (a, b, c, d, e, f)
        case "translate", [x] | [x, _]:
            return shift(x, sum(arguments[1:]))
        case "scale", [x] | [x, _]:
            return (x, 0, 0, arguments[-1], 0, 0)
        case "rotate", [degrees]:
            return rotation(degrees)
        case "rotate", [degrees, x, y]:
            return combined(shift(-x, -y), rotation(degrees, x, y))
        case "skewX", [degrees]:
            return (1, 0, tan(radians(degrees)), 1, 0, 0)
        case "skewY", [degrees]:
            return (1, tan(radians(degrees)), 0, 1, 0, 0)
    raise NeedsRendering


def viewport(element: Element, width: float, height: float) -> tuple[Transform, tuple[float, float]]:
    """What fits the element's view box into that size, and the size that percentages inside it go by."""
    box = numbers(element.get("viewBox", f"0 0 {width} {height}"))
    require(len(box) == 4 and min(*box[2:], width, height) > 0)
    x, y, box_width, box_height = box
    across, down = width / box_width, height / box_height
    ratio = element.get("preserveAspectRatio", "xMidYMid")
    fitting = matched(r"(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\s+(meet|slice))?", ratio)
    if fitting[1]:
        across = down = max(across, down) if fitting[3] == "slice" else min(across, down)
        x -= (width / across - box_width) * _ALIGNMENTS[fitting[1]]
        y -= (height / down - box_height) * _ALIGNMENTS[fitting[2]]
    return (across, 0, 0, down, -x * across, -y * down), (box_width, box_height)
