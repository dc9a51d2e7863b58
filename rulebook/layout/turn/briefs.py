"""The words and the picture of one step or note, in each of the ways that they are set."""

from collections.abc import Iterable, Iterator, Sequence
from math import floor, hypot

from msgspec.structs import replace

from rulebook.document.blocks import Inline, Inlines, Paragraph, Span, Style
from rulebook.document.evaluated_text import restyled
from rulebook.document.turn_blocks import Brief
from rulebook.drawing.combining import shrunk
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Box, Column, Drawn
from rulebook.layout.figures.text_tables import table_box
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy, TextBox, as_heading
from rulebook.pieces.arrangements import Row
from rulebook.pieces.scene import SMALLEST_SCALE, Scene, scene_drawing
from rulebook.type.fonts import SMALLEST_TYPE

GUTTER = 24
# Scales of pieces. Below the second, a picture that the author did not ask for is left out.
_LARGEST_PIECES, _LEAST_LEGIBLE = 1.7, 0.56
_BOARD_ALLOWANCE, _LEAST_LEGIBLE_BOARD = 1.5, 0.38  # a board may be so much taller than other pictures
_MOST_CONTRAST, _WORTH_FOLDING = 1.3, 1.15  # ratios of scales
_PICTURE_GAP = 12


class BriefSetter:
    """All its sizes follow from one scale, at which 1 suits a full sheet."""

    def __init__(self, design: PageDesign, scale: float) -> None:
        self.design, self.scale = design, scale
        trim = min(design.type_scale, 1)  # a player aid has smaller type than any page
        least = design.small_size if design.paper.scale > 1 else 9.5 if design.paper.is_standard else 10
        self.small_size = trim * max(min(10 * scale**0.7, 12), least)
        self.text_size = max(trim * min(11.5 * scale**0.7, 14), self.small_size)

    def words(self, text: Inlines, style: TypeStyle, width: float, brief: Brief) -> TextBox:
        return Copy(text, style, self.design).set(width, brief.position)

    def plain(self, size: float, align: float, bold: bool = False) -> TypeStyle:
        return TypeStyle(size, size * 1.25, self.design.colors.ink, bold=bold, align=align)

    def title_size(self, titles: Iterable[Inlines], size: float, width: float) -> float:
        """One size for titles that stand in a row. It keeps each on one line, unless that would make it too small."""
        style = self.design.display(20, self.design.colors.primary)
        widest = max((Copy(title, style, self.design).widest / 20 for title in titles), default=0)
        fitting = width / widest - 0.05 if widest else size
        return floor(2 * min(size, max(fitting, size * 0.5, self.text_size * 1.25))) / 2

    def display(self, text: Inlines, size: float, width: float, align: float, brief: Brief) -> TextBox:
        size = self.title_size([text], size, width)
        style = replace(self.design.display(size, self.design.colors.primary, align), leading=size * 1.1)
        return as_heading(self.words(text, style, width, brief), rank=2)

    def heading(self, brief: Brief, size: float, width: float, align: float) -> list[Box]:
        """Any prompt, and then the title."""
        prompt = self.words(brief.prompt, self.plain(self.text_size * 1.12, align, bold=True), width, brief)
        title = self.display(brief.title, size, width, align, brief).but(after=max(size * 0.09, 2))
        return [prompt, title] if brief.prompt else [title]

    def text(self, brief: Brief, width: float, align: float, closes: bool = False) -> list[Box]:
        """Paragraphs after the first are a size smaller. With `closes`, a step that nothing follows says what ends."""
        blocks, boxes = list(brief.text), list[Box]()
        if closes and brief.ending and not brief.onward:
            bold = tuple(restyled(_unbroken(part), Style(bold=True)) for part in brief.ending)
            last = blocks.pop() if blocks and isinstance(blocks[-1], Paragraph) else None
            earlier = (*last.text, Span(" ")) if isinstance(last, Paragraph) else ()
            blocks.append(Paragraph(brief.position, (*earlier, *bold)))
        for place, block in enumerate(blocks):
            if isinstance(block, Paragraph):
                style = self.plain(self.small_size if place else self.text_size, align)
                boxes.append(self.words(block.text, style, width, brief).but(after=1.5))
            else:
                table = table_box(block, width, replace(self.design, type_scale=min(self.design.type_scale, 1)))
                boxes.append(table.but(before=4, after=4, give=0))
        return boxes

    def pictures(self, briefs: Sequence[Brief], width: float, height: float) -> list[Box | None]:
        """For a row. Each is as large as fits, unless its pieces would then dwarf a neighbour's."""
        scenes = [brief.picture.scene if brief.picture else None for brief in briefs]
        fittings = [self._fitting(scene, width, height) if scene else None for scene in scenes]
        least = min((scale for scale, _ in filter(None, fittings) if scale >= _LEAST_LEGIBLE), default=1)
        largest = min(least * _MOST_CONTRAST, _LARGEST_PIECES)
        boxes: list[Box | None] = []
        for brief, scene, fitting in zip(briefs, scenes, fittings, strict=True):
            if brief.picture and scene and scene.has_a_board:
                board = self._board(scene, width, height * _BOARD_ALLOWANCE, brief.needs_picture)
                boxes.append(Drawn(board, alt=brief.picture.description) if board else None)
                continue
            if not (brief.picture and scene and fitting) or (fitting[0] < _LEAST_LEGIBLE and not brief.needs_picture):
                boxes.append(None)
                continue
            # Labels keep their size for as long as the pieces can shrink.
            drawing = self._drawing(scene, round(max(min(fitting[0], largest), SMALLEST_SCALE), 2), fitting[1])
            share = min(width / drawing.width, height / drawing.height)
            boxes.append(
                Drawn(drawing if share >= 1 else shrunk(drawing, share, SMALLEST_TYPE), alt=brief.picture.description)
            )
        return boxes

    def picture(self, brief: Brief, width: float, height: float) -> Box | None:
        return self.pictures([brief], width, height)[0]

    def _board(self, scene: Scene, width: float, height: float, is_needed: bool) -> Drawing | None:
        """A board is drawn afresh for any width. A sheet has a least size, and is shrunk past that only if needed."""
        whole = self._drawing(scene, 1, False)
        share = min(width / whole.width, height / whole.height, 1)
        if share < _LEAST_LEGIBLE_BOARD and not is_needed:
            return None
        drawing = scene_drawing(scene, self.design.theme, 1, whole.width * share)
        if drawing.width <= width + 0.5:
            return drawing
        return shrunk(drawing, width / drawing.width, SMALLEST_TYPE) if is_needed else None

    def _fitting(self, scene: Scene, width: float, height: float) -> tuple[float, bool] | None:
        """The scale at which it fits, and whether it is folded into two rows for that. None if it is blank."""
        whole = self._drawing(scene, 1, False)
        if not whole.width or not whole.height:
            return None
        scale = min(width / whole.width, height / whole.height)
        is_one_row = not isinstance(scene, Row) or len(scene.scenes) == 1
        if is_one_row and scale * _WORTH_FOLDING < height / whole.height / 2:
            folded = self._drawing(scene, 1, True)
            if (larger := min(width / folded.width, height / folded.height)) > scale * _WORTH_FOLDING:
                return larger, True
        return scale, False

    def _drawing(self, scene: Scene, scale: float, is_folded: bool) -> Drawing:
        whole = scene_drawing(scene, self.design.theme, scale)
        return scene_drawing(scene, self.design.theme, scale, whole.width * 0.62) if is_folded else whole

    def stacked(self, briefs: Sequence[Brief], size: float, width: float, picture_height: float) -> list[Column]:
        """Columns of heading, picture and words. Their titles are level, and so are their pictures' middles."""
        size = self.title_size((brief.title for brief in briefs), size, width)
        headings = [rigid(self.heading(brief, size, width, 0.5), width) for brief in briefs]
        pictures = self.pictures(briefs, width, picture_height)
        above = max((heading.height - heading.boxes[-1].height for heading in headings), default=0)
        tallest = max((picture.height for picture in pictures if picture), default=0)
        columns = []
        for brief, heading, picture in zip(briefs, headings, pictures, strict=True):
            boxes = [Box(width, above - heading.height + heading.boxes[-1].height), *heading.boxes]
            if picture:
                air = (tallest - picture.height) / 2
                boxes.append(picture.but(width=width, before=6 + air, after=8 + air))
            columns.append(rigid([*boxes, *self.text(brief, width, 0.5, closes=True)], width))
        return columns

    def beside(self, brief: Brief, picture: Box, size: float, width: float) -> Box:
        """The picture, with everything else at its right. It is no wider than it needs to be."""
        room = width - picture.width - _PICTURE_GAP
        boxes = [*self.heading(brief, size, room, 0), *self.text(brief, room, 0, closes=True)]
        words = rigid(boxes, max(length for length, _, _ in _extents(rigid(boxes, room))))
        return Abreast([picture, words], _PICTURE_GAP, align=0.5)


