"""YAML text to nodes, with the scalars of YAML 1.2.

Built on the parser's events, so that depth and alias expansion are counted before they can cost anything.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.source import yaml_errors
from rulebook.source.decoding import first_unprintable, unprintable
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence

MOST_NODES = 500_000
_MOST_CHARACTERS = 20_000_000  # aliases of one long text can add up to a lot, and stay under MOST_NODES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_IDLE_TABS = re.compile(r"^[ \t]+$|^\t[ \t]*(?=#)", re.MULTILINE)
_INTEGER = re.compile(r"[-+]?[0-9]{1,400}")
_BASED_INTEGER = re.compile(r"0o[0-7]{1,400}|0x[0-9a-fA-F]{1,400}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")


def read_yaml(file: SourceFile, problems: Problems) -> Node | None:
    """The file's one document, or None if it is empty. Raises GameError where it cannot be read at all."""
    try:
        return _Composer(file, problems).document()
    except yaml.MarkedYAMLError as error:
        raise yaml_errors.explain(error, file) from None
    except (yaml.YAMLError, ValueError) as error:
        raise GameError(f"This file is not YAML: {error}", Position(file), "save it as plain text") from None


def _without_idle_tabs(text: str) -> str:
    """YAML allows a tab on a blank line and before a comment, but its parser does not."""
    return _IDLE_TABS.sub(lambda idle: " " * len(idle[0]), text) if "\t" in text else text


def _plain_value(text: str) -> str | int | float | bool | None:
    if text in _WORDS:
        return _WORDS[text]
    if _INTEGER.fullmatch(text):
        return int(text)
    if _BASED_INTEGER.fullmatch(text):
        return int(text, 0)
    return float(text) if _DECIMAL.fullmatch(text) else text


