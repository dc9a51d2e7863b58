"""Quotations and definitions: text that is indented under a bar or a term."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.document.blocks import Definitions, Inlines, Paragraph, Quotation, Span
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Framed
from rulebook.layout.page_design import PageDesign
from rulebook.layout.text.list_items import NestedSetter, indented
from rulebook.layout.text.setting import Copy

_WIDEST_TERM_BESIDE, _NARROWEST_MEANING_BESIDE = 9, 22  # in ems
_NARROWEST_BARRED = 9  # in ems: a deeper quotation shares the bar of the one around it


def quotation_box(block: Quotation, width: float, design: PageDesign, depth: int, set_blocks: NestedSetter) -> Box:
    size = design.body.size
    indent = size if width >= size * _NARROWEST_BARRED else 0

    def bar(_: float, height: float) -> Iterator[Node]:
        weight = 0.8 if design.theme.low_ink else 2
        yield rectangle((0, 0, weight, height), weight / 2, mix(design.colors.primary, WHITE, 0.6))

    text = set_blocks(block.blocks, width - indent, design, depth)
    quoted = Framed(text, (1, 0, 1, indent), bar if indent else None, is_frame=True)
    return quoted.but(before=size * 0.7, after=size * 0.7, tag=Tag("BlockQuote"))


def definitions_box(block: Definitions, width: float, design: PageDesign, depth: int, set_blocks: NestedSetter) -> Box:
    """Short terms stand beside their meanings where there is room, and otherwise lead into them or stand above."""
    size, style = design.body.size, replace(design.body, bold=True, italic=True, color=design.colors.primary)
    terms = [Copy(term, style, design) for term, _ in block.entries]
    widest = max((term.widest for term in terms), default=0)
    is_beside = widest <= size * _WIDEST_TERM_BESIDE and width - widest >= size * _NARROWEST_MEANING_BESIDE
    is_beside &= not design.is_long_book or len(terms) > 2  # one or two make no column
    entries = []
    for term, (words, meaning) in zip(terms, block.entries, strict=True):
        label = term.set(widest + size if is_beside else width, block.position).but(tag=Tag("Lbl"))
        if is_beside:
            body: Box = set_blocks(meaning, width - label.width, design, depth + 1)
            entry: Box = Abreast([label, body.but(tag=Tag("LBody"))], 0)
        elif design.is_long_book and meaning and isinstance(first := meaning[0], Paragraph):
            led = replace(first, text=(*_as_term(words), Span("\u00a0 "), *first.text))
            entry = Column([set_blocks((led, *meaning[1:]), width, design, depth + 1).but(tag=Tag("LBody"))], width)
        else:
            body = Framed(indented(meaning, width, size, design, depth, set_blocks), (0, 0, 0, size))
            entry = Column([label.but(keep_with_next=bool(meaning), is_prose=True), body.but(tag=Tag("LBody"))], width)
        entries.append(entry.but(after=size * 0.5 if meaning else 0, is_prose=True, tag=Tag("LI")))
    return Column(entries, width).but(after=size * 0.7, tag=Tag("L", numbering="None"))


def _as_term(words: Inlines) -> Inlines:
    return tuple(
        replace(part, style=replace(part.style, bold=True, italic=True)) if isinstance(part, Span) else part
        for part in words
    )
