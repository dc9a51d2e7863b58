"""Lays out the spaces of each form of board, with its directions and the regions that it has unasked."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from string import ascii_lowercase

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.boards.board_keys import BoardKeys
from rulebook.source.boards.model import BACK, FORWARD, LONGEST_SIDE, Direction, Region, Space, SpaceList, SpaceName

MOST_SPACES = 1000
_SIZE = re.compile(r"([0-9]{1,6})(?: *(?:[x×X*]|by) *([0-9]{1,6}))?")
_COORDINATES = re.compile("([a-z])([1-9][0-9]?)")
_HEX_ROW = math.sqrt(3) / 2
_SIDES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}
_CORNERS = {"up right": (1, -1), "down right": (1, 1), "down left": (-1, 1), "up left": (-1, -1)}
_HEX_SIDES = {
    "up right": (1, -1),
    "right": (1, 0),
    "down right": (0, 1),
    "down left": (-1, 1),
    "left": (-1, 0),
    "up left": (0, -1),
}
Cells = dict[tuple[int, int], Space]


class BoardForm(Record):
    spaces: tuple[Space, ...]
    directions: tuple[Direction, ...] = ()
    runs: tuple[SpaceList, ...] = ()
    regions: tuple[Region, ...] = ()


def space_name(word: str) -> SpaceName:
    return int(word) if re.fullmatch("0|[1-9][0-9]{0,8}", word) else word


def between_commas(text: Text) -> list[Text]:
    return [text.part(*part.span()) for part in re.finditer(r"[^\s,](?:[^,]*[^\s,])?", text.value)]


def _names_in(line: Text) -> list[Text]:
    """With commas between them, names may have several words."""
    if "," in line.value:
        return between_commas(line)
    return [line.part(*word.span()) for word in re.finditer(r"\S+", line.value)]


def square_grid(size: Text, keys: BoardKeys) -> BoardForm:
    columns, rows = _size(size)
    rows = rows or columns
    cells = {(x, y): _cell(x, y, rows, keys, x, y) for y in range(rows) for x in range(columns)}
    corners = [_direction(cells, name, step, keys.diagonals) for name, step in _CORNERS.items()]
    form = _grid(cells, [*(_direction(cells, *side) for side in _SIDES.items()), *corners], columns, rows)
    chequers = (
        Region(name, tuple(space.name for (x, y), space in cells.items() if (x + rows - 1 - y) % 2 == odd))
        for odd, name in enumerate(("dark", "light"))
    )
    return replace(form, regions=(*form.regions, *chequers))


def hex_grid(size: Text, keys: BoardKeys) -> BoardForm:
    columns, rows = _size(size)
    side = 0 if rows else columns
    if side:
        columns = rows = _checked_side(2 * side - 1, size)
    cells = {
        (x, y): _cell(x, y, rows, keys, x + y / 2, y * _HEX_ROW)
        for y in range(rows)
        for x in range(columns)
        if not side or side - 1 <= x + y <= 3 * (side - 1)
    }
    return _grid(cells, [_direction(cells, *each) for each in _HEX_SIDES.items()], columns, rows)


def _size(size: Text) -> tuple[int, int]:
    if not (found := _SIZE.fullmatch(size.value)):
        raise GameError(f"`{size.value}` is not a size.", size.position, "write columns by rows, as in `7 x 6`")
    return _checked_side(int(found[1]), size), _checked_side(int(found[2]), size) if found[2] else 0


def _checked_side(side: int, size: Text) -> int:
    if not 1 <= side <= LONGEST_SIDE:
        message = f"A board is from 1 to {LONGEST_SIDE} spaces across, and this one would be {side}."
        raise GameError(message, size.position, "change its size")
    return side


def _cell(column: int, from_top: int, rows: int, keys: BoardKeys, x: float, y: float) -> Space:
    letter, row = ascii_lowercase[column], from_top + 1 if keys.first_row == "top" else rows - from_top
    return Space(f"{letter}{row}", x, y, letter, row)


def _direction(cells: Cells, name: str, step: tuple[int, int], joins: bool = True) -> Direction:
    ends = ((space, cells.get((x + step[0], y + step[1]))) for (x, y), space in cells.items())
    return Direction(name, tuple((start.name, end.name) for start, end in ends if end), joins)


def _grid(cells: Cells, directions: Sequence[Direction], columns: int, rows: int) -> BoardForm:
    def region(name: str, has: Callable[[int, int], bool]) -> Region:
        return Region(name, tuple(space.name for place, space in cells.items() if has(*place)))

    def gaps(x: int, y: int) -> int:
        sides = _HEX_SIDES if len(directions) == len(_HEX_SIDES) else _SIDES
        return sum((x + across, y + down) not in cells for across, down in sides.values())

    def is_corner(x: int, y: int) -> bool:
        is_hexagon = len(cells) < columns * rows
        return gaps(x, y) >= 3 if is_hexagon else x in (0, columns - 1) and y in (0, rows - 1)

    regions = (
        region("top", lambda _, y: y == 0),
        region("bottom", lambda _, y: y == rows - 1),
        region("left", lambda x, _: x == 0),
        region("right", lambda x, _: x == columns - 1),
        region("edge", lambda x, y: gaps(x, y) > 0),
        region("corners", is_corner),
    )
    return BoardForm(tuple(cells.values()), tuple(directions), regions=regions)


def track(written: Sequence[Text], keys: BoardKeys) -> BoardForm:
    names: list[SpaceName] = []
    if len(written) == 1 and re.fullmatch("-?[0-9]+", written[0].value):
        names += range(1, min(int(written[0].value[:9]), MOST_SPACES + 1) + 1)
    else:
        for word in written:
            if space_name(word.value) in names or word.value == "0":
                fault = "0, which means off the board" if word.value == "0" else f"`{word.value}` twice"
                raise GameError(f"The track has {fault}.", word.position, "give each space a name of its own")
            names.append(space_name(word.value))
    if not names:
        return BoardForm(())
    points = _winding(len(names), keys.winding) if keys.winding or not keys.loop else _ring(len(names))
    return BoardForm(
        tuple(Space(name, *point) for name, point in zip(names, points, strict=True)), _path(names, keys.loop)
    )


def _winding(length: int, width: int | None) -> list[tuple[int, int]]:
    width = width or length
    places = (divmod(place, width) for place in range(length))
    return [(width - 1 - along if row % 2 else along, (length - 1) // width - row) for row, along in places]


def _ring(length: int) -> Sequence[tuple[float, float]]:
    """Clockwise round a rectangle, from its top left. It is square if the sides can be equal."""
    half = -(-length // 2)
    down = max(half // 2 if length % 4 == 0 else half * 2 // 5, 1)
    across = max(half - down, 1)
    top, right = [(x, 0) for x in range(across)], [(across, y) for y in range(down)]
    bottom = [(float(across - x), down) for x in range(across)]
    if length % 2:  # the bottom row has one space fewer, and is spread out
        bottom = [(across - x * across / (across - 1), down) for x in range(across - 1)]
    return [*top, *right, *bottom, *((0, down - y) for y in range(down))][:length] if length > 1 else [(0, 0)]


def _path(names: Sequence[SpaceName], is_loop: bool) -> tuple[Direction, ...]:
    steps = tuple(pairwise([*names, *names[:is_loop]]))
    return Direction(FORWARD, steps), Direction(BACK, tuple((end, start) for start, end in steps))


def pits_and_stores(size: Text) -> BoardForm:
    """The first player's pits run along the bottom to their store, on the right."""
    if not (isinstance(count := space_name(size.value), int) and count):
        raise GameError(f"`{size.value}` is not a number of pits.", size.position, "say how many a row has: `pits: 6`")
    count = min(count, MOST_SPACES)
    near = [Space(f"a{number}", number, 2, "a", number) for number in range(1, count + 1)]
    far = [Space(f"b{number}", count + 1 - number, 0, "b", number) for number in range(1, count + 1)]
    spaces = (*near, Space("A", count + 1, 1), *far, Space("B", 0, 1))
    sides = tuple(tuple(space.name for space in side) for side in (near, far))
    facing = tuple(zip(sides[0] + sides[1], (sides[0] + sides[1])[::-1], strict=True))
    directions = (*_path([space.name for space in spaces], is_loop=True), Direction("across", facing, joins=False))
    regions = (Region("pits", sides[0] + sides[1], sides), Region("stores", ("A", "B"), (("A",), ("B",))))
    return BoardForm(spaces, directions, regions=regions)


