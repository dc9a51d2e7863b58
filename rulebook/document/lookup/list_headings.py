"""The headings over the contents, glossary and index."""

from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from rulebook.document.blocks import Block, Blocks, Definitions, Heading, Opening, PageBreak, Paragraph, plain_text
from rulebook.document.lookup.rewriting import title_of
from rulebook.document.lookup_blocks import WantedList
from rulebook.document.words import Words

_LONGEST_INTRODUCTION = 3  # in paragraphs, between a list and its heading


def with_list_headings(blocks: Blocks, words: Words, new_page: bool) -> Blocks:
    """A list with no heading gets one. Where it ends a chapter, it becomes a chapter itself."""
    has_chapters = any(isinstance(block, Opening) and block.title and not block.fills_page for block in blocks)
    headed: list[Block] = []
    for place, block in enumerate(blocks):
        if isinstance(block, WantedList) and not _has_heading(headed, block, words):
            title, before = words(block.kind), headed[-1] if headed else None
            if not (has_chapters and _ends_section(blocks, place, (Opening, WantedList))):
                headed.append(Heading(block.position, 1, title))
            elif isinstance(before, Opening):
                headed[-1] = replace(before, title=title)
            else:
                headed.append(Opening(block.position, "", title, new_page=new_page))
        headed.append(block)
    return tuple(headed)


def list_under(blocks: Sequence[Block], place: int, words: Words) -> str:
    """The kind of list that the heading at this place is there for, if any."""
    for later in range(place + 1, min(place + 2 + _LONGEST_INTRODUCTION, len(blocks))):
        if isinstance(wanted := blocks[later], WantedList):
            is_alone = later == place + 1 and _ends_section(blocks, later, (Opening, Heading, WantedList))
            return wanted.kind if is_alone or _names(blocks[place], wanted, words) else ""
        if not isinstance(wanted, Paragraph):
            break
    return ""


def _has_heading(before: list[Block], wanted: WantedList, words: Words) -> bool:
    near = islice(reversed(before), _LONGEST_INTRODUCTION + 1)
    above = next((block for block in near if not isinstance(block, Paragraph)), None)
    return above is not None and bool(title_of(above)) and (above is before[-1] or _names(above, wanted, words))


def _names(heading: Block, wanted: WantedList, words: Words) -> bool:
    return words.plain(wanted.kind).casefold() in plain_text(title_of(heading)).casefold()


def _ends_section(blocks: Sequence[Block], place: int, starts: tuple[type, ...]) -> bool:
    rest = (blocks[later] for later in range(place + 1, len(blocks)))
    following = next((block for block in rest if not isinstance(block, (Definitions, PageBreak))), None)
    return following is None or isinstance(following, starts)