def _unbroken(inline: Inline) -> Inline:
    return replace(inline, text=inline.text.replace(" ", "\u00a0")) if isinstance(inline, Span) else inline


def rigid(boxes: list[Box], width: float) -> Column:
    """A column whose gaps never grow."""
    return Column(boxes, width).but(give=0)


def circle_around(columns: Sequence[Column], anchors: Sequence[float]) -> tuple[float, list[float]]:
    """The least radius that holds each centred column, and how far below each one's top its centre lies.

    An anchor is a distance from a column's top. All of them end up level.
    """
    extents = [
        (length, top - anchor, bottom - anchor)
        for column, anchor in zip(columns, anchors, strict=True)
        for length, top, bottom in _extents(column)
    ]
    highest, lowest = min(top for _, top, _ in extents), max(bottom for _, _, bottom in extents)

    def radius(centre: float) -> float:
        return max(hypot(length / 2, max(centre - top, bottom - centre)) for length, top, bottom in extents)

    centre = min((highest + (lowest - highest) * (0.42 + step * 0.02) for step in range(9)), key=radius)
    return radius(centre), [anchor + centre for anchor in anchors]


def _extents(column: Column) -> Iterator[tuple[float, float, float]]:
    """The length, top and bottom of each line and picture."""
    top = 0.0
    for gap, box in zip(column.gaps, column.boxes, strict=True):
        top += gap
        if isinstance(box, TextBox):
            leading = box.style.leading
            for place, line in enumerate(box.lines):
                yield line.length, top + leading * (place + 0.15), top + leading * (place + 0.9)
        else:
            yield box.drawing.width if isinstance(box, Drawn) else box.width, top, top + box.height
        top += box.height
