"""Any scene, as a figure."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document import scenes
from rulebook.document.scenes import Scene
from rulebook.drawing.color import WHITE
from rulebook.figures.art import load_art
from rulebook.figures.canvas import Canvas, rounded
from rulebook.figures.cards import card_figure, has_room_for_names, narrowest_for, pile_figure
from rulebook.figures.dice import cube, die_figure, empty_slot
from rulebook.figures.figure import Figure, above, beside, blank, label, mix, padded, wrapped
from rulebook.figures.grids import grid_figure
from rulebook.figures.marks import arrow, draw_highlight
from rulebook.figures.sheets import sheet_figure
from rulebook.figures.tiles import tray
from rulebook.figures.tracks import track_figure
from rulebook.source.theme import Theme

SMALLEST_SCALE = 0.7  # below it, a card's number would crowd out its picture
_CARD_WIDTH, _ART_SIZE = 35, 34
_DIE_ALONE, _DIE_BESIDE_CARDS = 25, 21
_WIDTHS = {"cards": _CARD_WIDTH, "tiles": 21, "tokens": 19}
_LABEL_GAP = 7
_ROWS = (scenes.Dice, scenes.SpareDice, scenes.Cards)


@lru_cache(maxsize=4096)
def scene_figure(scene: Scene, theme: Theme, scale: float, room: float = inf) -> Figure:
    """Rows of pieces wrap to stay within `room`. Labels keep their size at any scale."""
    die = _DIE_BESIDE_CARDS if _has_cards(scene) else _DIE_ALONE
    return _Painter(theme, scale, die * scale, room).figure(scene)


def _has_cards(scene: Scene) -> bool:
    if isinstance(scene, (scenes.Stack, scenes.Row)):
        return any(map(_has_cards, scene.scenes))
    if isinstance(scene, scenes.Cards):
        return any(card.kind != "tokens" for card in scene.cards)
    return isinstance(scene, (scenes.Grid, scenes.Pile))


class _Painter(Record):
    theme: Theme
    scale: float
    die: float
    room: float
    label_width: float = 0  # shared by the rows of a stack, so that their pieces line up

    def figure(self, scene: Scene) -> Figure:
        match scene:
            case scenes.Art():
                return load_art(scene).figure(_ART_SIZE * self.scale * 1.6, _ART_SIZE * self.scale)
            case scenes.Dice():
                dice = [die_figure(die, self.die, self.theme) for die in scene.dice]
                return self.labelled(scene.label, dice + [empty_slot(self.die, self.theme)] * (scene.slots - len(dice)))
            case scenes.SpareDice():
                return self.labelled(scene.label, [cube(self.die * 0.95, self.theme)] * scene.count)
            case scenes.Cards() if scene.boxed:
                margin = 3 + 3 * self.scale
                row = wrapped(self.cards(scene), 1.5 + 2 * self.scale, self.room - 2 * margin)
                return self.headed(scene.label, tray(row, margin, self.theme))
            case scenes.Cards():
                return self.labelled(scene.label, self.cards(scene))
            case scenes.Pile():
                width = self.card_width([scene.top] if scene.top else [])
                pile = pile_figure(scene.top, scene.count, width, self.theme)
                return self.headed(scene.label, self.marked(pile) if scene.marked else pile)
            case scenes.Track():
                return self.headed(scene.label, track_figure(scene, self.scale, self.room, self.theme))
            case scenes.Sheet():
                return self.headed(scene.label, sheet_figure(scene, self.scale, self.room, self.theme))
            case scenes.Grid():
                return self.headed(scene.label, grid_figure(scene, _CARD_WIDTH * self.scale, self.theme))
            case scenes.Counter():
                return self.counter(scene)
            case scenes.Stack():
                return self.headed(scene.label, self.stack(scene))
            case scenes.Row():
                return self.row(scene)

    def label(self, text: str) -> Figure:
        return label(text, self.theme.colors.quiet, self.theme.fonts.bold)

    def headed(self, text: str, figure: Figure) -> Figure:
        return above([self.label(text), figure], _LABEL_GAP) if text else figure

    def labelled(self, text: str, pieces: list[Figure]) -> Figure:
        name = padded(self.label(text), self.label_width)
        indent = name.width + _LABEL_GAP if name.width else 0
        row = wrapped(pieces, min(self.die * 0.17, 7), self.room - indent)
        return beside([name, row], _LABEL_GAP) if indent else row

    def card_width(self, cards: Sequence[scenes.Card]) -> float:
        usual = _WIDTHS[cards[0].kind] if cards else _CARD_WIDTH
        return max([usual * self.scale, *(narrowest_for(card, self.theme) for card in cards)])

    def marked(self, piece: Figure, radius: float = 0) -> Figure:
        def paint(canvas: Canvas, x: float, y: float) -> None:
            draw_highlight(canvas, [(x, y, piece.width, piece.height)], 2.2, self.theme, radius)
            piece.paint(canvas, x, y)

        return Figure(piece.width, piece.height, paint)

    def cards(self, scene: scenes.Cards) -> list[Figure]:
        width = self.card_width(scene.cards)
        named = has_room_for_names(list(scene.cards), width, self.theme)
        figures = [card_figure(card, width, self.theme, named) for card in scene.cards]
        for place in scene.marked:
            card = scene.cards[place]
            if card.kind == "tiles" and not card.color:  # a band alone is lost among tiles that stand so close
                figures[place] = card_figure(replace(card, color=self.theme.colors.accent), width, self.theme)
            figures[place] = self.marked(figures[place], width * (card.kind == "tokens"))
        if not scene.boxed and all(card.face_down for card in scene.cards):  # backs tell nothing, so they overlap
            return [beside(figures[start : start + 10], -width * 0.7) for start in range(0, len(figures), 10)]
        return figures

    def counter(self, scene: scenes.Counter) -> Figure:
        colors = self.theme.colors
        value = label(scene.value, colors.primary, self.theme.fonts.numerals, 12)
        content = beside([self.label(scene.label), value], 5) if scene.label else value

        def paint(canvas: Canvas, x: float, y: float) -> None:
            box = (x, y, content.width + 16, 20)
            rounded(canvas, box, self.theme.corner, WHITE, mix(WHITE, colors.quiet, 0.45), 0.6)
            content.paint(canvas, x + 8, y + 4)

        return Figure(content.width + 16, 20, paint)

    def stack(self, stack: scenes.Stack) -> Figure:
        rows = [
            scene
            for scene in stack.scenes
            if isinstance(scene, _ROWS) and scene.label and not getattr(scene, "boxed", False)
        ]
        aligned = replace(self, label_width=max((self.label(row.label).width for row in rows), default=0))
        figures = [(aligned if scene in rows else self).figure(scene) for scene in stack.scenes]
        width = max((figure.width for figure in figures), default=0)
        flush_left = (
            padded(figure, width) if scene in rows else figure
            for scene, figure in zip(stack.scenes, figures, strict=True)
        )
        return above(list(flush_left), 7 + 2 * self.scale)

    def row(self, row: scenes.Row) -> Figure:
        figures = [self.figure(scene) for scene in row.scenes]
        if not row.arrows:
            counters = [isinstance(scene, scenes.Counter) for scene in row.scenes]
            return wrapped(figures, 6 if all(counters) else 22 * self.scale, self.room, 0.4 if any(counters) else 1)
        # The arrows point at the first row of cards, which every stage has.
        headed = any(isinstance(scene, scenes.Stack) and scene.label for scene in row.scenes)
        pointer = above(
            [blank(height=_CARD_WIDTH * self.scale * 0.62 - 5 + 16.5 * headed), arrow(self.theme.colors.primary)], 0
        )
        return wrapped([item for figure in figures for item in (pointer, figure)][1:], 7, self.room, align=1)
