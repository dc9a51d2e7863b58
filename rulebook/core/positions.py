"""Places in a file, and text that remembers where it was written."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from msgspec.structs import astuple

from rulebook.core.records import Record


@dataclass(frozen=True, eq=False)
class SourceFile:
    name: str
    lines: tuple[str, ...] = field(default=(), repr=False)
    translates: str = ""  # for a catalogue, the name of the file that this part of it stands in for

    @property
    def original(self) -> str:
        """The name that decides how its text is read, and where the paths in it start."""
        return self.translates or self.name


class Position(Record):
    """Lines and columns count from 1."""

    file: SourceFile
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}:{self.column}"

    @property
    def source_line(self) -> str:
        return self.file.lines[self.line - 1] if self.line <= len(self.file.lines) else ""

    def onwards(self) -> Iterator[tuple[str, int, int]]:
        """Each character from here to the end of the file, with its line and column."""
        start = self.column - 1
        for index in range(self.line - 1, len(self.file.lines)):
            for column, character in enumerate(self.file.lines[index][start:], start + 1):
                yield character, index + 1, column
            start = 0

    def find(self, character: str, within: int = 4000) -> Position:
        """Where the character next stands; here, if it is not near."""
        for found, line, column in islice(self.onwards(), within):
            if found == character:
                return Position(self.file, line, column)
        return self


class Located(Record, dict=True):
    """A record that is still the same when it moves in its file, so that work done on it stays good."""

    position: Position

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and astuple(self)[1:] == astuple(other)[1:]

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return hash(astuple(self)[1:])


class Text(Record, dict=True):
    """A string from a file. Its position is that of its first character, inside any quotes or block header."""

    value: str
    position: Position

    def at(self, offset: int) -> Position:
        """The position in the file of `value[offset]`."""
        if offset <= 0 or not self.value:
            return self.position
        return Position(self.position.file, *self._places[min(offset, len(self.value) - 1)])

    def part(self, start: int, end: int) -> Text:
        raw = self.value[start:end]
        return Text(raw.strip(), self.at(start + len(raw) - len(raw.lstrip())))

    @cached_property
    def _places(self) -> list[tuple[int, int]]:
        return list(self._align())

    def _align(self) -> Iterator[tuple[int, int]]:
        # YAML refolds white space and drops escapes, but keeps every other character in its order.
        line, column = self.position.line, self.position.column
        if self.position.source_line.startswith(self.value, column - 1):
            yield from ((line, column + offset) for offset in range(len(self.value)))
            return
        written = self.position.onwards()
        place = (self.position.line, self.position.column)
        for character in self.value:
            if not character.isspace():
                place = next(((line, column) for found, line, column in written if found == character), place)
            yield place


class Prose(Text):
    """Words for the reader, which a translation replaces."""
