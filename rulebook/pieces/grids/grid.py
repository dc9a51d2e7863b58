"""A grid of cards, with its dice, its marks, and arrows where cards slide."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.drawing.color import WHITE
from rulebook.drawing.combining import pad, shrunk
from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import arrow, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.pieces.grids.empty_cell import EmptyCell
from rulebook.pieces.mark_drawings import gold_frame, with_anchor
from rulebook.pieces.marks import UNMARKED, Mark, Marking, marks_in_words
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE

Cell = tuple[int, int]  # row and column, from 1
_DIE, _INSET = 0.5, 0.03  # to a card's width of 1
_MOST_IN_A_CLOSE_UP = 5


class Grid(Scene):
    rows: tuple[tuple[Card, ...], ...]
    label: str = ""
    dice: tuple[tuple[Cell, Die, Marking], ...] = ()
    markings: tuple[tuple[Cell, Marking], ...] = ()  # of its cards
    gone: frozenset[Cell] = frozenset()  # a line that has left, with its dice
    owner: str = ""

    @property
    def cards(self) -> dict[Cell, Card]:
        return {(row, column): card for row, cards in enumerate(self.rows, 1) for column, card in enumerate(cards, 1)}

    @property
    def has_cards(self) -> bool:
        return True

    def cells_marked(self, marks: Mark) -> list[Cell]:
        return [cell for cell, marking in self.markings if marks in marking]

    def shows_the_same_as(self, other: "Grid") -> bool:
        """Whether its cards, its dice and the cells that stand out are the same, however they came to be so."""

        def essentials(grid: Grid) -> object:
            cells = grid.cells_marked(Mark.COMPLETE | Mark.NOTED)
            return grid.rows, grid.label, grid.owner, {cell for cell, _, _ in grid.dice}, cells

        return essentials(self) == essentials(other)

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        markings = dict(self.markings)
        yield from ((die, marking) for cell, die, marking in self.dice if cell not in self.gone)
        yield from ((card, markings.get(cell, UNMARKED)) for cell, card in self.cards.items())

    def describe(self, words: Phrases) -> list[str]:
        def card_in(cell: Cell) -> str:
            card = self.rows[cell[0] - 1][cell[1] - 1]
            if isinstance(card, EmptyCell):
                return words.plain("cell", row=cell[0], column=cell[1])
            return words.plain("alt_card", face=name_of(card))

        def name_of(card: Card) -> str:
            if isinstance(card, EmptyCell):
                return words.plain("alt_empty") or "-"
            return str(card.face if type(card) is Card else card.name or card.face) or "?"

        rows = words.plain("alt_row" if len(self.rows) == 1 else "alt_rows", count=len(self.rows))
        grid = words.plain("alt_grid", player=self.owner, rows=rows, columns=max(map(len, self.rows)))
        dice = sorted((cell, marking) for cell, _, marking in self.dice if cell not in self.gone)
        if dice:
            on = words.plain_list(card_in(cell) for cell, _ in dice)
            grid += ", " + words.plain("alt_die_on" if len(dice) == 1 else "alt_dice_on", cards=on)
        if self.gone:
            return [
                self.label,
                f"{grid}, {words.plain('alt_gone', cards=words.plain_list(map(card_in, sorted(self.gone))))}",
            ]
        marks = marks_in_words(((card_in(cell), marking) for cell, marking in (*dice, *self.markings)), words)
        contents = "; ".join(", ".join(map(name_of, cards)) for cards in self.rows)
        are_cards = all(type(card) is Card for card in self.cards.values()) or not words.vocabulary["alt_cells"]
        return [
            self.label,
            "; ".join([grid, *marks]),
            words.plain("alt_contents" if are_cards else "alt_cells", rows=contents),
        ]

    def close_up(self) -> "Grid":
        """The cells that matter most, side by side. Dice that are all in one row are shown with the rest of it."""
        markings = {cell: Marking(Mark.COMPLETE) for cell in self.gone} or dict(self.markings)
        changed = [cell for cell, _, marking in self.dice if Mark.EARLIER not in marking]
        covered = [cell for cell, _, _ in self.dice]
        filled = (row for (row, _), card in self.cards.items() if not isinstance(card, EmptyCell))
        rows = {row for row, _ in covered} or {next(filled, 1)}
        usual = [cell for cell in self.cards if cell[0] in rows] if len(rows) == 1 else covered
        complete = [cell for cell, marking in markings.items() if Mark.COMPLETE in marking]
        cells = sorted(complete or {*markings, *changed} or usual or self.cards)[:_MOST_IN_A_CLOSE_UP]
        places = {cell: (1, column) for column, cell in enumerate(cells, 1)}
        return Grid(
            (tuple(self.cards[cell] for cell in cells),),
            dice=tuple((places[cell], die, marking) for cell, die, marking in self.dice if cell in places),
            markings=tuple((places[cell], markings[cell]) for cell in cells if cell in markings),
            owner=self.owner,
        )

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme, cards, markings = style.theme, self.cards, dict(self.markings)
        width = max(style.width_of(kind, usual=Card) for kind in set(map(type, cards.values())))
        shown = style.with_names_that_fit(cards.values(), width)
        shown = [replace(card, name="") for card in shown] if self.dice else shown  # a die would hide one
        if any(isinstance(card, EmptyCell) for card in shown):
            pieces = {card for card in shown if not isinstance(card, EmptyCell)}
            tallness = max((card.draw(width, theme).height / width for card in pieces), default=1)
            shown = [EmptyCell("", tallness=tallness) if isinstance(card, EmptyCell) else card for card in shown]
        drawn = {
            cell: card.draw_marked(width, theme, markings.get(cell, UNMARKED), sum(cell))
            for cell, card in zip(cards, shown, strict=True)
        }
        height = max(drawing.height for drawing in drawn.values())
        across, up = min(width * (0.14 + 0.06 * style.ease), 8), min(width * 0.13, 6)
        lines = len(self.rows)
        areas = {
            (row, column): ((column - 1) * (width + across), (lines - row) * (height + up), width, height)
            for row, column in cards
        }
        bands = [_spanning(areas[one], areas[other]) for one, other in _neighbours(self.cells_marked(Mark.COMPLETE))]
        nodes: list[Node] = [gold_frame(bands, up * 0.66, theme, width * Card.rounding)]
        for cell in sorted(cards, key=lambda cell: cell in markings):  # marks reach over their neighbours
            if cell in self.gone:
                nodes += self._sliding(cell, drawn[cell], areas[cell], theme)
            else:
                nodes.append(drawn[cell].at(*areas[cell][:2]))
        for cell, die, marking in self.dice:
            if cell not in self.gone:
                nodes.append(_die_on_a_card(die, marking, width, theme).at(*areas[cell][:2]))
        size = max(map(len, self.rows)) * (width + across) - across, lines * (height + up) - up
        is_framed = lines == 1 and len(self.cells_marked(Mark.COMPLETE)) == len(cards)
        side = up * 0.8 * style.ease if is_framed else 0  # so that a lone line's frame keeps within the margin
        return style.with_heading(self.label, pad(Drawing(*size, tuple(nodes)), 0, side, 0, side), room)

    def _sliding(self, cell: Cell, card: Drawing, area: Area, theme: Theme) -> list[Node]:
        """A card that is gone makes way for an arrow, if one moves into its gap: up a row, or else to the left."""
        (row, column), (x, y, width, height) = cell, area
        middle_x, middle_y, color, weight = x + width / 2, y + height / 2, theme.colors.primary, width * 0.055
        small = shrunk(card, 0.72, SMALLEST_TYPE)
        if all((row, other) in self.gone for other in range(1, len(self.rows[row - 1]) + 1)):
            if row < len(self.rows) and (row + 1, column) not in self.gone:
                slide = arrow((middle_x, y - weight), (middle_x, y + height * 0.25), color, weight)
                return [small.at(middle_x - small.width / 2, y + height * 0.28), slide]
        elif column < len(self.rows[row - 1]):
            slide = arrow((x + width * 1.06, middle_y), (x + width * 0.72, middle_y), color, weight)
            return [small.at(x, middle_y - small.height / 2), slide]
        return [card.at(x, y)]


def _die_on_a_card(die: Die, marking: Marking, width: float, theme: Theme) -> Drawing:
    """In the bottom right corner. An arrow stops at the card's edge."""
    size, inset = width * _DIE, width * _INSET
    drawing = die.draw_marked(size, theme, Marking(marking.mark))
    left = max(width - inset - drawing.width, 0)
    paper = [rectangle((left, inset, drawing.width, size), size * die.rounding, WHITE)] if Mark.MOVED in marking else []
    placed = Drawing(width, size + inset, (*paper, drawing.at(left, inset)))
    return with_anchor(placed, marking, (left, 0, width - left, size + inset))


def _neighbours(cells: list[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Each cell with itself, and with any that is right of it or below it, so that a line gets one even band."""
    for row, column in cells:
        for other in ((row, column), (row, column + 1), (row + 1, column)):
            if other in cells:
                yield (row, column), other


def _spanning(first: Area, last: Area) -> Area:
    return first[0], last[1], last[0] + last[2] - first[0], first[1] + first[3] - last[1]