class _Composer:
    def __init__(self, file: SourceFile, problems: Problems) -> None:
        self.file = file
        self.problems = problems
        self.events: Iterator[Any] = yaml.parse(_without_idle_tabs("\n".join(file.lines)), Loader=_LOADER)
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}  # each node, with its size and its depth
        self.nodes = self.characters = self.deepest = 0

    def document(self) -> Node | None:
        found: Node | None = None
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 1)
                if isinstance(node, Scalar) and not node.text.value:
                    continue
                if found:
                    raise GameError("A second YAML document starts here.", self.start(event), "delete this `---`")
                found = node
        return found

    def start(self, event: Any) -> Position:
        return Position(self.file, event.start_mark.line + 1, event.start_mark.column + 1)

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            hint = "put quotes around text that starts with !"
            raise GameError("YAML tags are not part of a game file.", self.start(event), hint)
        nodes, characters, deepest = self.nodes, self.characters, self.deepest
        self.deepest = 0
        self.count(event, 1, len(getattr(event, "value", "")), depth)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(event, depth)
        else:
            node = self.mapping(event, depth)
        if event.anchor:
            self.anchors[event.anchor] = (node, self.nodes - nodes, self.characters - characters, self.deepest - depth)
        self.deepest = max(deepest, self.deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            message = f"YAML reads `*{event.anchor}` as a copy of something marked `&{event.anchor}`; there is none."
            raise GameError(message, self.start(event), "put quotes around text that starts with *")
        node, nodes, characters, height = self.anchors[event.anchor]
        self.count(event, nodes, characters, depth + height)
        return node

    def count(self, event: Any, nodes: int, characters: int, depth: int) -> None:
        self.nodes += nodes
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > yaml_errors.MOST_DEPTH:
            raise yaml_errors.too_deep(self.start(event))
        if self.nodes > MOST_NODES or self.characters > _MOST_CHARACTERS:
            message = f"With its aliases expanded, this file is past the limit of {MOST_NODES:,} values or 20 MB."
            raise GameError(message, self.start(event), "use fewer `*` aliases, or split the file")

    def scalar(self, event: Any) -> Scalar:
        position, value = self.start(event), event.value
        if not event.style and not event.tag:
            rest = Position(self.file, event.end_mark.line + 1).source_line[event.end_mark.column :][:80].strip()
            return Scalar(_plain_value(value), Text(value, position), rest if rest.startswith("#") else "")
        if event.style == '"':  # an escape such as \u0007 gets past the check of the file's text
            value = unicodedata.normalize("NFC", value)
            if character := first_unprintable(value):
                raise unprintable(character, position)
        if event.style in ("|", ">") and value.strip():
            position = Position(self.file, position.line + 1).find(value.lstrip()[0])
        elif event.style and value:
            position = Position(self.file, position.line, position.column + 1)
        return Scalar(value, Text(value, position))

    def sequence(self, start: Any, depth: int) -> Sequence:
        items: list[Node] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.append(self.node(event, depth + 1))
            if start.flow_style and len(items) > 1:
                self.check_thousands(items[-1])
        written = self.between(start.start_mark, event.end_mark) if start.flow_style else ""
        return Sequence(tuple(items), self.start(start), written[written.find("[") :])

    def between(self, start: Any, end: Any) -> str:
        lines = list(self.file.lines[start.line : end.line + 1])
        if len(lines) == 1:
            return lines[0][start.column : end.column]
        return "\n".join([lines[0][start.column :], *lines[1:-1], lines[-1][: end.column]])

    def check_thousands(self, item: Node) -> None:
        if isinstance(item, Scalar) and re.fullmatch("0[0-9][0-9]", item.text.value):
            column = item.position.column
            if re.fullmatch("[0-9],", item.position.source_line[max(column - 3, 0) : column - 1]):
                self.problems.error("This comma splits a number in two.", item.position, "write 1000, not 1,000")

    def mapping(self, start: Any, depth: int) -> Mapping:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        inherited: dict[str, tuple[Scalar, Node]] = {}
        split = False
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self.node(event, depth + 1)
            value = self.node(next(self.events), depth + 1)
            if not isinstance(key, Scalar):
                raise self.odd_key(key, self.start(start))
            name = key.text.value
            if start.flow_style and pairs and self.lacks_colon(key, value):
                if not split:
                    hint = "put quotes around the whole value, or write each key on a line of its own"
                    self.problems.error("A comma inside { } cuts the value before it short.", key.position, hint)
                split = True
            elif name == "<<":
                inherited = {**self.merged(value), **inherited}
            elif name in pairs:
                self.problems.add(given_twice(key, pairs[name][0]).problem)
            else:
                pairs[name] = (key, value)
        return Mapping(tuple({**inherited, **pairs}.values()), self.start(start))

    def lacks_colon(self, key: Scalar, value: Node) -> bool:
        end = key.position.column - 1 + len(key.text.value)
        after = key.position.source_line[end : end + 20].lstrip("'\" ")
        return isinstance(value, Scalar) and value.value is None and not value.text.value and after[:1] != ":"

    def odd_key(self, key: Node, opening: Position) -> GameError:
        if opening.source_line[opening.column - 1 :].startswith("{{"):
            message = "YAML reads a {{ at the start of a value as its own syntax."
            return GameError(message, opening, yaml_errors.QUOTE_BRACES)
        return GameError("A key must be a word or a number.", key.position, "put quotes around it")

    def merged(self, value: Node) -> dict[str, tuple[Scalar, Node]]:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for source in reversed(value.items) if isinstance(value, Sequence) else [value]:
            if not isinstance(source, Mapping):
                raise GameError("`<<` copies keys, and this has none.", source.position, "write `<<: *name`")
            pairs.update({key.text.value: (key, item) for key, item in source.pairs})
        return pairs


def given_twice(key: Scalar, first: Scalar) -> GameError:
    hint = f"it first stands at {first.position.file.name}:{first.position.line}; keep one, or rename one"
    return GameError(f"`{key.text.value}` is given twice.", key.position, hint)