def points_and_lines(lines: Iterable[Text], keys: BoardKeys) -> BoardForm:
    placed = {space_name(name.value): space.at for name, space in keys.spaces if space.at}
    written = [_names_in(line) for line in lines]
    spaces: dict[SpaceName, Space] = {}
    for word in (*(word for line in written for word in line), *(name for name, space in keys.spaces if space.at)):
        spaces.setdefault(space_name(word.value), _point(word, placed, keys))
    for line in written:
        if len(line) == 1:
            hint = "give each line its points, with spaces between them: `lines: [a1 b1 c1, a1 a2]`"
            raise GameError(f"This line has only one point, `{line[0].value}`.", line[0].position, hint)
        for place, word in enumerate(line):
            if word.value in [earlier.value for earlier in line[:place]]:
                hint = "close a ring with a line of its own, from the last point to the first"
                raise GameError(f"This line passes `{word.value}` twice.", word.position, hint)
    runs = tuple(tuple(space_name(word.value) for word in line) for line in written)
    return BoardForm(tuple(sorted(spaces.values(), key=lambda space: (space.y, space.x))), runs=runs)


def _point(word: Text, placed: Mapping[SpaceName, tuple[float, float]], keys: BoardKeys) -> Space:
    name = space_name(word.value)
    if name == 0:
        raise GameError("A space cannot be called 0, which means off the board.", word.position, "rename it")
    if name in placed:
        return Space(name, *placed[name])
    if not (found := _COORDINATES.fullmatch(word.value)):
        hint = f"under `spaces`, write `{word.value}: {{at: [20, 35]}}`; or call it by its column and row, as in d3"
        raise GameError(f"Nothing says where `{word.value}` lies.", word.position, hint)
    row = int(found[2])
    return Space(name, ascii_lowercase.index(found[1]), row if keys.first_row == "top" else -row, found[1], row)
