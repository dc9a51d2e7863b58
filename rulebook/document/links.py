"""Matches page references and links with the things that they name."""

from collections.abc import Container, Mapping

from rulebook.core.problems import Problems
from rulebook.document.blocks import (
    Anchor,
    Definitions,
    Document,
    Footnote,
    Heading,
    Opening,
    PageNumber,
    Picture,
    Span,
    Spot,
)
from rulebook.document.figure_blocks import Figure
from rulebook.document.lookup_blocks import Index, WantedList
from rulebook.document.words import Words
from rulebook.source.book import Book

KINDS = ("chapter", "rule", "example", "table", "variant")  # in order of priority, for a name that several share
_NEED_WHOLE_BOOK = frozenset({Footnote, Spot, Definitions, Figure, WantedList})


def anchor_name(block: Anchor | Opening) -> str:
    return block.name if isinstance(block, Anchor) else f"chapter:{block.id}"


def resolve(target: str, anchors: Container[str]) -> str | None:
    return next((name for name in (target, *(f"{kind}:{target}" for kind in KINDS)) if name in anchors), None)


def cross_referenced(documents: list[Document], plan: Book, words: Words, problems: Problems) -> list[Document]:
    """With their numbers, references and lists filled in. The first is the book, into which the others point."""
    if not (plan.numbering or plan.manuscripts or any(chapter.file for chapter in plan.chapters)):
        anchors = {anchor_name(item) for item, _ in documents[0].contents if isinstance(item, (Anchor, Opening))}
        if all(_is_complete(document, anchors) for document in documents):
            return documents
    from rulebook.document.lookup.whole_book import completed

    return completed(documents, plan, words, problems)


def _is_complete(document: Document, anchors: set[str]) -> bool:
    """Most YAML books are, and are spared the work."""
    for item, _ in document.contents:
        if type(item) is str:
            continue
        if type(item) is Span:
            if item.style.link.startswith("#") and not (item.text and resolve(item.style.link[1:], anchors)):
                return False
        elif (
            type(item) in _NEED_WHOLE_BOOK
            or (type(item) is PageNumber and not resolve(item.target, anchors))
            or (type(item) is Picture and item.caption)
            or (type(item) is Heading and item.id)
        ):
            return False
    return True


def page_dependent(book: Document, pages: Mapping[str, int]) -> list[object]:
    """All that a layout takes from the page numbers: their lengths, and which of them an index merges."""
    found: list[object] = []
    targets: list[str] = []
    for item, _ in book.contents:
        if type(item) is PageNumber:
            targets.append(item.target)
        elif type(item) is Index:
            ranges = [each for entry in item.entries for each in entry.ranges(pages)]
            found += ranges
            targets += [anchor for each in ranges for anchor in (each.first, each.last)]
    return [*found, *(len(str(pages.get(resolve(target, pages) or "", 0))) for target in targets)]
