"""Reads nodes as the kinds of value that definitions hold."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from rulebook.core.declarations import bare_name
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems, closest, spelling_hint
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence, is_empty, kind_of

T = TypeVar("T")
# `Roll #1 first` and `the # of dice` are prose; `Roll  # a remark` is a comment.
_LOST_PROSE = re.compile(r"#(?:[^\s#]| of )")
_DECLARING_KEYS = ("move", "at")  # a move or a step is declared by the first rule to name it


def as_prose(node: Node) -> Text:
    if isinstance(node, Sequence):
        raise GameError("This should be text, but it is a list.", node.position, "put quotes around the text")
    if isinstance(node, Mapping):
        hint = "put quotes around text that holds a colon or starts with {"
        raise GameError(f"This should be text, but it is {kind_of(node)}.", node.position, hint)
    if _LOST_PROSE.match(node.comment):
        hint = "put quotes around the whole text; or, for a comment, put a space after the #"
        raise GameError("The text is cut short here: ` #` starts a comment.", node.position.find("#"), hint)
    if not node.text.value.strip():
        raise GameError("The text is missing here.", node.position, "write it, in quotes if it starts with #")
    return node.text


def as_word(node: Node) -> Text:
    if not isinstance(node, Scalar) or not node.text.value.strip():
        raise GameError(f"This should be a name, but it is {kind_of(node)}.", node.position, "write one name here")
    return Text(node.text.value.strip(), node.position)


def as_code(node: Node) -> Text:
    """An expression. YAML has already read `[a, b]` as a list, so a list is put back into words."""
    if isinstance(node, Sequence):
        return Text(node.written or f"[{', '.join(as_code(item).value for item in node.items)}]", node.position)
    if isinstance(node, Mapping):
        hint = "put quotes around an expression that holds a colon or starts with {"
        raise GameError(f"This should be an expression, but it is {kind_of(node)}.", node.position, hint)
    if not node.text.value.strip():
        raise GameError("The expression is missing here.", node.position, "write it, or delete the key")
    return node.text


def as_statements(node: Node) -> Text:
    if isinstance(node, Sequence) and node.items:
        lines = [as_code(item) for item in node.items]
        return Text("\n".join(line.value for line in lines), lines[0].position)
    return as_code(node)


def as_number(node: Node) -> int:
    if not isinstance(node, Scalar) or type(node.value) is not int:
        raise GameError(f"This should be a whole number, but it is {kind_of(node)}.", node.position, "use digits only")
    return node.value


def as_count(node: Node) -> int:
    if (number := as_number(node)) < 1:
        raise GameError(f"This cannot be {number}.", node.position, "it must be 1 or more")
    return number


def as_flag(node: Node) -> bool:
    if not isinstance(node, Scalar) or not isinstance(node.value, bool):
        raise GameError(f"This should be true or false, not {kind_of(node)}.", node.position, "write `true` or `false`")
    return node.value


def as_items(node: Node) -> tuple[Node, ...]:
    """A list's items. One item may be written without the list."""
    if isinstance(node, Sequence):
        return node.items
    return () if is_empty(node) else (node,)


def as_pairs(node: Node) -> tuple[tuple[Text, Node], ...]:
    if is_empty(node):
        return ()
    if not isinstance(node, Mapping):
        hint = "write `name: value`, with a space after the colon and no dash before it"
        raise GameError(f"This should be `name: value` pairs, but it is {kind_of(node)}.", node.position, hint)
    return tuple((key.text, value) for key, value in node.pairs)


def one_of(*words: str) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        word = as_word(node)
        if word.value not in words:
            raise GameError(f"`{word.value}` is not possible here.", word.position, spelling_hint(word.value, words))
        return word.value

    return read


class Fields:
    """A mapping with known keys. A faulty value is reported and then counts as left out, so that reading goes on."""

    def __init__(self, node: Node, what: str, keys: Collection[str], problems: Problems) -> None:
        self.what = what
        self.position = node.position
        self.problems = problems
        self.nodes: dict[str, Node] = {}
        self.keys: dict[str, Text] = {}
        pairs = as_pairs(node)
        unused = set(keys) - {key.value for key, _ in pairs}
        for key, value in pairs:
            name: str | None = key.value
            if key.value.startswith("x-"):
                continue
            if key.value not in keys:
                problems.error(f"`{key.value}` is not a key of {what}.", key.position, spelling_hint(key.value, keys))
                name = closest(key.value, unused)  # read it as meant, or one slip would cause many errors
            if name:
                self.nodes[name], self.keys[name] = value, key
            for item in as_items(value) if name in _DECLARING_KEYS else ():
                if isinstance(item, Scalar):
                    problems.declarations.add(key.value, item.text)

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def get(self, key: str, read: Callable[[Node], T]) -> T | None:
        if key in self.nodes:
            with self.problems.caught():
                return read(self.nodes[key])
        return None

    def need(self, key: str, read: Callable[[Node], T]) -> T:
        if key not in self.nodes:
            raise GameError(f"`{key}` is missing from {self.what}.", self.position, f"add `{key}:` to it")
        return read(self.nodes[key])

    def flag(self, key: str, default: bool = False) -> bool:
        given = self.get(key, as_flag)
        return default if given is None else given

    def each(self, key: str, read: Callable[[Node], T]) -> tuple[T, ...]:
        found = []
        for node in self.get(key, as_items) or ():
            with self.problems.caught():
                found.append(read(node))
        return tuple(found)

    def named(self, key: str, read: Callable[[Text, Node], T]) -> dict[str, T]:
        found = {}
        for name, node in self.get(key, as_pairs) or ():
            self.problems.declarations.add(key, name)
            try:
                found[name.value] = read(name, node)
            except GameError as error:
                self.problems.unread(bare_name(name), error.problem)
        return found

    def loop(self) -> tuple[Text, Text] | None:
        """The name and the list of a `for`."""
        loops = list(self.named("for", lambda name, node: (name, as_code(node))).values())
        if "for" in self and len(loops) != 1:
            raise GameError(
                "`for` takes one name and its list.", self.keys["for"].position, "write `for: {p: players}`"
            )
        return loops[0] if loops else None

    def section(self, key: str, keys: Collection[str]) -> Fields:
        """The mapping under a key; an empty one if it is left out."""

        def read(node: Node) -> Fields:
            return Fields(node, f"`{key}`", keys, self.problems)

        return self.get(key, read) or read(Mapping((), self.position))
