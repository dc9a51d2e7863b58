"""A picture of the turn on the page, or a list of its steps where there is no room, and the notes beneath."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Span, Table
from rulebook.document.turn.plan import Plan
from rulebook.document.turn_blocks import Brief, TurnDiagram
from rulebook.drawing.color import WHITE, mix
from rulebook.drawing.meaning import Tag
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import rectangle
from rulebook.layout.boxes import Abreast, Box, Column, Drawn, Whole
from rulebook.layout.decoration.dividers import partition
from rulebook.layout.page_design import PageDesign
from rulebook.layout.turn.arrows import Pen
from rulebook.layout.turn.briefs import GUTTER, BriefSetter, rigid
from rulebook.layout.turn.picture import TurnDrawer

_SMALLEST, _STEP_DOWN = 0.72, 0.9  # of scales
_HEAD_ROOM = 64  # for the title above the picture
_CARD_SLACK = 36
_NARROWEST_NOTE = 150
_LARGEST_TITLE, _NOTE_PICTURE = 16.5, 44


def turn_box(block: TurnDiagram, width: float, design: PageDesign) -> Box:
    if not (block.steps or design.paper.is_standard) and design.zoom >= 1:
        return _page_of_notes(block.notes, width, design)
    setter = BriefSetter(design, max(min(design.zoom, 1) if design.paper.is_narrow else design.zoom, _SMALLEST))
    notes = block.notes
    picture = _picture(block, width, setter)
    if block.plan and not (picture or design.paper.is_standard):
        outline, details = _in_outline(block, block.plan)
        picture = _picture(outline, width, setter)
        notes = (*details, *notes) if picture else notes
    boxes = [picture.but(after=15 * setter.scale)] if picture else list(_listed(block, width, setter))
    return Column([*boxes, *_note_rows(notes, width, setter)], width)


def _in_outline(block: TurnDiagram, plan: Plan) -> tuple[TurnDiagram, list[Brief]]:
    """For a small page: only the discs keep their words. The other steps are named, and then told in full as notes."""
    steps = list(enumerate(block.steps))
    named = (step if place in plan.discs else replace(step, text=(), picture=None) for place, step in steps)
    details = [step for place, step in steps if place not in plan.discs and step.text]
    return replace(block, steps=tuple(named)), details


def _page_of_notes(notes: tuple[Brief, ...], width: float, design: PageDesign) -> Box:
    """Notes that cannot share a small page with the turn make use of the room overleaf, each on a card."""
    setter, padding = BriefSetter(design, design.zoom), 10 * design.zoom / design.paper.scale
    inner, theme = width - 2 * padding, design.theme

    def backdrop(wide: float, tall: float) -> Iterator[Node]:
        fill, rim = None if theme.low_ink else theme.colors.panel, mix(theme.colors.primary, WHITE, 0.5)
        yield rectangle((0, 0, wide, tall), theme.corner, fill, rim, 0.8)

    cards = (
        Whole(rigid(_note(note, inner, setter), inner), (padding,) * 4, backdrop, slack=_CARD_SLACK, is_frame=True)
        for note in notes
    )
    return Column([card.but(after=9, most_kept_whole=design.paper.text_height * 0.6) for card in cards], width)


def _picture(block: TurnDiagram, width: float, setter: BriefSetter) -> Box | None:
    """At the largest scale, up to the one asked for, at which it fits on a page."""
    design, scale = setter.design, setter.scale
    room = design.paper.text_height - (_HEAD_ROOM if design.paper.is_standard else design.head_room)
    while block.plan:
        with suppress(GameError):
            box = TurnDrawer(block, block.plan, width, BriefSetter(design, scale)).drawn()
            if box.height <= room:
                return box
        if scale <= _SMALLEST:
            break
        scale = max(scale * _STEP_DOWN, _SMALLEST)
    return None


def _listed(block: TurnDiagram, width: float, setter: BriefSetter) -> Iterator[Box]:
    """Each step ends with an arrow to the names of those that may follow it."""
    is_pictured = not setter.design.paper.is_standard and setter.design.zoom >= 1
    for brief in block.steps:
        boxes = _note(brief if is_pictured else replace(brief, picture=None), width, setter)
        if brief.onward or brief.ending or brief.repeat:
            boxes.append(_onward(brief, width, setter).but(before=5 if is_pictured and brief.picture else 0))
        yield _kept_whole(boxes, width, setter)


def _one_line_heading(brief: Brief, width: float, setter: BriefSetter) -> Box:
    words = (*brief.prompt, Span(" "), *brief.title) if brief.prompt else brief.title
    size = min(setter.text_size * 1.26, _LARGEST_TITLE)
    return setter.display(words, size, width, 0, brief).but(after=2, keep_with_next=True)


def _onward(brief: Brief, width: float, setter: BriefSetter) -> Box:
    style, indent = setter.plain(setter.small_size, 0, bold=True), setter.small_size * 1.7
    arrow = Pen(setter.design.colors.accent, 1.4).straight((1, style.leading / 2), (indent - 4, style.leading / 2))
    parts = (part for words in (brief.onward, brief.repeat, brief.ending) if words for part in (Span(" · "), *words))
    mark = Drawn(Drawing(indent, style.leading, (arrow,)), alt=brief.description)
    return Abreast([mark, setter.words(tuple(parts)[1:], style, width - indent, brief)], 0)


def _kept_whole(boxes: list[Box], width: float, setter: BriefSetter) -> Box:
    whole = Whole(rigid(boxes, width), (0, 0, 0, 0))
    paper = setter.design.paper
    gap = 0.5 if setter.scale <= _SMALLEST and not paper.is_standard else 0.7
    return whole.but(most_kept_whole=paper.text_height * 0.3, after=setter.text_size * gap)


def _note_rows(notes: tuple[Brief, ...], width: float, setter: BriefSetter) -> Iterator[Box]:
    """A note with a table that would be cramped beside another has a row to itself."""
    half, waiting = (width - GUTTER) / 2, list[Brief]()
    has_columns = half >= _NARROWEST_NOTE and setter.design.paper.scale == 1  # large print is read straight down
    for note in notes:
        if has_columns and not _needs_whole_row(note, half, width, setter):
            waiting.append(note)
            continue
        yield from _side_by_side(waiting, width, setter)
        waiting = []
        yield _kept_whole(_note(note, width, setter), width, setter)
    yield from _side_by_side(waiting, width, setter)


def _needs_whole_row(note: Brief, half: float, width: float, setter: BriefSetter) -> bool:
    tables = replace(note, text=tuple(block for block in note.text if isinstance(block, Table)))
    with suppress(GameError):
        narrow, wide = (rigid(setter.text(tables, room, 0), room).height for room in (half, width))
        return narrow > wide * 1.25
    return True


def _side_by_side(notes: list[Brief], width: float, setter: BriefSetter) -> Iterator[Box]:
    """In rows of three, unless rows of two come out more even or a note has a table."""
    is_prose = not any(isinstance(block, Table) for note in notes for block in note.text)
    suits_three = is_prose and len(notes) not in (2, 4) and (width - 2 * GUTTER) / 3 >= _NARROWEST_NOTE
    across = 3 if suits_three else 2
    for start in range(0, len(notes), across):
        row = notes[start : start + across]
        try:
            yield _note_row(row, (width + GUTTER) / across - GUTTER, width, setter)
        except GameError:  # a word is too wide for a column
            yield from (_note_row([note], width, width, setter) for note in row)


def _note_row(notes: list[Brief], room: float, width: float, setter: BriefSetter) -> Box:
    room = room if len(notes) > 1 else width
    columns = Abreast([rigid(_note(note, room, setter), room).but(tag=Tag("Div")) for note in notes], GUTTER)

    def dividers(_: float, height: float) -> Iterator[Node]:
        for place in range(1, len(notes)):
            yield partition(place * (room + GUTTER) - GUTTER / 2, height - 2, 0, setter.design.theme)

    whole = Whole(columns, (0, 0, 0, 0), dividers)
    return whole.but(most_kept_whole=setter.design.paper.text_height * 0.5, after=setter.text_size * 0.9)


def _note(note: Brief, width: float, setter: BriefSetter) -> list[Box]:
    heading = _one_line_heading(note, width, setter)
    is_narrow = width < _NARROWEST_NOTE * 1.3
    picture = setter.picture(note, width if is_narrow else width * 0.44, _NOTE_PICTURE * setter.scale)
    if not picture:
        return [heading, *setter.text(note, width, 0)]
    if is_narrow:
        return [heading, *setter.text(note, width, 0), picture.but(before=6)]
    room = width - picture.width - 10
    return [heading.but(after=5), Abreast([picture, rigid(setter.text(note, room, 0), room)], 10)]
