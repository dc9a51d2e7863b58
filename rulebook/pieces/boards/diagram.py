"""A diagram of a board: its size on the page, its drawing and its description."""

from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, row, wrapped
from rulebook.drawing.extents import InkRuler
from rulebook.drawing.geometry import shift
from rulebook.drawing.lettering import centred_text, label
from rulebook.drawing.nodes import Drawing, Group, Node
from rulebook.drawing.shapes import rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.boards.board_piece import NO_PIECE, SEED, BoardPiece
from rulebook.pieces.boards.cropping import cropped, window_on
from rulebook.pieces.boards.description import described
from rulebook.pieces.boards.grounds.ground import Ground, watermark
from rulebook.pieces.boards.grounds.hexes import HexesGround
from rulebook.pieces.boards.grounds.pits import PitsGround
from rulebook.pieces.boards.grounds.points import CrossingsGround, PointsGround
from rulebook.pieces.boards.grounds.squares import SquaresGround
from rulebook.pieces.boards.grounds.tracks import TrackGround
from rulebook.pieces.boards.laying import laid_on
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.boards.tableau import Tableau
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.source.boards.model import SpaceName
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE

_GROUNDS: dict[str, type[Ground]] = {
    "grid": SquaresGround,
    "hexes": HexesGround,
    "track": TrackGround,
    "pits": PitsGround,
    "lines": PointsGround,
}
# Sizes in points, at the scale by which a strip of examples is divided into columns.
_STRIP_SCALE = 0.76
_THIRD, _HALF, _WIDE, _TALLEST = 159.5, 250, 385, 290
_WIDEST_CELL = 52
_SMALL_PICTURE = (165, 108)  # the room for a close-up


def ground_for(look: BoardLook) -> type[Ground]:
    if look.model.keys.points and not look.is_placed:
        return CrossingsGround
    return PointsGround if look.is_placed else _GROUNDS[look.model.form]


