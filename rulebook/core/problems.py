"""Faults in a game, in words that its designer can act on."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Literal

from msgspec.structs import replace

from rulebook.core.declarations import Declarations
from rulebook.core.positions import Position
from rulebook.core.records import Record

SEVERITIES = ("error", "warning", "note")
ANY_KIND = "any"  # the kind of a name that may refer to a chapter, a rule, an example or a table
_MOST_NAMES_LISTED, _MOST_PLACES_LISTED = 14, 50


class NameHint(str):
    """A hint that records which name was unknown, so that all errors about that name can be reported as one."""

    word: str
    known: tuple[str, ...]
    kind: str  # errors are merged if they have the same word and kind; with no kind, their messages must match
    source: str = ""  # something that may declare the name, if it could only be read


class Problem(Record):
    message: str
    position: Position
    hint: str = ""
    severity: Literal["error", "warning", "note"] = "error"  # --strict lets a note pass
    details: tuple[str, ...] = ()


class GameError(Exception):
    """A fault in the game's files that stops the current piece of work. `Problems.caught` records it."""

    def __init__(self, message: str, position: Position, hint: str = "", details: Iterable[str] = ()) -> None:
        super().__init__(f"{position}: {message}")
        self.problem = Problem(message, position, hint, details=tuple(details))


class Problems:
    """Gathers faults, so that one run reports them all. Iterating gives each mistake once, whatever it led to."""

    def __init__(self) -> None:
        self.declarations = Declarations()
        self._unread: dict[str, Problem] = {}  # declarations that could not be read, by name
        self._found: dict[tuple[str, str], Problem] = {}
        self._errors: list[Problem] = []

    @property
    def errors_met(self) -> int:
        """Includes repeats, so a caller can compare it before and after some work to see whether that failed."""
        return len(self._errors)

    def errors_since(self, errors_met: int) -> list[Problem]:
        return self._errors[errors_met:]

    def __iter__(self) -> Iterator[Problem]:
        def order(problem: Problem) -> tuple[int, str, int, int]:
            return SEVERITIES.index(problem.severity), *_place(problem.position)

        return iter(sorted(self._mistakes(), key=order))

    def add(self, problem: Problem) -> None:
        if problem.severity == "error":
            self._errors.append(problem)
        self._found.setdefault(_key(problem), problem)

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

    def unread(self, name: str, problem: Problem) -> None:
        """Records that the declaration of `name` could not be read. Errors that `name` is unknown are then hidden."""
        self.add(problem)
        self._unread.setdefault(name, problem)

    def blame(self, cause: Problem, effects: Iterable[Problem]) -> None:
        """Lists `effects` as details of their likely cause, not as errors of their own. The cause becomes an error."""
        told = [found for effect in effects if (found := self._found.pop(_key(effect), None))]
        details = _listed([f"It may be why {effect.position} fails: {effect.message}" for effect in told])
        self._found[_key(cause)] = replace(cause, severity="error", details=(*cause.details, *details))

    def _mistakes(self) -> Iterator[Problem]:
        """Every problem, with the errors about one unknown name merged into the first of them."""
        names: dict[str, dict[str, list[Problem]]] = {}  # the errors about each word, by kind
        for problem in self._found.values():
            if problem.severity != "error" or not isinstance(hint := problem.hint, NameHint):
                yield problem
            elif self._unread.get(hint.word, self._unread.get(hint.source, problem)) == problem:
                kinds = names.setdefault(hint.word, {})
                kind = hint.kind or problem.message.rpartition(": ")[2]  # without "In the rule `x`: "
                kinds.setdefault(next(iter(kinds), kind) if kind == ANY_KIND else kind, []).append(problem)
        times_written = cache(self.declarations.times_written)
        for word, kinds in names.items():
            for first, *others in kinds.values():
                places = sorted({_place(error.position) for error in others} - {_place(first.position)})
                uses = _listed([f"`{word}` is also used at {file}:{line}:{column}." for file, line, column in places])
                hint = self._at_declaration(word, [first, *others], times_written) or str(first.hint)
                yield replace(first, hint=hint, details=(*first.details, *uses))

    def _at_declaration(self, word: str, errors: list[Problem], times_written: Callable[[], Counter[str]]) -> str:
        """A hint that the typo may be in the declaration, or "" if that is unlikely.

        It is likely if a similar declared name is never used, or if several places use the unknown spelling.
        """
        known = {name for error in errors if isinstance(error.hint, NameHint) for name in error.hint.known}
        declared = self.declarations.among(known - {word})
        meant = closest(word, (name for name in declared if times_written()[name] == 1))
        if meant := meant or (closest(word, declared) if len(errors) > 1 else None):
            return f"did you mean `{meant}`? If it is misspelt where it is declared, correct it at {declared[meant]}"
        return ""


def _key(problem: Problem) -> tuple[str, str]:
    return str(problem.position), problem.message


def _place(position: Position) -> tuple[str, int, int]:
    return position.file.name, position.line, position.column


def _listed(lines: list[str]) -> tuple[str, ...]:
    more = len(lines) - _MOST_PLACES_LISTED
    return (*lines[:_MOST_PLACES_LISTED], f"And {more:,} more.") if more > 0 else tuple(lines)


def closest(word: str, known: Iterable[str]) -> str | None:
    by_lower_case = {name.lower(): name for name in known}
    matches = difflib.get_close_matches(word[:80].lower(), by_lower_case, n=1, cutoff=0.7)
    matches = matches or [name for name in by_lower_case if sorted(name) == sorted(word.lower())]  # `dei` for `die`
    return by_lower_case[matches[0]] if matches else None


def suggest(word: str, known: Iterable[str], otherwise: str = "", *, kind: str = "", instead: str = "") -> NameHint:
    """A hint for a name that the game does not declare.

    Its text is `instead` if that is given, or else the closest known name, or else `otherwise`, or a list of names.
    """
    names = tuple(known)
    hint = NameHint(instead or spelling_hint(word, names, otherwise))
    hint.word, hint.known, hint.kind = word, names, kind
    return hint


def spelling_hint(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a word of the format itself, such as a key. Unlike with `suggest`, its errors are never merged."""
    names = list(dict.fromkeys(known))
    if match := closest(word, names):
        return f"did you mean `{match}`?"
    if otherwise or not names:
        return otherwise or "none are defined yet"
    listed = ", ".join(f"`{name}`" for name in names[:_MOST_NAMES_LISTED])
    return f"choose from {listed}" + (", …" if len(names) > _MOST_NAMES_LISTED else "")
