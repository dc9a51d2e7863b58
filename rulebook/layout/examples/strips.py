"""An example's panels: a strip of pictures, with captions beneath."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import inf

from msgspec.structs import replace

from rulebook.document.blocks import Episode, Inlines, Panel, Panels, Span, plain_text
from rulebook.drawing.combining import pad
from rulebook.drawing.lettering import label
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import polygon
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Framed, Landmark, Whole
from rulebook.layout.decoration.dividers import partition
from rulebook.layout.decoration.step_marks import cross
from rulebook.layout.examples.heads import example_head, flush_right, key_lines
from rulebook.layout.examples.levels import lifts
from rulebook.layout.examples.panel_rows import GUTTER, NARROWEST_CAPTION, PanelPlace, panel_rows
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.scene_sizes import USUAL_SCALE, drawing_within, fitting_scale, usual_size
from rulebook.layout.text.setting import Copy, set_text
from rulebook.pieces.scene import SMALLEST_SCALE

_LARGEST = 1.16  # any larger, and pieces would dwarf the rules
_TALLEST, _MOST_KEPT_WHOLE = 0.3, 0.38  # of a page
_TALL_ON_A_SHORT_PAGE = 170
_TABLE_ALLOWANCE = 1.25  # a table may be so much taller
_TALLEST_TABLE = 0.55  # of a page, which must hold its heading and caption too
_LONE_PICTURE = 1.6  # a picture with no caption is there to be looked at
_LONE_TRICK, _TALLEST_TRICK = 1.2, 0.45  # and so is a trick with its steps beside it
_NARROW = 0.72  # of its column
_SHORT, _SHORT_GROWTH, _LARGEST_SHORT = 85, 1.7, 1.35  # a strip of little height grows faster, and further
_MOST_OVER_A_CAPTION, _NARROWEST_ON_A_SHORT_PAGE = 0.45, 90
_WIDEST_STEPS = 0.4  # of their row
_BAND_EDGES = 30
_BESIDE = 16  # between a picture and a caption at its side
_NARROWEST_BY_A_BOARD = 105  # of captions, since a board that is made smaller is soon hard to read


def panels_box(block: Panels, width: float, design: PageDesign, is_key_new: bool = True) -> Box:
    """A key that only repeats one above is printed if there is room beside a heading, but gets no line of its own."""
    rows = panel_rows(block, width, design)
    if any(_has_steps_beside(row[0], row, design) or _has_steps_beneath(row, design) for row in rows):
        # A second set of numbers would confuse.
        rows = [[replace(cell, panel=replace(cell.panel, number=None)) for cell in row] for row in rows]
    places = [(cell.panel.scene, _picture_room(cell, row, design)) for row in rows for cell in row]
    scale = fitting_scale(places, design, _largest_scale(block, design))
    key = key_lines(block, width, design)
    may_add_line = bool(design.stature) and (is_key_new or design.paper.is_narrow)
    boxes: list[Box] = []
    for row in rows:
        space = design.sized(13 if design.paper.is_narrow else 9, 18 if row[0].opens else 14)
        boxes.append(_row(block, row, scale, design, key if row is rows[0] else [], may_add_line).but(before=space))
    if design.stature:
        _keep_short_examples_whole(rows, boxes, design)
    if key and may_add_line:  # it had no room beside a heading
        lines = flush_right(key, width)
        boxes[:1] = [
            boxes[0].but(keep_with_next=True, after=6),
            lines.but(keep_with_next=boxes[0].keep_with_next, after=6),
        ]
    marks = [Landmark(episode.anchor.name) for episode in block.episodes if not episode.count]
    return Column([*marks, *(box.but(position=block.position) for box in boxes)], width)


def _has_steps_beside(cell: PanelPlace, row: list[PanelPlace], design: PageDesign) -> bool:
    """A trick or a numbered diagram that has a row to itself, with room for them."""
    return bool(cell.panel.steps) and _has_room_beside(cell, row, design)


def _has_steps_beneath(row: list[PanelPlace], design: PageDesign) -> bool:
    """On a narrow page. A very small one, or one at its tightest, has room only for a paragraph."""
    has_room = bool(design.stature) and not design.body_size
    return len(row) == 1 and bool(row[0].panel.steps) and design.paper.is_narrow and has_room


def _has_room_beside(cell: PanelPlace, row: list[PanelPlace], design: PageDesign) -> bool:
    return (
        len(row) == 1
        and usual_size(cell.panel.scene, design).width <= cell.width - _narrowest_beside(cell.panel) - _BESIDE
    )


def _narrowest_beside(panel: Panel) -> float:
    return _NARROWEST_BY_A_BOARD if panel.has_a_board else NARROWEST_CAPTION


def _picture_room(cell: PanelPlace, row: list[PanelPlace], design: PageDesign) -> float:
    """A board does not grow so far that its caption has to go beneath it."""
    panel = cell.panel
    has_words_beside = (panel.steps or (panel.caption and panel.has_a_board)) and _has_room_beside(cell, row, design)
    return cell.width - (_narrowest_beside(panel) + _BESIDE if has_words_beside else 0)


def _largest_scale(block: Panels, design: PageDesign) -> float:
    largest = min(design.zoom, _LARGEST)
    if (
        len(block.panels) == 1
        and block.panels[0].steps
        and not design.paper.is_narrow
        and not block.panels[0].has_a_board
    ):
        room = design.paper.text_height * _TALLEST_TRICK * design.zoom
        return min(largest * _LONE_TRICK, USUAL_SCALE * room / usual_size(block.panels[0].scene, design).height)
    if len(block.panels) == 1 and not block.panels[0].caption:
        return min(largest * _LONE_PICTURE, _LARGEST * design.zoom if design.paper.is_narrow else inf)
    tallest = max(usual_size(panel.scene, design).height for panel in block.panels)
    if design.stature and tallest < _SHORT and not design.paper.is_narrow:
        largest = min(SMALLEST_SCALE + (design.zoom - SMALLEST_SCALE) * _SHORT_GROWTH, _LARGEST_SHORT)
    room = max(design.paper.text_height * _TALLEST, min(design.paper.text_height / 2, _TALL_ON_A_SHORT_PAGE))
    room *= design.zoom
    if any(panel.scene and panel.scene.is_a_table for panel in block.panels):
        room = min(room * _TABLE_ALLOWANCE, design.paper.text_height * _TALLEST_TABLE)
    return min(largest, USUAL_SCALE * room / max(tallest, 1))


def _keep_short_examples_whole(rows: list[list[PanelPlace]], boxes: list[Box], design: PageDesign) -> None:
    """And a longer one from leaving its last panel alone on the next page."""
    for _, group in groupby(range(len(rows)), key=lambda place: rows[place][0].episode):
        places = list(group)
        runs = (places, places[-2:]) if len(rows[places[-1]]) == 1 else (places,)
        for run in runs:
            if sum(boxes[place].height for place in run) < design.paper.text_height * _MOST_KEPT_WHOLE:
                for place in run[:-1]:
                    boxes[place] = boxes[place].but(keep_with_next=True, after=boxes[place + 1].before)


def _row(
    block: Panels, row: list[PanelPlace], scale: float, design: PageDesign, key: list[Box], may_add_line: bool
) -> Box:
    """Each example in it stands under its own heading, and a line parts it from the next."""
    pictures = [
        drawing_within(cell.panel.scene, design, scale, _picture_room(cell, row, design), cell.panel.position)
        for cell in row
    ]
    raised = zip(row, pictures, lifts([cell.panel.scene for cell in row], pictures, scale, design), strict=True)
    drawings = {id(cell): pad(picture, bottom=lift) if lift else picture for cell, picture, lift in raised}
    tallest = max(drawing.height for drawing in drawings.values())
    heads, strips = [], []
    for place, group in groupby(row, key=lambda cell: cell.episode):
        cells, episode = list(group), block.episodes[place]
        pictures = [drawings[id(cell)] for cell in cells]
        if _has_steps_beside(cells[0], row, design):
            strips.append(strip := _beside_its_steps(cells[0], pictures[0], design))
        elif _has_steps_beneath(row, design):
            strips.append(strip := _over_its_steps(cells[0], pictures[0], design))
        else:
            strips.append(strip := _strip(episode, cells, pictures, tallest, design))
        key_below = may_add_line and len(cells) == len(row)
        heads.append(
            example_head(episode, strip.width, design, key, key_below) if cells[0].opens else Box(strip.width, 0)
        )
    top = max(head.height for head in heads)
    parts: list[Box] = [
        Column([_kept_whole(head, design), _kept_whole(strip, design, top - head.height)], strip.width)
        for head, strip in zip(heads, strips, strict=True)
    ]

    def partitions(_: float, height: float) -> Iterator[Node]:
        x = -GUTTER / 2
        for part in parts[:-1]:
            x += part.width + GUTTER
            yield partition(x, height, 0, design.theme)

    return _kept_whole(Abreast(parts, GUTTER), design).but(backdrop=partitions if block.is_headed else None, give=0)


def _kept_whole(box: Box, design: PageDesign, above: float = 0) -> Box:
    """Unless it is too tall for a small page."""
    whole = Whole(box, (above, 0, 0, 0))
    return whole if design.paper.is_standard else whole.but(most_kept_whole=design.paper.text_height - _BAND_EDGES)


def _beside_its_steps(cell: PanelPlace, picture: Drawing, design: PageDesign) -> Box:
    from rulebook.layout.examples.trick_steps import steps_box

    is_a_board = cell.panel.has_a_board  # which stands at the left, as it does beside any caption
    widest = (cell.width - GUTTER) / 2 if is_a_board else cell.width * _WIDEST_STEPS
    width = min(cell.width - picture.width - _BESIDE, widest)
    drawn = Drawn(picture, cell.width - width - _BESIDE, 0 if is_a_board else 0.5, alt=cell.panel.description)
    steps = steps_box(cell.panel, width, design, picture.height)
    return Abreast([drawn, steps] if is_a_board else [steps, drawn], _BESIDE, align=0.5)


def _over_its_steps(cell: PanelPlace, picture: Drawing, design: PageDesign) -> Box:
    from rulebook.layout.examples.trick_steps import steps_beneath

    drawn = Drawn(picture, cell.width, alt=cell.panel.description)
    return Column([drawn.but(after=design.sized(5, 9)), steps_beneath(cell.panel, cell.width, design)], cell.width)


def _strip(episode: Episode, cells: list[PanelPlace], pictures: list[Drawing], top: float, design: PageDesign) -> Box:
    """Captions start on one line. Pictures are flush left with them, or all centred if one is narrow."""
    word = label(plain_text(episode.joint), design.colors.accent, design.theme.fonts.display, 12)
    in_gutter = word.width <= GUTTER - 2
    joints = [
        () if cell.opens or cell.panel.wrong or (in_gutter and cell is not cells[0]) else episode.joint
        for cell in cells
    ]
    cell, picture = cells[0], pictures[0]
    is_alone = len(cells) == 1 and picture.height == top
    is_cramped = not design.paper.is_standard and picture.height > design.paper.text_height * _MOST_OVER_A_CAPTION
    narrowest = _NARROWEST_ON_A_SHORT_PAGE if is_cramped else _narrowest_beside(cell.panel)
    has_room = cell.width - picture.width > narrowest + _BESIDE - 0.01  # a board may have grown to just that
    if is_alone and cell.panel.scene and cell.panel.caption and has_room:
        is_half = design.stature and picture.width > cell.width / 4 and not design.paper.is_narrow
        wanted = (cell.width + GUTTER) / 2 - _BESIDE if is_half else cell.width * 0.36  # level with a second column
        room = max(picture.width, min(wanted, cell.width - narrowest - _BESIDE))
        caption = _caption(cell.panel, joints[0], cell.width - room - _BESIDE, design)
        return Abreast([Drawn(picture, room, 0, alt=cell.panel.description), caption], _BESIDE, align=0.5)
    pairs = list(zip(cells, pictures, strict=True))
    has_narrow = len(cells) > 1 and any(0 < picture.width < cell.width * _NARROW for cell, picture in pairs)
    is_lone_table = is_alone and design.paper.is_narrow and bool(cell.panel.scene and cell.panel.scene.is_a_table)
    boxes: list[Box] = []
    margins = []  # at the left and right of each picture
    for (cell, picture), joint in zip(pairs, joints, strict=True):
        caption = _caption(cell.panel, joint, cell.width, design)
        align, spare = 0.5 if has_narrow or is_lone_table or not caption.height else 0, cell.width - picture.width
        margins.append((spare * align, spare * (1 - align)) if picture.width else (0, 0))
        drawn = Drawn(picture, cell.width, align, alt=cell.panel.description)
        gap = design.sized(6, 8) if top and caption.height else 0
        boxes.append(Column([Framed(drawn, (top - picture.height, 0, gap, 0)), caption], cell.width))
    for place, (earlier, later) in reversed(list(enumerate(pairwise(cells)))):
        is_step = earlier.panel.number and later.panel.number and top
        is_choice = episode.joint and in_gutter and not later.panel.wrong
        sign = word if is_choice else _arrowhead(design) if is_step else Drawing(0, 0)
        midway = (GUTTER - sign.width + margins[place + 1][0] - margins[place][1]) / 2
        drawn = Drawn(Drawing(GUTTER, sign.height, (sign.at(midway, 0),)))
        drop = max(top - sign.height, 0) / 2
        boxes.insert(place + 1, Framed(drawn.but(tag=Tag("P") if sign is word else None), (drop, 0, 0, 0)))
    return Abreast(boxes, 0)


def _arrowhead(design: PageDesign) -> Drawing:
    color = design.colors.primary
    return Drawing(8, 15, (polygon([(0.8, 0.8), (7.2, 7.5), (0.8, 14.2)], color, color, 1.6),))


def _caption(panel: Panel, joint: Inlines, width: float, design: PageDesign) -> Box:
    """The panel's number, its cross or the word that joins it to the last; and beside that any title and the words."""
    colors, leading = design.colors, design.caption.leading

    def display(color: str) -> TypeStyle:
        return replace(design.display(design.sized(11, 12), color), leading=leading)

    lead: Box | None = None
    if panel.wrong:
        lead = Drawn(cross(colors.warning, leading))
    elif sign := (Span(str(panel.number)),) if panel.number else joint:
        words = Copy(sign, display(colors.accent), design)
        lead = words.set(min(words.widest, width / 2), panel.position)
    room = width - (lead.width + 5 if lead else 0)
    parts = ((panel.title, display(colors.warning if panel.wrong else colors.primary)), (panel.caption, design.caption))
    text = Column([set_text(text, style, design, room, panel.position) for text, style in parts], room)
    return Abreast([lead, text], 5) if lead else text
