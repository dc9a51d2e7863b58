"""Handles the values that a template prints with {{ }}.

Each is stored in a slot, as text or as blocks, and one private character stands for it while Markdown is read.
"""

import re
from collections.abc import Mapping
from inspect import isfunction, signature

import jinja2

from rulebook.document.blocks import Block, Inline, Inlines, Opening, Span, plain_text
from rulebook.document.evaluated_text import SLOT, Insert, slot_character

_SLOT_OR_WORDS = re.compile(f"[{SLOT}]|[^{SLOT}]+")


class Unprintable(Exception):
    """A template printed a value that is neither text nor blocks."""

    def __init__(self, what: str, hint: str) -> None:
        super().__init__(what)
        self.what, self.hint = what, hint


class TemplateMarkdown(str):
    """A macro's output: the template's own Markdown, whose {{ }} values are already in slots."""


class Wording(tuple[Inline, ...]):
    """Formatted text, such as a title. It becomes plain text if a template joins it to a string or filters it."""

    def __str__(self) -> str:
        return plain_text(self)


class Slots:
    def __init__(self) -> None:
        self.contents: list[Inlines | Insert] = []
        self._stand_ins: dict[str, str] = {}  # from a slot's character to the text that stands for it

    def set_aside(self, value: object) -> str:
        """Stores the value, and returns the text that stands for it while Markdown is read."""
        if isinstance(value, TemplateMarkdown):
            return value
        if isinstance(value, (str, jinja2.Undefined)):  # a `{% set %}` block may have put slots into it
            parts = _SLOT_OR_WORDS.findall(str(value)) or [""]
            return "".join(self._stand_ins.get(part) or self._add((Span(part),)) for part in parts)
        return self._add(_content(value))

    def _add(self, content: Inlines | Insert) -> str:
        character = slot_character(len(self.contents))
        self.contents.append(content)
        # A slot of blocks is recognised only if it is alone on its line.
        self._stand_ins[character] = character if isinstance(content, tuple) else f"\n{character}\n"
        return self._stand_ins[character]


def are_inlines(value: object) -> bool:
    return isinstance(value, (tuple, list)) and all(
        isinstance(item, Inline) and (not isinstance(item, Span) or isinstance(item.text, str)) for item in value
    )


def _content(value: object) -> Inlines | Insert:
    items = tuple(value) if isinstance(value, (tuple, list)) else (value,)
    if value is None:
        return ()
    if are_inlines(items):
        return items
    if all(isinstance(item, Block) for item in items):
        for opening in (item for item in items if isinstance(item, Opening)):
            if not (isinstance(opening.id, str) and are_inlines(opening.title) and isinstance(opening.new_page, int)):
                raise Unprintable("an opening with an argument of the wrong kind", 'write `opening("name", "Title")`')
        return lambda: items
    if isfunction(value) and not signature(value).parameters:  # a chapter's text, which is read lazily
        return value
    if _is_plain(value):
        return (Span(str(value)),)
    if callable(value):
        raise Unprintable("a function or macro without calling it", "put ( ) after it, with any arguments")
    raise Unprintable("something that is not text", "print one of its parts, or go through it with `{% for %}`")


def _is_plain(value: object) -> bool:
    if isinstance(value, (tuple, list, Mapping)):
        return all(map(_is_plain, value.items() if isinstance(value, Mapping) else value))
    return value is None or isinstance(value, (str, int, float, range))
