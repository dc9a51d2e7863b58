"""The kinds of part that a `view` can have. A new kind is a folder, and a line here."""

from rulebook.pieces.boards.kind import BoardKind
from rulebook.pieces.cards.pile import PileKind
from rulebook.pieces.cards.row import CardsKind
from rulebook.pieces.counters.kind import CounterKind
from rulebook.pieces.dice.kind import DiceKind, SpareDiceKind
from rulebook.pieces.grids.kind import GridKind
from rulebook.pieces.part_kind import PartKind
from rulebook.pieces.sheets.kind import SheetKind
from rulebook.pieces.sheets.own_kind import PlayerSheetKind
from rulebook.pieces.tables.kinds import HandKind, TableKind, TrickKind
from rulebook.pieces.tiles.kind import TilesKind
from rulebook.pieces.tokens.kind import TokensKind
from rulebook.pieces.tracks.kind import TrackKind
from rulebook.source.view import PartKeys

KINDS: list[type[PartKind]] = [
    DiceKind,
    SpareDiceKind,
    CardsKind,
    PileKind,
    TilesKind,
    TokensKind,
    GridKind,
    BoardKind,
    TrackKind,
    SheetKind,
    PlayerSheetKind,
    CounterKind,
    TableKind,
    HandKind,
    TrickKind,
]


def part_keys() -> list[PartKeys]:
    return [kind.keys for kind in KINDS]


def kind_named(name: str) -> type[PartKind]:
    return next(kind for kind in KINDS if kind.keys.name == name)
