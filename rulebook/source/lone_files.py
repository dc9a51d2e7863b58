"""Reads the examples or questions of one file, without the rest of a game."""

from pathlib import Path
from typing import Any

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.source.examples import Example, Question
from rulebook.source.fields import Fields
from rulebook.source.files import is_markdown, read_mapping
from rulebook.source.game import game_keys
from rulebook.source.keys import KeyContext
from rulebook.source.node_values import as_pairs


def load_examples(path: Path, problems: Problems) -> dict[str, Example]:
    return _load_apart(path, "examples", problems)


def load_questions(path: Path, problems: Problems) -> dict[str, Question]:
    return _load_apart(path, "odds", problems)


def examples_in(path: Path, problems: Problems) -> dict[str, Example]:
    """Those of one file of a game, which need not have any."""
    with problems.caught():
        return _top_of_file(path, "a game", problems).get("examples") or {}
    return {}


def _load_apart(path: Path, key: str, problems: Problems) -> dict[str, Any]:
    """One section of a file that stands apart from its game."""
    with problems.caught():
        fields = _top_of_file(path, "this file", problems)
        section: dict[str, Any] = fields.need(key)
        if not as_pairs(fields.nodes[key]):
            raise GameError(f"This file has no {key}.", fields.position, f"list them under `{key}:`")
        return section
    return {}


def _top_of_file(path: Path, what: str, problems: Problems) -> Fields:
    if is_markdown(path.name):
        from rulebook.source.manuscript import read_manuscript

        root = read_manuscript(path, problems).front_matter
    else:
        root = read_mapping(path, problems)
    return Fields(root, what, game_keys(()), KeyContext(Text(path.stem, root.position), problems, path.parent))
