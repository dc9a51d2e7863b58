"""A rule's own text, borrowed to explain a caption."""

import re

from rulebook.document.blocks import Inlines, Style
from rulebook.document.chapters.markup import read_inlines
from rulebook.document.context import Context
from rulebook.document.evaluated_text import restyled
from rulebook.engine.rules import Rule

_LONGEST = 200
_BLOCK_MARKUP = re.compile(r"!\[|\||^\s*(?:[-*+>#]+ |\d+[.)] |::)", re.MULTILINE)


def quoted(rule: Rule, context: Context) -> Inlines:
    """Its first paragraph, if that is short and plain. Italics set its "you" apart from the story around it."""
    if not rule.text:
        return ()
    text = context.fill(rule.text)
    opening = text.text.strip().split("\n\n")[0]
    if len(opening) > _LONGEST or _BLOCK_MARKUP.search(opening):
        return ()
    return tuple(restyled(inline, Style(italic=True)) for inline in read_inlines(text, opening))
