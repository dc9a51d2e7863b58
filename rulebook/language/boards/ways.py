"""The words for how a board's spaces lie, whatever is on them."""

from collections import deque
from collections.abc import Callable, Iterable

from rulebook.language.boards.position import need_board, need_space, need_spaces
from rulebook.language.limits import OPERATION, check_length, spend
from rulebook.language.lists import need_number
from rulebook.language.values import BoardPosition, Fault, Value, written
from rulebook.source.boards.model import BACK, FORWARD, SpaceList, SpaceName


def neighbours(board: Value, spaces: Value) -> SpaceList:
    """The spaces joined to a space, or to any of a list."""
    near = need_board("neighbours", board).model.neighbours
    if not isinstance(spaces, tuple):
        return near[need_space(board, spaces)]
    spend(len(spaces) * OPERATION + len(board))
    found = {other for space in need_spaces(board, spaces) for other in near[space]}.difference(spaces)
    return tuple(space for space in board if space in found)


def _direction(word: str, board: BoardPosition, direction: Value) -> str:
    steps = board.model.steps
    if type(direction) is not str or direction not in steps:
        hint = f"it has {', '.join(way.replace(' ', '_') for way in steps)}" if steps else "use `neighbours` or `rays`"
        raise Fault(f"`{word}` needs a direction, and this board has no {written(direction)}.", hint)
    return direction


def ray(board: Value, space: Value, direction: Value) -> SpaceList:
    """The spaces beyond a space in one direction, nearest first."""
    model = need_board("ray", board).model
    found = model.ray(need_space(board, space), _direction("ray", board, direction))
    spend(4 * len(found))
    return found


def rays(board: Value, space: Value) -> tuple[SpaceList, ...]:
    """Each ray that leaves a space along a join."""
    return need_board("rays", board).model.rays[need_space(board, space)]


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
    spend(count)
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
    found = [line[: line.index(last)] for line in rays(board, first) if last in line]
    spend(len(board))
    return min(found, key=len, default=())


def distance(board: Value, first: Value, last: Value) -> int:
    """The fewest steps from one space to another, or to the nearest of a list."""
    route = shortest_route(need_board("distance", board), first, last, lambda _: True)
    if not route:
        raise Fault(f"No joins lead from {written(first)} to {written(last)}.", "check the board's `lines`")
    return len(route) - 1


def shortest_route(board: BoardPosition, starts: Value, ends: Value, is_open: Callable[[SpaceName], bool]) -> SpaceList:
    near, goals = board.model.neighbours, set(need_spaces(board, ends))
    came_from: dict[SpaceName, SpaceName] = dict.fromkeys(filter(is_open, need_spaces(board, starts)), 0)
    waiting, route = deque(came_from), []
    while waiting:
        if (space := waiting.popleft()) in goals:
            while space:
                route.append(space)
                space = came_from[space]
            break
        for other in near[space]:
            if other not in came_from and is_open(other):
                came_from[other] = space
                waiting.append(other)
    spend(len(came_from) * OPERATION)
    return tuple(route[::-1])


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
