"""Additions to Python-Markdown, and replacements for those of its readers that can silently drop text."""

import html
import re
from html.entities import html5
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor, LinkInlineProcessor
from markdown.util import ETX, INLINE_PLACEHOLDER_RE, STX

from rulebook.document.chapters.editor_markup import ATTRIBUTES, attributes_in
from rulebook.document.chapters.link_addresses import WEB_SCHEME
from rulebook.document.chapters.passages import LABEL, folded_label
from rulebook.document.evaluated_text import PADDING, SLOT

_BRACKET_OR_TITLE = re.compile(r"""[()]|(?<=\s)(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)')\s*\)""")
# A title that contains quotes, or has no space after the file's name. Tried only once the closing bracket is found.
_LOOSE_TITLE = re.compile(rf"""(?:\s*{WEB_SCHEME}\S*\s+|(?!\s*{WEB_SCHEME}).*?)(["'])(?P<title>.*)\1\s*""", re.DOTALL)
_ENTITY = re.compile(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|\w+);")
_ENCODED = re.compile(f"{STX}([0-9]+){ETX}")

Found = tuple[Element | str | None, int | None, int | None]


def without_entities(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        if entity[1][0] != "#":
            return html5.get(f"{entity[1]};", entity[0])
        return re.sub(f"[{SLOT}]", "\ufffd", html.unescape(entity[0]))

    return _ENTITY.sub(character, text)


def _inert(text: str) -> str:
    """In the library's own code for what is not markup. A colon is padded, so that it starts no icon."""
    return "".join(f"{STX}{ord(character)}{ETX}" for character in text.replace(":", f"{PADDING}:{PADDING}"))


class _TypedProcessor(InlineProcessor):
    md: Markdown

    def unescape(self, text: str, backslash: str = "") -> str:
        """Replaces the library's placeholders with what was typed. Its own method leaves code HTML-escaped."""

        def typed(placeholder: re.Match[str]) -> str:
            node = self.md.treeprocessors["inline"].stashed_nodes[placeholder[1]]  # type: ignore[attr-defined]
            if isinstance(node, str):
                return backslash + _ENCODED.sub(lambda code: chr(int(code[1])), node).replace(PADDING, "")
            words = node.get("typed") or node.get("alt") or "".join(node.itertext())
            return html.unescape(words) if node.tag == "code" else self.unescape(words, backslash)

        return INLINE_PLACEHOLDER_RE.sub(typed, text)


class EscapeProcessor(_TypedProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return _inert(m[1]) if m[1] in self.md.ESCAPED_CHARS else None, m.start(), m.end()


class EntityProcessor(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return _inert(re.sub("[\t\n\r\f]", " ", without_entities(m[0]))), m.start(), m.end()


class MarkProcessor(_TypedProcessor):
    """Makes an empty element that holds what was typed, for the reader of the tree to resolve or to print."""

    def __init__(self, tag: str, pattern: str, md: Markdown) -> None:
        super().__init__(pattern, md)
        self.tag = tag

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        return Element(self.tag, typed=self.unescape(m[0], "\\")), m.start(), m.end()


class IndexMarkProcessor(_TypedProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        element = Element("index", typed=self.unescape(m[0]), entry=self.unescape(m["entry"] or ""))
        element.text = m["words"]
        return element, m.start(), m.end()


class HeadingLinkProcessor(_TypedProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        element = Element("a", href="#" + self.unescape(m["heading"]), title="")
        element.text = m["words"] or m["heading"]
        return element, m.start(), m.end()


class SpanProcessor(_TypedProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        attributes = self.unescape(m["attributes"])
        tag = "u" if ".underline" in attributes else "mark" if ".mark" in attributes else "span"
        element = Element(tag, id=attributes_in(attributes).get("id", ""))
        element.text = m["words"]
        return element, m.start(), m.end()


class WholeLinkProcessor(_TypedProcessor, LinkInlineProcessor):
    """Reads `[words](address)`, `[words][label]` and `[label]` in one pass, so that one may hold another.

    It keeps an address such as `Hoyle's_rules` whole. The library would take its quote for the start of a title.
    """

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        words, index, is_closed = self.getText(data, m.end())
        if not is_closed:
            return None, None, None
        address, title, end, is_found = self.getLink(data, index)
        if not is_found:
            label = LABEL.match(data, index)
            name = folded_label(self.unescape(label[1] if label else words, "\\"))
            if name not in self.md.references:
                return None, None, None
            address, title = (re.sub(r"\\([^\w\s])", r"\1", part or "") for part in self.md.references[name])
            end = label.end() if label else index + 2 * data.startswith("[]", index)
        element = self.element(words, without_entities(address))
        element.set("title", without_entities(title or ""))
        element.set("line_ends", "\n" * data.count("\n", index, end))
        return element, m.start(), end

    def element(self, words: str, address: str) -> Element:
        element = Element("a", href=address)
        element.text = words
        return element

    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        opening = self.RE_LINK.match(data, index)
        if not opening or opening[1]:  # an address in < > has a clear end
            return super().getLink(data, index)
        depth = 1
        for mark in _BRACKET_OR_TITLE.finditer(data, opening.end()):
            depth += 1 if mark[0] == "(" else -1
            if mark.lastgroup or not depth:
                address = data[opening.end() : mark.start()]
                address, title = (address, mark[mark.lastgroup]) if mark.lastgroup else _without_title(address)
                return self.unescape(address).strip(), title and self.unescape(title).strip(), mark.end(), True
        return "", None, index, False


class WholeImageProcessor(WholeLinkProcessor):
    def __init__(self, pattern: str, md: Markdown, reads_sizes: bool) -> None:
        super().__init__(pattern, md)
        self.reads_sizes = reads_sizes

    def handleMatch(self, m: re.Match[str], data: str) -> Found:  # type: ignore[override]
        picture, start, end = super().handleMatch(m, data)
        if self.reads_sizes and isinstance(picture, Element) and end:
            if sized := re.fullmatch(r"(.*)\|([0-9]+)(?:x[0-9]+)?", picture.attrib["alt"]):  # Obsidian's way
                picture.attrib.update(alt=sized[1], width=sized[2])
            if braces := re.compile(ATTRIBUTES).match(data.replace("\n", " "), end):
                picture.attrib = attributes_in(braces[0]) | picture.attrib
                picture.attrib["line_ends"] += "\n" * data.count("\n", end, braces.end())
                end = braces.end()
        return picture, start, end

    def element(self, words: str, address: str) -> Element:
        return Element("img", src=address, alt=without_entities(self.unescape(words)))


def _without_title(target: str) -> tuple[str, str | None]:
    titled = _LOOSE_TITLE.fullmatch(target)
    return (target[: titled.start(1)], titled["title"]) if titled else (target, None)
