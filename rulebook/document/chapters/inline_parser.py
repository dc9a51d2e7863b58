"""Sets Python-Markdown up to read the text of one paragraph, heading or cell."""

import html
import re
from string import punctuation
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.inlinepatterns import (
    ENTITY_RE,
    IMAGE_LINK_RE,
    LINK_RE,
    SimpleTagInlineProcessor,
    SubstituteTagInlineProcessor,
)
from markdown.util import AMP_SUBSTITUTE

from rulebook.core.memory import remembered
from rulebook.document.chapters import editor_markup
from rulebook.document.chapters import markdown_processors as processors
from rulebook.document.chapters.html_tags import ANY_TAG, KNOWN_TAG

Links = tuple[tuple[str, tuple[str, str]], ...]

BARE_ADDRESS = r"://|www\.|\w@\w"
_OPTIONS: dict[str, dict[str, Any]] = {"pymdownx.tilde": {"subscript": False}}
_FOOTNOTE_CALL = r"\[(?P<label>\^[^\[\]\s]+)\](?!\()"
_EMBEDDED = r"!\[\[[^\[\]]+\]\](?![(\[])"
_INDEX_MARK = r"(?<![\[!])\[\[(?P<words>[^\[\]|]+)(?:\|(?P<entry>[^\[\]]+))?\]\](?![(\[])"
_AUTOLINK = r"<(?P<address>(?:[A-Za-z][\w+.-]+://|(?i:mailto):)[^\s<>]+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)>"


@remembered
def inline_tree(text: str, is_manuscript: bool, links: Links) -> Element:
    """`links` are the definitions that the text cites. The result is shared, so it must not be changed."""
    extensions = (
        *(["pymdownx.betterem"] if is_manuscript else []),  # CommonMark's rules for stars beside punctuation
        *(["pymdownx.tilde"] if "~~" in text else []),
        *(["pymdownx.magiclink"] if re.search(BARE_ADDRESS, text) else []),
    )
    parser = _parser(extensions, "<" in text, is_manuscript).reset()
    parser.references.update(links)
    root = Element("div")
    SubElement(root, "p").text = text
    for name in ("inline", "unescape"):
        parser.treeprocessors[name].run(root)
    for link in root.iter("a") if "@" in text else ():  # the library disguises an e-mail address
        if link.text and link.text.startswith(AMP_SUBSTITUTE):
            link.text, link.attrib["href"] = (
                html.unescape(part.replace(AMP_SUBSTITUTE, "&")) for part in (link.text, link.attrib["href"])
            )
    return root[0]


@remembered
def _parser(extensions: tuple[str, ...], reads_tags: bool, is_manuscript: bool) -> Markdown:
    parser = Markdown(extensions=extensions, extension_configs=_OPTIONS)
    parser.ESCAPED_CHARS = list(punctuation)
    patterns = parser.inlinePatterns
    for name in ("html", "autolink", "automail", "reference", "image_reference", "short_reference", "short_image_ref"):
        patterns.deregister(name, strict=False)
    patterns.register(processors.EscapeProcessor(r"\\(.)", parser), "escape", 180)
    if reads_tags:
        patterns.register(processors.MarkProcessor("comment", r"<!--(?:-?>|.*?-->)", parser), "comment", 179)
        patterns.register(processors.MarkProcessor("autolink", rf"(?<!\]\(){_AUTOLINK}", parser), "autolink", 178)
        patterns.register(processors.MarkProcessor("tag", rf"(?<!\]\(){KNOWN_TAG}", parser), "tag", 177)
    patterns.register(processors.MarkProcessor("footnote", _FOOTNOTE_CALL, parser), "footnote", 176)
    patterns.register(processors.MarkProcessor("embedded", _EMBEDDED, parser), "embedded", 175)
    patterns.register(processors.IndexMarkProcessor(_INDEX_MARK, parser), "index", 174)
    patterns.register(processors.WholeLinkProcessor(LINK_RE, parser), "link", 160)
    # Before links, which would take the `[label]` of `![words][label]` for one of their own.
    patterns.register(processors.WholeImageProcessor(IMAGE_LINK_RE, parser, is_manuscript), "image_link", 161)
    patterns.register(SubstituteTagInlineProcessor(r"\\\n", "br"), "hardbreak", 101)
    patterns.register(processors.EntityProcessor(ENTITY_RE.replace("#x", "#[xX]"), parser), "entity", 80)
    if is_manuscript:
        _add_editor_markup(parser)
    return parser


def _add_editor_markup(parser: Markdown) -> None:
    register = parser.inlinePatterns.register
    register(processors.MarkProcessor("comment", editor_markup.COMMENT, parser), "editor_comment", 179)
    register(processors.MarkProcessor("unknown", rf"(?<!\]\(){ANY_TAG}", parser), "unknown", 176.5)
    register(processors.HeadingLinkProcessor(editor_markup.LINK_TO_HEADING, parser), "heading_link", 174.5)
    register(processors.SpanProcessor(editor_markup.SPAN, parser), "span", 160.5)
    register(SimpleTagInlineProcessor(editor_markup.HIGHLIGHT, "mark"), "highlight", 66)
    register(SimpleTagInlineProcessor(editor_markup.STRUCK_BY_ONE_TILDE, "del"), "one_tilde", 64)
