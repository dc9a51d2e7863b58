"""Pictures on the page: an example's panels, and the pieces in the box."""

from collections.abc import Sequence
from math import ceil

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import GameError
from rulebook.document.blocks import Inlines, Panel, Panels, Showcase
from rulebook.document.scenes import Cards, Row, Scene
from rulebook.figures.canvas import Canvas
from rulebook.figures.figure import Figure, blank, ground
from rulebook.figures.marks import cross, number_tag
from rulebook.figures.scenes import SMALLEST_SCALE, scene_figure
from rulebook.pdf.boxes import Abreast, Backdrop, Box, Column, Drawn, Framed
from rulebook.pdf.look import Look
from rulebook.pdf.tagging import Tag
from rulebook.pdf.text import Copy, set_text

_GAP, _PADDING, _TAG = 8, 10, 16
_NARROWEST = 150  # for a caption to read well
_ON_A_NARROW_PAGE = 0.95
_LONE_PICTURE = 1.6  # a picture with no caption is there to be looked at


def fitting_scale(scenes: Sequence[tuple[Scene | None, float]], look: Look, largest: float) -> float:
    """The largest scale at which each scene fits its width without wrapping."""
    scale = max(largest, SMALLEST_SCALE)
    for scene, room in scenes:
        while scene and scale > SMALLEST_SCALE and (width := scene_figure(scene, look.theme, scale).width) > room:
            scale = max(scale * min(room / width, 0.99), SMALLEST_SCALE)
    return scale


def _figure(scene: Scene | None, look: Look, scale: float, room: float, position: Position) -> Figure:
    figure = scene_figure(scene, look.theme, scale, room) if scene else blank()
    if figure.width > room + 0.01:
        message = f"This picture is {figure.width - room:.0f} pt too wide for its place, even at the smallest size."
        raise GameError(message, position, "give it more of the page's width, or show fewer pieces")
    return figure


def _tint(color: str, look: Look) -> Backdrop:
    def paint(canvas: Canvas, width: float, height: float) -> None:
        ground(canvas, (0, 0, width, height), look.theme.corner, color, look.theme)

    return paint


class _PanelRow(Abreast):
    def cut(self, room: float) -> tuple[Box, Box] | None:
        return None


def panels_box(block: Panels, width: float, look: Look) -> Box:
    lone = len(block.panels) == 1 and not block.panels[0].caption
    largest = look.zoom * (_LONE_PICTURE if lone else 1)
    if look.paper.is_narrow:
        # One to a row, with captions beside the pictures: such rows are short, and leave little of a page empty.
        rows = [[(part, width)] for panel in block.panels for part in _divided(panel, width - 2 * _PADDING, look)]
        largest = min(largest, _ON_A_NARROW_PAGE * (1.2 if lone else 1))
    else:
        rows = _rows(block, width, look)
    scale = fitting_scale([(panel.scene, span - 2 * _PADDING) for row in rows for panel, span in row], look, largest)
    boxes = [_row_box(row, scale, look).but(before=_GAP, position=block.position) for row in rows]
    return Column(boxes, width)


def _divided(panel: Panel, room: float, look: Look) -> list[Panel]:
    """Stages that are too wide together go into two panels."""
    scene = panel.scene
    if not (isinstance(scene, Row) and scene.arrows and len(scene.scenes) > 2):
        return [panel]
    if scene_figure(scene, look.theme, SMALLEST_SCALE).width <= room:
        return [panel]
    first = replace(panel, scene=replace(scene, scenes=scene.scenes[:-1]), caption=(), title=(), number=None)
    return [first, replace(panel, scene=scene.scenes[-1], description="")]


