"""Reads Markdown into the document's blocks and inlines."""

import html
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.blockprocessors import HashHeaderProcessor
from markdown.extensions.sane_lists import SaneListExtension
from markdown.extensions.tables import TableExtension
from markdown.inlinepatterns import IMAGE_LINK_RE, LINK_RE
from msgspec.structs import replace

from rulebook.core.memory import remembered
from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problem
from rulebook.document import blocks
from rulebook.document.blocks import PLAIN, Block, Blocks, Inline, Inlines, Span, Style
from rulebook.document.chapters.markdown_processors import (
    WEB_SCHEME,
    WholeImageProcessor,
    WholeLinkProcessor,
    WholeRowTableProcessor,
)
from rulebook.document.chapters.markdown_repairs import hide_literal_marks, repair_blocks, uneven_row_error
from rulebook.document.evaluated_text import EvaluatedText
from rulebook.source.files import art_named

_ANY_MARKUP = re.compile(r"[*_`\[<\\]")
_BLOCK_TAGS = frozenset({"p", "ul", "ol", "table", "blockquote", "hr", *(f"h{level}" for level in range(1, 7))})
_WEB_ADDRESS = re.compile(rf"{WEB_SCHEME}\S+")


class _SpacedHeading(HashHeaderProcessor):
    """Needs a space beside the hashes, so that `#1 rule` is not a heading and `## C#` keeps its `#`."""

    RE = re.compile(r"(?:^|\n)(?P<level>#{1,6}) (?P<header>.*?)(?: #+)?(?:\n|$)")


@remembered
def _parser(whole_blocks: bool) -> Markdown:
    """A parser for blocks, or for one line of inline markup.

    Raw HTML, entities and link definitions are switched off: they would swallow text that the author wants printed.
    """
    parser = Markdown(extensions=[TableExtension(), SaneListExtension()] if whole_blocks else [])
    for pattern in ("html", "entity", "automail"):
        parser.inlinePatterns.deregister(pattern)
    parser.inlinePatterns.register(WholeLinkProcessor(LINK_RE, parser), "link", 160)
    parser.inlinePatterns.register(WholeImageProcessor(IMAGE_LINK_RE, parser), "image_link", 150)
    processors = parser.parser.blockprocessors
    block_syntax = ("indent", "setextheader", "hr", "olist", "ulist", "quote")
    for name in ("code", "reference", "hashheader", *(() if whole_blocks else block_syntax)):
        processors.deregister(name)
    if whole_blocks:
        processors.register(_SpacedHeading(parser.parser), "hashheader", 70)
        processors.register(WholeRowTableProcessor(parser.parser, TableExtension().getConfigs()), "table", 75)
    return parser


@remembered
def _tree(text: str, whole_blocks: bool) -> Element:
    """The result is shared between callers, so it must not be changed."""
    parser = _parser(whole_blocks).reset()
    root = parser.parser.parseDocument([*text.split("\n"), "", ""]).getroot()
    assert root is not None
    for name in ("inline", "unescape"):
        parser.treeprocessors[name].run(root)
    return root


def read_inlines(evaluated: EvaluatedText, text: str | None = None) -> Inlines:
    """Reads a caption or a table cell, where only emphasis and links apply. `text` is a part of `evaluated`."""
    text = re.sub(r"[^\S\u00a0\u202f]+", " ", evaluated.text if text is None else text).strip(" ")
    if not _ANY_MARKUP.search(text):
        return tuple(evaluated.inlines(evaluated.curled(text)))
    reader = _TreeReader(evaluated, 0, Path())
    return reader.line(_tree(hide_literal_marks(text, evaluated.locate(0)), False))


def read_blocks(evaluated: EvaluatedText, start: int, end: int, folder: Path) -> Blocks:
    text = evaluated.text[start:end]
    if not text.strip():
        return ()

    def locate_line(number: int) -> Position:
        return evaluated.locate(start + sum(len(line) + 1 for line in text.split("\n")[:number]))

    try:
        tree = _tree(repair_blocks(hide_literal_marks(text, evaluated.locate(start)), locate_line), True)
        return _TreeReader(evaluated, start, folder).blocks(tree)
    except RecursionError:
        raise GameError("This text is nested too deeply.", evaluated.locate(start), "use fewer levels") from None


