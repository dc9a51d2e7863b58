"""A board at playing size: on one sheet, or on several with a plan for joining them."""

from bisect import bisect_right
from collections.abc import Iterator

from rulebook.core.problems import GameError
from rulebook.document.cutouts import BoardToPrint
from rulebook.document.words import Words
from rulebook.drawing.color import BLACK, WHITE
from rulebook.drawing.combining import fit
from rulebook.drawing.extents import Extent, InkRuler
from rulebook.drawing.geometry import rotation
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Glyphs, Group, Node, Outline, Path
from rulebook.drawing.shapes import clipped, disc, line, rectangle
from rulebook.layout.boxes import Drawn
from rulebook.layout.cutouts.sheet_frame import framed_page, printable, sheet_heading
from rulebook.layout.cutouts.tiling import FLAP, Tiling, pruned, tiled
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.pages.fitting import Page
from rulebook.layout.text.setting import set_text
from rulebook.pieces.boards.diagram import Diagram
from rulebook.pieces.scene import alt_text
from rulebook.source.boards.board_keys import AMOUNT
from rulebook.source.piece_size import MM
from rulebook.type.shaping import text_width

_PITCHES, _PITCHES_FOR_HEAPS = range(20, 41), range(28, 46)  # mm
_TICK, _BLEED, _MOST_SHEETS, _RULER = 13, 5, 60, 100 * MM


