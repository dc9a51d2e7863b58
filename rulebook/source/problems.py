"""Faults in a game, in words that its designer can act on."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from rulebook.source.positions import Position
from rulebook.source.records import Record

SEVERITIES = ("error", "warning", "note")
_MOST_NAMES_LISTED = 14


class Problem(Record):
    message: str
    position: Position
    hint: str = ""
    severity: Literal["error", "warning", "note"] = "error"  # --strict lets a note pass
    details: tuple[str, ...] = ()


class GameError(Exception):
    """Stops the work in hand, because of a fault in the game's files."""

    def __init__(self, message: str, position: Position, hint: str = "", details: Iterable[str] = ()) -> None:
        super().__init__(f"{position}: {message}")
        self.problem = Problem(message, position, hint, details=tuple(details))


class Problems:
    """Gathers faults, each once, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], Problem] = {}
        self._errors: list[Problem] = []

    @property
    def errors_met(self) -> int:
        """Counts repeats too, so that a caller can tell whether its own part went wrong."""
        return len(self._errors)

    def errors_since(self, errors_met: int) -> list[Problem]:
        return self._errors[errors_met:]

    def __iter__(self) -> Iterator[Problem]:
        def order(problem: Problem) -> tuple[int, str, int, int]:
            position = problem.position
            return SEVERITIES.index(problem.severity), position.file.name, position.line, position.column

        return iter(sorted(self._found.values(), key=order))

    def add(self, problem: Problem) -> None:
        if problem.severity == "error":
            self._errors.append(problem)
        self._found.setdefault((str(problem.position), problem.message), problem)

    def error(self, message: str, position: Position, hint: str = "") -> None:
        self.add(Problem(message, position, hint))

    def warn(self, message: str, position: Position, hint: str = "") -> None:
        self.add(Problem(message, position, hint, "warning"))

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Records a GameError raised inside, and carries on after the block."""
        try:
            yield
        except GameError as error:
            self.add(error.problem)


def closest(word: str, known: Iterable[str]) -> str | None:
    by_lower_case = {name.lower(): name for name in known}
    matches = difflib.get_close_matches(word[:80].lower(), by_lower_case, n=1, cutoff=0.7)
    matches = matches or [name for name in by_lower_case if sorted(name) == sorted(word.lower())]  # `dei` for `die`
    return by_lower_case[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a name that is not among the known ones."""
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        return f"did you mean `{match}`?"
    if otherwise or not names:
        return otherwise or "none are defined yet"
    listed = ", ".join(f"`{name}`" for name in names[:_MOST_NAMES_LISTED])
    return f"choose from {listed}" + (", …" if len(names) > _MOST_NAMES_LISTED else "")
