"""A book as lines of text: those of each rule and variant, and those of each section around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.document import blocks
from rulebook.document.blocks import (
    Anchor,
    Block,
    Blocks,
    Footnote,
    Heading,
    Inline,
    Inlines,
    Opening,
    Span,
    Style,
    plain_text,
)
from rulebook.document.chapters.directives import ChapterReader
from rulebook.document.context import Context
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.document.errata.marking import Lines, Pointer, gist
from rulebook.document.errata.topics import TEXT, Printing, Topic
from rulebook.document.evaluated_text import restyled
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.document.links import anchor_name, resolve
from rulebook.document.lookup.rewriting import title_of
from rulebook.document.rule_blocks import Rules
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.document.words import Words
from rulebook.language.text import Template
from rulebook.source.book import REFERENCE_NAME

STEP = "#step"  # the meaning of a list item's number: unlike a paragraph, a step cannot be moved without harm
_NUMBER = re.compile(r"(\w+\u00a0)?[\dA-Z]+(\.\d+)*")  # as a reference prints it
_BOLD, _QUIET = Style(bold=True), Style(quiet=True)


@dataclass
class _Section:
    position: Position
    title: Inlines
    number: str = ""
    anchor: str = ""
    chapter: Inlines = ()
    is_titled: bool = True  # by its author
    lines: list[Inlines] = field(default_factory=list)


def anchors_of(printing: Printing) -> set[str]:
    """Those that a reference may lead to, and that are not merely counted."""
    found = set()
    for item, _ in printing.documents.rulebook.contents:
        if isinstance(item, (Anchor, Opening)):
            found.add(anchor_name(item))
        elif isinstance(item, blocks.Spot) and not item.name.rpartition(":")[2].isdecimal():
            found.add(item.name)
        elif isinstance(item, Figure):
            found.add(f"figure:{item.id}")
    return found


class BookText:
    """Examples are left out, with the tables that are made from them: they only follow from the rules."""

    def __init__(self, printing: Printing, lasting_anchors: set[str], words: Words) -> None:
        """A reference to one of the `lasting_anchors` is compared by where it leads, and never by its number."""
        self._printing, self._lasting, self._anchors = printing, lasting_anchors, anchors_of(printing)
        context, book = printing.context, printing.documents.rulebook
        self._game, self._words = context.game, words
        rules = {name: rule.text for name, rule in context.program.rules.items() if rule.text}
        self._own_texts = {f"rule:{name}": _read(context, text) for name, text in rules.items()}  # by their anchors
        for name, own in context.variants.items():
            if text := (variant := self._game.variants[name]).text:
                self._own_texts[f"variant:{name}"] = _read(own, own.template(text, variant.owner))
        # What is printed again, such as a rule in brief or a term in the glossary, is known by where it was written.
        self._told = {block.position for text in self._own_texts.values() for block in text}
        self._homes: dict[str, _Section] = {}
        self._sections = [_Section(book.position, self._words("errata_opening"), is_titled=False)]
        self._chapter: Inlines = ()
        content = takewhile(lambda block: not self._only_repeats(block), book.blocks)
        for line in self._lines(tuple(content), is_main=True):
            self._sections[-1].lines.append(line)
        self._told.clear()

    def _only_repeats(self, block: Block) -> bool:
        """Whether it starts a quick reference that is made from the rules."""
        is_written = self._game.reference.is_written or block.position != self._game.reference.id.position
        return isinstance(block, Opening) and block.id == REFERENCE_NAME and not is_written

    def sections(self) -> list[Topic]:
        topics = []
        for place, section in enumerate(self._sections):
            lines, title = tuple(section.lines), gist([section.title])
            words, path = gist(lines), (gist([section.chapter]), title)
            # A heading with no text of its own is known by the one that follows it.
            following = () if lines else gist([later.title for later in self._sections[place + 1 : place + 2]])
            signs = ((path, words), words and (title, words), words, path, title, section.anchor, following)
            page = self._printing.pages.get(section.anchor, 0)
            within = () if section.number else section.chapter
            topic = Topic(section.position, "", section.title, {TEXT: lines}, signs, words, section.number, page)
            topics.append(replace(topic, within=within, has_own_title=section.is_titled))
        return topics

    def lines_at(self, anchor: str) -> Lines:
        """Those of a rule or a variant, whether the book prints it or not."""
        return tuple(self._lines(self._own_texts.get(anchor, ())))

    def place_of(self, anchor: str) -> tuple[str, int]:
        """The number of its first paragraph, or else of the section that prints it; and its page."""
        first, home = next(iter(self._own_texts.get(anchor, ())), None), self._homes.get(anchor)
        number = first.number if isinstance(first, blocks.Paragraph) else ""
        return number or (home.number if home else ""), self._printing.pages.get(anchor, 0)

    def line(self, text: Inlines) -> Inlines:
        return tuple(self._inline(part) for part in text if not isinstance(part, (blocks.Spot, Footnote)))

    def _inline(self, part: Inline) -> Inline:
        if isinstance(part, blocks.PageNumber):
            anchor = resolve(part.target, self._anchors) or part.target
            return self._pointer(str(self._printing.pages.get(anchor, "…")), part.style, anchor)
        if isinstance(part, Span) and part.style.bold and part.style.link[:1] == "#" and _NUMBER.fullmatch(part.text):
            return self._pointer(part.text, part.style, part.style.link[1:])
        return part

    def _pointer(self, text: str, style: Style, anchor: str) -> Pointer:
        return Pointer(text, style, f"#{anchor}" if anchor in self._lasting else "#")

    def _said(self, *texts: Inlines) -> Iterator[Inlines]:
        """Each text that is not empty, and then its footnotes."""
        for text in texts:
            yield from [line] if gist([line := self.line(text)]) else []
            for note in (part for part in text if isinstance(part, Footnote)):
                yield from _led_by((Pointer(f"{note.label} ", Style(rise=1)),), self._lines(note.blocks))

    def _lines(self, content: Blocks, is_main: bool = False) -> Iterator[Inlines]:
        """Only a heading in the main text starts a section."""
        skipped = 0
        for place, block in enumerate(content):
            if skipped:
                skipped -= 1
            elif isinstance(block, Anchor):
                skipped = self._after_anchor(block.name, content[place + 1 :])
            elif isinstance(block, (Opening, Heading)) and is_main:
                self._start_section(block)
            elif block.position not in self._told:
                yield from self._lines_of(block, is_main)

    def _after_anchor(self, anchor: str, following: Blocks) -> int:
        """How many of the following blocks are not the section's own."""
        if anchor in self._own_texts:
            count = len(self._own_texts[anchor])
            if anchor not in self._homes:  # here its references have been filled in
                self._own_texts[anchor], self._homes[anchor] = following[:count], self._sections[-1]
            return count
        kind, _, name = anchor.partition(":")
        first = following[0] if following else None
        if kind == "table" and name in self._game.tables and self._game.tables[name].example:
            return int(bool(first and first.position == self._game.tables[name].id.position))
        return 0

    def _start_section(self, block: Opening | Heading) -> None:
        if isinstance(block, Opening):
            self._chapter = title = self.line(block.title)
            section = _Section(block.position, title, block.number, anchor_name(block))
            section.title = title or self._words("errata_opening")
            section.lines += self._said(block.subtitle)
        else:
            anchor = next((part.name for part in block.text if isinstance(part, blocks.Spot)), "")
            section = _Section(block.position, self.line(block.text), block.number, anchor, self._chapter)
        section.is_titled = bool(title_of(block)) and block.position != self._game.title.position  # as a template's is
        self._sections.append(section)

    def _lines_of(self, block: Block, is_main: bool) -> Iterator[Inlines]:
        match block:
            case blocks.Paragraph():
                label = (Pointer(f"{block.number} ", _QUIET),) if block.number else ()
                yield from _led_by(label, self._said(block.text))
            case Heading():
                yield from self._said(block.text)
            case blocks.Items():
                for number, item in enumerate(block.items, block.first_number or 1):
                    mark = Pointer("• ") if block.first_number is None else Pointer(f"{number}. ", _BOLD, STEP)
                    yield from _led_by((mark,), self._lines(item))
            case blocks.Definitions():
                for term, meaning in block.entries:
                    lead = tuple(restyled(part, _BOLD) for part in (*self.line(term), Span(": ")))
                    yield from _led_by(lead, self._lines(meaning))
                    self._told.update(part.position for part in meaning)
            case blocks.Columns():
                yield from (line for column in block.columns for line in self._lines(column, is_main))
            case Rules():
                yield from (line for rule in block.rules for line in self._lines(rule.blocks))
            case blocks.Callout() | blocks.Sidebar():
                yield from self._said(tuple(restyled(part, _BOLD) for part in block.title))
                yield from self._lines(block.blocks)
            case blocks.Quotation():
                yield from self._lines(block.blocks)
            case blocks.Verbatim():
                yield from self._said(*block.lines)
            case blocks.Table():
                yield from self._said(*_rows_in_words(block))
            case blocks.Chart():
                yield from self._said((Span(block.description),))
            case blocks.Picture():
                yield from self._said(block.caption)
            case Figure():
                yield from self._lines(block.blocks)
                yield from _led_by((Pointer(f"{block.label} ", _QUIET),), self._said(block.caption))
            case Setup():
                yield from self._said(block.picture.caption, block.note)
                yield from self._lines(block.lead)
                for number, step in enumerate(block.steps):
                    yield from _led_by((Pointer(f"{chr(ord('A') + number)}. ", _BOLD, STEP),), self._lines(step.blocks))
            case TurnDiagram() if self._game.reference.is_written:
                for brief in (*block.steps, *block.notes):
                    yield from self._said(tuple(restyled(part, _BOLD) for part in brief.title))
                    step_name = Pointer(f"{plain_text(brief.title)}\u00a0· " if brief.title else "", _QUIET)
                    lines = (*self._said(brief.prompt), *self._lines(brief.text), *self._said(brief.repeat))
                    yield from ((step_name, *line) for line in lines)
            case Cover():
                self._sections.insert(0, self._cover(block))

    def _cover(self, cover: Cover) -> _Section:
        facts = (fact.text for fact in cover.facts)
        badges = _in_words(cover.badges) if self._game.book.cover.badges else ()
        lines = list(self._said(cover.title, cover.subtitle, cover.tagline, cover.goal, *facts, *badges))
        return _Section(cover.position, self._words("errata_cover"), is_titled=False, lines=lines)


def _read(context: Context, text: Template) -> Blocks:
    return ChapterReader(context.fill(text), {}, context.game.folder, context.problems).read()


def _in_words(badges: Badges) -> list[Inlines]:
    return [(*value, Span(" "), *label) for value, label in badges.badges]


def _led_by(lead: Inlines, lines: Iterator[Inlines]) -> Iterator[Inlines]:
    return (line if place else (*lead, *line) for place, line in enumerate(lines))


def _rows_in_words(table: blocks.Table) -> Iterator[Inlines]:
    """Each cell follows its heading, so that a row can be read by itself."""
    headings, *rows = table.rows
    for row in rows or [((),) * len(headings)]:
        cells = (
            (Span("\u00a0· "), *heading, *([Span(":\u00a0")] if heading and cell else []), *cell)
            for heading, cell in zip(headings, row, strict=False)
            if cell or not rows
        )
        yield tuple(part for cell in cells for part in cell)[1:]
