"""What a picture shows, with no word of how it is drawn."""

from __future__ import annotations

from pathlib import Path

from rulebook.core.positions import Located, Text
from rulebook.core.records import Record
from rulebook.source.files import file_inside

Cell = tuple[int, int]  # row and column, from 1


class Art(Located):
    path: Path
    version: tuple[int, int]  # of the file, so that a picture that is saved again is another picture

    @classmethod
    def named(cls, name: Text, folder: Path) -> Art:
        path = file_inside(folder, name)
        status = path.stat()
        return cls(name.position, path, (status.st_mtime_ns, status.st_size))


class Die(Record):
    face: int | str
    marked: bool = False
    pips: bool = True
    color: str | None = None
    symbol: str = ""  # printed in place of its face
    art: Art | None = None


class Card(Record):
    """Any flat piece: one of the `cards`, `tiles` or `tokens`."""

    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None
    kind: str = "cards"
    symbol: str = ""  # printed in place of its face
    rank: str = ""
    suit: str = ""  # ♠, ♥, ♦ or ♣, for a playing card
    face_down: bool = False

    @property
    def text(self) -> str:
        return self.symbol or str(self.face)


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
    boxed: bool = False


class Pile(Record):
    top: Card | None
    count: int
    label: str = ""
    marked: bool = False


class Track(Record):
    spaces: tuple[str, ...]
    markers: tuple[tuple[str, int], ...]  # each name with its space; -1 is before the first
    label: str = ""
    marked: frozenset[int] = frozenset()


class Sheet(Record):
    rows: tuple[tuple[str, str], ...]  # each name with what is written beside it
    label: str = ""
    marked: frozenset[int] = frozenset()
    has_total: bool = False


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


Scene = Art | Dice | SpareDice | Cards | Pile | Track | Sheet | Grid | Counter | Stack | Row
