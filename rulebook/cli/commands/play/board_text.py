"""A board at the keyboard: its rows with their coordinates, and a key to the characters."""

from collections.abc import Callable, Sequence

from rulebook.language.boards.typed_positions import laid_out, signs_of, typed_cells
from rulebook.language.values import BoardPosition, Player, Value
from rulebook.source.boards.board_keys import AMOUNT, STACK
from rulebook.source.boards.model import BoardModel


def board_lines(position: BoardPosition, players: Sequence[Player], line: Callable[[Value], str]) -> list[str]:
    """A board with no rows, such as a track or a map, lists what is on it."""
    model, cells = position.model, typed_cells(position, players)
    if cells is None:
        held = {
            space: content if model.holds == STACK else (content,) for space, content in position.items() if content
        }
        return [", ".join(f"{' + '.join(map(line, some))} on {space}" for space, some in held.items()) or line(())]
    width = max(map(len, cells.values())) + 1
    rows, letters = laid_out(model, cells, width), _letters(model, width)
    if letters:
        numbers = (model.named[spaces[0]].row for spaces in model.typed_rows)
        lines = [f"    {letters}", *(f"{number:>2}  {row}" for number, row in zip(numbers, rows, strict=True))]
    else:
        longest = max(map(len, rows))
        ends = (dict.fromkeys([str(spaces[0]), str(spaces[-1])]) for spaces in model.typed_rows)
        lines = [f"{row.ljust(longest)}    {' … '.join(names)}" for row, names in zip(rows, ends, strict=True)]
    signs = {} if model.holds == AMOUNT else signs_of(model, players)
    key = [f"{sign} {line(piece).strip('()')}" for sign, piece in signs.items() if piece is not None]
    return [*lines, " · ".join(key)] if key else lines


def _letters(model: BoardModel, width: int) -> str:
    """Empty if some column has no one place to be named, as on a hexagon."""
    named = [model.named[space] for space in model.typed_rows[0]] if model.form == "hexes" else model.spaces
    places = {space.column: space.x for space in named}
    if model.form == "pits" or places.keys() != {space.column for space in model.spaces}:
        return ""
    left, text = min(space.x for space in model.spaces), ""
    for letter, x in sorted(places.items()):
        text = text.ljust(int((x - left) * width)) + letter
    return text
