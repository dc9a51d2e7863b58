"""The boards and the small pieces that a game needs, to be printed at playing size."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulebook.core.positions import Position
from rulebook.core.problems import Problem
from rulebook.core.records import Record
from rulebook.document.context import Context
from rulebook.language.boards.typed_positions import opening_position, signs_of
from rulebook.language.sameness import signature
from rulebook.language.values import BoardPosition, Player, Value
from rulebook.pieces.boards.board_piece import DISC, TILE, BoardPiece
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.piece import Piece
from rulebook.source.boards.board_keys import AMOUNT, STACK
from rulebook.source.boards.model import BoardModel
from rulebook.source.components import Component

_MOST_PIECES = 1000  # of one component


class PieceSet(Record):
    position: Position
    name: str
    pieces: tuple[Piece, ...]
    width: float | None  # of each, if the game gives it


class BoardToPrint(Record):
    position: Position
    name: str
    look: BoardLook
    pitch: float | None  # if the game gives it
    copies: int
    sets: tuple[PieceSet, ...]  # they take their size from its spaces


class Cutouts(Record):
    boards: tuple[BoardToPrint, ...]
    loose: tuple[PieceSet, ...]  # tokens and tiles


def gather_cutouts(context: Context, players: int) -> Cutouts:
    """A board that is drawn on the score sheet is printed there, and not again."""
    boards, loose = [], []
    for name, stock in context.stocks.items():
        with context.problems.caught():
            if name in context.program.names.boards and not context.game.is_on_the_sheet(name):
                boards.append(_board(context, stock.source, players))
            elif stock.source.kind in ("tokens", "tiles"):
                each = stock.count(context.state)
                counts = [(context.appearances.card(name, face), each) for face in stock.faces or ("",)]
                loose.append(_set_of(context, stock.source, context.words.titled(name), counts))
    return Cutouts(tuple(boards), tuple(each for each in loose if each.pieces))


def _set_of(context: Context, component: Component, name: str, counts: Sequence[tuple[Piece, int]]) -> PieceSet:
    position, pieces = component.id.position, list[Piece]()
    for piece, count in counts:
        pieces += [piece] * min(count, _MOST_PIECES - len(pieces))
    if (wanted := sum(count for _, count in counts)) > _MOST_PIECES:
        message = f"Only {_MOST_PIECES:,} of the {wanted:,} pieces of `{component.id.value}` are printed."
        context.problems.add(Problem(message, position, "print those sheets again for the rest", "note"))
    return PieceSet(position, name, tuple(pieces), None if component.board else component.width)


def _board(context: Context, component: Component, players: int) -> BoardToPrint:
    look = context.appearances.board(context.program.names.boards[component.id.value])
    name = context.words.titled(component.id.value)
    copies = players if look.model.keys.each else 1
    sets = []
    for piece, owner, count in _pieces(look, players, _gains_pieces(context, look.model)):
        if piece.shape in (DISC, TILE):  # noughts and crosses are written
            title = piece.name or (
                context.words.plain("report_seat", seat=owner) if owner else context.words.plain("counters")
            )
            has_a_set_each = copies > 1 and not owner
            sets.append(_set_of(context, component, title, [(piece, count * (copies if has_a_set_each else 1))]))
    return BoardToPrint(
        component.id.position, name, look, component.width, copies, tuple(each for each in sets if each.pieces)
    )


def _gains_pieces(context: Context, model: BoardModel) -> bool:
    """Whether a move in an example adds to the pieces on it."""
    frames = (frame for replay in context.findings.replays.values() for frame in replay.frames if frame.rule.move)
    return model.holds != AMOUNT and any(
        len([*_standing(frame.middle[slot])]) > len([*_standing(frame.before[slot])])
        for frame in frames
        for slot in context.program.names.slots_of([model.id.value], [frame.player])
    )


def _pieces(look: BoardLook, players: int, gains: bool) -> Iterator[tuple[BoardPiece, int, int]]:
    """Each sort of piece, with its player or 0, and how many a game can need."""
    model = look.model
    seats = [Player("", seat, 0) for seat in range(min(players, len(look.seats)))]
    opening = opening_position(model, seats)
    declared = {sign.value: keys for sign, keys in model.keys.pieces}
    if model.holds == AMOUNT:
        given = next((keys.count for keys in declared.values() if keys.count), None)
        yield BoardPiece(), 0, given or sum(max(count, 0) for count in opening.values()) or len(model.spaces)
        return
    sorts = signs_of(model, seats) if declared else {str(seat.seat): seat for seat in seats}
    sorts = {sign: value for sign, value in sorts.items() if value is not None}
    standing = Counter(map(signature, _standing(opening)))
    # A game that starts with few pieces or none may fill the board. On a track, a pawn each is usual.
    is_filled = model.form != "track" and (gains or standing.total() < len(model.spaces) / 8)
    scenery = {sign for sign, keys in declared.items() if not keys.player and standing[signature(sorts.get(sign))]}
    rivals = 1 if model.keys.each else len(sorts.keys() - scenery) or 1
    share = -(-len(model.spaces) // rivals) if is_filled else 0
    for sign, value in sorts.items():
        keys = declared.get(sign)
        usual = max(0 if sign in scenery else share, standing[signature(value)]) or max(standing.values(), default=1)
        owner = (keys.player or 0) if keys else value.seat + 1
        yield look.piece(value), owner, keys.count if keys and keys.count else usual


def _standing(position: BoardPosition) -> Iterator[Value]:
    for content in filter(None, position.values()):
        yield from content if position.model.holds == STACK else (content,)
