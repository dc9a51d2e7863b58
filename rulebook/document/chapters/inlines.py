"""Reads the text of a paragraph, heading or cell into the document's inlines."""

import html
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem
from rulebook.document.blocks import PLAIN, Blocks, Footnote, Inline, Inlines, Span, Spot, Style, plain_text
from rulebook.document.chapters import html_tags
from rulebook.document.chapters.inline_parser import BARE_ADDRESS, inline_tree
from rulebook.document.chapters.line_parts import BREAK, Part, trimmed
from rulebook.document.chapters.link_addresses import destination, is_web_address, surely_leads_somewhere
from rulebook.document.chapters.literal_marks import hide_literal_marks
from rulebook.document.chapters.markdown_processors import without_entities
from rulebook.document.chapters.passages import LABEL, TextOutline, TypedLine, folded_label
from rulebook.document.chapters.pictures import (
    PICTURE_SUFFIXES,
    TypedPicture,
    attachment,
    is_on_the_web,
    typed_picture,
)
from rulebook.document.chapters.unresolved_markup import unresolved_markup
from rulebook.locale.spacing import unwrapped

_ANY_MARKUP = re.compile(rf"[*_`\[<\\&]|~|==|%%|  \n|{BARE_ADDRESS}")
_ONLY_A_PICTURE = re.compile(r"(?:!\[[^\]]*\]\([^)]*\)|<img[^<>]*>) *")
_MOST_MARKS = 1000  # Python-Markdown takes quadratic time over unmatched brackets and stars


