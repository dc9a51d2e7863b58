"""The tests that the pytest plugin collects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click
import pytest

from rulebook.cli.line_escaping import escaped
from rulebook.cli.pipeline import CheckedGame, Options, check
from rulebook.cli.pytest_discovery import games_in
from rulebook.cli.reports import describe
from rulebook.core.problems import Problem

_FOLDERS = pytest.StashKey[dict[Path, dict[Path, list[Path]]]]()
_CHECKED = pytest.StashKey[
    dict[Path, tuple[CheckedGame, Path]]
]()  # with the file that gets its "(rules and book)" test


def games_of(path: Path, config: pytest.Config) -> list[Path]:
    """The games that a file belongs to: its folder, itself, both or neither."""
    folders = config.stash.setdefault(_FOLDERS, {})
    if path.parent not in folders:
        folders[path.parent] = games_in(path.parent)
    return [game for game, files in folders[path.parent].items() if path in files]


def _shown(path: Path, root: Path) -> Path:
    """The path with its names escaped, since pytest prints it unchanged."""
    start = root if path.is_relative_to(root) else Path(path.anchor)
    return start.joinpath(*map(escaped, path.relative_to(start).parts))


class GameFile(pytest.File):
    def __init__(self, *, games: Sequence[Path], path: Path, parent: pytest.Collector, **arguments: Any) -> None:
        super().__init__(path=_shown(path, parent.config.rootpath), parent=parent, **arguments)
        self.path, self._games = path, games

    def collect(self) -> Iterator[pytest.Item]:
        for game in self._games:
            yield from self._tests_of(game, "" if game == self._games[0] else " (this file alone)")

    def _tests_of(self, game: Path, suffix: str) -> Iterator[pytest.Item]:
        checked = self.config.stash.setdefault(_CHECKED, {})
        if game not in checked:
            checked[game] = check(game, Options(strict=self.config.getoption("rulebook_strict"))), self.path
        result, first_file = checked[game]
        errors = [problem for problem in result.problems if problem.severity == "error"]
        for name, replay in result.replays.items():
            position = replay.example.id.position
            if Path(position.file.name).name == self.path.name:
                problems = [] if replay.ok else replay.errors or errors
                yield Check.from_parent(self, name=escaped(name + suffix), problems=problems, line=position.line)
        if self.path == first_file:
            told = {error.position for replay in result.replays.values() if not replay.ok for error in replay.errors}
            others = [error for error in errors if error.position not in told]
            yield Check.from_parent(self, name="(rules and book)" + suffix, problems=others, line=1)


class Check(pytest.Item):
    def __init__(self, *, problems: Sequence[Problem], line: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._problems, self._line = problems, line

    def runtest(self) -> None:
        if self._problems:
            pytest.fail(click.unstyle("\n\n".join(map(describe, self._problems))), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return _shown(self.path, self.config.rootpath), self._line - 1, self.name
