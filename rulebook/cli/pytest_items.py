"""The tests that the pytest plugin collects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import pytest

from rulebook.cli.pipeline import Options, Outcome, check
from rulebook.cli.reports import describe
from rulebook.source.files import yaml_files
from rulebook.source.game import GAME_KEYS
from rulebook.source.problems import Problem

_OUTCOMES = pytest.StashKey[dict[Path, Outcome]]()


def _game_keys(path: Path) -> set[str]:
    """Found by their look, not by parsing, so that a game with a syntax error fails instead of going unnoticed."""
    text = path.read_bytes().replace(b"\0", b"").decode("ascii", "ignore")
    return set(re.findall(r"""(?:^|\r)["']?(\w+)["']?\s*:""", text, re.MULTILINE)) & set(GAME_KEYS)


def game_of(path: Path) -> Path | None:
    """The game that a YAML file belongs to: its folder, if that holds one game and nothing else; or the file alone."""
    keys = {sibling: _game_keys(sibling) for sibling in yaml_files(path.parent)}
    if path not in keys:
        return None
    together = set().union(*keys.values())
    one_game = all(keys.values()) and all(
        sum(key in found for found in keys.values()) <= 1 for key in ("format", "title")
    )
    if len(keys) > 1 and one_game and _is_game(together):
        return path.parent
    return path if _is_game(keys[path]) else None


def _is_game(keys: set[str]) -> bool:
    return len(keys & {"format", "title", "players", "rules"}) >= 3


class GameFile(pytest.File):
    def __init__(self, *, game: Path, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._game = game

    def collect(self) -> Iterator[pytest.Item]:
        outcomes = self.config.stash.setdefault(_OUTCOMES, {})
        first_file = self._game not in outcomes
        if first_file:
            outcomes[self._game] = check(self._game, Options(strict=self.config.getoption("rulebook_strict")))
        outcome = outcomes[self._game]
        errors = [problem for problem in outcome.problems if problem.severity == "error"]
        for name, replay in outcome.replays.items():
            position = replay.example.id.position
            if Path(position.file.name).name == self.path.name:
                problems = [] if replay.ok else replay.errors or errors
                yield Check.from_parent(self, name=name, problems=problems, line=position.line)
        if first_file:
            in_examples = {error.position for replay in outcome.replays.values() for error in replay.errors}
            others = [error for error in errors if error.position not in in_examples]
            yield Check.from_parent(self, name="(rules and book)", problems=others, line=1)


class Check(pytest.Item):
    def __init__(self, *, problems: Sequence[Problem], line: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._problems, self._line = problems, line

    def runtest(self) -> None:
        if self._problems:
            pytest.fail(click.unstyle("\n\n".join(map(describe, self._problems))), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, self.name
