"""What Obsidian, Typora and pandoc add to Markdown. Only a manuscript is read for it."""

import re
from typing import Literal

COMMENT = r"(?<![\w%])%%.*?%%"
LINK_TO_HEADING = r"(?<![\[!])\[\[#(?P<heading>[^\[\]|]+)(?:\|(?P<words>[^\[\]]+))?\]\]"
HIGHLIGHT = r"(?<![\w=<>!])(==)(?![\s=])(.+?)(?<![\s=])==(?![\w=])"
STRUCK_BY_ONE_TILDE = r"(?<![\w~])(~)(?![\s~])([^~]+)(?<![\s~(])~(?![\w~])"
# Pandoc's, as in {#map .wide width=50%}
ATTRIBUTES = r"""\{ *(?:(?:[#.][^\s{}]+|[\w-]+=(?:"[^"]*"|[^\s"{}]+)|-)(?: +|(?=\})))+\}"""
SPAN = rf"(?<![!\]])\[(?P<words>[^\[\]]*)\](?P<attributes>{ATTRIBUTES})"

_CONTENTS = re.compile(r"(?i)\[toc\]|\[\[_?toc_?\]\]|\\tableofcontents")
_NEW_PAGE = re.compile(
    r"\\(?:newpage|pagebreak|clearpage)|<div [^<>]*break-(?:after|before): *(?:always|page)[^<>]*(?:> *</div|/)>"
)
_WARNINGS = ("warning", "caution", "attention", "danger", "error", "failure", "fail", "bug")


def directive_meant_by(line: str) -> str:
    """The name of the `::` line that does the same, or ""."""
    return "contents" if _CONTENTS.fullmatch(line) else "new-page" if _NEW_PAGE.fullmatch(line) else ""


def callout_meant_by(alert: str) -> Literal["warning", "tip", "note"]:
    return "warning" if alert in _WARNINGS else "tip" if alert in ("tip", "hint") else "note"


def attributes_in(braces: str) -> dict[str, str]:
    found = {name: value.strip('"') for name, value in re.findall(r'([\w-]+)=("[^"]*"|[^\s"{}]+)', braces)}
    named = re.search(r"[{ ]#([^\s{}]+)", braces)
    return found | ({"id": named[1]} if named else {})
