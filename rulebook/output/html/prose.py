"""Chapters, rules, lists and asides."""

from contextlib import nullcontext

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.document import blocks
from rulebook.document.blocks import Anchor, Blocks, Paragraph, Spot
from rulebook.document.links import anchor_name
from rulebook.document.rule_blocks import PrintedRule, Rules
from rulebook.drawing.nodes import Drawing
from rulebook.layout.chapter.aside_signs import sign_for
from rulebook.layout.decoration.ornaments import corner_ornament
from rulebook.layout.decoration.step_marks import number_tag
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.page import WebPage
from rulebook.output.html.places import address_of
from rulebook.output.html.text import call_id

_ORNAMENT = (230, 56)
_SIGN, _PORTRAIT, _MARKER = 22, 38, 26
_RULE_PICTURE_SCALE = 1.1


def anchor_of(head: blocks.Opening | blocks.Heading) -> str:
    if isinstance(head, blocks.Opening):
        return anchor_name(head)
    return head.text[0].name if head.text and isinstance(head.text[0], Spot) else ""


def opening(block: blocks.Opening, page: WebPage) -> Markup:
    head = page.heading(block.title, 0, anchor_name(block), block.number, "title")
    if not block.title:
        return head
    is_plain = page.book.page_plan or (page.theme.slanted and not page.theme.mascot)
    ornament = Drawing(0, 0) if is_plain else corner_ornament(page.theme, *_ORNAMENT)
    words = tag("div", head, if_any("p.subtitle", page.text(block.subtitle)))
    return tag("header.opening", page.pictures.drawing(ornament, kind="ornament"), words)


def heading(block: blocks.Heading, page: WebPage) -> Markup:
    return page.heading(
        block.text, block.level, anchor_of(block), block.number, "major" if block.level == 1 else "minor"
    )


def paragraph(block: Paragraph, page: WebPage, rule: str = "") -> Markup:
    """`rule` is the anchor of a rule that starts here, and has no heading to link to."""
    own = page.places.claim(rule)
    if block.number:
        own = own or page.places.new_id(f"number:{block.number}")
        number = tag("a.number", block.number, href=address_of(own))
        return tag("p.numbered", number, " ", page.text(block.text), id=own)
    link = tag("a.rule-link", href=address_of(own), aria_label=page.words.plain("web_rule_link")) if own else ""
    return if_any("p", page.text(block.text), link, id=own)


def rules(block: Rules, page: WebPage, pictures: blocks.Panels | None = None) -> Markup:
    """`pictures` has a panel for each rule. In print they stand in a row; here each goes with its own."""
    if pictures:
        last = len(block.rules) - 1
        own = (
            replace(pictures, panels=(panel,), episodes=(episode,), key=pictures.key if place == last else ())
            for place, (panel, episode) in enumerate(zip(pictures.panels, pictures.episodes, strict=True))
        )
        pairs = zip(block.rules, own, strict=True)
        block = replace(block, rules=tuple(replace(rule, blocks=(*rule.blocks, panel)) for rule, panel in pairs))
    printed = (
        _rule(rule, number * block.numbered, block.automatic, page) for number, rule in enumerate(block.rules, 1)
    )
    return tag("ol.rules" if block.numbered else "div.rules", printed)


def _rule(rule: PrintedRule, number: int, is_section: bool, page: WebPage) -> Markup:
    """In a game with no chapters, each rule is a section, and no part of the one before it."""
    anchor = rule.blocks[0].name if rule.blocks and isinstance(rule.blocks[0], Anchor) else ""
    with nullcontext() if is_section else page.inside(is_aside=False):
        head = page.heading(rule.title, 1, anchor, kind="major") if rule.title else ""
    with page.inside():
        words = tag("div.words", head, page.blocks(rule.blocks))
    marker = page.pictures.drawing(number_tag(number, page.theme, _MARKER), kind="marker") if number else ""
    pictures = (page.pictures.scene(each.scene, each.description, _RULE_PICTURE_SCALE) for each in rule.pictures)
    return tag("li.rule" if number else "div.rule", marker, tag("div.beside", words, if_any("div.pictures", pictures)))


def items(block: blocks.Items, page: WebPage) -> Markup:
    ticks = block.ticks or [None] * len(block.items)
    with page.inside():
        listed = [_item(item, tick, page) for item, tick in zip(block.items, ticks, strict=True)]
    if block.first_number is None:
        return tag("ul", listed)
    return tag("ol", listed, start=block.first_number, type=block.counting)


def _item(item: Blocks, tick: bool | None, page: WebPage) -> Markup:
    if tick is None:
        return tag("li", page.blocks(item))
    name = page.places.new_id("task:item")
    box = tag("input", type="checkbox", checked=tick, aria_labelledby=name)
    return tag("li.task", box, tag("div", page.blocks(item), id=name))


def definitions(block: blocks.Definitions, page: WebPage) -> Markup:
    with page.inside():
        entries = [
            (tag("dt", page.text(term)), tag("dd", page.blocks(meaning)) if meaning or last else "")
            for place, (term, meaning) in enumerate(block.entries, 1)
            for last in [place == len(block.entries)]
        ]
    return if_any("dl", entries)


def quotation(block: blocks.Quotation, page: WebPage) -> Markup:
    with page.inside():
        return tag("blockquote", page.blocks(block.blocks))


def verbatim(block: blocks.Verbatim, page: WebPage) -> Markup:
    return tag("pre", tag("span", Markup("\n").join(map(page.text, block.lines))))


def sidebar(block: blocks.Sidebar, page: WebPage) -> Markup:
    with page.inside():
        return tag("div.sidebar", page.heading(block.title, -1, kind="minor"), page.blocks(block.blocks), role="note")


def callout(block: blocks.Callout, page: WebPage) -> Markup:
    with page.inside():
        words = joined(
            page.heading(block.title, -1, kind="major" if block.kind == "box" else "minor"), page.blocks(block.blocks)
        )
    if block.kind in ("box", "example"):
        return tag("div.box" if block.kind == "box" else "div.told", words)
    sign = page.pictures.drawing(
        sign_for(block, _PORTRAIT if block.portrait else _SIGN, page.theme),
        "" if block.title else page.words.plain(block.kind),
    )
    return tag(
        "div.callout.warning" if block.kind == "warning" else "div.callout", sign, tag("div", words), role="note"
    )


def columns(block: blocks.Columns, page: WebPage) -> Markup:
    if len(block.columns) == 1:  # on a screen, it would be read down and up again
        return page.blocks(block.columns[0])
    weights = (page.styled(f"--weight:{weight}") for weight in block.weights)
    parts = zip(weights, block.columns, strict=True)
    return tag("div.columns", (tag(f"div.{weight}", page.blocks(column)) for weight, column in parts))


def footnotes(page: WebPage) -> Markup:
    """Those that have been called since the last time."""
    notes = []
    while page.text.waiting_notes:
        note, name = page.text.waiting_notes.pop(0)
        label = f"{note.label}: {page.words.plain('web_back_to_text')}"
        back = tag("a.number", note.label, href=address_of(call_id(name)), aria_label=label)
        with page.inside():
            notes.append(tag("li", back, tag("div", page.blocks(note.blocks)), id=name))
    return if_any("ol.footnotes", notes)
