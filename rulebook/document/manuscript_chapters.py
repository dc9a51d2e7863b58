"""Finds the title and the chapters among a Markdown file's headings."""

from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.document.blocks import (
    Anchor,
    Block,
    Blocks,
    Callout,
    Columns,
    Heading,
    Inlines,
    Opening,
    Paragraph,
    Quotation,
    Sidebar,
    Span,
    plain_text,
)
from rulebook.document.cover_blocks import Cover
from rulebook.source.book import Book

_TAGLINE_LENGTHS = range(10, 121)


def chapters_of(blocks: list[Block], cover: Cover, book: Book) -> tuple[Cover, list[tuple[Opening, Blocks]]]:
    """The cover gets the title and tagline that it lacks. Text before the first chapter is a chapter with no title."""
    title = cover.title
    tops = [block for block in blocks if isinstance(block, Heading) and block.hashes == 1]
    # Beside a `title` key, several `#` headings are all chapters, unless the first repeats it.
    heading = tops[0] if tops and (not title or len(tops) == 1 or _read_alike(tops[0].text, title)) else None
    start = book.manuscripts[0].position
    chapters: list[tuple[Opening, list[Block]]] = [(Opening(start, "", (), new_page=False), [])]
    rest = [block for block in blocks if block is not heading]
    levels = _levels(rest)
    if heading is next(iter(blocks), None) and levels and not cover.tagline and (tagline := _tagline(rest[0])):
        cover, rest = replace(cover, tagline=tagline), rest[1:]
    for block in rest:
        if isinstance(block, Heading) and block.hashes == levels[0]:
            before, anchors = chapters[-1][1], list[Block]()
            while before and isinstance(before[-1], Anchor):  # they mark this heading, which may start a page
                anchors.append(before.pop())
            chapters.append((Opening(block.position, block.id, block.text, new_page=book.has_new_pages), anchors))
        else:
            chapters[-1][1].append(block)
    cover = replace(cover, title=title or (heading.text if heading else ()))
    return cover, [(opening, _levelled(content, levels[1:])) for opening, content in chapters]


def _tagline(block: Block) -> Inlines:
    """The words of a short paragraph that is all in italics."""
    text = block.text if isinstance(block, Paragraph) else ()
    is_italic = all(isinstance(part, Span) and part.style.italic and not part.style.link for part in text)
    return text if is_italic and len(plain_text(text)) in _TAGLINE_LENGTHS else ()


def one_chapter(opening: Opening, blocks: Blocks) -> tuple[Opening, Blocks]:
    """A heading above all the others is the chapter's title, unless it has been given another."""
    first, levels = blocks[0] if blocks else None, _levels(blocks[1:])
    is_title = isinstance(first, Heading) and first.hashes < min(levels, default=7)
    if isinstance(first, Heading) and is_title and (not opening.title or _read_alike(first.text, opening.title)):
        return replace(opening, title=first.text), _levelled(blocks[1:], levels)
    return opening, _levelled(blocks, _levels(blocks))


def _read_alike(first: Inlines, second: Inlines) -> bool:
    return plain_text(first).casefold() == plain_text(second).casefold()


def _levels(blocks: Sequence[Block]) -> list[int]:
    return sorted({block.hashes for block in blocks if isinstance(block, Heading)})


def _levelled(blocks: Sequence[Block], levels: list[int]) -> Blocks:
    """The highest of the levels becomes the largest heading inside a chapter, and none is skipped."""

    def levelled(block: Block) -> Block:
        match block:
            case Heading():
                return replace(block, level=1 + sum(hashes < block.hashes for hashes in levels))
            case Callout() | Sidebar() | Quotation():
                return replace(block, blocks=_levelled(block.blocks, levels))
            case Columns():
                return replace(block, columns=tuple(_levelled(column, levels) for column in block.columns))
        return block

    return tuple(map(levelled, blocks))
