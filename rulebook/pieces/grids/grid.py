"""A grid of cards, with its dice, its highlights, and arrows where cards slide."""

from collections.abc import Iterator

from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import Area
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import arrow
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import ROUNDING, Card, common_width, has_room_for_names
from rulebook.pieces.dice.die import Die
from rulebook.pieces.marks import empty_place, highlight
from rulebook.pieces.scene import PieceStyle, Scene
from rulebook.source.theme import Theme

Cell = tuple[int, int]  # row and column, from 1


class Grid(Scene):
    rows: tuple[tuple[Card, ...], ...]
    label: str = ""
    dice_on: frozenset[Cell] = frozenset()
    marked: frozenset[Cell] = frozenset()
    gone: frozenset[Cell] = frozenset()  # a line that has left
    owner: str = ""
    height: int = 0  # rows to leave room for, so that before and after stand level

    @property
    def cards(self) -> dict[Cell, Card]:
        return {(row, column): card for row, cards in enumerate(self.rows, 1) for column, card in enumerate(cards, 1)}

    @property
    def has_cards(self) -> bool:
        return True

    def describe(self, words: Phrases) -> list[str]:
        def named(cells: frozenset[Cell]) -> str:
            faces = (self.rows[row - 1][column - 1].face for row, column in sorted(cells))
            return words.plain_list(words.plain("alt_card", face=face) for face in faces)

        rows = words.plain("alt_row" if len(self.rows) == 1 else "alt_rows", count=len(self.rows))
        parts = [words.plain("alt_grid", player=self.owner, rows=rows, columns=max(map(len, self.rows)))]
        if self.dice_on:
            parts.append(
                words.plain("alt_die_on" if len(self.dice_on) == 1 else "alt_dice_on", cards=named(self.dice_on))
            )
        if self.gone:
            parts.append(words.plain("alt_gone", cards=named(self.gone)))
        contents = "; ".join(", ".join(str(card.face) or "?" for card in cards) for cards in self.rows)
        marked = words.plain("alt_marked", pieces=named(self.marked)) if self.marked else ""
        return [self.label, ", ".join(parts), marked, "" if self.gone else words.plain("alt_contents", rows=contents)]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme, cards = style.theme, self.cards
        different = dict.fromkeys(cards.values())
        width = common_width(different, Card.usual_width * style.scale, theme)
        named = has_room_for_names(different, width, theme) and not self.dice_on
        drawn = {card: card.draw(width, theme, named) for card in different}
        height, gap = next(iter(drawn.values())).height, min(width * 0.13, 6)
        lines = max(len(self.rows), self.height)
        areas = {
            (row, column): ((column - 1) * (width + gap), (lines - row) * (height + gap), width, height)
            for row, column in cards
        }
        bands = [_spanning(areas[one], areas[other]) for one, other in _neighbours(self.marked)]
        nodes: list[Node] = [highlight(bands, gap * 0.62, theme)]
        for cell, card in cards.items():
            x, y, _, _ = area = areas[cell]
            if cell in self.gone:
                nodes += (empty_place(area, width * ROUNDING, theme), *self._slide(cell, area, theme))
                continue
            nodes.append(drawn[card].at(x, y))
            if cell in self.dice_on:
                die = Die(card.face, marked=True).draw(width * 0.56, theme, shadow=False, rim=WHITE)
                nodes.append(die.at(x + width * 0.96 - die.width, y + width * 0.04))
        size = max(map(len, self.rows)) * (width + gap) - gap, lines * (height + gap) - gap
        return style.with_heading(self.label, Drawing(*size, tuple(nodes)))

    def _slide(self, cell: Cell, area: Area, theme: Theme) -> Iterator[Node]:
        """An arrow, if a card moves into this gap: up into an empty row, otherwise to the left."""
        (row, column), (x, y, width, height) = cell, area
        middle_x, middle_y, color, weight = x + width / 2, y + height / 2, theme.colors.accent, width * 0.062
        if all((row, other) in self.gone for other in range(1, len(self.rows[row - 1]) + 1)):
            if row < len(self.rows) and (row + 1, column) not in self.gone:
                yield arrow((middle_x, y + height * 0.18), (middle_x, y + height * 0.8), color, weight)
        elif column < len(self.rows[row - 1]):
            yield arrow((x + width * 0.84, middle_y), (x + width * 0.18, middle_y), color, weight)


def _neighbours(cells: frozenset[Cell]) -> Iterator[tuple[Cell, Cell]]:
    """Each cell with itself, and with any that is right of it or below it, so that a line gets one even band."""
    for row, column in sorted(cells):
        for other in ((row, column), (row, column + 1), (row + 1, column)):
            if other in cells:
                yield (row, column), other


def _spanning(first: Area, last: Area) -> Area:
    return first[0], last[1], last[0] + last[2] - first[0], first[1] + first[3] - last[1]
