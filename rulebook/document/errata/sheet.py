"""The errata sheet, as a document."""

from msgspec.structs import replace

from rulebook.document.blocks import Block, Document, Heading, Paragraph, Span, Spot
from rulebook.document.errata.comparison import Errata
from rulebook.document.errata.topics import Printing
from rulebook.document.errata_blocks import MarkedLine


def errata_sheet(errata: Errata, new: Printing) -> Document:
    book, words = new.documents.rulebook, new.documents.words
    position, spot = book.title_position, Spot(book.title_position)
    content: list[Block] = [replace(new.documents.cover, style="band", kicker=words("errata"), footnote=())]
    if errata:
        removed, added = ((spot, *words(name), spot) for name in ("errata_struck", "errata_underlined"))
        content.append(MarkedLine(position, words("errata_key", removed=removed, added=added)))
    else:
        content.append(Paragraph(position, words("errata_none")))
    for heading, corrections in errata.items():
        content += (Heading(position, 1, (Span(heading),)), *corrections)
    title = words.plain("errata_title", game=book.footer)
    return replace(book, title=title, footer=title, blocks=tuple(content), pages=None, page_plan=None)
