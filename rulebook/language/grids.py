"""The built-in functions on grids. A grid is a list of rows; a cell is [row, column], counted from 1."""

from functools import lru_cache
from itertools import repeat

from rulebook.language.limits import spend
from rulebook.language.lists import need_list, need_number
from rulebook.language.values import Fault, Value, written, wrong_kind

Cell = tuple[int, int]
Line = tuple[Cell, ...]
Rows = tuple[tuple[Value, ...], ...]


def _shape(function: str, grid: Value) -> tuple[int, ...]:
    if not isinstance(grid, tuple) or not all(map(isinstance, grid, repeat(tuple))):
        raise wrong_kind(f"`{function}`", "a grid (a list of rows)", grid)
    shape = tuple(map(len, grid))
    spend(8 * (sum(shape) + len(shape)))
    return shape


def rows_of(values: Value, width: Value) -> Rows:
    """A list, dealt into rows of a width.

    >>> rows_of((1, 2, 3, 4), 2)
    ((1, 2), (3, 4))
    """
    items = need_list("rows_of", values)
    if need_number("rows_of", width) < 1:
        raise Fault(f"A row cannot be {width} wide.", "the width must be 1 or more")
    return tuple(items[start : start + width] for start in range(0, len(items), width))


def cells(grid: Value) -> Line:
    """Every cell, row by row.

    >>> cells(((7, 8), (9, 9)))
    ((1, 1), (1, 2), (2, 1), (2, 2))
    """
    return _cells_of_shape(_shape("cells", grid))


@lru_cache(maxsize=64)
def _cells_of_shape(shape: tuple[int, ...]) -> Line:
    return tuple((row, column) for row, width in enumerate(shape, 1) for column in range(1, width + 1))


def lines(grid: Value) -> tuple[Line, ...]:
    """The rows and then the columns, each as a list of cells.

    >>> lines(((7, 8),))
    (((1, 1), (1, 2)), ((1, 1),), ((1, 2),))
    """
    return _lines_of_shape(_shape("lines", grid))


@lru_cache(maxsize=64)
def _lines_of_shape(shape: tuple[int, ...]) -> tuple[Line, ...]:
    rows = [tuple((row, column) for column in range(1, width + 1)) for row, width in enumerate(shape, 1) if width]
    columns: dict[int, list[Cell]] = {}
    for row in rows:
        for cell in row:
            columns.setdefault(cell[1], []).append(cell)
    return (*rows, *map(tuple, columns.values()))


def card_at(grid: Value, cell: Value) -> Value:
    """What lies in a cell.

    >>> card_at(((7, 8), (9, 6)), (2, 1))
    9
    """
    if not (isinstance(cell, tuple) and len(cell) == 2 and type(cell[0]) is type(cell[1]) is int):
        raise wrong_kind("`card_at`", "a cell, as [row, column]", cell)
    if not isinstance(grid, tuple):
        raise wrong_kind("`card_at`", "a grid (a list of rows)", grid)
    row, column = cell
    if 0 < row <= len(grid) and isinstance(cards := grid[row - 1], tuple) and 0 < column <= len(cards):
        return cards[column - 1]
    raise Fault(f"The grid {written(grid)} has no cell {written(cell)}.", "rows and columns count from 1")


def without_line(grid: Value, line: Value) -> Rows:
    """The grid with a row or column taken out, and the gap closed.

    >>> without_line(((7, 8), (9, 6)), ((1, 1), (2, 1)))
    ((8,), (6,))
    """
    gone = set(need_list("without_line", line))
    if not any(gone == set(whole) for whole in _lines_of_shape(_shape("without_line", grid))):
        raise Fault(f"{written(line)} is not a whole row or column of the grid.", "take the line from `lines(grid)`")
    rows = (
        tuple(card for column, card in enumerate(cards, 1) if (row, column) not in gone)
        for row, cards in enumerate(grid, 1)
    )
    return tuple(cards for cards in rows if cards)
