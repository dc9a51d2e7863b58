"""What a picture shows, with no word of how it is drawn."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from rulebook.source.positions import Position

Cell = tuple[int, int]  # row and column, from 1


@dataclass(frozen=True)
class Art:
    path: Path
    position: Position


@dataclass(frozen=True)
class Die:
    face: int | str
    marked: bool = False
    pips: bool = True


@dataclass(frozen=True)
class Card:
    face: int | str
    name: str = ""
    art: Art | None = None
    color: str | None = None


@dataclass(frozen=True)
class Dice:
    dice: tuple[Die, ...]
    label: str = ""
    slots: int = 0  # empty outlines make the row up to this many


@dataclass(frozen=True)
class SpareDice:
    """Dice that are not rolled yet, and so show no face in particular."""

    count: int
    label: str = ""


@dataclass(frozen=True)
class Cards:
    cards: tuple[Card, ...]
    label: str = ""
    marked: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Grid:
    rows: tuple[tuple[Card, ...], ...]
    label: str = ""
    dice_on: frozenset[Cell] = frozenset()
    marked: frozenset[Cell] = frozenset()
    gone: frozenset[Cell] = frozenset()  # a line that has left, with arrows where cards slide into it
    owner: str = ""
    height: int = 0  # rows to leave room for, so that before and after stand level


@dataclass(frozen=True)
class Counter:
    value: str
    label: str = ""


@dataclass(frozen=True)
class Stack:
    scenes: tuple[Scene, ...]
    label: str = ""


@dataclass(frozen=True)
class Row:
    scenes: tuple[Scene, ...]
    arrows: bool = False


Scene = Art | Dice | SpareDice | Cards | Grid | Counter | Stack | Row
