"""Blocks to boxes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Block, Blocks
from rulebook.document.card_blocks import CardReference
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.document.errata_blocks import Correction, MarkedLine
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.document.lookup_blocks import Index, TableOfContents
from rulebook.document.rule_blocks import Rules
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.drawing.meaning import Tag
from rulebook.layout.boxes import Abreast, Box, Column, Landmark
from rulebook.layout.chapter.asides import aside_box, with_matching_asides
from rulebook.layout.chapter.newspaper import Newspaper
from rulebook.layout.chapter.rule_boxes import HeadedRules, compact_rules, has_room_for_headings, under_heading
from rulebook.layout.cover.badges import badges_box
from rulebook.layout.cover.styles import cover_box
from rulebook.layout.decoration.dividers import divider
from rulebook.layout.examples.bands import Band, examples_box
from rulebook.layout.examples.strips import panels_box
from rulebook.layout.figures.charts import chart_box
from rulebook.layout.figures.score_tracks import ScoreTrack
from rulebook.layout.figures.showcase import showcase_box
from rulebook.layout.figures.text_tables import fits_at_full_size, table_box
from rulebook.layout.figures.write_in_pages import ruled_lines, score_sheet_box
from rulebook.layout.page_design import PageDesign, TypeStyle
from rulebook.layout.pages.heads_and_footers import chapter_head
from rulebook.layout.text.headings import bookmarks, heading_box
from rulebook.layout.text.list_items import list_box
from rulebook.layout.text.setting import Copy
from rulebook.layout.turn.overview import turn_box

_LONGEST_LINE = 37  # in ems: about 75 characters
_LONGEST_LEAD = 4  # in lines
_AROUND_PICTURES = 10
_GUTTERS = (16, 24)
_RARE = (blocks.Quotation, blocks.Definitions, blocks.Verbatim, blocks.Sidebar, blocks.PageBreak)


def column_of(content: Blocks, width: float, design: PageDesign, depth: int = 0) -> Column:
    """`depth` counts the lists that this is inside."""
    if not design.hang and any(isinstance(block, blocks.Paragraph) and block.number for block in content):
        from rulebook.layout.chapter.hanging_numbers import hang_for

        design = replace(design, hang=hang_for(content, design))
    boxes: list[Box] = []
    last = -1  # the place of the last box that shows
    for earlier, run in pairwise([[], *_runs(content)]):
        added = (_beside_numbers if design.hang else _largest_that_fit)(run, width, design, depth)
        if earlier and _is_titled(earlier[-1]) and _is_titled(run[0]) and has_room_for_headings(width, design):
            added.insert(0, divider(width, design.theme).but(is_divider=True))
        shown = [place for place, box in enumerate(added) if not isinstance(box, Landmark)]
        if last >= 0 and shown:
            boxes[last], added[shown[0]] = _bound(boxes[last], added[shown[0]], run[0], design)
        last = len(boxes) + shown[-1] if shown else last
        boxes += added
    return Column(boxes, width)


def _is_titled(block: Block) -> bool:
    return isinstance(block, Rules) and bool(block.rules[0].title)


def _bound(previous: Box, box: Box, block: Block, design: PageDesign) -> tuple[Box, Box]:
    """Keeps a heading with the first thing under it that is worth reading, and a table with its introduction."""
    if previous.keep_with_next and (isinstance(block, blocks.Divider) or not box.height):
        return previous, box.but(keep_with_next=True)
    if isinstance(block, blocks.Table) and previous.is_prose and previous.height < 3 * design.body.leading:
        return previous.but(
            keep_with_next=True, after=max(previous.after, 10 if isinstance(box, ScoreTrack) else design.sized(4, 6))
        ), box
    if isinstance(previous, ScoreTrack) and isinstance(box, Band) and not design.paper.is_narrow:
        return previous.but(keep_with_next=True, after=0), box.under_track(design)
    if isinstance(block, blocks.Panels) and previous.keep_with_next:
        return previous.but(after=max(previous.after, design.sized(0, 8))), box
    return previous, box


def _runs(content: Blocks) -> list[list[Block]]:
    """Most blocks stand alone. These few pairs are set together."""
    runs: list[list[Block]] = []
    for block in content:
        match runs[-1] if runs else None, block:
            case [blocks.Panels(is_headed=True), *_], blocks.Panels():
                runs[-1].append(block)
            case [blocks.Heading()], Rules() if not block.rules[0].title:
                runs[-1].append(block)
            case [Rules() as rules], blocks.Panels() if are_pictures_of(block, rules):
                runs[-1].append(block)
            case [blocks.Opening(title=(_, *_), fills_page=False)], blocks.Paragraph(number=""):
                runs[-1].append(block)
            case [Cover(style="block")], blocks.Opening(title=(_, *_)):  # a smaller head does not compete with it
                runs.append([replace(block, new_page=False)])
            case _:
                runs.append([block])
    return runs


def _beside_numbers(run: list[Block], width: float, design: PageDesign, depth: int) -> list[Box]:
    """Text makes room for the numbers of paragraphs. Headings and large things take the whole width."""
    from rulebook.layout.chapter.hanging_numbers import hung
    from rulebook.layout.chapter.wide_blocks import stands_beside_numbers

    first, inner, plain = run[0], width - design.hang, replace(design, hang=0)
    if isinstance(first, (blocks.Heading, blocks.Opening)):
        rest = _beside_numbers(run[1:], width, design, depth) if run[1:] else []
        return [*_largest_that_fit([first], width, design, depth), *rest]
    if not stands_beside_numbers(first, inner, plain):
        return _largest_that_fit(run, width, plain, depth)
    number = first.number if isinstance(first, blocks.Paragraph) else ""
    return [hung(box, number, design) for box in _largest_that_fit(run, inner, plain, depth)]


def _largest_that_fit(run: list[Block], width: float, design: PageDesign, depth: int) -> list[Box]:
    """A word or a table that is too wide for its place steps down alone, and the rest of the page does not."""
    try:
        return list(_boxes_of_run(run, width, design, depth))
    except GameError:
        if not (design.stature or design.head_stature):
            raise
        return list(_boxes_of_run(run, width, replace(design, stature=0, head_stature=0), depth))


def _boxes_of_run(run: list[Block], width: float, design: PageDesign, depth: int) -> Iterator[Box]:
    match run:
        case [blocks.Panels(is_headed=True), *_]:
            examples = [block for block in run if isinstance(block, blocks.Panels)]
            yield examples_box(examples, width, design).but(position=run[0].position)
        case [blocks.Heading() as heading, Rules() as rules]:
            yield from under_heading(heading, rules, width, design, column_of)
        case [Rules() as rules, blocks.Panels() as pictures]:
            yield from _rules_over_pictures(rules, pictures, width, design)
        case [blocks.Opening() as opening, blocks.Paragraph() as paragraph]:
            yield from boxes_of(opening, width, design)
            lead = _paragraph(paragraph, width, design.lead, design)
            is_short = lead.height <= _LONGEST_LEAD * design.lead.leading
            yield lead if is_short and not design.is_long_book else _paragraph(paragraph, width, design.body, design)
        case [block]:
            yield from boxes_of(block, width, design, depth)


def boxes_of(block: Block, width: float, design: PageDesign, depth: int = 0) -> Iterator[Box]:
    match block:
        case blocks.Anchor():
            yield Landmark(block.name)
        case blocks.Opening():
            yield from bookmarks(block, design)
            if block.title:
                yield chapter_head(block, width, replace(design, stature=design.head_stature))
        case Cover():
            yield cover_box(block, width, design)
        case blocks.Heading():
            yield from bookmarks(block, design)
            yield heading_box(block, width, design)
        case blocks.Paragraph():
            text = _paragraph(block, width, design.body, design)
            yield text.but(after=design.body.size * 0.3) if depth else text
        case Rules():
            yield from _rules(block, width, design)
        case Correction() | MarkedLine():
            from rulebook.layout.errata.corrections import errata_box

            yield errata_box(block, width, design).but(position=block.position)
        case blocks.Columns() if design.paper.is_narrow:
            yield from (box for column in block.columns for box in column_of(column, width, design, depth).boxes)
        case blocks.Items():
            yield list_box(block, width, design, depth, column_of).but(position=block.position)
        case _ if isinstance(block, (*_RARE, Figure, Setup)) or (isinstance(block, blocks.Picture) and block.caption):
            from rulebook.layout.chapter.manuscript_boxes import manuscript_box

            yield manuscript_box(block, width, design, depth, column_of).but(position=block.position)
        case _:
            space = _AROUND_PICTURES * (0.7 if design.inset else 1)
            box = _set_apart(block, width, design)
            yield box.but(before=max(box.before, space), after=max(box.after, space), position=block.position)


def _set_apart(block: Block, width: float, design: PageDesign) -> Box:
    match block:
        case blocks.Table():
            return table_box(block, width, design)
        case blocks.Chart():
            return chart_box(block, width, design)
        case blocks.Callout():
            return aside_box(block, width, design, column_of)
        case blocks.Columns():
            return _columns(block, width, design)
        case blocks.Panels():
            return panels_box(block, width, design)
        case TurnDiagram():
            return turn_box(block, width, design)
        case blocks.Showcase():
            return showcase_box(block, width, design)
        case CardReference():
            from rulebook.layout.cards.reference import reference_box

            return reference_box(block, width, design)
        case blocks.ScoreSheet():
            return score_sheet_box(block, width, design)
        case blocks.BlankSheet():
            from rulebook.layout.cutouts.player_sheets import blank_sheet_box

            return blank_sheet_box(block, width, design)
        case blocks.RuledLines():
            return ruled_lines(width, design)
        case Badges():
            return badges_box(block, width, design)
        case TableOfContents():
            from rulebook.layout.lookup.contents_list import contents_box

            return contents_box(block, width, design)
        case Index():
            from rulebook.layout.lookup.index_list import index_box

            return index_box(block, width, design)
        case blocks.Picture():
            from rulebook.layout.figures.pictures import picture_box

            return picture_box(block, width, design)
    assert isinstance(block, blocks.Divider)
    return divider(width, design.theme)


def _paragraph(block: blocks.Paragraph, width: float, style: TypeStyle, design: PageDesign) -> Box:
    text = Copy(block.text, style, design).set(width, block.position, style.size * _LONGEST_LINE)
    leads_on = design.is_long_book and not design.inset and len(text.lines) <= 2 and _leads_on(block)
    return text.but(after=design.body.size * 0.55, is_prose=True, keep_with_next=leads_on)


def _leads_on(block: blocks.Paragraph) -> bool:
    """Whether it ends in a colon, or is all bold and so meant as a heading."""
    spans = [part for part in block.text if isinstance(part, blocks.Span) and part.text.strip()]
    return bool(spans) and (spans[-1].text.rstrip().endswith(":") or all(span.style.bold for span in spans))


def _rules(block: Rules, width: float, design: PageDesign) -> Iterator[Box]:
    if not block.rules[0].title:
        yield from under_heading(None, block, width, design, column_of)
    elif has_room_for_headings(width, design):
        yield HeadedRules(block, width, design, column_of).box()
    else:
        boxes = list(compact_rules(block, width, design, column_of))
        is_across_page = width == design.paper.text_width and not design.paper.is_narrow
        if block.automatic and is_across_page and _suits_halves(block.as_text, width, design):
            with suppress(GameError):  # lines of half the width often take less room
                columns = _columns(blocks.Columns(block.position, (1, 1), (block.as_text,)), width, design)
                boxes = [columns.but(before=6, after=10)] if columns.height < Column(boxes, width).height else boxes
        yield from boxes


def _suits_halves(content: Blocks, width: float, design: PageDesign) -> bool:
    half = (width - design.sized(*_GUTTERS)) / 2
    return all(fits_at_full_size(block, half, design) for block in content if isinstance(block, blocks.Table))


def are_pictures_of(pictures: blocks.Panels, block: Rules) -> bool:
    """One for each rule, in a row."""
    is_one_each = pictures.across == len(pictures.panels) == len(pictures.episodes) == len(block.rules) > 1
    is_plain = _is_titled(block) and not (block.numbered or pictures.is_headed)
    return is_one_each and is_plain and all(episode.count for episode in pictures.episodes)


def _rules_over_pictures(block: Rules, pictures: blocks.Panels, width: float, design: PageDesign) -> Iterator[Box]:
    """On a page too narrow for a row, each picture follows its own rule."""
    if not design.paper.is_narrow:
        yield from (box for part in (block, pictures) for box in boxes_of(part, width, design))
        return
    for place, (rule, panel, episode) in enumerate(zip(block.rules, pictures.panels, pictures.episodes, strict=True)):
        if place:
            yield divider(width, design.theme).but(before=8, after=8, is_divider=True)
        text = Column(list(_rules(replace(block, rules=(rule,)), width, design)), width)
        yield text.but(keep_with_next=True, before=10, after=8)
        picture = replace(pictures, panels=(panel,), episodes=(episode,), key=() if place else pictures.key)
        yield from boxes_of(picture, width, design)


def _columns(block: blocks.Columns, width: float, design: PageDesign) -> Box:
    gutter = design.sized(*_GUTTERS)
    if design.stature:
        block = with_matching_asides(block)
    room = width - gutter * (len(block.weights) - 1)
    widths = [room * weight / sum(block.weights) for weight in block.weights]
    if len(block.columns) == 1:
        return Newspaper(column_of(block.columns[0], widths[0], design), gutter)
    columns = [
        column_of(column, each, design).but(tag=Tag("Div")) for column, each in zip(block.columns, widths, strict=True)
    ]
    firsts = (next((box for box in column.boxes if not isinstance(box, Landmark)), column) for column in columns)
    return Abreast(columns, gutter).but(before=max(box.before for box in firsts))
