"""The lock file: each rule's words and logic, as the author last approved them."""

import os
import re
from pathlib import Path

import yaml

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.files import read_mapping
from rulebook.source.node_values import as_number, as_pairs
from rulebook.source.nodes import Node, Scalar

FOLDER_LOCK = "rulebook.lock"
_FORMAT = 1
_HEADER = "# Each rule's words beside its logic, as last approved. `rulebook approve` writes this file: commit it.\n"
_SENTENCE_END = re.compile(r"(?<=[.!?]) ")

Parts = dict[str, str]  # by a label such as `text`, `when` or `term worth`


class RuleReading(Record):
    """What a rule says and what it does."""

    words: Parts
    logic: Parts
    position: Position
    brief_places: dict[str, Position] = {}  # by label, for those of its words that are in the quick reference


def lock_path(game: Path) -> Path:
    return game / FOLDER_LOCK if game.is_dir() else game.with_suffix(".lock")


def read_lock(path: Path) -> dict[str, RuleReading] | None:
    """None if the game has no lock."""
    if not os.path.lexists(path):
        return None
    problems, hint = Problems(), "read the rules through, and write the lock again with `rulebook approve`"
    with problems.caught():
        if not Path(os.path.realpath(path)).is_relative_to(path.parent.resolve()):
            raise GameError("It is a link to somewhere outside the game's folder.", Position(SourceFile(str(path))))
        root = read_mapping(path, problems)
        sections = {key.value: node for key, node in as_pairs(root)}
        if sections.keys() != {"lock", "rules"}:
            raise GameError("It should have the keys `lock` and `rules`.", root.position)
        if as_number(sections["lock"]) != _FORMAT:
            hint = "upgrade rulebook"
            raise GameError("A later release wrote it.", sections["lock"].position)
        readings = {name.value: _read_reading(name, node) for name, node in as_pairs(sections["rules"])}
    for problem in problems:
        raise GameError(f"The lock cannot be read. {problem.message}", problem.position, hint)
    return readings


def _read_reading(name: Text, node: Node) -> RuleReading:
    sides = {side.value: _read_parts(parts) for side, parts in as_pairs(node)}
    words = {label: " ".join(text.split()) for label, text in sides.get("words", {}).items()}
    return RuleReading(words, sides.get("logic", {}), name.position)


def _read_parts(node: Node) -> Parts:
    parts = {}
    for label, value in as_pairs(node):
        if not isinstance(value, Scalar):
            raise GameError(f"`{label.value}` should be text.", value.position)
        parts[label.value] = value.text.value
    return parts


def sentences(words: str) -> list[str]:
    return _SENTENCE_END.split(words)


def lock_text(readings: dict[str, RuleReading]) -> str:
    """A sentence or a statement to a line, so that a diff shows only those that changed."""
    rules = {}
    for name, reading in readings.items():
        words = {label: "\n".join(sentences(text)) for label, text in reading.words.items()}
        rules[name] = {side: parts for side, parts in (("words", words), ("logic", reading.logic)) if parts}
    document = {"lock": _FORMAT, "rules": rules}
    return _HEADER + yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10**9)


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value or "'" in value else style)
