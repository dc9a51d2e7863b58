"""A player's own sheet: its sections on one piece of paper."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.combining import column, pad, row, wrapped
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import clipped, disc, line, rectangle
from rulebook.locale.phrases import Phrases
from rulebook.pieces.boards.grounds.ground import watermark
from rulebook.pieces.label_lines import lines_of
from rulebook.pieces.marks import Mark, Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene
from rulebook.pieces.sheets import pen
from rulebook.pieces.sheets.boxes import BoxPainter, icon, least_pitch, legible, writable
from rulebook.pieces.sheets.sections import SheetSection, SheetSpot
from rulebook.pieces.style import PieceStyle
from rulebook.source.score_sheet import CROSS
from rulebook.source.theme import Theme
from rulebook.type.fonts import SMALLEST_TYPE, FontName
from rulebook.type.shaping import size_to_fit, text_width

_PITCH, _LARGEST_PITCH, _CLOSE_UP_WIDTH = 24, 30, 165  # in a picture; the first is at a scale of 1
_PAPER = "#FFFDF6"


class SampleBox(Piece):
    """It stands for a sheet's boxes in the key."""

    def draw_marked(self, size: float, theme: Theme, marking: Marking, turn: int = 0) -> Drawing:
        cell = SheetSpot("", (0, 0), pen=CROSS if Mark.NEW in marking else "", mark=marking.mark)
        return BoxPainter(SheetSection("", cells=(cell,)), size, theme).drawing()

    def sample(self) -> Piece:
        return self