class BoardPrinter:
    def __init__(self, board: BoardToPrint, game: str, design: PageDesign, words: Words) -> None:
        self._board, self._design, self._words, self._ruler = board, design, words, InkRuler()
        self._name = words.plain("cutout_title", game=game, name=board.name)
        self._diagram = Diagram(board.look)
        width, height = printable(design.paper)
        heading = sheet_heading(self._tile_title(88, 88), design, board.position)
        self._room = (width - 2 * _TICK, height - heading.height - heading.after - 2 * _TICK)
        self.pitch = board.pitch or self._usual_pitch()

    def pages(self) -> list[Page]:
        board, design = self._board, self._design
        tiling = self._tiled(self.pitch)
        if tiling.count > _MOST_SHEETS:
            message = f"This board would take {tiling.count} sheets; the limit is {_MOST_SHEETS}."
            raise GameError(message, board.position, "give it a smaller `size`")
        tiles = [self._tile(tiling, place) for place in range(tiling.count)]
        pages = [self._plan(tiling)] if tiling.count > 1 else []
        for number, tile in [*enumerate(tiles, 1)] * board.copies:
            title = self._tile_title(number, tiling.count) if tiling.count > 1 else self._name
            description = f"{title}. {alt_text(self._diagram, self._words)}"
            picture = Drawn(tile, printable(design.paper)[0], alt=description)
            pages.append(framed_page([sheet_heading(title, design, board.position), picture], design.paper))
        return pages

    def _tiled(self, pitch: float) -> Tiling:
        """With all of its ink: a rounded corner or a shadow may reach beyond a diagram's size."""
        drawing = self._diagram.at_pitch(pitch, self._design.theme)
        left, bottom, right, top = self._ruler.of_nodes(drawing.nodes)
        return tiled(Drawing(right - left, top - bottom, (drawing.at(-left, -bottom),)), self._room)

    def _usual_pitch(self) -> float:
        """The largest that takes no more sheets than the smallest would."""
        sizes = _PITCHES_FOR_HEAPS if self._board.look.model.holds == AMOUNT else _PITCHES
        fewest = self._tiled(sizes[0] * MM).count
        return sizes[bisect_right(sizes, fewest, key=lambda size: self._tiled(size * MM).count) - 1] * MM

    def _tile_title(self, number: int, count: int) -> str:
        return self._words.plain("tile_title", name=self._name, number=number, count=count)

    def _tile(self, tiling: Tiling, place: int) -> Drawing:
        """A sheet is cut along its top and left, and laid on the flaps of its neighbours there."""
        (x, y, width, height), (row, column) = tiling.area(place), divmod(place, tiling.across)
        right, below = FLAP * (column < tiling.across - 1), FLAP * (row < tiling.down - 1)
        # The picture runs on a little past each join, so that a slip of the scissors leaves no white.
        left, foot = x - _BLEED, y - _BLEED
        wide, high = width + 2 * _BLEED, height + 2 * _BLEED

        def shows(_: Node, ink: Extent) -> bool:
            return ink[0] < left + wide and ink[2] > left and ink[1] < foot + high and ink[3] > foot

        part = Drawing(0, 0, tuple(pruned(tiling.drawing.nodes, shows, self._ruler))).at(-left, -foot)
        nodes: list[Node] = [clipped([part], (-_BLEED, -_BLEED, wide, high))]
        if right:
            nodes.append(Group(tuple(self._flap(height, place + 2)), rotation(90, width, 0)))
        if below:
            nodes.append(Group(tuple(self._flap(width, place + 1 + tiling.across))))
        for at, is_a_join in ((0, column > 0), (width, bool(right))):
            nodes += _join_marks(at, -below, height, is_upright=True) if is_a_join else []
        for at, is_a_join in ((height, row > 0), (0, bool(below))):
            nodes += _join_marks(at, 0, width + right, is_upright=False) if is_a_join else []
        size = (width + right + 2 * _TICK, height + below + 2 * _TICK)
        return Drawing(*size, (Drawing(0, 0, tuple(nodes)).at(_TICK, _TICK + below),))

    def _flap(self, length: float, number: int) -> Iterator[Node]:
        """It hangs below the x axis."""
        colors, font = self._design.colors, self._design.theme.fonts.regular
        corners = ((0, -_BLEED), (FLAP / 2, -FLAP), (length - FLAP / 2, -FLAP), (length, -_BLEED))
        edge = Outline(tuple(("L" if place else "M", corner) for place, corner in enumerate(corners)))
        yield Path(edge, 0, 0, None, colors.quiet, 0.5, dashes=(3, 2))
        text = self._words.plain("tile_flap", number=number)
        text = text if text_width(text, font, 8.5) < length - FLAP else str(number)
        yield centred_text(length / 2, -(FLAP + _BLEED) / 2, text, font, 8.5, colors.quiet)

    def _plan(self, tiling: Tiling) -> Page:
        board, design, words, (width, height) = self._board, self._design, self._words, printable(self._design.paper)
        sides = sorted((tiling.drawing.width, tiling.drawing.height), reverse=True)
        long, short = (round(side / MM) for side in sides)
        how = words("tile_plan", count=tiling.count, long=long, short=short)
        text = set_text(how, TypeStyle(11, 15, design.colors.ink), design, min(width, 400), board.position)
        heading = sheet_heading(self._name, design, board.position, 22)
        ruler = Drawn(self._scale_bar(), alt=words.plain("tile_ruler")).but(before=16, after=22)
        room = height - heading.height - text.height - ruler.height - 60
        alt = words.plain("alt_tile_plan", across=tiling.across, down=tiling.down)
        picture = Drawn(self._overview(tiling, width - 2, room), width, alt=alt)
        return framed_page([heading, text, ruler, picture], design.paper)

    def _overview(self, tiling: Tiling, width: float, height: float) -> Drawing:
        """The board's own lettering would be too small to read, so it is left out."""
        whole, theme = tiling.drawing, self._design.theme
        shapes = tuple(pruned(whole.nodes, lambda node, _: not isinstance(node, Glyphs), self._ruler))
        small = fit(Drawing(whole.width, whole.height, shapes), min(width, whole.width * 0.6), height)
        scale, nodes = small.width / whole.width, list(small.nodes)
        for place in range(tiling.count):
            x, y, wide, high = (length * scale for length in tiling.area(place))
            nodes += [rectangle((x, y, wide, high), 0, None, *pen) for pen in ((WHITE, 2), (theme.colors.ink, 0.8))]
            nodes.append(disc(x + wide / 2, y + high / 2, 15, WHITE, theme.colors.ink, 1))
            nodes.append(
                centred_text(x + wide / 2, y + high / 2, str(place + 1), theme.fonts.bold, 16, theme.colors.ink)
            )
        return Drawing(small.width, small.height, tuple(nodes))

    def _scale_bar(self) -> Drawing:
        theme = self._design.theme
        ticks = (line([(x, 0), (x, 6)], BLACK, 0.6) for x in (0.3 + _RULER * tenth / 10 for tenth in range(11)))
        text = label(self._words.plain("tile_ruler"), theme.colors.quiet, theme.fonts.regular, 9)
        return Drawing(_RULER, 20, (line([(0.3, 0), (_RULER, 0)], BLACK, 0.6), *ticks, text.at(0, 11)))


def _join_marks(at: float, start: float, end: float, is_upright: bool) -> Iterator[Node]:
    """A tick at each end of a join, to cut between or to lay the next sheet by."""
    for first, last in ((start - _TICK + 0.8, start), (end, end + _TICK - 0.8)):
        points = [(at, first), (at, last)] if is_upright else [(first, at), (last, at)]
        yield from (line(points, color, weight) for color, weight in ((WHITE, 1.5), (BLACK, 0.5)))
