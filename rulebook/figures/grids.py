"""A grid of cards, with its dice, highlights and slide arrows."""

from collections.abc import Iterator

from rulebook.document.scenes import Cell, Die, Grid
from rulebook.drawing.color import WHITE
from rulebook.figures.canvas import Area, Canvas, empty_place
from rulebook.figures.cards import ROUNDING, card_figure, has_room_for_names, narrowest_for
from rulebook.figures.dice import die_figure
from rulebook.figures.figure import Figure, padded
from rulebook.figures.marks import draw_arrow, draw_highlight
from rulebook.source.theme import Theme


def _neighbours(cells: frozenset[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Each cell with itself, and with any that is right of it or below it, so that a line gets one even band."""
    for row, column in sorted(cells):
        yield from (
            ((row, column), other) for other in ((row, column), (row, column + 1), (row + 1, column)) if other in cells
        )


def _spanning(first: Area, last: Area) -> Area:
    return first[0], last[1], last[0] + last[2] - first[0], first[1] + first[3] - last[1]


def grid_figure(grid: Grid, card_width: float, theme: Theme) -> Figure:
    cards = {(row, column): card for row, line in enumerate(grid.rows, 1) for column, card in enumerate(line, 1)}
    card_width = max(card_width, *(narrowest_for(card, theme) for card in cards.values()))
    named = has_room_for_names(list(cards.values()), card_width, theme) and not grid.dice_on
    height, gap = card_figure(next(iter(cards.values())), card_width, theme, named).height, min(card_width * 0.13, 6)

    def extent(count: int, size: float) -> float:
        return count * (size + gap) - gap

    def paint(canvas: Canvas, left: float, bottom: float) -> None:
        def box(cell: Cell) -> Area:
            row, column = cell
            return (
                left + (column - 1) * (card_width + gap),
                bottom + (len(grid.rows) - row) * (height + gap),
                card_width,
                height,
            )

        draw_highlight(
            canvas, [_spanning(box(one), box(other)) for one, other in _neighbours(grid.marked)], gap * 0.62, theme
        )
        for cell, card in cards.items():
            x, y, _, _ = box(cell)
            if cell in grid.gone:
                empty_place(canvas, box(cell), card_width * ROUNDING, theme.colors.quiet)
                _draw_slide(canvas, grid, cell, box(cell), theme)
                continue
            card_figure(card, card_width, theme, named).paint(canvas, x, y)
            if cell in grid.dice_on:
                die = die_figure(Die(card.face, marked=True), card_width * 0.56, theme, shadow=False, rim=WHITE)
                die.paint(canvas, x + card_width * 0.96 - die.width, y + card_width * 0.04)

    figure = Figure(extent(max(map(len, grid.rows)), card_width), extent(len(grid.rows), height), paint)
    return padded(figure, height=extent(grid.height, height))


def _draw_slide(canvas: Canvas, grid: Grid, cell: Cell, box: Area, theme: Theme) -> None:
    """An arrow, if a card moves into this gap: up into an empty row, otherwise to the left."""
    row, column = cell
    x, y, width, height = box
    middle_x, middle_y, weight = x + width / 2, y + height / 2, width * 0.062
    if all((row, other) in grid.gone for other in range(1, len(grid.rows[row - 1]) + 1)):
        if row < len(grid.rows) and (row + 1, column) not in grid.gone:
            draw_arrow(canvas, (middle_x, y + height * 0.18), (middle_x, y + height * 0.8), theme.colors.accent, weight)
    elif column < len(grid.rows[row - 1]):
        draw_arrow(canvas, (x + width * 0.84, middle_y), (x + width * 0.18, middle_y), theme.colors.accent, weight)
