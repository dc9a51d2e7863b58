"""The HTML tags that people put in Markdown. Anything else in < >, such as <Enter>, is text."""

import re

from rulebook.document.blocks import PLAIN, Style
from rulebook.document.evaluated_text import EvaluatedText

HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCK_TAGS = (
    *("p", "div", "center", "section", "article", "aside", "header", "footer", "nav", "main", "html", "body"),
    *("details", "summary", "figure", "figcaption", "blockquote", "hr", "ul", "ol", "li", "dl", "dt", "dd"),
    *("form", "fieldset", "legend", "noscript", "address"),
    *("table", "caption", "colgroup", "col", "thead", "tbody", "tfoot", "tr", "th", "td", *HEADING_TAGS),
)
STYLE_OF_TAG = {
    **dict.fromkeys(("b", "strong", "mark"), Style(bold=True)),
    **dict.fromkeys(("i", "em", "cite", "dfn", "var", "u", "ins"), Style(italic=True)),  # print does not underline
    **dict.fromkeys(("s", "del", "strike"), Style(struck=True)),
    **dict.fromkeys(("code", "kbd", "samp", "tt"), Style(code=True)),
    **dict.fromkeys(("a", "span", "font", "small", "big", "abbr", "nobr", "picture", "label", "time"), PLAIN),
    "sup": Style(rise=1),
    "sub": Style(rise=-1),
}
EMPTY_TAGS = ("br", "img", "hr", "col", "source", "wbr")

_VALUE = r"""(?:"[^"]*"|'[^']*'|[^\s"'<>]+?(?=/?>|\s))"""
_ATTRIBUTES = rf"(?:\s*(?<![\w-])(?:[\w:-]+\s*=\s*{_VALUE}|(?:open|markdown|nowrap|border|alt|noshade)\b))*"


def _any_tag(*names: str) -> str:
    return rf"<(?P<closes>/(?=\w+\s*>)|)(?P<name>(?i:{'|'.join(names)}))(?![\w-])(?P<attributes>{_ATTRIBUTES})\s*/?>"


BLOCK_TAG = _any_tag(*BLOCK_TAGS)
KNOWN_TAG = _any_tag(*BLOCK_TAGS, *STYLE_OF_TAG, *EMPTY_TAGS)
# One that cannot be a key's name or a blank to fill in: it has a value, a slash, or an end tag.
ANY_TAG = (
    rf"<[a-z][\w-]*(?:\s+[\w:-]+)*?\s*(?:(?<=\s)[\w:-]+={_VALUE}[^<>]*|/)>"
    r"|</[a-z][\w-]*\s*>|<(?P<paired>[a-z][\w-]*)>(?=.*</(?P=paired)>)"
)


def attributes_of(tag: re.Match[str]) -> dict[str, str]:
    pairs = re.findall(rf"([\w:-]+)\s*=\s*({_VALUE})", tag["attributes"] + " ")
    return {name.lower(): value[1:-1] if value[0] in "\"'" else value for name, value in pairs}


def is_meant_as_tag(tag: re.Match[str], text: str, evaluated: EvaluatedText) -> bool:
    """False for the key in "press <S>", and in YAML for any tag that lacks its other half in `text`."""
    name = tag["name"]
    if name.lower() in EMPTY_TAGS or re.search(r"(?i)\b(?:name|id)\s*=", tag["attributes"]):
        return True
    if evaluated.is_manuscript and (name.islower() or (len(name) > 1 and name.isupper()) or tag["closes"]):
        return True
    return bool(re.search(rf"<{name}[\s>]" if tag["closes"] else rf"</{name}\s*>", text, re.IGNORECASE))
