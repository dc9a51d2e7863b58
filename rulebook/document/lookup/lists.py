"""Fills in the contents, the glossary and the index."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import Problems
from rulebook.document.blocks import (
    Block,
    Blocks,
    Definitions,
    Footnote,
    Heading,
    Inlines,
    Items,
    Opening,
    PageNumber,
    Paragraph,
    Span,
    Spot,
    Style,
    Table,
    plain_text,
    words_alone,
)
from rulebook.document.evaluated_text import restyled
from rulebook.document.links import anchor_name
from rulebook.document.lookup.list_headings import list_under
from rulebook.document.lookup.place_finder import DefinedTerm, PlaceFinder
from rulebook.document.lookup.rewriting import Rewriter, level_of, main_text, title_of
from rulebook.document.lookup.targets import HEADING_ID
from rulebook.document.lookup_blocks import ContentsEntry, Index, IndexEntry, TableOfContents, WantedList, unmarked
from rulebook.document.words import Words
from rulebook.locale.alphabet import Alphabet


class Lists(Rewriter):
    def __init__(self, book: Blocks, places: PlaceFinder, language: str, words: Words, problems: Problems) -> None:
        self._book, self._places, self._words, self._problems = book, places, words, problems
        self._alphabet = Alphabet(language)

    def blocks(self, blocks: Blocks) -> Blocks:
        filled: list[Block] = []
        place = 0
        while place < len(blocks):
            block, place = blocks[place], place + 1
            if not isinstance(block, WantedList):
                filled.append(self.block(block))
                continue
            merged: list[tuple[Inlines, Blocks]] = []
            while block.kind == "glossary" and place < len(blocks) and isinstance(own := blocks[place], Definitions):
                merged += own.entries
                place += 1
            filled.append(self._made(block, merged))
        return tuple(filled)

    def _made(self, wanted: WantedList, merged: list[tuple[Inlines, Blocks]]) -> Block:
        if wanted.kind == "contents":
            return TableOfContents(wanted.position, tuple(self._contents()))
        if wanted.kind == "glossary":
            return Definitions(wanted.position, tuple(self._glossary(merged)))
        return Index(wanted.position, tuple(self._index()))

    def _contents(self) -> Iterator[ContentsEntry]:
        text, levels = list(main_text(self._book)), list[int]()
        has_chapters = any(isinstance(block, Opening) and block.title and not block.fills_page for block in text)
        for place, block in enumerate(text):
            if not plain_text(title_of(block)) or list_under(text, place, self._words) == "contents":
                continue
            if has_chapters and not levels and not isinstance(block, Opening):
                continue  # it stands before the first chapter
            levels = [*(level for level in levels if level < level_of(block)), level_of(block)]
            if len(levels) <= 2 and isinstance(block, (Opening, Heading)):
                anchor = anchor_name(block) if isinstance(block, Opening) else f"{HEADING_ID}:{block.id}"
                yield ContentsEntry(block.number, unmarked(title_of(block)), anchor, len(levels) == 1)

    def _glossary(self, merged: list[tuple[Inlines, Blocks]]) -> Iterator[tuple[Inlines, Blocks]]:
        own = {text[0].name: (text, meaning) for text, meaning in merged if isinstance(text[0], Spot)}
        first: dict[str, DefinedTerm] = {}
        for term in self._places.terms:
            earlier = first.setdefault(_folded(term.text), term)
            if earlier.position != term.position:  # a rule may be printed twice
                hint = f"it is also defined at line {earlier.position.line} of {earlier.position.file.name}; keep one"
                self._problems.error(f"The term `{plain_text(term.text)}` is defined twice.", term.position, hint)
        for term in sorted(first.values(), key=lambda term: self._alphabet.sort_key(words_alone(term.text))):
            yield own.get(term.anchor) or (unmarked(term.text), self._with_page(term))

    def _with_page(self, term: DefinedTerm) -> Blocks:
        """Its words, without pictures or boxes, and the page that has them all."""
        blocks = _Repeat().blocks(tuple(part for part in term.meaning if isinstance(part, (Paragraph, Items, Table))))
        style = Style(quiet=True, link=f"#{term.anchor}")
        page = self._words("page_short", page=(PageNumber(term.position, term.anchor),))
        page = tuple(restyled(part, style) for part in page)
        if blocks and isinstance(last := blocks[-1], Paragraph):
            return (*blocks[:-1], replace(last, text=(*last.text, Span("\u00a0\u00a0"), *page)))
        return (*blocks, Paragraph(term.position, page))

    def _index(self) -> Iterator[IndexEntry]:
        spellings: dict[str, Inlines] = {}
        defining, mentions = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
        for term in self._places.terms:
            spellings.setdefault(_folded(term.text), _plainly(term.text))
            defining[_folded(term.text)].append(term.anchor)
        for spot in self._places.mentions:
            spellings.setdefault(key := _folded((Span(spot.entry),)), (Span(spot.entry),))
            mentions[key].append(spot.name)
        for key in sorted(
            filter(None, spellings), key=lambda key: self._alphabet.sort_key(words_alone(spellings[key]))
        ):
            initial = self._alphabet.initial(words_alone(spellings[key]))
            first, *rest = spellings[key]
            # Some have a capital only from starting a sentence or a cell, so all are given one.
            if isinstance(first, Span) and not first.style.code:
                first = replace(first, text=self._alphabet.with_capital(first.text))
            yield IndexEntry((first, *rest), initial, tuple(defining[key]), tuple(mentions[key]))


class _Repeat(Rewriter):
    """Text that is printed a second time marks no place, and calls no note."""

    def line(self, text: Inlines, position: Position) -> Inlines:
        return tuple(part for part in text if not isinstance(part, (Spot, Footnote)))


def _plainly(text: Inlines) -> Inlines:
    return tuple(
        replace(part, style=replace(part.style, bold=False)) if isinstance(part, Span) else part
        for part in unmarked(text)
    )


def _folded(text: Inlines) -> str:
    return words_alone(text).casefold().replace("’", "'")
