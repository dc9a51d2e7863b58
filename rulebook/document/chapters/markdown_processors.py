"""Replacements for Python-Markdown's readers of links, images and table rows, which can silently drop text."""

import html
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

from markdown.extensions.tables import TableProcessor
from markdown.inlinepatterns import ImageInlineProcessor, LinkInlineProcessor
from markdown.util import INLINE_PLACEHOLDER_RE

WEB_SCHEME = "(?:https?://|mailto:)"
_BRACKET_OR_TITLE = re.compile(r"""[()]|(?<=\s)(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)')\s*\)""")
# A title that contains quotes, or has no space after the file's name. Tried only once the closing bracket is found.
_LOOSE_TITLE = re.compile(rf"""(?:\s*{WEB_SCHEME}\S*\s+|(?!\s*{WEB_SCHEME}).*?)(["'])(?P<title>.*)\1\s*""", re.DOTALL)


class WholeLinkProcessor(LinkInlineProcessor):
    """Keeps an address such as `Hoyle's_rules` whole. The library would take its quote for the start of a title."""

    def getLink(self, data: str, index: int) -> tuple[str, str | None, int, bool]:
        opening = self.RE_LINK.match(data, index)
        if not opening or opening[1]:  # an address in < > has a clear end
            return super().getLink(data, index)
        depth = 1
        for mark in _BRACKET_OR_TITLE.finditer(data, opening.end()):
            depth += 1 if mark[0] == "(" else -1
            if mark.lastgroup or not depth:
                address = data[opening.end() : mark.start()]
                address, title = (address, mark[mark.lastgroup]) if mark.lastgroup else _without_title(address)
                return self.unescape(address).strip(), title and self.unescape(title).strip(), mark.end(), True
        return "", None, index, False

    def unescape(self, text: str) -> str:
        """Replaces the library's placeholders with what was typed. Its own method leaves code HTML-escaped."""

        def typed(placeholder: re.Match[str]) -> str:
            node = self.md.treeprocessors["inline"].stashed_nodes[placeholder[1]]  # type: ignore[attr-defined]
            words = node if isinstance(node, str) else "".join(node.itertext())
            return html.unescape(words) if getattr(node, "tag", "") == "code" else self.unescape(words)

        return INLINE_PLACEHOLDER_RE.sub(typed, text)


class WholeImageProcessor(WholeLinkProcessor, ImageInlineProcessor):
    """Reads an image's address in the same way."""


def _without_title(target: str) -> tuple[str, str | None]:
    titled = _LOOSE_TITLE.fullmatch(target)
    return (target[: titled.start(1)], titled["title"]) if titled else (target, None)


class WholeRowTableProcessor(TableProcessor):
    """Keeps all the cells of a row that is longer than the header, so that it can be reported as an error."""

    def _build_row(self, row: str, parent: Element, align: Sequence[str | None]) -> None:
        header_border = self.border
        if self._surplus(row, len(align)):
            self.border = True  # a row may have outer bars though its header has none
        super()._build_row(row, parent, [*align, *[None] * self._surplus(row, len(align))])  # type: ignore[misc]
        self.border = header_border

    def _surplus(self, row: str, columns: int) -> int:
        """How many cells the row has beyond the header's, or 0 if they are all empty."""
        cells = self._split_row(row)[columns:]  # type: ignore[attr-defined]
        return len(cells) if "".join(cells).strip() else 0
