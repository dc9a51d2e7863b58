"""How a board, its spaces and its pieces look: what the game says, and a default for all that it leaves out."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property
from itertools import combinations, cycle

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.drawing.artwork import Art
from rulebook.drawing.color import contrast
from rulebook.language.boards.typed_positions import opening_position
from rulebook.language.literals import literal
from rulebook.language.sameness import signature
from rulebook.language.values import Player, Value
from rulebook.pieces.boards.board_piece import CROSS, CROWN, DISC, EMBLEMS, RING, TILE, BoardPiece
from rulebook.pieces.color_names import IVORY, NAMED_COLORS, color_in
from rulebook.pieces.faces import face_of
from rulebook.source.boards.board_keys import PieceKeys
from rulebook.source.boards.model import BoardModel, SpaceName
from rulebook.source.boards.reading import spaces_listed
from rulebook.source.components import Component

_TWO_SIDES = ("black", "white")
_PAWNS = ("red", "blue", "yellow", "green", "purple", "orange", "white", "black")
_PEN_SHAPES = {"cross": CROSS, "x": CROSS, "nought": RING, "o": RING, "circle": RING}
_PENS = {CROSS: "#262338", RING: "#1F5FB0"}  # not red, since a red cross is a move that is not allowed
_TINTS = ("#F3D27A", "#A9CFEA", "#E9A9A0", "#B5D9A3", "#CDB8E4")  # for regions that have a label and no colour
_REGION_EMBLEMS = ("diamond", "bar", "star", "square", "triangle")
_MANY_KINDS, _MANY_PIECES = 4, 6
_CLEAR_IN_GREY = 2.6  # the contrast at which two sides need no emblems


class SpaceLook(Record):
    label: str = ""
    color: str | None = None
    art: Art | None = None
    emblem: str = ""  # of a region in the legend, which colour alone would not tell


class BoardLook(Record, dict=True):
    model: BoardModel
    spaces: tuple[tuple[SpaceName, SpaceLook], ...]
    seats: tuple[BoardPiece, ...]  # each player's plain piece
    kinds: tuple[tuple[tuple[int, Hashable], BoardPiece], ...]  # by player, or 0, and the signature of the kind
    legend: tuple[tuple[str, str, str], ...]  # the label, colour and emblem of each region that has a label
    color: str | None
    art: Art | None  # only if the spaces lie on it
    is_placed: bool  # the game says where spaces lie
    names: str  # of its spaces, here so that the fonts are checked for them

    @cached_property
    def of_space(self) -> dict[SpaceName, SpaceLook]:
        return dict.fromkeys(self.model.named, SpaceLook()) | dict(self.spaces)

    @property
    def is_written_on(self) -> bool:
        return all(piece.shape != DISC for piece in self.seats[:2])

    @cached_property
    def is_chequered(self) -> bool:
        """If the pieces start on squares of one colour, as in draughts, or each side has many kinds, as in chess."""
        start = opening_position(self.model, [Player("", seat, 0) for seat in range(len(self.seats))])
        colors = [(space.x + space.y) % 2 for space in self.model.spaces if start[space.name]]
        kinds = sum(player == 1 for (player, _), _ in self.kinds)
        return kinds >= _MANY_KINDS or (len(colors) >= _MANY_PIECES and len(set(colors)) == 1)

    def piece(self, value: Value) -> BoardPiece:
        """A value is a player, a kind, or a list of the two."""
        owner, kind = owner_of(value), kind_of(value)
        plain = self.seats[owner.seat % len(self.seats)] if owner else BoardPiece()
        if kind is None:
            has_initial = owner and not plain.name and self.model.form == "track"
            return replace(plain, letter=str(owner)[:1]) if has_initial else plain
        known, word = dict(self.kinds), str(face_of(kind))
        if found := known.get((owner.seat + 1 if owner else 0, signature(kind))):
            return found
        color = plain.color if owner else color_in(word) or IVORY
        letter = word if type(kind) is int else "" if word in NAMED_COLORS else word[:1].upper()
        return BoardPiece("" if owner else word, color, DISC if owner or not letter else TILE, plain.emblem, letter)


def owner_of(value: Value) -> Player | None:
    parts = value if isinstance(value, tuple) else (value,)
    return next((part for part in parts if isinstance(part, Player)), None)


def kind_of(value: Value) -> Value:
    """None for a piece that only has an owner."""
    parts = tuple(part for part in (value if isinstance(value, tuple) else (value,)) if not isinstance(part, Player))
    return parts if len(parts) > 1 else next(iter(parts), None)


def board_look(
    component: Component,
    model: BoardModel,
    most_players: int | None,
    plain: Callable[[Text | None], str],
    art: Callable[[Text | None], Art | None],
) -> BoardLook:
    regions, legend = {region.name: region for region in model.regions}, list[tuple[str, str, str]]()
    spaces: dict[SpaceName, SpaceLook] = {}
    for place, (name, keys) in enumerate(item for item in model.keys.regions if item[1].color or item[1].label):
        color = keys.color or _TINTS[place % len(_TINTS)]
        emblem = _REGION_EMBLEMS[len(legend) % len(_REGION_EMBLEMS)] if keys.label else ""
        spaces |= dict.fromkeys(regions[name.value].spaces, SpaceLook(color=color, emblem=emblem))
        legend += [(plain(keys.label), color, emblem)] if keys.label else []
    placed = set()
    for names, own in model.keys.spaces:
        label, picture = plain(own.label), art(own.art)
        for space in spaces_listed([names], model.spaces, regions):
            earlier = spaces.get(space, SpaceLook())
            spaces[space] = SpaceLook(
                label or earlier.label, own.color or earlier.color, picture or earlier.art, earlier.emblem
            )
            placed |= {space} if own.at else set()
    seats, kinds = _pieces(model, min(most_players or len(_PAWNS), len(_PAWNS)), plain, art)
    ground = art(component.art) if len(placed) == len(model.spaces) else None
    printed = " ".join(str(space.name) for space in model.spaces if not space.column and not ground)
    return BoardLook(
        model, (*spaces.items(),), seats, kinds, (*legend,), component.color, ground, bool(placed), printed
    )


def _pieces(
    model: BoardModel, most_players: int, plain: Callable[[Text | None], str], art: Callable[[Text | None], Art | None]
) -> tuple[tuple[BoardPiece, ...], tuple[tuple[tuple[int, Hashable], BoardPiece], ...]]:
    def described(keys: PieceKeys, color: str) -> BoardPiece:
        name = plain(keys.name)
        shape = _PEN_SHAPES.get(name.lower().rpartition(" ")[2], DISC)
        return BoardPiece(name, keys.color or color_in(name) or _PENS.get(shape, color), shape, art=art(keys.art))

    written, seats = [keys for _, keys in model.keys.pieces], list[BoardPiece]()
    has_edges = model.form == "hexes" and any(region.by_seat for region in model.regions)
    usual = _TWO_SIDES if most_players == len(_TWO_SIDES) and model.form != "track" and not has_edges else _PAWNS
    taken = {described(keys, "").color for keys in written}
    free = [color for name in dict.fromkeys((*usual, *_PAWNS)) if (color := NAMED_COLORS[name]) not in taken] or [IVORY]
    for seat in range(1, max(most_players, 2) + 1):
        own = sorted((keys for keys in written if keys.player == seat), key=lambda keys: keys.kind is not None)
        piece = described(own[0] if own else PieceKeys(), free[0])
        free = [*free[1:], free[0]] if piece.color == free[0] else free
        seats.append(BoardPiece(color=piece.color) if own and own[0].kind else piece)
    if has_edges or any(contrast(one.color, other.color) < _CLEAR_IN_GREY for one, other in combinations(seats, 2)):
        seats = [replace(piece, emblem=[*EMBLEMS][seat % len(EMBLEMS)]) for seat, piece in enumerate(seats)]
    kinds, tints = [], cycle(_TINTS[1:])
    for sign, keys in model.keys.pieces:
        with suppress(GameError):  # the board has reported it
            if keys.kind:
                kind, side = literal(keys.kind), seats[(keys.player - 1) % len(seats)] if keys.player else BoardPiece()
                piece = described(keys, side.color if keys.player else color_in(str(kind)) or next(tints))
                is_neutral = not keys.player and piece.shape == DISC and not color_in(f"{kind} {piece.name}")
                piece = replace(piece, shape=TILE) if is_neutral else piece
                piece = replace(piece, name=piece.name or ("" if keys.player else str(face_of(kind))))
                kinds.append(((keys.player or 0, signature(kind)), _told_apart(piece, kind, sign.value, side, written)))
    return tuple(seats), tuple(kinds)


def _told_apart(piece: BoardPiece, kind: Value, sign: str, side: BoardPiece, others: list[PieceKeys]) -> BoardPiece:
    """Where there are only men and kings, a man is plain."""
    if color_in(str(kind)) and len(others) <= 2:
        return piece
    if kind == "king":
        return replace(piece, emblem=CROWN)
    if kind in ("man", "pawn") and len({str(literal(keys.kind)) for keys in others if keys.kind}) <= 2:
        return replace(piece, emblem=side.emblem)
    return replace(piece, emblem=side.emblem, letter=str(kind) if type(kind) is int else sign.upper())