def _rows(block: Panels, width: float, look: Look) -> list[list[tuple[Panel, float]]]:
    """Shares the panels out over rows, on a common grid of columns, each with its width."""
    needs = [
        max(scene_figure(panel.scene, look.theme, 0.8).width + 2 * _PADDING if panel.scene else 0, _NARROWEST)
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


def _row_box(row: list[tuple[Panel, float]], scale: float, look: Look) -> Box:
    rooms = [(panel, width - 2 * _PADDING) for panel, width in row]
    figures = [_figure(panel.scene, look, scale, room, panel.position) for panel, room in rooms]
    panel, room = rooms[0]
    if (
        len(row) == 1
        and panel.scene
        and panel.caption
        and room - figures[0].width > (145 if look.paper.is_narrow else _NARROWEST + 30)
    ):
        picture = Drawn(
            figures[0],
            max(figures[0].width + 12 * (not look.paper.is_narrow), min(room * 0.42, room - _NARROWEST - 16)),
            alt=panel.description,
        )
        contents: list[Box] = [Abreast([picture, _caption(panel, room - picture.width - 16, look)], 16, align=0.5)]
    else:
        contents = _levelled(
            figures, [panel.description for panel, _ in row], [_caption(panel, room, look) for panel, room in rooms]
        )
    tints = [_tint(look.colors.warning_panel if panel.wrong else look.colors.panel, look) for panel, _ in row]
    boxes = [
        Framed(content, (_PADDING,) * 4, tint, slack=12, is_frame=True)
        for content, tint in zip(contents, tints, strict=True)
    ]
    return _PanelRow(boxes, _GAP)


def _levelled(figures: list[Figure], descriptions: list[str], captions: list[Box]) -> list[Box]:
    """Pictures stand on one line and captions start on one line, all along a row. A much smaller picture is centred."""
    top, bottom = max(figure.height for figure in figures), max(caption.height for caption in captions)
    contents: list[Box] = []
    for figure, description, caption in zip(figures, descriptions, captions, strict=True):
        spare = top - figure.height
        below = spare / 2 if spare > figure.height * 0.3 else 0
        picture = Framed(
            Drawn(figure, caption.width, alt=description), (spare - below, 0, below + 10 * bool(top and bottom), 0)
        )
        contents.append(Column([picture, Framed(caption, (0, 0, bottom - caption.height, 0))], caption.width))
    return contents


def _caption(panel: Panel, width: float, look: Look) -> Box:
    """The panel's number or cross, and beside it any title and the words."""
    colors = look.colors
    tag = (
        cross(colors.warning, _TAG)
        if panel.wrong
        else number_tag(panel.number, look.theme, _TAG)
        if panel.number
        else None
    )
    room = width - (tag.width + 5 if tag else 0)
    title_style = replace(
        look.display(11, colors.warning if panel.wrong else colors.primary), leading=look.caption.leading
    )
    parts = ((panel.title, title_style), (panel.caption, look.caption))
    words = Column([set_text(text, style, look, room, panel.position) for text, style in parts], room)
    return (
        Abreast([Drawn(tag).but(tag=None if panel.wrong else Tag("P")), Framed(words, (1.3, 0, 0, 0))], 5)
        if tag
        else words
    )


def showcase_box(block: Showcase, width: float, look: Look) -> Box:
    """Each set of cards gets a row; smaller things share one, with their labels beside them."""
    room = width - 2 * _PADDING - 8
    style = replace(look.caption, bold=True)
    rows: list[Box] = []
    small: list[tuple[Figure, Inlines, str]] = []
    for scene, name, description in block.items:
        is_row = isinstance(scene, Cards) and any(card.kind != "tokens" for card in scene.cards)
        share = 1 if is_row else 0.6
        scale = fitting_scale([(scene, room * share)], look, look.zoom * (2 if is_row else 0.85))
        figure = _figure(scene, look, scale, room * share, block.position)
        if is_row:
            rows.append(Drawn(figure, room, alt=description).but(after=11))
        small.append((blank(), name, "") if is_row or not scene else (figure, name, description))
    line: list[Box] = []
    for figure, name, description in small:
        words, indent = Copy(name, style, look), figure.width + 9 * bool(figure.width)
        text = words.set(min(words.widest, room - indent), block.position)
        item = Abreast([Drawn(figure, indent, align=0, alt=description), text], 0, align=0.5)
        if sum(box.width + 24 for box in line) + item.width > room:
            rows.append(_spread(line, room))
            line = []
        line.append(item)
    content = Column([*rows, _spread(line, room)], room)
    tint = _tint(look.colors.panel, look)
    return Framed(content, (_PADDING + 2, _PADDING + 4) * 2, tint, slack=10, is_frame=True)


def _spread(items: list[Box], room: float) -> Box:
    gap = (room - sum(item.width for item in items)) / (len(items) + 1)
    return Abreast([Box(0, 0), *items, Box(0, 0)], gap, align=0.5).but(after=8)
