"""The part `tiles`."""

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import overlay, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.language.values import Value, written
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.faces import holds, places_of
from rulebook.pieces.part_kind import RowKind, Snapshot, undrawable
from rulebook.pieces.scene import PieceStyle
from rulebook.pieces.tiles.tile import DARK_WOOD
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class TileBox(Cards):
    """Tiles in the open box that they stand in."""

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme, margin = style.theme, 3 + 3 * style.scale
        tiles = wrapped(self.each_drawn(style), 1.5 + 2 * style.scale, room - 2 * margin)
        width, height = tiles.width + 2 * margin, tiles.height + 2 * margin
        floor = WHITE if theme.low_ink else mix(theme.colors.primary, theme.colors.ink, 0.25)
        box = rectangle((0, 0, width, height), margin, floor, DARK_WOOD, 1 if theme.low_ink else margin * 0.45)
        return style.with_heading(self.label, overlay(Drawing(width, height, (box,)), tiles))

    @property
    def side_label(self) -> str:
        return ""


class TilesKind(RowKind):
    keys = PartKeys(
        "tiles",
        "Draws these tiles standing in a box, and the others lying flat.",
        (Key(EXPRESSION, "All the tiles, if they are not the component's faces.", "out_of"),),
    )
    component_kinds = ("tiles",)
    has_one_component = True

    def row(self, pieces: tuple[Value, ...], marked: list[Value], snapshot: Snapshot) -> TileBox | None:
        appearances = self.context.appearances
        stock = appearances.stocks.get(self.component or "")
        every = self.list_option("out_of", snapshot.state) or (stock.faces if stock else pieces)
        if not holds(every, pieces):
            raise undrawable(self.value, pieces, f"some of {written(every)}")
        standing = places_of(every, pieces)
        tiles = [appearances.card(self.component, value, "tiles") for value in every]
        shown = tuple(tile if place in standing else tile.turned_over() for place, tile in enumerate(tiles))
        return TileBox(shown, snapshot.label, places_of(every, marked) & standing) if every else None
