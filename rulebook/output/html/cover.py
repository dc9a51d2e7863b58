"""The cover: its art and lettering as one picture, and its small print as text, which a phone can then enlarge."""

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.document.blocks import plain_text
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.combining import fit
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import clipped
from rulebook.layout.cover.facts import as_sentence, fact_icon
from rulebook.layout.cover.styles import cover_box
from rulebook.layout.cover.title_block import SCENE_FOOT
from rulebook.layout.cover.title_lettering import bright
from rulebook.layout.decoration.edges import EDGE_HEIGHT
from rulebook.layout.page_design import PageInBook
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.page import WebPage

_CLEAR_GROUND, _BARE_FOOT = 0.22, 0.075  # of a page: what would hold the small print, with a scene and without
_LOGO = (110, 34)


def cover(block: Cover, page: WebPage) -> Markup:
    if block.style == "band":  # the head of a sheet, which the page's own bar stands in for
        return Markup()
    # Badges that the author did not ask for repeat the players, and only some of the rest are worth telling.
    has_own_badges = len(block.badge_facts) == len(block.badges.badges)
    facts = [
        tag(
            "li",
            page.pictures.drawing(fact_icon(fact.icon, bright(page.theme), 13)) if fact.icon else "",
            page.text(fact.text),
        )
        for fact in (*block.facts, *(() if has_own_badges else block.badge_facts))
    ]
    logo = page.pictures.drawing(fit(art_drawing(block.logo), *_LOGO)) if block.logo else ""
    words = joined(
        if_any("p.kicker", page.text(block.kicker)),
        if_any("p.tagline", page.text(block.tagline)),
        badges(block.badges, page) if has_own_badges else "",
        if_any("ul.facts", facts),
        if_any("p", page.text(as_sentence(block.goal, page.book.language)) if block.goal else ""),
        logo,
    )
    shown = filter(None, block.descriptions if not (block.scene or block.art) else ())
    alt = " ".join([": ".join(filter(None, map(plain_text, (block.title, block.subtitle)))) + ".", *shown])
    picture = page.pictures.drawing(_lettered_art(block, page), alt)
    return tag("div.cover.tall" if block.style == "page" else "div.cover", picture, if_any("div.small-print", words))


def badges(block: Badges, page: WebPage) -> Markup:
    each = (tag("li", tag("b", page.text(value)), " ", page.text(name)) for value, name in block.badges)
    return if_any("ul.badges", each)


def _lettered_art(block: Cover, page: WebPage) -> Drawing:
    design, paper = page.design, page.design.paper
    bare = replace(block, kicker=(), tagline=(), footnote=(), facts=(), badge_facts=(), goal=(), logo=None)
    box = cover_box(replace(bare, badges=replace(block.badges, badges=())), paper.text_width, design)
    if block.style == "page":
        height = paper.height * (1 - (_CLEAR_GROUND if block.scene else _BARE_FOOT))
    else:
        whole = box.height + paper.top
        height = whole * (1 - SCENE_FOOT) if block.scene else whole - EDGE_HEIGHT
    drawn = box.draw(paper.side, height - paper.top, PageInBook(1, design.destinations))
    return Drawing(paper.width, height, (clipped([drawn], (0, 0, paper.width, height)),))
