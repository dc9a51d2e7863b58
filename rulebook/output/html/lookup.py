"""The contents, the index and the search."""

from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from markupsafe import Markup

from rulebook.document.blocks import Block, plain_text
from rulebook.document.lookup.rewriting import title_of
from rulebook.document.lookup_blocks import Index, IndexEntry, TableOfContents
from rulebook.output.html.elements import Content, if_any, joined, tag
from rulebook.output.html.page import WebPage
from rulebook.output.html.places import address_of

CONTENTS_ID = "contents"


def table_of_contents(block: TableOfContents, page: WebPage) -> Markup:
    return _nested(
        (entry.is_major, _entry(entry.number, page.text(entry.title), page.places.address(entry.anchor)))
        for entry in block.entries
    )


def names_contents(head: Block, page: WebPage) -> bool:
    return plain_text(title_of(head)).casefold() == page.words.plain("contents").casefold()


def own_contents(page: WebPage) -> Markup:
    """Of the page as it was written, so it has the rules too."""
    return _nested(
        (section.level == 2, _entry(section.number, section.title, address_of(section.element_id)))
        for section in page.sections
        if section.level <= 3
    )


def _entry(number: str, title: Content, address: str | None) -> Markup:
    return tag("a", if_any("span.number", number and f"{number} "), title, href=address)


def _nested(entries: Iterable[tuple[bool, Markup]]) -> Markup:
    chapters: list[list[Markup]] = []
    for is_major, link in entries:
        if is_major or not chapters:
            chapters.append([])
        chapters[-1].append(link)
    items = (tag("li", first, if_any("ol", (tag("li", link) for link in rest))) for first, *rest in chapters)
    return if_any("ol.contents", items)


def index(block: Index, page: WebPage) -> Markup:
    letters = (
        tag("div", if_any("p.initial", letter), tag("ul", (_indexed(entry, page) for entry in entries)))
        for letter, entries in groupby(block.entries, attrgetter("letter"))
    )
    return tag("div.index", letters)


def _indexed(entry: IndexEntry, page: WebPage) -> Markup:
    """Each place is named once, and the one that defines the term is bold."""
    links: dict[str, Markup] = {}
    for anchor in (*entry.defining, *entry.mentions):
        name = page.places.name(anchor).text
        words = tag("strong", name) if anchor in entry.defining else name
        links.setdefault(name, tag("a", words, href=page.places.address(anchor)))
    return tag("li", page.text(entry.text), [(", ", link) for link in links.values()])


def search_dialog(page: WebPage) -> Markup:
    plain = page.words.plain
    field = tag("input", type="search", aria_label=plain("web_search"), placeholder=plain("web_search"), autofocus=True)
    status = tag(
        "p", role="status", data_found=page.words.vocabulary["web_found"], data_none=plain("web_nothing_found")
    )
    parts = joined(tag("div.field", field, tag("button", plain("web_close"))), status, tag("ol"))
    return tag("dialog", parts, id="search", aria_label=plain("web_search"))
