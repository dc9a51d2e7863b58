"""Parses an SVG file into a tree with plain names, and without the data that editors keep in it."""

import json
import re
import zlib
from collections import Counter
from contextlib import suppress
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from rulebook.drawing.artwork import EXPORT_AGAIN, MOST_SVG_BYTES, Undrawable

_NAMESPACE = "http://www.w3.org/2000/svg"
GZIP = b"\x1f\x8b"
_XLINK, _XML_SPACE = "{http://www.w3.org/1999/xlink}href", "{http://www.w3.org/XML/1998/namespace}space"
_NOT_DRAWN = frozenset({"metadata", "title", "desc", "script"})
_MOST_FROM_ENTITIES = 5_000_000  # characters
_DEEPEST = 250


def parsed(data: bytes) -> Element:
    try:
        source = _source(data)
        _vet_entities(source)
        root = ElementTree.fromstring(source)
    except (ElementTree.ParseError, expat.ExpatError, zlib.error, ValueError, LookupError) as error:
        raise Undrawable(f"is not well-formed SVG ({error})", EXPORT_AGAIN) from None
    _tidy(root, 0)
    if root.tag != "svg":
        raise Undrawable("is not an SVG picture", EXPORT_AGAIN)
    return root


def written(root: Element) -> bytes:
    return ElementTree.tostring(root, "unicode").replace("<svg", f'<svg xmlns="{_NAMESPACE}"', 1).encode()


def remove(parent: Element, unwanted: set[Element]) -> None:
    """Removes some children, but not the words that follow them."""
    kept: list[Element] = []
    for child in parent:
        if child not in unwanted:
            kept.append(child)
        elif kept:
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = kept


def _source(data: bytes) -> str | bytes:
    """Text, if it is Unicode, whatever it declares. Otherwise the parser goes by the declaration."""
    if data.startswith(GZIP):
        data = zlib.decompressobj(wbits=31).decompress(data, MOST_SVG_BYTES)
    with suppress(UnicodeDecodeError):
        return data.decode(json.detect_encoding(data)).strip()
    return data


def _vet_entities(source: str | bytes) -> None:
    """Illustrator names its namespaces and styles with entities. They may neither name a file nor grow without end."""
    text = source if isinstance(source, str) else source.decode("latin-1")
    if "<!ENTITY" not in text:
        return
    sizes: dict[str, int] = {}

    def size_of(value: str) -> int:
        return sum(sizes.get(name, 0) * times for name, times in Counter(re.findall(r"&([^&;]+);", value)).items())

    def declare(name: str, _: object, value: str | None, *__: object) -> None:
        if value is None:
            raise Undrawable("has XML entities that refer to something outside itself", "save it as a plain SVG")
        values[name] = value

    def measure() -> None:
        for _ in range(8):  # an entity may use one that is declared later
            before = dict(sizes)
            sizes.update({name: len(value) + size_of(value) for name, value in values.items()})
            if sizes == before and size_of(text) <= _MOST_FROM_ENTITIES:
                return
        raise Undrawable("has XML entities that expand without end", "save it as a plain SVG")

    values: dict[str, str] = {}
    parser = expat.ParserCreate()
    parser.EntityDeclHandler, parser.EndDoctypeDeclHandler = declare, measure
    parser.Parse(source, True)


def _tidy(element: Element, depth: int) -> None:
    if depth > _DEEPEST:
        raise Undrawable(f"has groups more than {_DEEPEST} deep", "ungroup them in your drawing program")
    element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
    if _XLINK in element.attrib:
        element.attrib.setdefault("href", element.attrib[_XLINK])
    element.attrib = {name: value for name, value in element.items() if name[0] != "{" or name == _XML_SPACE}
    for child in element:
        _tidy(child, depth + 1)
    remove(element, {child for child in element if child.tag[0] == "{" or child.tag in _NOT_DRAWN})
