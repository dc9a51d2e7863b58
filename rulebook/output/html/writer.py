"""Puts the page together."""

import hashlib
import html
import re
from base64 import b64encode
from collections.abc import Iterator

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.core.memory import remembering
from rulebook.core.resources import TEMPLATES
from rulebook.document.assembly import Documents
from rulebook.document.blocks import Block, Blocks, Document, Opening
from rulebook.document.cover_blocks import Cover
from rulebook.output.html.block_writers import written
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.lookup import CONTENTS_ID, own_contents, search_dialog
from rulebook.output.html.page import WebPage
from rulebook.output.html.places import address_of
from rulebook.output.html.prose import footnotes
from rulebook.output.html.style_sheet import style_sheet
from rulebook.source.book import REFERENCE_NAME

_DIGITS = "0123456789"  # the script writes numbers


@remembering()
def to_html(documents: Documents) -> bytes:
    page = WebPage(_with_reference(documents), documents.words, written)
    body = _body(page)
    script = (TEMPLATES / "web" / "page.js").read_text(encoding="utf-8")
    own_words = (wording for name, wording in page.words.vocabulary.items() if name.startswith("web_"))
    text = html.unescape(re.sub("<[^>]*>", "", body)) + "".join(own_words) + _DIGITS + "§#…"
    style = style_sheet(page, text, has_code="<code" in body or "<pre" in body)
    policy = (
        f"default-src 'none'; img-src data:; font-src data:; style-src {_digest(style)}; "
        f"script-src {_digest(script)}; base-uri 'none'; form-action 'none'"
    )
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="referrer", content="no-referrer"),
        tag("meta", name="theme-color", content=page.theme.deep),
        tag("title", page.book.title),
        tag("link", rel="icon", href="data:,"),  # or a browser would ask the server for one
        tag("style", Markup(style)),
    )
    whole = tag(f"body.{_looks(page.book)}", body, page.pictures.shared_parts(), tag("script", Markup(script)))
    return f"<!DOCTYPE html>\n{tag('html', head, whole, lang=page.book.language)}\n".encode()


def _with_reference(documents: Documents) -> Document:
    """A template may leave the quick reference out of the book, but a page has no loose sheet."""
    book = documents.rulebook
    if not documents.has_reference or any(_is_reference(block) for block in book.blocks):
        return book
    opening = Opening(book.position, REFERENCE_NAME, documents.words("reference"))
    return replace(book, blocks=(*book.blocks, opening, *documents.quick_reference.blocks))


def _is_reference(block: Block) -> bool:
    return isinstance(block, Opening) and block.id == REFERENCE_NAME


def _body(page: WebPage) -> Markup:
    blocks, plain = page.book.blocks, page.words.plain
    covers = blocks[:1] if blocks and isinstance(blocks[0], Cover) else ()
    title = tag("h1.unseen" if covers else "h1.title", page.book.footer)
    masthead = tag("header.masthead", title, page.blocks(covers), if_any("p.credit", page.book.credit))
    chapters = [if_any("section", page.blocks(each), footnotes(page)) for each in _chapters(blocks[len(covers) :])]
    listed = own_contents(page)
    name = plain("contents")
    contents = tag("nav", tag("h2", name), listed, id=CONTENTS_ID, aria_label=name, tabindex=-1)
    return joined(
        _bar(page, has_contents=bool(listed)),
        tag("div.book", masthead, contents if listed else "", tag("main", chapters, id="rules")),
        search_dialog(page),
    )


def _chapters(blocks: Blocks) -> Iterator[Blocks]:
    starts = [place for place, block in enumerate(blocks) if isinstance(block, Opening) and block.title]
    return (blocks[start:end] for start, end in zip([0, *starts], [*starts, len(blocks)], strict=True))


def _bar(page: WebPage, has_contents: bool) -> Markup:
    plain = page.words.plain
    named = (each for each in page.sections if each.title.casefold() == plain("reference").casefold())
    reference = page.places.address(f"chapter:{REFERENCE_NAME}") or next(
        (address_of(each.element_id) for each in named), None
    )
    return tag(
        "nav.bar",
        tag("a.skip", plain("web_skip"), href="#rules"),
        tag("a.home", page.book.footer, href="#top"),
        tag("a.to-contents", plain("contents"), href=f"#{CONTENTS_ID}") if has_contents else "",
        tag("button", plain("web_search"), id="find", aria_haspopup="dialog", hidden=True),
        tag("a.to-reference", plain("reference"), href=reference) if reference else "",
        aria_label=page.book.title,
    )


def _looks(book: Document) -> str:
    theme = book.theme
    looks = {"long": book.page_plan, "slanted": theme.slanted, "capitals": theme.has_capital_titles}
    return ".".join(name for name, is_on in (looks | {"rippled": theme.edge == "ripple"}).items() if is_on)


def _digest(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
