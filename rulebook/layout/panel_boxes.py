"""Pictures on the page: an example's panels, and the pieces in the box."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Panel, Panels, Showcase
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing
from rulebook.layout.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed, ground
from rulebook.layout.page_design import PageDesign
from rulebook.layout.step_marks import cross, number_tag
from rulebook.layout.text_boxes import Copy, set_text
from rulebook.pieces.arrangements import Stages
from rulebook.pieces.scene import SMALLEST_SCALE, Scene, scene_drawing

_GAP, _PADDING, _TAG = 8, 10, 16
_NARROWEST = 150  # for a caption to read well
_ON_A_NARROW_PAGE = 0.95
_LONE_PICTURE = 1.6  # a picture with no caption is there to be looked at


def fitting_scale(scenes: Sequence[tuple[Scene | None, float]], design: PageDesign, largest: float) -> float:
    """The largest scale at which each scene fits its width without wrapping."""
    scale = max(largest, SMALLEST_SCALE)
    for scene, room in scenes:
        while scene and scale > SMALLEST_SCALE and (width := scene_drawing(scene, design.theme, scale).width) > room:
            scale = max(scale * min(room / width, 0.99), SMALLEST_SCALE)
    return scale


def _drawing(scene: Scene | None, design: PageDesign, scale: float, room: float, position: Position) -> Drawing:
    drawing = scene_drawing(scene, design.theme, scale, room) if scene else Drawing(0, 0)
    if drawing.width > room + 0.01:
        message = f"This picture is {drawing.width - room:.0f} pt too wide for its place, even at the smallest size."
        raise GameError(message, position, "give it more of the page's width, or show fewer pieces")
    return drawing


def _tint(color: str, design: PageDesign) -> Backdrop:
    return ground(color, design.theme.corner, design.theme)


class _PanelRow(Abreast):
    def cut(self, room: float) -> tuple[Box, Box] | None:
        return None


def panels_box(block: Panels, width: float, design: PageDesign) -> Box:
    lone = len(block.panels) == 1 and not block.panels[0].caption
    largest = design.zoom * (_LONE_PICTURE if lone else 1)
    if design.paper.is_narrow:
        # One to a row, with captions beside the pictures: such rows are short, and leave little of a page empty.
        rows = [[(part, width)] for panel in block.panels for part in _divided(panel, width - 2 * _PADDING, design)]
        largest = min(largest, _ON_A_NARROW_PAGE * (1.2 if lone else 1))
    else:
        rows = _rows(block, width, design)
    scale = fitting_scale([(panel.scene, span - 2 * _PADDING) for row in rows for panel, span in row], design, largest)
    boxes = [_row_box(row, scale, design).but(before=_GAP, position=block.position) for row in rows]
    return Column(boxes, width)


def _divided(panel: Panel, room: float, design: PageDesign) -> list[Panel]:
    """Stages that are too wide together go into two panels."""
    scene = panel.scene
    if not (isinstance(scene, Stages) and len(scene.scenes) > 2):
        return [panel]
    if scene_drawing(scene, design.theme, SMALLEST_SCALE).width <= room:
        return [panel]
    first = replace(panel, scene=replace(scene, scenes=scene.scenes[:-1]), caption=(), title=(), number=None)
    return [first, replace(panel, scene=scene.scenes[-1], description="")]


def _rows(block: Panels, width: float, design: PageDesign) -> list[list[tuple[Panel, float]]]:
    """Shares the panels out over rows, on a common grid of columns, each with its width."""
    needs = [
        max(scene_drawing(panel.scene, design.theme, 0.8).width + 2 * _PADDING if panel.scene else 0, _NARROWEST)
        for panel in block.panels
    ]
    across = block.across or max(min(int((width + _GAP) // (min(needs) + _GAP)), 3), 1)
    if not block.across and across == 3 and all(need > width / 3 for need in sorted(needs)[len(needs) // 2 :]):
        across = 2
    unit = (width + _GAP) / across
    spans = [1 if block.across else min(ceil((need + _GAP) / unit), across) for need in needs]
    if not block.across and spans == [1] * 4:
        across = min(across, 2)
    rows: list[list[tuple[Panel, int]]] = [[]]
    for panel, span in zip(block.panels, spans, strict=True):
        if sum(taken for _, taken in rows[-1]) + span > across:
            rows.append([])
        rows[-1].append((panel, span))
    return [
        [(panel, (width + _GAP) * span / sum(taken for _, taken in row) - _GAP) for panel, span in row] for row in rows
    ]


def _row_box(row: list[tuple[Panel, float]], scale: float, design: PageDesign) -> Box:
    rooms = [(panel, width - 2 * _PADDING) for panel, width in row]
    drawings = [_drawing(panel.scene, design, scale, room, panel.position) for panel, room in rooms]
    panel, room = rooms[0]
    if (
        len(row) == 1
        and panel.scene
        and panel.caption
        and room - drawings[0].width > (145 if design.paper.is_narrow else _NARROWEST + 30)
    ):
        picture = Drawn(
            drawings[0],
            max(drawings[0].width + (0 if design.paper.is_narrow else 12), min(room * 0.42, room - _NARROWEST - 16)),
            alt=panel.description,
        )
        contents: list[Box] = [Abreast([picture, _caption(panel, room - picture.width - 16, design)], 16, align=0.5)]
    else:
        contents = _levelled(
            drawings, [panel.description for panel, _ in row], [_caption(panel, room, design) for panel, room in rooms]
        )
    tints = [_tint(design.colors.warning_panel if panel.wrong else design.colors.panel, design) for panel, _ in row]
    boxes = [
        Framed(content, (_PADDING,) * 4, tint, slack=12, is_frame=True)
        for content, tint in zip(contents, tints, strict=True)
    ]
    return _PanelRow(boxes, _GAP)


def _levelled(drawings: list[Drawing], descriptions: list[str], captions: list[Box]) -> list[Box]:
    """Pictures stand on one line and captions start on one line, all along a row. A much smaller picture is centred."""
    top, bottom = max(drawing.height for drawing in drawings), max(caption.height for caption in captions)
    contents: list[Box] = []
    for drawing, description, caption in zip(drawings, descriptions, captions, strict=True):
        spare = top - drawing.height
        below = spare / 2 if spare > drawing.height * 0.3 else 0
        picture = Framed(
            Drawn(drawing, caption.width, alt=description), (spare - below, 0, below + (10 if top and bottom else 0), 0)
        )
        contents.append(Column([picture, Framed(caption, (0, 0, bottom - caption.height, 0))], caption.width))
    return contents


def _caption(panel: Panel, width: float, design: PageDesign) -> Box:
    """The panel's number or cross, and beside it any title and the words."""
    colors = design.colors
    tag = (
        cross(colors.warning, _TAG)
        if panel.wrong
        else number_tag(panel.number, design.theme, _TAG)
        if panel.number
        else None
    )
    room = width - (tag.width + 5 if tag else 0)
    title_style = replace(
        design.display(11, colors.warning if panel.wrong else colors.primary), leading=design.caption.leading
    )
    parts = ((panel.title, title_style), (panel.caption, design.caption))
    words = Column([set_text(text, style, design, room, panel.position) for text, style in parts], room)
    return (
        Abreast([Drawn(tag).but(tag=None if panel.wrong else Tag("P")), Framed(words, (1.3, 0, 0, 0))], 5)
        if tag
        else words
    )