class InlineReader:
    def __init__(
        self,
        outline: TextOutline,
        lines: Sequence[TypedLine],
        footnote: Callable[[str], Blocks | None] = lambda _: None,
    ) -> None:
        """`footnote` gives the text that a label stands for."""
        self.outline, self.evaluated, self.lines, self.footnote = outline, outline.evaluated, lines, footnote
        self.line = 0  # the tree has no positions, but it keeps the ends of lines
        self.previous = " "  # the last character read, which decides whether a quotation mark opens or closes
        self.tags: list[tuple[str, Style]] = []  # the HTML elements that are open
        self.is_in_typed_link = False  # whose end tag is then printed too
        self.text = "\n".join(line.text for line in lines).strip(" ")

    def one_line(self) -> Inlines:
        """For a heading, caption or cell, where a picture can only be an icon."""
        parts = self.parts()
        for part in parts:
            if isinstance(part, TypedPicture) and part.is_large:
                message = "In a heading, caption or table, a picture is printed only as tall as the line."
                self._note(message, part.picture.position, "to print it large, give it a paragraph of its own")
        return trimmed([part.icon if isinstance(part, TypedPicture) else part for part in parts])

    def parts(self) -> list[Part]:
        text, is_manuscript = self.text, self.evaluated.is_manuscript
        if not _ANY_MARKUP.search(text):
            return list(self._words(text, PLAIN))
        text = hide_literal_marks(text, is_manuscript)
        if sum(map(text.count, "[(*_`<")) > _MOST_MARKS:
            message = f"One paragraph has more than {_MOST_MARKS:,} brackets, stars and underscores."
            raise GameError(message, self._position(), "split it up")
        links = self.outline.links
        cited = tuple((label, links[label]) for label in map(folded_label, LABEL.findall(text)) if label in links)
        try:
            return list(self._children(inline_tree(text, is_manuscript, cited), PLAIN))
        except RecursionError:
            raise GameError("This text is nested too deeply.", self._position(), "use fewer levels") from None

    def _position(self, typed: str = "", lines_on: int = 0) -> Position:
        """Where this stands in the present line."""
        start, whole = self.lines[min(self.line + lines_on, len(self.lines) - 1)].start, self.evaluated.text
        end = whole.find("\n", start)
        return self.evaluated.locate(max(start, whole.find(typed, start, len(whole) if end < 0 else end)))

    def _note(self, message: str, position: Position, hint: str) -> None:
        self.evaluated.problems.add(Problem(message, position, hint, "note"))

    def _children(self, element: Element, style: Style) -> Iterator[Part]:
        yield from self._words(element.text, style)
        for child in element:
            line, typed = self.line, child.get("typed")
            yield from self._element(child, style)
            self.line = line + typed.count("\n") if typed else self.line + len(child.get("line_ends", ""))
            yield from self._words(child.tail, style)

    def _element(self, element: Element, style: Style) -> Iterator[Part]:
        typed = element.get("typed", "")
        match element.tag:
            case "br":
                self.line += 1
                yield self._break()
            case "code":
                code = html.unescape(element.text or "")
                style = replace(style, code=self.evaluated.is_manuscript)  # in YAML it would move promised pages
                yield from self.evaluated.inlines(code.replace("\n", " "), self._tagged(style))
                self.previous, self.line = "x", self.line + code.count("\n")
            case "img":
                yield from self._picture(element.attrib, style)
                self.line += element.get("alt", "").count("\n")
            case "a":
                yield from self._link(element, style)
            case "autolink":
                address = typed[1:-1] if ":" in typed else f"mailto:{typed[1:-1]}"
                link = self.evaluated.plain(address) if is_web_address(address) else ""
                yield from self.evaluated.inlines(typed[1:-1], self._tagged(replace(style, link=link)))
                self.previous = "x"
            case "footnote":
                yield from self._footnote(typed, style)
            case "index":
                yield from self._index_mark(element, style)
            case "embedded":
                yield from self._embedded(typed, style)
            case "tag":
                yield from self._tag(typed, style)
            case "unknown":
                name = re.findall(r"[\w-]+", typed)[0]
                if name not in self.outline.unknown_tags:
                    self.outline.unknown_tags.add(name)
                    message = f"`<{self.evaluated.plain(name)}>` has no effect on a book, here or further on."
                    self._note(message, self._position(typed), "delete it, or to print it, put it in `backticks`")
            case "strong" | "em" | "del" | "mark" | "u" | "span":
                if name := self.evaluated.plain(element.get("id", "")):
                    yield Spot(self._position(name), name)
                yield from self._children(element, html_tags.STYLE_OF_TAG[element.tag].within(style))

    def _break(self) -> Span:
        self.previous = "\n"
        return BREAK

    def _tagged(self, style: Style) -> Style:
        for _, added in self.tags:
            style = style.within(added)
        return style

    def _words(self, text: str | None, style: Style) -> Iterator[Inline]:
        if not text:
            return
        for found, fault, hint in unresolved_markup(text, self.text, self.evaluated):
            self._note_as_typed(found[0], fault, hint, text.count("\n", 0, found.start()))
        self.line += text.count("\n")
        yield from self._as_typed(text, style)

    def _as_typed(self, text: str, style: Style) -> Iterator[Inline]:
        text = unwrapped(text, self.evaluated.words.language, self.previous)
        if text := text.lstrip(" ") if self.previous == "\n" else text:
            yield from self.evaluated.with_icons(self.evaluated.curled(text, self.previous), self._tagged(style))
            self.previous = text[-1]

    def _note_as_typed(self, typed: str, fault: str, hint: str, lines_on: int = 0) -> None:
        message = f"`{self.evaluated.plain(typed)}` {fault}, so it is printed as typed."
        self._note(message, self._position(typed, lines_on), hint)

    def _unresolved(self, typed: str, fault: str, hint: str, style: Style) -> Iterator[Inline]:
        self._note_as_typed(typed, fault, hint)
        return self._as_typed(typed, style)

    def _footnote(self, typed: str, style: Style) -> Iterator[Inline]:
        if (blocks := self.footnote(folded_label(typed[1:-1]))) is not None:
            yield Footnote(self._position(typed), self.evaluated.plain(typed[2:-1]), blocks)
        elif folded_label(typed[1:-1]) in self.outline.footnotes:
            yield from self._unresolved(typed, "cannot be a footnote here", "move it to the main text", style)
        else:
            hint = f"add a line such as {typed}: Its words. to the same chapter, rule or file"
            yield from self._unresolved(typed, "has no footnote", hint, style)

    def _index_mark(self, element: Element, style: Style) -> Iterator[Part]:
        entry = element.get("entry", "")
        if self.evaluated.game.has_index:
            position, parts = self._position("[["), list(self._children(element, style))
            words = plain_text(tuple(part for part in parts if not isinstance(part, TypedPicture)))
            yield from (Spot(position, entry=plain_text(self.evaluated.as_typed(entry)) or words), *parts)
        else:
            hint = "add the line `:: index` to a chapter"
            self._note_as_typed(element.get("typed", ""), "marks a word for an index that the book lacks", hint)
            yield from self._as_typed("[[", style)
            yield from self._children(element, style)
            yield from self._as_typed(f"|{entry}]]" if entry else "]]", style)

    def _link(self, element: Element, style: Style) -> Iterator[Part]:
        address = self.evaluated.plain(element.get("href", ""))
        position = self._position(address)
        if element.get("title") is None:  # a bare address, in which nothing is curled
            link = address if is_web_address(address) else ""
            yield from self.evaluated.inlines(element.text or "", self._tagged(replace(style, link=style.link or link)))
            self.previous = "x"
            return
        link = destination(address, position, self.outline)
        parts = list(self._children(element, replace(style, link=link)))
        is_empty = not len(element) and not (element.text or "").strip()
        yield from [Span("", self._tagged(replace(style, link=link)))] if is_empty and link[:1] == "#" else parts
        if title := self.evaluated.plain(element.get("title", "")):
            self._note(f"The link's title `{title}` is not printed.", position, "move it into the text, or delete it")
        elif link and any(isinstance(part, TypedPicture) for part in parts):
            self._note(f"A picture cannot be a link, so it does not lead to `{address}`.", position, "link some words")
        elif is_empty and link[:1] not in ("", "#"):
            message = f"The link to `{address}` has no words, so it is not printed."
            self._note(message, position, "put some between [ and ]")

    def _picture(self, attributes: Mapping[str, str], style: Style) -> Iterator[Part]:
        address = self.evaluated.plain(attributes.get("src", ""))
        position = self._position(address)
        if self.evaluated.is_manuscript and is_on_the_web(address):
            hint = "save it beside the manuscript, and name that file"
            self._note(f"The picture `{address}` is on the web, so only its description is printed.", position, hint)
            description = attributes.get("alt", "")
            yield from self._as_typed("" if is_on_the_web(description) else description, style)
        elif not address.endswith("#gh-dark-mode-only"):  # paper is light
            with self.evaluated.problems.caught():
                has_own_line = bool(_ONLY_A_PICTURE.fullmatch(self.lines[min(self.line, len(self.lines) - 1)].text))
                yield replace(typed_picture(attributes, position, self.evaluated), has_own_line=has_own_line)
            self.previous = "x"

    def _embedded(self, typed: str, style: Style) -> Iterator[Part]:
        """Obsidian's way to write a picture: `![[map.png|300]]`."""
        name, _, width = typed[3:-2].partition("|")
        if self.evaluated.is_manuscript and name.lower().endswith(PICTURE_SUFFIXES):
            name = attachment(self.evaluated.plain(name), self._position(typed), self.evaluated)
            return self._picture({"src": name, "width": width.partition("x")[0]}, style)
        return self._unresolved(typed, "is not a picture", "write ![its description](art/picture.svg)", style)

    def _tag(self, typed: str, style: Style) -> Iterator[Part]:
        tag = re.fullmatch(html_tags.KNOWN_TAG, typed)
        if not tag or not html_tags.is_meant_as_tag(tag, self.text, self.evaluated):
            is_key = not tag or not tag["name"].islower()
            hint = "write both its start and its end"
            yield from self._as_typed(typed, style) if is_key else self._unresolved(typed, "has no pair", hint, style)
            return
        name, attributes = tag["name"].lower(), html_tags.attributes_of(tag)
        attributes = {key: without_entities(value) for key, value in attributes.items()}
        if not self.evaluated.is_manuscript and (fault := self._fault_in(name, attributes, bool(tag["closes"]))):
            yield from self._unresolved(typed, fault, "correct its address", style)
            return
        if spot := attributes.get("id") or (name == "a" and attributes.get("name")):
            yield Spot(self._position(typed), self.evaluated.plain(spot))
        if name == "img":
            yield from self._picture(attributes, style)
        elif name == "br" or (name in html_tags.BLOCK_TAGS and self.previous != "\n"):
            yield self._break()
        elif tag["closes"]:
            self.tags = [(opened, added) for opened, added in self.tags if opened != name]
        elif name in html_tags.STYLE_OF_TAG and not typed.endswith("/>"):
            address = self.evaluated.plain(attributes.get("href", ""))
            link = destination(address, self._position(address), self.outline) if address else ""
            self.tags.append((name, replace(html_tags.STYLE_OF_TAG[name], link=link)))
        if name == "li" and not tag["closes"]:
            yield Span("• ")

    def _fault_in(self, name: str, attributes: Mapping[str, str], closes: bool) -> str:
        """Why a tag in YAML cannot be resolved, or ""."""
        address = self.evaluated.plain(attributes.get("href", ""))
        if name == "img" and not closes:
            try:
                typed_picture(attributes, self._position(), self.evaluated).fits_in_line()
            except GameError:
                return "names no picture that can be drawn"
        elif name == "a" and address and not surely_leads_somewhere(address, self.outline):
            self.is_in_typed_link = True
            return "leads nowhere"
        elif name == "a" and closes and self.is_in_typed_link:
            self.is_in_typed_link = False
            return "ends no link"
        return ""
