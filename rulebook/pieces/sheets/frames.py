"""Lays out a section's empty boxes: in rows, or as the spaces of a board lie."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec.structs import replace

from rulebook.drawing.geometry import Point
from rulebook.pieces.boards.diagram import ground_for
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.sheets.sections import HEXAGON, ROUND, SQUARE, SheetSection, SheetSpot
from rulebook.source.boards.model import FORWARD

_SHAPES = {"grid": SQUARE, "hexes": HEXAGON}
_ALONG_LINES = 1.2  # pitches between spaces that are joined by a line


def in_rows(section: SheetSection, labels: Sequence[str], across: int | None) -> SheetSection:
    """Plain boxes that are to be circled each hold the section's icon."""
    art = section.art if section.is_circled and not any(labels) else None
    places = (divmod(place, across or len(labels)) for place in range(len(labels)))
    cells = tuple(
        SheetSpot(text or str(number), (x, y), text, art=art)
        for number, (text, (y, x)) in enumerate(zip(labels, places, strict=True), 1)
    )
    return replace(section, cells=cells, art=None, shape=ROUND) if art else replace(section, cells=cells)


def as_board(section: SheetSection, look: BoardLook, labels: Sequence[str]) -> SheetSection:
    """A space shows its name unless it has a label, or coordinates that give it."""
    model = look.model
    shape = ROUND if look.is_placed else _SHAPES.get(model.form, ROUND)
    spread = _ALONG_LINES if shape == ROUND else 1
    points = {name: (x * spread, y * spread) for name, (x, y) in ground_for(look).places(look).items()}
    cells = []
    for place, space in enumerate(model.spaces):
        own = look.of_space[space.name]
        text = labels[place] if labels else own.label or (str(space.name) if shape == ROUND and not own.art else "")
        cells.append(SheetSpot(str(space.name), points[space.name], text, own.color, own.art, own.emblem))
    steps = [*model.steps.get(FORWARD, {}).items(), *(step for run in model.runs for step in pairwise(run))]
    joins, links = (
        tuple((points[start], points[end]) for start, end in pairs if points[start] != points[end])
        for pairs in (steps, model.links)
    )
    coordinates = tuple(_coordinates(look, shape)) if shape != ROUND else ()
    return replace(
        section, cells=tuple(cells), shape=shape, joins=joins, links=links, coordinates=coordinates, legend=look.legend
    )


def _coordinates(look: BoardLook, shape: str) -> Iterator[tuple[str, Point]]:
    """A column of hexes leans, so its letter is above and to the left, and the numbers go on the right."""
    spaces = look.model.spaces
    if len({space.row for space in spaces}) == 1:
        return
    left, top = min(space.x for space in spaces), min(space.y for space in spaces)
    for letter, first in {space.column: space for space in reversed(spaces)}.items():
        yield letter, (first.x - 0.42, first.y - 0.72) if shape == HEXAGON else (first.x, top - 0.72)
    for number, last in {space.row: space for space in spaces}.items():
        wide = 0.12 * (number > 9)
        yield str(number), (last.x + 0.76 + wide if shape == HEXAGON else left - 0.72 - wide, last.y)
