"""What a picture shows, with no word of how it is drawn."""

from __future__ import annotations

from dataclasses import field
from pathlib import Path

from rulebook.source.files import file_inside
from rulebook.source.positions import Position, Text
from rulebook.source.records import Record

Cell = tuple[int, int]  # row and column, from 1


class Art(Record):
    path: Path
    version: tuple[int, int]  # of the file, so that a picture that is saved again is another picture
    position: Position = field(compare=False)

    @classmethod
    def named(cls, name: Text, folder: Path) -> Art:
        path = file_inside(folder, name)
        status = path.stat()
        return cls(path, (status.st_mtime_ns, status.st_size), name.position)


class Die(Record):
    face: int | str
    marked: bool = False
    pips: bool = True


class Card(Record):
    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None


class Dice(Record):
    dice: tuple[Die, ...]
    label: str = ""
    slots: int = 0  # empty outlines make the row up to this many


class SpareDice(Record):
    """Dice that are not rolled yet, and so show no face in particular."""

    count: int
    label: str = ""


class Cards(Record):
    cards: tuple[Card, ...]
    label: str = ""
    marked: frozenset[int] = frozenset()


class Grid(Record):
    rows: tuple[tuple[Card, ...], ...]
    label: str = ""
    dice_on: frozenset[Cell] = frozenset()
    marked: frozenset[Cell] = frozenset()
    gone: frozenset[Cell] = frozenset()  # a line that has left, with arrows where cards slide into it
    owner: str = ""
    height: int = 0  # rows to leave room for, so that before and after stand level


class Counter(Record):
    value: str
    label: str = ""


class Stack(Record):
    scenes: tuple[Scene, ...]
    label: str = ""


class Row(Record):
    scenes: tuple[Scene, ...]
    arrows: bool = False


Scene = Art | Dice | SpareDice | Cards | Grid | Counter | Stack | Row