def showcase_box(block: Showcase, width: float, design: PageDesign) -> Box:
    """Each set of cards gets a row; smaller things share one, with their labels beside them."""
    room = width - 2 * _PADDING - 8
    style = replace(design.caption, bold=True)
    rows: list[Box] = []
    small: list[tuple[Drawing, Inlines, str]] = []
    for scene, name, description in block.items:
        is_row = scene is not None and scene.has_cards
        share = 1 if is_row else 0.6
        scale = fitting_scale([(scene, room * share)], design, design.zoom * (2 if is_row else 0.85))
        drawing = _drawing(scene, design, scale, room * share, block.position)
        if is_row:
            rows.append(Drawn(drawing, room, alt=description).but(after=11))
        small.append((Drawing(0, 0), name, "") if is_row or not scene else (drawing, name, description))
    line: list[Box] = []
    for drawing, name, description in small:
        words, indent = Copy(name, style, design), drawing.width + 9 if drawing.width else 0
        text = words.set(min(words.widest, room - indent), block.position)
        item = Abreast([Drawn(drawing, indent, align=0, alt=description), text], 0, align=0.5)
        if sum(box.width + 24 for box in line) + item.width > room:
            rows.append(_spread(line, room))
            line = []
        line.append(item)
    content = Column([*rows, _spread(line, room)], room)
    tint = _tint(design.colors.panel, design)
    return Framed(content, (_PADDING + 2, _PADDING + 4) * 2, tint, slack=10, is_frame=True)


def _spread(items: list[Box], room: float) -> Box:
    gap = (room - sum(item.width for item in items)) / (len(items) + 1)
    return Abreast([Box(0, 0), *items, Box(0, 0)], gap, align=0.5).but(after=8)
