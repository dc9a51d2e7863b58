"""The shape of a Markdown text, before the words in it are read."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from rulebook.document.evaluated_text import EvaluatedText

LABEL = re.compile(r"\[((?:[^\[\]\\]|\\.){1,999})\]")
MOST_SIDE_BY_SIDE = 4  # a table of more columns stays a table, whatever it holds


class TypedLine(NamedTuple):
    start: int  # its offset in the whole text
    text: str


@dataclass(eq=False)
class TypedBlock:
    """A paragraph, heading, table or the like, which has lines; or a quote, item or the like, which has children."""

    kind: str
    start: int
    mark: str = ""  # its bullet, hashes, fence, label or tag
    indent: int = 0  # that a line needs, to be inside it
    lines: list[TypedLine] = field(default_factory=list)
    children: list["TypedBlock"] = field(default_factory=list)
    number: int | None = None  # of an item
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


@dataclass
class TextOutline:
    evaluated: EvaluatedText
    passages: list[TypedBlock] = field(default_factory=list)
    footnotes: dict[str, TypedBlock] = field(default_factory=dict)
    links: dict[str, tuple[str, str]] = field(default_factory=dict)  # each label's address and title
    unknown_tags: set[str] = field(default_factory=set)  # that have had their note

    def is_cited(self, label: str) -> bool:
        """Whether the label stands anywhere but in its definition."""
        return folded_label(label) in self._calls if label[0] == "^" else self._labels[folded_label(label)] > 1

    def has_target(self, name: str) -> bool:
        """Whether a link to this name is sure to lead somewhere: to a chapter, or to a place in this text."""
        return name in self.evaluated.game.chapters or name.casefold() in self._targets

    @cached_property
    def _targets(self) -> set[str]:
        written = re.findall(
            r"^ *#+ +([\w -]+)$|(?:\{#|\b(?:id|name)=[\"']?)([\w-]+)", self.evaluated.text, re.MULTILINE
        )
        return {"-".join((heading or name).casefold().split()) for heading, name in written}

    @cached_property
    def _calls(self) -> set[str]:
        """A footnote that is cited only by footnotes would never be printed."""
        return set(map(folded_label, LABEL.findall(re.sub(r"(?m)^[ >]*\[\^[^\]]+\]:.*", "", self.evaluated.text))))

    @cached_property
    def _labels(self) -> Counter[str]:
        return Counter(map(folded_label, LABEL.findall(self.evaluated.text)))


def folded_label(label: str) -> str:
    return " ".join(label.casefold().split())
