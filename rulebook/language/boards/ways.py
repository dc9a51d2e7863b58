"""The words for how a board's spaces lie, whatever is on them."""

from collections.abc import Iterable

from rulebook.language.boards.position import CALL, need_board, need_space, need_spaces, set_of
from rulebook.language.limits import check_length, spend
from rulebook.language.lists import need_number
from rulebook.language.values import BoardPosition, Fault, Value, written
from rulebook.source.boards.model import BACK, FORWARD, SpaceList, SpaceName

SHIFT = 4  # the ticks for one step from a whole set of spaces


def neighbours(board: Value, spaces: Value) -> SpaceList:
    """The spaces joined to a space, or to any of a list."""
    model = need_board("neighbours", board).model
    if not isinstance(spaces, tuple):
        return model.neighbours[need_space(board, spaces)]
    spend(len(board) + CALL)
    given = set_of(board, spaces)
    return model.sets.names(model.sets.beside(given) & ~given)


def _direction(word: str, board: BoardPosition, direction: Value) -> str:
    steps = board.model.steps
    if type(direction) is not str or direction.replace("_", " ") not in steps:
        hint = f"it has {', '.join(way.replace(' ', '_') for way in steps)}" if steps else "use `neighbours`"
        raise Fault(f"`{word}` needs a direction, and this board has no {written(direction)}.", hint)
    return direction.replace("_", " ")


def ray(board: Value, space: Value, directions: Value = None) -> SpaceList:
    """The spaces beyond a space, nearest first: in one direction, in each of a list, or along every join."""
    model, space = need_board("ray", board).model, need_space(board, space)
    found: list[SpaceName] = []
    if directions is None:
        found += (other for line in model.rays[space] for other in line)
    else:
        for direction in directions if isinstance(directions, tuple) else [directions]:
            found += model.ray(space, _direction("ray", board, direction))
            check_length(len(found))
    spend(4 * len(found) + CALL)
    return tuple(dict.fromkeys(found))


def path(board: Value, space: Value, count: Value, skipping: Value = ()) -> SpaceList:
    """The next spaces along a track, or fewer where it ends. From 0, the first is the track's first."""
    steps = need_board("path", board).model.steps
    is_forward = need_number("path", count) >= 0
    onwards = steps[_direction("path", board, FORWARD if is_forward else BACK)]
    skipped = set(need_spaces(board, skipping))
    check_length(abs(count))
    following = (next(iter(board)) if is_forward else None) if space == 0 else onwards.get(need_space(board, space))
    found: list[SpaceName] = []
    while following is not None and len(found) < abs(count):
        spend(4)
        if following not in skipped:
            found.append(following)
        following = onwards.get(following)
    return tuple(found)


def step(board: Value, space: Value, way: Value, times: Value = 1) -> SpaceName:
    """The next space in a direction, or the one so many along a track. It is 0 if that is off the board."""
    need_board("step", board)
    count = need_number("step", times) * (way if type(way) is int else 1)
    if type(way) is int:
        passed = path(board, space, count)
        return space if not count else passed[-1] if len(passed) == abs(count) else 0
    onwards, space = board.model.steps[_direction("step", board, way)], need_space(board, space)
    if count < 0:
        raise Fault(f"`step` cannot go {count} times.", "give the opposite direction")
    spend(4 * count + CALL)
    for _ in range(count):
        space = onwards.get(space, 0)
    return space  # type: ignore[no-any-return]


def link(board: Value, space: Value) -> SpaceName:
    """Where a space's ladder or other link leads; 0 if it has none."""
    links = need_board("link", board).model.links
    spend(len(links))
    return dict(links).get(space and need_space(board, space), 0)


def between(board: Value, first: Value, last: Value) -> SpaceList:
    """The spaces between two on a straight line."""
    need_space(need_board("between", board), last)
    found = [line[: line.index(last)] for line in board.model.rays[need_space(board, first)] if last in line]
    spend(len(board))
    return min(found, key=len, default=())


def distance(board: Value, first: Value, last: Value) -> int:
    """The fewest steps from one space to another, or to the nearest of a list."""
    route = shortest_route(need_board("distance", board), set_of(board, first), set_of(board, last))
    if not route:
        raise Fault(f"No joins lead from {written(first)} to {written(last)}.", "check the board's `lines`")
    return len(route) - 1


def shortest_route(board: BoardPosition, starts: int, ends: int, through: int = -1) -> SpaceList:
    """From one set of spaces to another, within a third. Of equal routes it takes the first in the board's order."""
    sets, rings = board.model.sets, [starts & through]
    while not rings[-1] & ends:
        spend(sets.join_count * SHIFT)
        through &= ~rings[-1]
        rings.append(sets.beside(rings[-1]) & through)
        if not rings[-1]:
            return ()
    found: list[SpaceName] = []
    for ring in reversed(rings):
        spend(sets.join_count * SHIFT)
        first = (ring & ends) & -(ring & ends)  # the lowest bit
        found.append(board.model.spaces[first.bit_length() - 1].name)
        ends = sets.beside(first)
    return tuple(found[::-1])


def row(board: Value, which: Value) -> SpaceList:
    """The spaces of a row, from the left. It is given by its number, or by a space in it."""
    named = need_board("row", board).model.named
    number = which if type(which) is int else named[need_space(board, which)].row
    return _some("row", which, (space.name for space in named.values() if space.column and space.row == number), board)


def column(board: Value, which: Value) -> SpaceList:
    """The spaces of a column, from the top. It is given by its letter, or by a space in it."""
    named = need_board("column", board).model.named
    letter = named[which].column if type(which) is str and which in named else which
    return _some(
        "column", which, (space.name for space in named.values() if space.row and space.column == letter), board
    )


def _some(word: str, which: Value, spaces: Iterable[SpaceName], board: BoardPosition) -> SpaceList:
    spend(len(board))
    if not (found := tuple(spaces)):
        raise Fault(f"The board has no {word} {written(which)}.", "columns are letters, and rows are numbers")
    return found
