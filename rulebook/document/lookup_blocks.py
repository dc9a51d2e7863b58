"""The lists that a reader looks things up in."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.blocks import Block, Footnote, Inlines, Span, Spot


class WantedList(Block):
    """It holds the place of a list until the whole book has been read."""

    kind: str  # contents, glossary or index


class ContentsEntry(Record):
    number: str
    title: Inlines
    anchor: str
    is_major: bool


class TableOfContents(Block):
    entries: tuple[ContentsEntry, ...]


class PageRange(NamedTuple):
    """By the anchors on its first and last pages, which are the same anchor for a single page."""

    first: str
    last: str
    is_defining: bool


class IndexEntry(Record):
    text: Inlines
    letter: str
    defining: tuple[str, ...]  # anchors, as are the mentions
    mentions: tuple[str, ...]

    def ranges(self, pages: Mapping[str, int]) -> list[PageRange]:
        """Pages that follow each other are merged, except for one that defines the term."""
        anchors = {pages.get(anchor, 0): anchor for anchor in (*reversed(self.mentions), *self.defining)}
        ranges: list[PageRange] = []
        for page, anchor in sorted(anchors.items()):
            is_defining = anchor in self.defining
            if page - 1 in anchors and not (is_defining or ranges[-1].is_defining):
                ranges[-1] = ranges[-1]._replace(last=anchor)
            else:
                ranges.append(PageRange(anchor, anchor, is_defining))
        return ranges


class Index(Block):
    entries: tuple[IndexEntry, ...]


def unmarked(text: Inlines) -> Inlines:
    """For a title that is repeated elsewhere: with no spots, footnotes or links."""
    return tuple(
        replace(part, style=replace(part.style, link="")) if isinstance(part, Span) else part
        for part in text
        if not isinstance(part, (Spot, Footnote))
    )
