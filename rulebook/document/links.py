"""Matches page references and links with the things that they name."""

from collections.abc import Iterable

from rulebook.core.problems import ANY_KIND, Problems, suggest
from rulebook.document.blocks import Anchor, Document, Opening, PageNumber, Style

_KINDS = ("chapter", "rule", "example", "table")  # in order of priority, for a name that several share


def anchor_name(block: Anchor | Opening) -> str:
    return block.name if isinstance(block, Anchor) else f"chapter:{block.id}"


def resolve(target: str, anchors: Iterable[str]) -> str | None:
    return next((name for name in (target, *(f"{kind}:{target}" for kind in _KINDS)) if name in anchors), None)


def check_links(book: Document, others: Iterable[Document], problems: Problems) -> None:
    """Reports references that lead nowhere. Those in the other documents point into the book too."""
    anchors = {anchor_name(item) for item, _ in book.contents if isinstance(item, (Anchor, Opening))}
    for document in (book, *others):
        for item, position in document.contents:
            if isinstance(item, PageNumber):
                target = item.target
            elif isinstance(item, Style) and item.link.startswith("#"):
                target = item.link[1:]
            else:
                continue
            if not resolve(target, anchors):
                hint = suggest(target, sorted(name.partition(":")[2] for name in anchors), kind=ANY_KIND)
                problems.error(f"The book prints no chapter, rule, example or table called `{target}`.", position, hint)
