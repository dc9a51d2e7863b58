"""Numbers headings 4, 4.1 and 4.1.1, and the paragraphs under them."""

import re
from dataclasses import dataclass

from msgspec.structs import replace

from rulebook.document.blocks import Blocks, Heading, Inlines, Opening, Paragraph, Span, Spot
from rulebook.document.lookup.list_headings import list_under
from rulebook.document.lookup.rewriting import level_of, main_text, title_of, with_main_text
from rulebook.document.words import Words
from rulebook.source.book import REFERENCE_NAME

# As in `4. Setup`, `4.1 Sail` and `IV. Setup`. A bare number may be part of the title, as in `2 players`.
_BY_HAND = re.compile(r"\s*(?:((?:\d{1,3}|[A-Z])(?:\.\d{1,3})+)[.):]?|(\d{1,3}|[IVX]+|[A-Z])[.)])\s+(?=\S|$)")
_BARE_NUMBER = re.compile(r"\s*(\d{1,2}):?\s+(?:[-–—]\s+)?")


@dataclass
class _Section:
    level: int
    number: str | None  # None if nothing in it is numbered
    subsections: int = 0
    paragraphs: int = 0

    def numbered(self, part: object) -> str:
        return f"{self.number}.{part}" if self.number else str(part)


def numbered(blocks: Blocks, words: Words, with_paragraphs: bool) -> Blocks:
    text = list(main_text(blocks))
    list_heads = {place for place, block in enumerate(text) if title_of(block) and list_under(text, place, words)}
    chapters = [
        block.title
        for place, block in enumerate(text)
        if isinstance(block, Opening) and block.title and block.id != REFERENCE_NAME and place not in list_heads
    ]
    bare_numbers = sum(bool(_typed_number(title, _BARE_NUMBER)[0]) for title in chapters)
    sections = [_Section(-1, "")]
    owners: dict[int, _Section] = {}  # of each paragraph, by its place
    for place, block in enumerate(text):
        if isinstance(block, Paragraph) and sections[-1].number and with_paragraphs:
            owners[place] = sections[-1]
        elif isinstance(block, Opening) and (place in list_heads or block.id == REFERENCE_NAME):
            sections[1:] = [_Section(0, None)]
        elif isinstance(block, (Opening, Heading)) and title_of(block) and place not in list_heads:
            while sections[-1].level >= level_of(block):
                sections.pop()
            is_front_matter = isinstance(block, Heading) and chapters and len(sections) == 1
            if sections[-1].number is not None and not is_front_matter:
                may_be_bare = isinstance(block, Opening) and bare_numbers > max(len(chapters) / 2, 1)
                text[place] = block = _with_number(block, sections[-1], may_be_bare)
                sections.append(_Section(level_of(block), block.number.removesuffix(".0")))
    for place, section in owners.items():
        if not section.subsections:  # what stands before the heading 4.1 introduces it, and cannot be 4.1 as well
            section.paragraphs += 1
            text[place] = replace(text[place], number=section.numbered(section.paragraphs))
    return with_main_text(blocks, iter(text))


def _with_number(block: Opening | Heading, parent: _Section, may_be_bare: bool) -> Opening | Heading:
    """An author's own number is kept, since the text may quote it, and the count goes on from there."""
    typed, title = _typed_number(title_of(block), _BY_HAND)
    if may_be_bare and not typed:
        typed, title = _typed_number(title, _BARE_NUMBER)
    last = typed.removesuffix(".0").rpartition(".")[2]
    parent.subsections = int(last) if last.isdecimal() else parent.subsections + 1
    number = typed if "." in typed else parent.numbered(typed or parent.subsections)
    if isinstance(block, Opening):
        return replace(block, title=title, number=number)
    return replace(block, text=title, number=number)


def _typed_number(title: Inlines, pattern: re.Pattern[str]) -> tuple[str, Inlines]:
    """The number that a title starts with, if any, and the title without it."""
    place = next((place for place, part in enumerate(title) if not isinstance(part, Spot)), 0)
    if isinstance(first := title[place], Span) and (found := pattern.match(first.text)):
        rest = (replace(first, text=first.text[found.end() :]), *title[place + 1 :])
        if rest[1:] or first.text[found.end() :]:
            return found[found.lastindex or 0], (*title[:place], *rest)
    return "", title
