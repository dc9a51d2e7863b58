"""Turns an SVG's style sheets, `style` attributes and CSS variables into plain attributes."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2  # type: ignore[import-untyped]
import tinycss2  # type: ignore[import-untyped]

from rulebook.drawing.artwork import Undrawable
from rulebook.drawing.svg_files.xml_tree import remove

# The properties that mean the same as an attribute. The others stay in `style`.
_ALSO_AN_ATTRIBUTE = re.compile(
    r"(fill|stroke|stop|flood|color|clip|text|transform)(-.*)?|marker-.*|font-(?!kerning).*|.*-(spacing|baseline)"
    r"|opacity|display|visibility|overflow|filter|mask|paint-order|shape-rendering|vector-effect|baseline-shift"
)
_FONT = re.compile(r"(.*?)(?<!\S)([\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)(?:\s*/\s*\S+)?\s+(.+)", re.DOTALL)
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_WEB_FONTS = re.compile(r"//[^\s\"')]*(font|typekit)", re.IGNORECASE)
_LONGEST_VALUE = 10_000
_Declaration = tuple[str, str, bool]  # a name, its value, and whether it is important


def apply_styles(root: Element) -> None:
    matcher = cssselect2.Matcher()
    sheets = [sheet for sheet in root.iter("style") if sheet.get("type", "text/css") in ("text/css", "")]
    for sheet in sheets:
        _add_rules("".join(sheet.itertext()), matcher)
    # Selectors look at the attributes as they were written, so all are matched before any is changed.
    matched = {
        wrapper.etree_element: [found for *_, declarations in matcher.match(wrapper) for found in declarations]
        for wrapper in (cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if sheets else ())
    }
    _apply(root, matched, {})


def _add_rules(sheet: str, matcher: Any) -> None:
    """As in resvg, at-rules count for nothing. A web font that is lost so is noted where text asks for it."""
    for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            with suppress(cssselect2.SelectorError):
                declarations = list(_declarations(rule.content))
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    if selector.pseudo_element is None:
                        matcher.add_selector(selector, declarations)
        elif rule.type == "at-rule" and rule.lower_at_keyword == "import" and not _WEB_FONTS.search(rule.serialize()):
            raise Undrawable("imports a style sheet from outside itself", "export it with its styles inside it")


def _declarations(css: object) -> Iterator[_Declaration]:
    for found in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if found.type == "declaration":
            name = found.name if found.name.startswith("--") else found.lower_name
            value = tinycss2.serialize(part for part in found.value if part.type != "comment").strip()
            yield from ((*pair, found.important) for pair in _longhand(name, value))


def _longhand(name: str, value: str) -> Iterable[tuple[str, str]]:
    if name == "marker":
        return [(f"marker-{place}", value) for place in ("start", "mid", "end")]
    if name == "font" and (found := _FONT.fullmatch(value)):
        choices = {"style": "italic|oblique", "variant": "small-caps", "weight": r"bold\w*|lighter|\d+"}
        chosen = [(f"font-{key}", [*re.findall(words, found[1]), "normal"][0]) for key, words in choices.items()]
        return [*chosen, ("font-size", found[2]), ("font-family", found[3])]
    return [(name, value)]


def _apply(element: Element, matched: dict[Element, list[_Declaration]], variables: dict[str, str]) -> None:
    declarations = [*matched.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
    declared = {name: value for name, value, _ in sorted(declarations, key=lambda declaration: declaration[2])}
    if own := {name: value for name, value in declared.items() if name.startswith("--")}:
        variables = variables | own
        variables |= {name: _substituted(value, variables) for name, value in own.items()}
    for name, value in (*element.items(), *declared.items()):
        if _ALSO_AN_ATTRIBUTE.fullmatch(name):
            element.attrib.pop(name, None)
            if resolved := _substituted(value, variables):
                element.set(name, resolved)
    if rest := [name for name in declared if not _ALSO_AN_ATTRIBUTE.fullmatch(name) and not name.startswith("-")]:
        element.set("style", ";".join(f"{name}:{_substituted(declared[name], variables)}" for name in rest))
    for child in element:
        _apply(child, matched, variables)
    remove(element, {child for child in element if child.tag == "style"})


def _substituted(value: str, variables: dict[str, str]) -> str:
    """Empty if its variables lead to no value."""
    for _ in range(10):
        if "var(" not in value:
            return re.sub("(?i)^currentcolor$", "currentColor", value.strip())
        if len(value) > _LONGEST_VALUE:
            break
        value = _VARIABLE.sub(lambda found: variables.get(found[1]) or found[2] or "", value)
    return ""