class _TreeReader:
    """Turns Python-Markdown's element tree into blocks and inlines."""

    def __init__(self, evaluated: EvaluatedText, start: int, folder: Path) -> None:
        self.evaluated = evaluated
        self.folder = folder
        self.cursor = start  # where in the text the latest block was found
        self.previous = " "  # the last character read, which decides whether a quotation mark opens or closes

    def position_of(self, words: str) -> Position:
        """The tree has no source positions, so this searches the text for a block's first words."""
        probe = re.search(r"\w[^\n*_`\\]{0,24}", words)
        found = self.evaluated.text.find(probe[0], self.cursor, self.cursor + 20_000) if probe else -1
        self.cursor = max(found, self.cursor)
        return self.evaluated.locate(self.cursor)

    def blocks(self, parent: Element) -> Blocks:
        found: list[Block] = []
        loose = Element("p")  # gathers text that has no <p> around it, as in a list item
        loose.text = parent.text
        for child in parent:
            if child.tag in _BLOCK_TAGS:
                found += [*self.paragraph(loose), *self.block(child)]
                loose = Element("p")
                loose.text = child.tail
            else:
                loose.append(child)
        return (*found, *self.paragraph(loose))

    def block(self, element: Element) -> Iterator[Block]:
        position = self.position_of(next((text for text in element.itertext() if text.strip()), ""))
        if element.tag == "p":
            yield from self.paragraph(element)
        elif element.tag in ("ul", "ol"):
            first_number = int(element.get("start", "1")) if element.tag == "ol" else None
            yield blocks.Items(position, tuple(map(self.blocks, element)), first_number)
        elif element.tag == "table":
            rows = list(element.iter("tr"))
            if long := [row for row in rows if len(row) > len(rows[0])]:
                raise uneven_row_error(len(long[0]), len(rows[0]), self.position_of("\n".join(long[0].itertext())))
            aligns = tuple(cell.get("style", "left").removeprefix("text-align: ").rstrip(";") for cell in rows[0])
            yield blocks.Table(position, tuple(tuple(map(self.line, row)) for row in rows), aligns)
        elif element.tag == "blockquote":
            yield blocks.Callout(position, "tip", (), self.blocks(element))
        elif element.tag == "hr":
            yield blocks.Divider(position)
        else:
            yield blocks.Heading(position, 1 if element.tag in ("h1", "h2") else 2, self.line(element))

    def paragraph(self, element: Element) -> Iterator[Block]:
        position = self.position_of(element.text or "")
        self.previous = " "
        for _, group in groupby(self.inlines(element, PLAIN), key=lambda part: isinstance(part, Element)):
            parts = list(group)
            yield from (self.picture(part) for part in parts if isinstance(part, Element))
            text = tuple(part for part in parts if not isinstance(part, Element))
            if any(not isinstance(part, Span) or part.text.strip() for part in text):
                yield blocks.Paragraph(position, text)

    def line(self, element: Element) -> Inlines:
        self.previous = " "
        parts = list(self.inlines(element, PLAIN))
        if any(isinstance(part, Element) for part in parts):
            hint = "give it a paragraph of its own, in a chapter or a rule's text"
            raise GameError("A picture cannot stand in a heading, caption or table.", self.position_of(""), hint)
        return tuple(part for part in parts if not isinstance(part, Element))

    def inlines(self, element: Element, style: Style) -> Iterator[Inline | Element]:
        yield from self.words(element.text, style)
        for child in element:
            if child.tag == "img":
                yield child
            elif child.tag == "br":
                yield Span("\n")
            elif child.tag == "code":
                yield from self.evaluated.inlines(html.unescape(child.text or "").replace("\n", " "), style)
                self.previous = "x"
            else:
                yield from self.inlines(child, self.styled(child, style))
            yield from self.words(child.tail, style)

    def words(self, text: str | None, style: Style) -> Iterator[Inline]:
        if text:
            yield from self.evaluated.inlines(self.evaluated.curled(re.sub(r" *\n *", " ", text), self.previous), style)
            self.previous = text[-1]

    def styled(self, element: Element, style: Style) -> Style:
        if element.tag != "a":
            return replace(
                style, bold=style.bold or element.tag == "strong", italic=style.italic or element.tag == "em"
            )
        address = self.evaluated.plain(element.get("href", ""))
        if not (address.startswith("#") or _WEB_ADDRESS.fullmatch(address)):
            hint = "link to https://… or to #chapter-name; to print the brackets, put a space between ] and ("
            raise GameError(f"`{address}` is not somewhere that a link can lead.", self.position_of(address), hint)
        self.note_unprinted(element, address)
        return replace(style, link=address)

    def note_unprinted(self, link: Element, address: str) -> None:
        """Adds a note if part of the link will be lost: titles are not printed, and only words can be clicked."""
        if title := self.evaluated.plain(link.get("title", "")):
            message, hint = f"The link's title `{title}` is not printed.", "move it into the text, or delete it"
        elif link.find(".//img") is not None:
            message, hint = f"A picture cannot be a link, so it does not lead to `{address}`.", "link some words"
        elif not "".join(link.itertext()).strip():
            message, hint = f"The link to `{address}` has no words, so it is not printed.", "put some between [ and ]"
        else:
            return
        self.evaluated.problems.add(Problem(message, self.position_of(address), hint, "note"))

    def picture(self, element: Element) -> Block:
        name = self.evaluated.plain(element.get("src", ""))
        position = self.position_of(name)
        size = self.evaluated.plain(element.get("title", ""))
        share = re.fullmatch(r"(100|[1-9]\d?) ?%", size)
        if size and not share:
            raise GameError(f"`{size}` is not a picture's width.", position, 'write it as in ![…](art/a.svg "50%")')
        art = art_named(Text(unquote(name), position), self.folder)
        return blocks.Picture(
            position, art, self.evaluated.plain(element.get("alt", "")), share and int(share[1]) / 100
        )
