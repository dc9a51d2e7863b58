"""What lies on a board."""

from rulebook.language.limits import OPERATION, spend, stored
from rulebook.language.values import BoardPosition, Fault, Map, Player, Value, written, wrong_kind
from rulebook.source.boards.board_keys import AMOUNT, PIECE, STACK
from rulebook.source.boards.model import BoardModel, RegionSpaces, SpaceList, SpaceName

NOTHING: dict[str, Value] = {PIECE: 0, AMOUNT: 0, STACK: ()}  # in an empty space
_MOST_IN_A_SPACE = 300
CALL = 3 * OPERATION  # what a word costs before it has looked at any space


def empty_position(model: BoardModel) -> BoardPosition:
    return BoardPosition.of(model, dict.fromkeys(model.named, NOTHING[model.holds]))


def as_board(value: Value) -> BoardPosition:
    if type(value) is not BoardPosition:
        hint = "set its spaces, as in `board[spaces(board)] = 0`; the opening position goes under its `start`"
        raise Fault(f"A board cannot be set to {written(value)}.", hint)
    return value


def need_board(word: str, value: Value) -> BoardPosition:
    if type(value) is not BoardPosition:
        raise Fault(wrong_kind(f"`{word}`", "a board", value).message, f"name the board first: `{word}(board, …)`")
    return value


def need_space(board: BoardPosition, value: Value) -> SpaceName:
    if type(value) not in (str, int) or value not in board:
        spaces = board.model.spaces
        hint = f"its spaces run from {spaces[0].name} to {spaces[-1].name}"
        if value == 0:
            hint = "0 means off the board, so test for that first"
        raise Fault(f"The board has no space {written(value)}.", hint)
    return value  # type: ignore[no-any-return]


def need_spaces(board: BoardPosition, value: Value) -> SpaceList:
    """One space, or a list of them."""
    if not isinstance(value, tuple):
        return (need_space(board, value),)
    spend(2 * len(value) + CALL)
    for space in value:
        if type(space) is not str or space not in board:
            need_space(board, space)
    return value


def set_of(board: BoardPosition, spaces: Value) -> int:
    """One space, or a list of them, as a set. A 0, which is off the board, is left out."""
    if type(spaces) is RegionSpaces and spaces.sets is board.model.sets:
        return spaces.bits
    bits, found = board.model.sets.bits, 0
    if not isinstance(spaces, tuple):
        spaces = (spaces,)
    spend(len(spaces))
    for space in spaces:
        if type(space) is str and space in bits:
            found |= bits[space]
        elif space != 0:
            found |= bits[need_space(board, space)]
    return found


def index_of_contents(board: BoardPosition) -> dict[Value, int]:
    if board.index is None:
        index: dict[Value, int] = {}
        for content, bit in zip(board.values(), board.model.sets.bits.values(), strict=True):
            index[content] = index.get(content, 0) | bit
        board.index = index
    return board.index


def contents(board: BoardPosition, spaces: Value) -> Value:
    """`board[space]`; for a list of spaces, a list."""
    if isinstance(spaces, tuple):
        return tuple(map(board.__getitem__, need_spaces(board, spaces)))
    return board[need_space(board, spaces)]


def _fit_for(holds: str, content: Value) -> Value:
    if not content and isinstance(content, (int, tuple)):
        return NOTHING[holds]
    if holds == STACK and not isinstance(content, tuple):
        raise Fault(wrong_kind("A stack", "a list", content).message, "add to it: `board[space] += [player]`")
    if holds == AMOUNT and type(content) is not int:
        raise wrong_kind("A space that holds a count", "a number", content)
    if _items_in(stored(content)) > _MOST_IN_A_SPACE:
        message = f"A space holds more than the limit of {_MOST_IN_A_SPACE} items."
        raise Fault(message, "for many alike, give the board `holds: count`")
    return content or NOTHING[holds]


def with_contents(board: BoardPosition, spaces: Value, content: Value) -> BoardPosition:
    """`board[space] = content`, for one space or for each of a list."""
    if type(content) is not Player or board.model.holds != PIECE:
        content = _fit_for(board.model.holds, content)
    spaces = (spaces,) if type(spaces) is str and spaces in board else need_spaces(board, spaces)
    spend(len(board) // 4 + 4 * len(spaces))
    after = BoardPosition.of(board.model, board)
    index, bits = index_of_contents(board).copy(), board.model.sets.bits
    for space in spaces:
        old, bit = after[space], bits[space]
        if rest := index[old] ^ bit:
            index[old] = rest
        else:
            del index[old]
        after[space], index[content] = content, index.get(content, 0) | bit
    after.index = index
    return after


def _items_in(content: Value) -> int:
    """A board is stored unmeasured, so each space is kept small."""
    if type(content) is BoardPosition:
        raise Fault("A space cannot hold a board.", "put a piece, a list or a number there")
    if not isinstance(content, (tuple, Map)):
        return 0
    return len(content) + sum(map(_items_in, content if isinstance(content, tuple) else content.items()))


def region_named(board: BoardPosition, name: str) -> Value:
    """`board.name`. Where each player has a part of it, `board.name[player]` is that part."""
    regions = board.model.spaces_of_regions
    if name not in regions:
        hint = f"it has {', '.join(regions)}" if regions else "declare it under `regions`"
        raise Fault(f"The board has no region `{name}`.", hint)
    return regions[name]


def part_of(region: RegionSpaces, player: Player) -> SpaceList:
    if player.seat >= len(region.by_seat):
        raise Fault(f"The region has no part for player {player.seat + 1}.", "list the parts by seat, under its `each`")
    return region.by_seat[player.seat]
