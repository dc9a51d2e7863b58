"""The words for what the pieces on a board make: lines, groups, chains and flanks."""

from rulebook.language.boards.position import (
    CALL,
    NOTHING,
    index_of_contents,
    need_board,
    need_space,
    need_spaces,
    set_of,
)
from rulebook.language.boards.ways import SHIFT, shortest_route
from rulebook.language.limits import spend, weighed
from rulebook.language.lists import need_number
from rulebook.language.values import BoardPosition, Fault, Player, Unrepeated, Value
from rulebook.source.boards.board_keys import PIECE, STACK
from rulebook.source.boards.model import LONGEST_SIDE, SpaceList, SpaceName


def _is_like(content: Value, piece: Value) -> bool:
    """A piece that is `[owner, kind]` answers to either alone."""
    return bool(content == piece or (isinstance(content, tuple) and piece in content))


def _having(board: BoardPosition, piece: Value) -> int:
    """The set of spaces that have such a piece, anywhere in their stacks."""
    index, found = index_of_contents(board), 0
    spend(4 * len(index) + CALL)
    if not piece:
        return index.get(NOTHING[board.model.holds], 0)
    if type(piece) is not Player:
        weighed(piece)
    for content in index:
        if isinstance(content, tuple):
            pieces = weighed(content) if board.model.holds == STACK else [weighed(content)]
            found |= index[content] if any(_is_like(each, piece) for each in pieces) else 0
    return found if board.model.holds == STACK else found | index.get(piece, 0)


def _named(board: BoardPosition, spaces: int) -> SpaceList:
    spend(len(board) // 2)
    return board.model.sets.names(spaces)


def empty(board: Value, among: Value = None) -> SpaceList:
    """The empty spaces, of the whole board or of a list. A 0 in the list, which is off the board, is left out."""
    need_board("empty", board)
    if among is None:
        spend(len(board) // 2 + CALL)
        return Unrepeated(board.model.sets.dwindling_names(index_of_contents(board).get(NOTHING[board.model.holds], 0)))
    if not isinstance(among, tuple) or 0 in among:
        among = tuple(filter(None, weighed(among) if isinstance(among, tuple) else [among]))
    return tuple([space for space in need_spaces(board, among) if not board[space]])


def spaces(board: Value, piece: Value = None) -> SpaceList:
    """The spaces that have such a piece; or, with no piece named, every space."""
    if piece is None:
        spend(len(need_board("spaces", board)))
        return tuple(board)
    return _named(need_board("spaces", board), _having(board, piece))


def space_of(board: Value, piece: Value) -> SpaceName:
    """The first space that has such a piece; 0 if it is off the board."""
    return next(iter(_named(need_board("space_of", board), _having(board, piece))), 0)


def pieces_counted(board: BoardPosition, piece: Value) -> int:
    found = _having(board, piece)
    if board.model.holds != STACK or not piece:
        return found.bit_count()
    return sum(_is_like(each, piece) for space in _named(board, found) for each in weighed(board[space]))


def straight_lines(board: Value, length: Value, through: Value = None) -> tuple[SpaceList, ...]:
    model = need_board("lines", board).model
    if need_number("lines", length) < 2:
        raise Fault("A line on a board needs a length of 2 or more.", "give it after the board: `lines(board, 3)`")
    if length > len(board):
        return ()
    if length > LONGEST_SIDE:  # lines so long are worked out each time
        spend(8 * len(board) * length)
    found = model.lines(length)[None if through is None else need_space(board, through)]
    spend(len(found) * length)
    return found


def in_a_row(board: Value, piece: Value, length: Value, through: Value = None) -> SpaceList:
    """The spaces of every straight line of so many such pieces, or only of those through one space."""
    own = set(_named(need_board("in_a_row", board), _having(board, piece)))
    full = filter(own.issuperset, straight_lines(board, length, through))
    return tuple(dict.fromkeys(space for line in full for space in line))


def _spread(board: BoardPosition, starts: int, through: int) -> int:
    sets = board.model.sets
    found = sets.spread(starts, through)
    spend((found.bit_count() + 1) * sets.join_count)
    return found


def group(board: Value, space: Value) -> SpaceList:
    """A space, and all that are joined to it through spaces that hold the same."""
    content = weighed(need_board("group", board)[need_space(board, space)])
    return _named(board, _spread(board, set_of(board, space), index_of_contents(board)[content]))


def groups(board: Value, piece: Value) -> tuple[SpaceList, ...]:
    """Each set of such pieces that are joined to one another."""
    found, left = [], _having(need_board("groups", board), piece)
    while left:
        joined = _spread(board, left & -left, left)  # from its lowest bit
        found.append(_named(board, joined))
        left ^= joined
    return tuple(found)


def chain(board: Value, piece: Value, starts: Value, ends: Value) -> SpaceList:
    """The shortest chain of such pieces that joins two spaces or regions; empty if there is none."""
    own = _having(need_board("chain", board), piece)
    first, last = set_of(board, starts), set_of(board, ends)
    return shortest_route(board, first, last, own) if own & last and _spread(board, first, own) & last else ()


def _sides(word: str, board: Value, piece: Value) -> tuple[int, int]:
    """The sets of spaces with such a piece, and with any other."""
    if need_board(word, board).model.holds != PIECE:
        raise Fault(f"`{word}` needs a board whose spaces each hold a piece.", "give the board `holds: piece`")
    own = _having(board, piece)
    return own, ~(own | index_of_contents(board).get(0, 0))


def flanked(board: Value, space: Value, piece: Value) -> SpaceList:
    """The other pieces that lie in an unbroken line between a space and such a piece."""
    own, others = _sides("flanked", board, piece)
    bits, lines = board.model.sets.bits, board.model.rays[need_space(board, space)]
    found: SpaceList = ()
    for line in lines:
        for place, other in enumerate(line):
            if not bits[other] & others:
                if place and bits[other] & own:
                    found += line[:place]
                break
    spend(len(board) // 2 + 4 * len(lines))
    return tuple(dict.fromkeys(found)) if board.model.runs else found  # drawn lines may meet twice


def flanking(board: Value, piece: Value) -> SpaceList:
    """The empty spaces from which such a piece would flank another."""
    own, others = _sides("flanking", board, piece)
    found, shifts = board.model.sets.past(own, others)
    spend(shifts * SHIFT)
    return _named(board, found & ~(own | others))
