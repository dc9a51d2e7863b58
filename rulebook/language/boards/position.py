"""What lies on a board."""

from collections.abc import Iterable

from rulebook.language.limits import spend, stored
from rulebook.language.values import BoardPosition, Fault, Value, written, wrong_kind
from rulebook.source.boards.board_keys import AMOUNT, PIECE, STACK
from rulebook.source.boards.model import BoardModel, SpaceList, SpaceName

NOTHING: dict[str, Value] = {PIECE: 0, AMOUNT: 0, STACK: ()}  # in an empty space


def empty_position(model: BoardModel) -> BoardPosition:
    position = BoardPosition(dict.fromkeys(model.named, NOTHING[model.holds]))
    position.model = model
    return position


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
    spend(len(value))
    for space in value:
        need_space(board, space)
    return value


def contents(board: BoardPosition, spaces: Value) -> Value:
    """`board[space]`; for a list of spaces, a list."""
    if isinstance(spaces, tuple):
        return tuple(map(board.__getitem__, need_spaces(board, spaces)))
    return board[need_space(board, spaces)]


def with_contents(board: BoardPosition, spaces: Value, content: Value) -> BoardPosition:
    """`board[space] = content`, for one space or for each of a list."""
    holds = board.model.holds
    if holds == STACK and not isinstance(content, tuple):
        raise Fault(wrong_kind("A stack", "a list", content).message, "add to it: `board[space] += [player]`")
    if holds == AMOUNT and type(content) is not int:
        raise wrong_kind("A space that holds a count", "a number", content)
    is_empty = content is False or content == ()
    changed = dict.fromkeys(need_spaces(board, spaces), NOTHING[holds] if is_empty else stored(content))
    return changed_at(board, changed.items())


def changed_at(board: BoardPosition, changes: Iterable[tuple[SpaceName, Value]]) -> BoardPosition:
    spend(len(board) // 4)
    after = BoardPosition(board)
    after.model = board.model
    after.update(changes)
    return after


def region_named(board: BoardPosition, name: str) -> Value:
    """`board.name`. Where each player has a part of it, `board.name[player]` is that part."""
    for region in board.model.regions:
        if region.name == name:
            return SharedRegion.of(region.spaces, region.by_seat) if region.by_seat else region.spaces
    if name in board:
        return board[name]
    known = ", ".join(region.name for region in board.model.regions)
    raise Fault(f"The board has no region `{name}`.", f"it has {known}" if known else "declare it under `regions`")


class SharedRegion(tuple[SpaceName, ...]):
    by_seat: tuple[SpaceList, ...]

    @classmethod
    def of(cls, spaces: SpaceList, by_seat: tuple[SpaceList, ...]) -> "SharedRegion":
        region = cls(spaces)
        region.by_seat = by_seat
        return region

    def part(self, seat: int) -> SpaceList:
        if seat >= len(self.by_seat):
            raise Fault(f"The region has no part for player {seat + 1}.", "add one to its `each`")
        return self.by_seat[seat]
