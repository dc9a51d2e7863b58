"""The part `tiles`."""

from msgspec.structs import replace

from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import evenly_wrapped, overlay
from rulebook.drawing.nodes import Drawing
from rulebook.drawing.shapes import rectangle
from rulebook.language.sameness import signature
from rulebook.language.values import Value, written
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.faces import holds
from rulebook.pieces.marks import UNMARKED, Mark, Marking
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import RowKind, Snapshot, undrawable
from rulebook.pieces.rows import PieceRow
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tiles.tile import DARK_WOOD
from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION
from rulebook.source.view import PartKeys


class TileBox(Cards):
    """Tiles in the open box that they stand in."""

    def arranged(self, drawings: list[Drawing], style: PieceStyle, room: float) -> Drawing:
        theme, margin = style.theme, 3 + 3 * style.scale
        for place, (_, marking) in enumerate(self.marked_pieces()):
            if Mark.NEW | Mark.MOVED | Mark.ILLEGAL in marking:  # these would be lost on the dark floor
                tile = drawings[place]
                light = rectangle((-2, -2, tile.width + 4, tile.height + 4), 4, WHITE)
                drawings[place] = replace(tile, nodes=(light, *tile.nodes))
        tiles = evenly_wrapped(drawings, 1.5 + 2 * style.scale, room - 2 * margin)
        width, height = tiles.width + 2 * margin, tiles.height + 2 * margin
        floor = WHITE if theme.low_ink else mix(theme.colors.primary, theme.colors.ink, 0.25)
        box = rectangle((0, 0, width, height), margin, floor, DARK_WOOD, 1 if theme.low_ink else margin * 0.45)
        return style.with_heading(self.label, overlay(Drawing(width, height, (box,)), tiles), room)

    def close_up(self) -> PieceRow:
        """A few are shown out of their box, which would suggest that there are no others."""
        marked = [bool(marking.mark) for marking in self.markings]
        wanted = marked if any(marked) else [not tile.face_down for tile in self.pieces]
        if not 0 < sum(wanted) <= self.most_in_a_close_up:
            return replace(self, label="")
        tiles = self.only(wanted)
        return Cards(tiles.pieces, "", tiles.markings)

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

    def row(self, pieces: tuple[Value, ...], markings: tuple[Marking, ...], snapshot: Snapshot) -> TileBox | None:
        appearances = self.context.appearances
        if VEILED in pieces:  # which of them stand is not known
            return TileBox(tuple(self.card(value, kind="tiles") for value in pieces), snapshot.label, markings)
        stock = appearances.stocks.get(self.component or "")
        every = self.list_option("out_of", snapshot.state) or (stock.faces if stock else pieces)
        if not holds(every, now := self.pieces(snapshot.state)):
            raise undrawable(self.value, now, f"some of {written(every)}")
        standing = list(zip(map(signature, pieces), markings, strict=True))
        tiles, marks = [], []
        for value in every:
            found = next((pair for pair in standing if pair[0] == signature(value)), None)
            tile = appearances.card(self.component, value, "tiles")
            tiles.append(tile if found else tile.turned_over())
            marks.append(replace(found[1], can_be_spared=False) if found else UNMARKED)
            if found:
                standing.remove(found)
        return TileBox(tuple(tiles), snapshot.label, tuple(marks)) if every else None
