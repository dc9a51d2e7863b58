"""The words for what the pieces on a board make: lines, groups, chains and flanks."""

from collections.abc import Callable

from rulebook.language.boards.position import need_board, need_space, need_spaces
from rulebook.language.boards.ways import shortest_route
from rulebook.language.limits import OPERATION, spend, weighed
from rulebook.language.lists import need_number
from rulebook.language.values import BoardPosition, Fault, Player, Value
from rulebook.source.boards.board_keys import PIECE, STACK
from rulebook.source.boards.model import SpaceList, SpaceName


def _is_like(content: Value, piece: Value) -> bool:
    """A piece that is `[owner, kind]` answers to either alone."""
    return bool(content == piece or (type(content) is tuple and piece in content))


def _test_for(board: BoardPosition, piece: Value) -> Callable[[SpaceName], bool]:
    """Whether a space has such a piece, anywhere in its stack."""
    weighed(piece)
    if not piece:
        return lambda space: not board[space]
    if board.model.holds == STACK:
        return lambda space: any(_is_like(each, piece) for each in weighed(board[space]))
    return lambda space: (content := board[space]) == piece or (type(content) is tuple and piece in content)


def empty(board: Value, among: Value = None) -> SpaceList:
    """The empty spaces, of the whole board or of a list."""
    spend(len(need_board("empty", board)))
    if among is None:
        return tuple([space for space, content in board.items() if not content])
    return tuple([space for space in need_spaces(board, among) if not board[space]])


def spaces(board: Value, piece: Value = None) -> SpaceList:
    """The spaces that have such a piece; or, with no piece named, every space."""
    spend(4 * len(need_board("spaces", board)))
    return tuple(board if piece is None else filter(_test_for(board, piece), board))


def pieces_counted(board: BoardPosition, piece: Value) -> int:
    if board.model.holds != STACK or not piece:
        return len(spaces(board, piece))
    return sum(_is_like(each, piece) for stack in weighed(board).values() for each in stack)


def straight_lines(board: Value, length: Value, through: Value = None) -> tuple[SpaceList, ...]:
    model = need_board("lines", board).model
    if need_number("lines", length) < 2:
        raise Fault(f"A line cannot be {length} long.", "give a length of 2 or more")
    found = model.lines(min(length, len(board) + 1))[None if through is None else need_space(board, through)]
    spend(len(found) * 4)
    return found


def in_a_row(board: Value, piece: Value, length: Value, through: Value = None) -> SpaceList:
    """The spaces of every straight line of so many such pieces, or only of those through one space."""
    has = _test_for(need_board("in_a_row", board), piece)
    full = [line for line in straight_lines(board, length, through) if all(map(has, line))]
    return tuple(dict.fromkeys(space for line in full for space in line))


def group(board: Value, space: Value) -> SpaceList:
    """A space, and all that are joined to it through spaces that hold the same."""
    near, content = need_board("group", board).model.neighbours, board[need_space(board, space)]
    found, seen = [space], {space}
    for each in found:
        for other in near[each]:
            if other not in seen and board[other] == content:
                seen.add(other)
                found.append(other)
    spend(len(found) * OPERATION)
    return tuple(sorted(found, key=board.model.places.__getitem__))


def groups(board: Value, piece: Value) -> tuple[SpaceList, ...]:
    """Each group of such pieces."""
    found: list[SpaceList] = []
    seen: set[SpaceName] = set()
    for space in spaces(need_board("groups", board), piece):
        if space not in seen:
            found.append(group(board, space))
            seen.update(found[-1])
    return tuple(found)


def chain(board: Value, piece: Value, starts: Value, ends: Value) -> SpaceList:
    """The shortest chain of such pieces that joins two spaces or regions; empty if there is none."""
    return shortest_route(need_board("chain", board), starts, ends, _test_for(board, piece))


def flanked(board: Value, space: Value, piece: Value) -> SpaceList:
    """The other pieces that lie in an unbroken line between a space and such a piece."""
    if need_board("flanked", board).model.holds != PIECE:
        raise Fault("`flanked` needs a board whose spaces each hold a piece.", "give the board `holds: piece`")
    found: SpaceList = ()
    by_owner = type(piece) is Player
    spend(4 * OPERATION)
    for line in board.model.rays[need_space(board, space)]:
        for place, other in enumerate(line):
            if not (content := board[other]):
                break
            if content is piece or ((type(content) is tuple or not by_owner) and _is_like(content, piece)):
                found += line[:place]
                break
    return found


def flanking(board: Value, piece: Value) -> SpaceList:
    """The empty spaces from which such a piece would flank another."""
    return tuple(space for space in empty(board) if flanked(board, space, piece))
