"""The HTML for each kind of block."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from rulebook.document import blocks
from rulebook.document.blocks import Anchor, Block, Blocks, Paragraph
from rulebook.document.card_blocks import CardReference
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.document.lookup_blocks import Index, TableOfContents
from rulebook.document.rule_blocks import Rules
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.layout.chapter.block_boxes import are_pictures_of
from rulebook.output.html import cover, examples, figures, lookup, prose, tables, turn
from rulebook.output.html.elements import joined, tag
from rulebook.output.html.page import WebPage

WRITERS: dict[type[Block], Callable[[Any, WebPage], Markup]] = {
    Anchor: lambda block, page: page.landmark(block.name),
    Badges: cover.badges,
    CardReference: figures.card_reference,
    Cover: cover.cover,
    Figure: figures.figure,
    Index: lookup.index,
    Paragraph: prose.paragraph,
    Rules: prose.rules,
    Setup: figures.setup,
    TableOfContents: lookup.table_of_contents,
    TurnDiagram: turn.turn,
    blocks.BlankSheet: tables.blank_sheet,
    blocks.Callout: prose.callout,
    blocks.Chart: tables.chart,
    blocks.Columns: prose.columns,
    blocks.Definitions: prose.definitions,
    blocks.Divider: lambda *_: tag("hr"),
    blocks.Heading: prose.heading,
    blocks.Items: prose.items,
    blocks.Opening: prose.opening,
    blocks.PageBreak: lambda *_: tag("div.page-break"),
    blocks.Panels: examples.panels,
    blocks.Picture: figures.picture,
    blocks.Quotation: prose.quotation,
    blocks.RuledLines: lambda *_: tag("div.ruled"),
    blocks.ScoreSheet: tables.score_sheet,
    blocks.Showcase: figures.showcase,
    blocks.Sidebar: prose.sidebar,
    blocks.Table: tables.table,
    blocks.Verbatim: prose.verbatim,
}


def written(content: Blocks, page: WebPage) -> Markup:
    parts: list[Markup] = []
    waiting = list(reversed(content))
    while waiting:
        match waiting.pop(), waiting[-1] if waiting else None:
            case Anchor(name=name), Paragraph(text=(_, *_)) as first if name.startswith("rule:"):
                parts.append(prose.paragraph(first, page, name))
                waiting.pop()
            case Rules() as rules, blocks.Panels() as pictures if are_pictures_of(pictures, rules):
                parts.append(prose.rules(rules, page, pictures))
                waiting.pop()
            case (blocks.Opening() | blocks.Heading()) as head, TableOfContents() if lookup.names_contents(head, page):
                parts.append(page.landmark(prose.anchor_of(head)))  # the page has its own
                waiting.pop()
            case block, _:
                parts.append(WRITERS[type(block)](block, page))
    return joined(parts)
