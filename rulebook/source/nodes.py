"""A YAML document as a tree in which every part knows its position."""

from __future__ import annotations

from rulebook.core.positions import Position, Text
from rulebook.core.records import Record


class Scalar(Record):
    value: str | int | float | bool | None
    text: Text  # as it was typed, so `1.10` stays 1.10 in a title
    comment: str = ""  # the `# …` that ends an unquoted scalar on its line

    @property
    def position(self) -> Position:
        return self.text.position


class Sequence(Record):
    items: tuple[Node, ...]
    position: Position
    written: str = ""  # a list in [ ] as it was typed, for when it is meant as an expression


class Mapping(Record):
    pairs: tuple[tuple[Scalar, Node], ...]
    position: Position

    @property
    def names(self) -> list[str]:
        return [key.text.value for key, _ in self.pairs]


Node = Scalar | Sequence | Mapping


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.value is None


def kind_of(node: Node) -> str:
    if isinstance(node, Sequence):
        return "a list"
    if isinstance(node, Mapping):
        return "a set of `key: value` pairs"
    return "nothing" if node.value is None else f"`{node.text.value.strip()[:40]}`"
