"""Follows an SVG's references, to find what it really draws, and how much work that is."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from rulebook.drawing.artwork import TOO_INTRICATE, Undrawable
from rulebook.drawing.svg_files.xml_tree import remove

_SHAPES = {"circle", "ellipse", "line", "path", "polygon", "polyline", "rect"}
_DRAWN = frozenset({"a", "g", "image", "svg", "switch", "text", "use", *_SHAPES})
# These are drawn only where something refers to them.
DEFINITIONS = frozenset(
    {"defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter", "linearGradient", "radialGradient"}
)
PICTURES = ("image", "feImage")  # the only elements for which resvg would open a file
_MAY_REFER = ("fill", "stroke", "clip-path", "mask", "filter", "marker-start", "marker-mid", "marker-end")
_URL = re.compile(r"""url\(\s*["']?\s*([^"')]*)""", re.IGNORECASE)
_MOST_WORK = 500_000
_EFFECT_WORK, _OCTAVE_WORK = 100, 5000


def by_id(root: Element) -> dict[str, Element]:
    """By `#id`. Of two with one id, the first counts."""
    return {f"#{element.get('id')}": element for element in reversed(list(root.iter())) if "id" in element.attrib}


def addresses(value: str) -> list[str]:
    return [address.strip() for address in _URL.findall(value)]


def prune(root: Element) -> list[str]:
    """Removes all that is not drawn, such as hidden layers and unused definitions. Returns the ids that it lacks."""
    targets, work, missing = by_id(root), dict[Element, int](), dict[str, None]()

    def visit(element: Element) -> int:
        if element not in work:
            work[element] = 0  # resvg, too, goes round a circle only once
            references = list(_references(element))
            missing.update(dict.fromkeys(address for address in references if address not in targets))
            used = [*_shown_children(element), *(targets[address] for address in references if address in targets)]
            work[element] = own_work(element) + sum(map(visit, used))
        return work[element]

    def is_needed(element: Element) -> bool:
        remove(element, {child for child in element if not is_needed(child)})
        return element in work or len(element) > 0

    if visit(root) > _MOST_WORK:
        raise Undrawable(*TOO_INTRICATE)
    is_needed(root)
    return list(missing)


def _shown_children(element: Element) -> list[Element]:
    children = [child for child in element if child.tag not in DEFINITIONS]
    if element.tag == "switch":
        children = [child for child in children if _passes(child)][:1]
    return [child for child in children if child.get("display") != "none"]


def _passes(choice: Element) -> bool:
    """Illustrator and draw.io first offer what only they or a browser can draw."""
    languages = {language.strip().partition("-")[0] for language in choice.get("systemLanguage", "en").split(",")}
    features = choice.get("requiredFeatures", "#").split()
    return (
        choice.tag in _DRAWN
        and "requiredExtensions" not in choice.attrib
        and "en" in languages
        and all("#" in feature for feature in features)
    )


def _references(element: Element) -> Iterator[str]:
    found = [address for name in _MAY_REFER if name in element.attrib for address in addresses(element.attrib[name])]
    link = element.get("href", "").strip()
    if link and element.tag != "a" and (element.tag not in PICTURES or link.startswith("#")):
        found.append(link)
    for address in found:
        if not address.startswith("#"):
            raise Undrawable("refers to something outside itself", "copy that part into it, in your drawing program")
        yield address


def own_work(element: Element) -> int:
    """Of drawing it without its children, in small shapes."""
    if octaves := re.match(r"\s*\d{1,9}", element.get("numOctaves", "")):
        return _EFFECT_WORK + _OCTAVE_WORK * max(int(octaves[0]) - 10, 0)
    return _EFFECT_WORK if element.tag.startswith("fe") else 1 + len(element.get("d", element.get("points", ""))) // 200