class PlayerSheet(Scene):
    sections: tuple[SheetSection, ...]
    title: str = ""  # a close-up has none, and no head
    owner: str = ""
    prompt: str = ""  # where a blank sheet's owner writes their name
    label: str = ""

    @property
    def has_a_board(self) -> bool:
        """A sheet with no marks gives way, in a close-up, to the dice."""
        return self.is_marked or not (self.title and self.owner)

    def describe(self, words: Phrases) -> list[str]:
        whose = words.plain("alt_own_sheet", player=self.owner) if self.owner else words.plain("alt_blank_sheet")
        return [self.label, whose, *(section.describe(words) for section in self.sections)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        return ((SampleBox(), Marking(mark)) for section in self.sections for mark in section.marks)

    def close_up(self) -> "PlayerSheet":
        """The marked sections, or else the first."""
        kept = [section for section in self.sections if any(section.marks)] or self.sections[:1]
        return PlayerSheet(tuple(section.close_up() for section in kept), owner=self.owner)

    def least_pitch(self, theme: Theme) -> float:
        return max(least_pitch(section, theme) for section in self.sections)

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        pitch = min(_PITCH * style.scale, _LARGEST_PITCH)
        drawing = self.within(room if self.title else min(room, _CLOSE_UP_WIDTH), inf, pitch, style.theme)
        return style.with_heading(self.label, named(drawing, OBSTACLE), room)

    def within(self, width: float, height: float, pitch: float, theme: Theme) -> Drawing:
        """With boxes up to `pitch` apart. If it is too wide even at its smallest, nothing stands side by side."""
        least = self.least_pitch(theme)
        while True:
            drawing = self.at_pitch(pitch := max(pitch, least), theme)
            share = min(width / drawing.width, height / drawing.height)
            if share >= 1 or pitch == least:
                break
            pitch *= min(share, 0.99)
        if drawing.width > width and any(section.is_beside for section in self.sections):
            stacked = replace(self, sections=tuple(replace(each, is_beside=False) for each in self.sections))
            return stacked.at_pitch(least, theme)
        return drawing

    def at_pitch(self, pitch: float, theme: Theme) -> Drawing:
        return _SheetSetter(self, pitch, theme).drawing()


class _SheetSetter:
    def __init__(self, sheet: PlayerSheet, pitch: float, theme: Theme) -> None:
        self._sheet, self._pitch, self._theme = sheet, pitch, theme
        self._type, self._small = max(pitch * 0.37, 8.5), max(pitch * 0.27, SMALLEST_TYPE)
        self._margin, self._gap = pitch * 0.3, pitch * 0.24

    def drawing(self) -> Drawing:
        sheet, margin = self._sheet, self._margin
        body = self._body(self._pitch * 5 if sheet.title else 0)
        parts = [pad(body, margin, margin, margin, margin)]
        width, radius, theme = parts[0].width, self._pitch * 0.16, self._theme
        whole = column([self._head(width), *parts] if sheet.title else parts, 0)
        area, edge = (0, 0, width, whole.height), theme.colors.primary if theme.low_ink else mix(theme.deep, WHITE, 0.6)
        paper = rectangle(area, radius, WHITE if theme.low_ink or sheet.prompt else _PAPER)
        nodes = (paper, clipped(whole.nodes, area, radius), rectangle(area, radius, None, edge, 0.6))
        return Drawing(width, whole.height, nodes)

    def _body(self, least_width: float) -> Drawing:
        """A band is a section with those that stand beside it. Its two sides go to the two edges of the paper."""
        bands: list[list[SheetSection]] = []
        for section in self._sheet.sections:
            if section.cells or section.total is not None or section.text:
                bands.append([*bands.pop(), section] if section.is_beside and bands else [section])
        rows = [first for first, *others in bands if first.is_a_row and not others]
        indent = max((self._row_head(section).width for section in rows), default=0)
        sides = [self._sides(band, indent) for band in bands]
        gap = self._gap
        width = max([least_width, *(left.width + right.width + gap * bool(right.width) for left, right in sides)])
        placed = []
        for place, (band, (left, right)) in enumerate(zip(bands, sides, strict=True)):
            if not left.height and not right.height:
                left = self._lines(band[0].text, self._theme.fonts.italic, self._small, self._theme.colors.quiet, width)
            level = 0.5 if band[0] in rows else 0
            drawing = row([left, right], width - left.width - right.width, level)
            if place and not (band[0] in rows and bands[place - 1][0] in rows):
                rule = line([(0, 0), (width, 0)], mix(self._theme.colors.primary, WHITE, 0.75), 0.5)
                placed.append(pad(Drawing(width, 0, (rule,)), gap * 0.45, 0, gap * 0.45))
            placed.append(drawing)
        return column(placed, self._pitch * 0.15)

    def _sides(self, band: Sequence[SheetSection], indent: float) -> tuple[Drawing, Drawing]:
        """Both are empty for text alone, which is set once the width is known."""
        first, *others = band
        if others:
            left, blocks = self._block(first), [self._block(section) for section in others]
            spare = (left.height - sum(block.height for block in blocks)) / max(len(blocks) - 1, 1)
            right = column(blocks, min(max(spare, self._gap * 0.7), self._pitch), 1)
            return pad(left, bottom=max(right.height - left.height, 0), right=self._gap), self._hung(
                right, left, others
            )
        if first.is_a_row:
            head, boxes = self._row_head(first), BoxPainter(first, self._pitch, self._theme).drawing()
            return row([pad(head, right=indent - head.width), boxes], self._gap * bool(indent)), self._total(first)
        if first.cells:
            return self._block(replace(first, total=None)), self._total(first)
        return Drawing(0, 0), Drawing(0, 0) if first.total is None else self._block(first)

    @staticmethod
    def _hung(right: Drawing, left: Drawing, sections: Sequence[SheetSection]) -> Drawing:
        """Boxes hang from the top of their band, and totals stand at its foot."""
        return pad(right, bottom=max(left.height - right.height, 0)) if sections[0].cells else right

    def _block(self, section: SheetSection) -> Drawing:
        """Under its heading, or as a named total."""
        theme, pitch = self._theme, self._pitch
        boxes = BoxPainter(section, pitch, theme).drawing() if section.cells else Drawing(0, 0)
        room = max(boxes.width, pitch * 3)
        name = self._lines(section.label, theme.fonts.bold, self._type, self._ink(section), room)
        heading = row([icon(section.art, pitch * 0.6), name], pitch * 0.12) if section.art else name
        text = self._lines(section.text, theme.fonts.italic, self._small, theme.colors.quiet, room)
        if not section.cells and section.total is not None:
            return row([self._stacked([heading, text], 1, 1), self._total(section)], self._gap * 0.7)
        parts = self._stacked(
            [self._stacked([heading, text], 1, 0), boxes, self._legend(section, room)], pitch * 0.14, 0
        )
        return self._stacked([parts, self._total(section)], pitch * 0.1, 1)

    def _row_head(self, section: SheetSection) -> Drawing:
        """In a picture, an icon stands for its name."""
        theme, room = self._theme, self._pitch * 2.6
        title = section.label if self._sheet.prompt or not section.art else ""
        name = self._lines(title, theme.fonts.bold, self._type, self._ink(section), room)
        text = self._lines(section.text, theme.fonts.italic, self._small, theme.colors.quiet, room)
        parts = [icon(section.art, self._pitch * 0.78)] if section.art else []
        return row([part for part in (*parts, self._stacked([name, text], 1, 0)) if part.width], self._pitch * 0.16)

    def _total(self, section: SheetSection) -> Drawing:
        if section.total is None:
            return Drawing(0, 0)
        width, height = self._pitch * 1.1, self._pitch * 0.72
        nodes = [line([(0, height * 0.08), (width, height * 0.08)], self._ink(section), 0.7)]
        hand = len(section.name)
        written = pen.writing(width / 2, height * 0.56, section.total, height * 0.62, width, self._theme, hand)
        return Drawing(width, height, (*nodes, written) if section.total else tuple(nodes))

    def _legend(self, section: SheetSection, room: float) -> Drawing:
        size, theme, entries = self._small, self._theme, []
        for text, color, emblem in section.legend:
            fill = writable(color, theme)
            box = rectangle((0, 0, size, size), 1, fill, self._ink(section), 0.5)
            swatch = Drawing(size, size, (box, watermark((size / 2, size / 2), emblem, size / 3, fill, theme)))
            entries.append(row([swatch, label(text, theme.colors.ink, theme.fonts.regular, size)], 3))
        return wrapped(entries, 5, room)

    def _head(self, width: float) -> Drawing:
        """A band with a scalloped hem, which holds the title and the owner's name."""
        sheet, theme, pitch, margin = self._sheet, self._theme, self._pitch, self._margin
        slip = self._name_slip(min(width * 0.42, pitch * 4.2) if sheet.prompt else width * 0.4)
        room, font = width - slip.width - 3 * margin, theme.fonts.display
        title = self._lines(
            sheet.title, font, size_to_fit(sheet.title, font, pitch * 0.56, room), theme.on_primary, room
        )
        words = pad(row([title, slip], width - 2 * margin - title.width - slip.width), *[pitch * 0.2, margin] * 2)
        count, hem = max(round(width / pitch / 0.5), 1), pitch * 0.12
        each, color = width / count, theme.colors.primary
        ground: list[Node] = [line([(0, hem), (width, hem)], color, 0.8)]
        if not theme.low_ink:
            ground = [disc((place + 0.5) * each, each * 0.58, each * 0.58, color) for place in range(count)]
            ground.append(rectangle((0, hem * 1.2, width, words.height), 0, color))
        return Drawing(width, words.height + hem, (*ground, words.at(0, hem)))

    def _name_slip(self, room: float) -> Drawing:
        sheet, theme, height = self._sheet, self._theme, self._pitch * 0.64
        if sheet.prompt:
            width, prompt = room, label(sheet.prompt, theme.colors.quiet, theme.fonts.regular, self._small)
            words: Node = prompt.at(height * 0.25, (height - prompt.height) / 2)
        else:
            size = max(height * 0.7, SMALLEST_TYPE)
            width = min(text_width(sheet.owner, theme.fonts.italic, size) + height, room) if sheet.owner else room
            words = pen.writing(width / 2, height / 2, sheet.owner, size * 0.72, width - 4, theme, 3)
        slip = rectangle((0, 0, width, height), height * 0.2, WHITE, theme.colors.primary, 0.6)
        return Drawing(width, height, (slip, words))

    def _ink(self, section: SheetSection) -> str:
        return legible(section.color or self._theme.colors.primary)

    @staticmethod
    def _lines(text: str, font: FontName, size: float, color: str, room: float) -> Drawing:
        lines = lines_of(text, font, size, room) if text else []
        return column([label(each, color, font, size) for each in lines], size * 0.14, 0)

    @staticmethod
    def _stacked(parts: Sequence[Drawing], gap: float, align: float) -> Drawing:
        return column([part for part in parts if part.height], gap, align)