class Diagram(Scene):
    look: BoardLook
    contents: Tableau = Tableau()
    window: frozenset[SpaceName] = frozenset()  # the spaces that a crop keeps
    label: str = ""
    players: tuple[str, ...] = ()
    is_close_up: bool = False  # it is small, and has no coordinates

    @property
    def has_a_board(self) -> bool:
        return True

    def describe(self, words: Phrases) -> list[str]:
        return [self.label, *described(self.look, self.contents, self.window, words)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        """Only those that have marks, and a stand-in for each mark that is on no piece."""
        contents, blank = self.contents, BoardPiece(shape=NO_PIECE)
        for each in (*contents.pieces, *contents.traces):
            if each.mark and (not self.window or each.space in self.window):
                yield blank if each.mark & (Mark.ILLEGAL | Mark.LEGAL) else each.piece, Marking(each.mark)
        if any(heap.fresh for heap in contents.heaps):
            yield BoardPiece(shape=SEED) if self.look.model.form == "pits" else BoardPiece(), Marking(Mark.NEW)
        if any(arrow.mark is Mark.SOWN for arrow in contents.arrows):
            yield blank, Marking(Mark.SOWN)
        if contents.lines:
            yield blank, Marking(Mark.LINE)

    @property
    def is_marked(self) -> bool:
        return any(self.contents.marked_spaces())

    def close_up(self) -> "Diagram":
        """What is marked, with the spaces round it. A board that this would hardly reduce stays whole."""
        look, marked = self.look, set(self.contents.marked_spaces())
        window = self.window
        if marked and not window and look.model.form != "pits":
            window = window_on(ground_for(look), look, marked, 1)
            window = window if len(window) < 0.6 * len(look.model.spaces) > 15 else frozenset()
        return replace(self, window=window, label="", is_close_up=True)

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        theme = style.theme
        pitch = self._usual_pitch(theme) * max(style.scale, _STRIP_SCALE) / _STRIP_SCALE
        if room < inf:
            pitch = min(pitch, self._pitch_within(theme, room, inf, pitch))
        board = named(self.at_pitch(pitch, theme), OBSTACLE)
        if self.look.legend and not self.is_close_up:
            board = column([board, self._legend(theme, board.width)], 5)
        return style.with_heading(self.label, board, room)

    def _usual_pitch(self, theme: Theme) -> float:
        """It takes a third of a page's width if its spaces are large enough at that; or a half; or a row of its own."""
        kind = ground_for(self.look)
        least, most = kind.pitches
        lettered = min(kind.widest_word(self.look, theme) * 1.2 + 2, _WIDEST_CELL)
        if self.is_close_up:
            return self._pitch_within(theme, *_SMALL_PICTURE, max(least + 3, lettered))
        third = self._pitch_within(theme, _THIRD, _THIRD * 1.1, max(most, lettered))
        if third >= max(least * 0.96, lettered):
            return third
        half = self._pitch_within(theme, _HALF, _HALF, max(least, lettered))
        return (
            half
            if half >= max(least * 0.85, lettered)
            else self._pitch_within(theme, _WIDE, _TALLEST, max(least, lettered))
        )

    def _pitch_within(self, theme: Theme, width: float, height: float, pitch: float) -> float:
        """No more than `pitch`. Lettering does not shrink with the board, so it takes a few tries."""
        for _ in range(8):
            size = self.at_pitch(pitch, theme, is_sketch=True)
            if (share := min(width / size.width, height / size.height)) >= 1:
                break
            pitch *= share**1.1 * 0.999
        return pitch

    def at_pitch(self, pitch: float, theme: Theme, is_sketch: bool = False) -> Drawing:
        """With neighbouring spaces so far apart. A sketch is only good for its size."""
        ground = ground_for(self.look)(self.look, theme, pitch, self.window, self.is_close_up)
        if ways := {arrow.ends for arrow in self.contents.arrows}:
            ground.idle_links = set(self.look.model.links).difference(ways)
        x, y, width, height = ground.area
        body: list[Node] = [rectangle((x, y - pitch * 0.08, width, height + pitch * 0.08), 0, WHITE)]
        ink: list[Node] = [] if is_sketch else [*ground.nodes(), *laid_on(ground, self.contents)]
        if ground.is_cropped:
            body, ink = [cropped(ground, body)], [cropped(ground, ink)]
        around = [*(ground.coordinates() if ground.has_coordinates else ()), *self._counts(ground)]
        left, bottom, right, top = InkRuler().of_nodes([*body, *around])
        return Drawing(right - left, top - bottom, (Group((*ink, *around), shift(-left, -bottom)),))

    def _counts(self, ground: Ground) -> Iterator[Node]:
        """Outside a board of pits, with the name of each side's player. One that has changed is bold."""
        if not isinstance(ground, PitsGround):
            return
        theme, size, (_, bottom, _, height) = ground.theme, ground.type_size * 1.12, ground.area
        levels, changed = (bottom + height + size * 0.7, bottom - size * 0.95), set(self.contents.marked_spaces())
        for heap in (heap for heap in self.contents.heaps if not self.window or heap.space in self.window):
            (x, y), space = ground.centres[heap.space], self.look.model.named[heap.space]
            if ground.is_store(heap.space):
                yield ground.lettering(
                    (x, y - ground.pitch * 0.88), str(heap.count), theme.ink_on(ground.floor(heap.space))
                )
                if len(self.players) > (seat := int(not space.x)) and not self.is_close_up:
                    name = label(self.players[seat], theme.colors.ink, theme.fonts.display, size)
                    edge = x + ground.pitch * 0.6 - name.width if space.x else x - ground.pitch * 0.6
                    if name.width < ground.pitch * 1.35:
                        yield name.at(edge, levels[1 - seat] - size / 2)
            elif not self.is_close_up:
                font = theme.fonts.bold if heap.space in changed else theme.fonts.regular
                yield centred_text(x, levels[bool(space.y)], str(heap.count), font, size, theme.colors.ink)

    def _legend(self, theme: Theme, room: float) -> Drawing:
        entries = []
        for text, color, emblem in self.look.legend:
            fill = mix(color, WHITE, 0.6) if theme.low_ink else color
            swatch = Drawing(
                9,
                9,
                (
                    rectangle((0, 0, 9, 9), 1, fill, theme.colors.ink, 0.5),
                    watermark((4.5, 4.5), emblem, 3, fill, theme),
                ),
            )
            entries.append(row([swatch, label(text, theme.colors.ink, theme.fonts.regular, SMALLEST_TYPE + 0.5)], 3))
        return wrapped(entries, 7, room)
