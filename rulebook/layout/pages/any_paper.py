"""Pages on any paper but the two that a chapter is written to fill. Chapters run on wherever a page would be bare."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import chain, repeat, takewhile
from math import ceil

from msgspec.structs import replace

from rulebook.core.problems import GameError, Problems
from rulebook.document.blocks import Block, Blocks, Callout, Document, Footnote, Opening, PageBreak, Sidebar, walk
from rulebook.document.cover_blocks import Cover
from rulebook.document.links import anchor_name
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.layout.boxes import Box, Column
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.cover.styles import cover_box, suited
from rulebook.layout.page_design import ROOMY_ZOOM, STATURES, PageDesign, design_for
from rulebook.layout.pages.fitting import Page, Section, flowed_blocks, is_cover_page
from rulebook.layout.pages.floats import with_an_example_floated
from rulebook.layout.pages.page_breaks import PageBreaker
from rulebook.layout.pages.wide_pages import PageGrid, poster_grid

_ZOOMS = (1.0, 1.16, 0.86, ROOMY_ZOOM, 0.72)  # the best first
_REFERENCE_PAGE_COST = 0.5  # it is better on one sheet than handsome on two
_TIGHT = STATURES[-2]
_UNDER_A_HEAD = 14
_WORTH_A_FLOAT = 0.05  # of a page; for less, things stay in the order that they were written in
_ELASTIC = 0.2  # a promise may be this share of its pages away from what suits them best


def adapted_pages(document: Document, design: PageDesign, problems: Problems) -> list[Page]:
    """None if a fault has been reported."""
    parts = _between_page_breaks(
        tuple(suited(block, design.paper) if isinstance(block, Cover) else block for block in document.blocks)
    )
    stretches, faults = [_Stretch(blocks, design) for blocks in parts], Problems()
    for stretch in stretches:
        with faults.caught():
            stretch.lay_out(faults)
    for fault in faults:
        problems.add(replace(fault, hint=f"{fault.hint}; or choose larger paper"))
    if faults.errors_met:
        return []
    if document.pages:
        for stretch in sorted(stretches, key=lambda each: -len(each.pages)):
            if not (stretch.section.promised or stretch.section.is_reference):
                stretch.change_by(document.pages - sum(len(each.pages) for each in stretches))
        if (count := sum(len(stretch.pages) for stretch in stretches)) != document.pages:
            message = f"The book promises {document.pages} page{'s' * (document.pages != 1)}, but comes to {count}."
            problems.error(message, document.position, "change `pages` to suit the book's own `paper`")
            return []
    return [Page(page, has_footer=not stretch.section.is_cover) for stretch in stretches for page in stretch.pages]


def _between_page_breaks(blocks: Blocks) -> Iterator[Blocks]:
    """The cover, the quick reference and a chapter that promises its pages each have pages to themselves."""
    group: list[Block] = []
    is_apart = False
    for block in blocks:
        opens = isinstance(block, Opening) and block.new_page
        needs_own = opens and isinstance(block, Opening) and bool(block.fills_page or block.pages)
        breaks = (needs_own or (opens and is_apart)) and not (group and isinstance(group[-1], Cover))
        if group and (breaks or isinstance(block, Cover) or is_cover_page(group[-1])):
            yield tuple(group)
            group, is_apart = [], False
        group.append(block)
        is_apart = is_apart or needs_own
    if group:
        yield tuple(group)


class _Stretch:
    """From one fixed page break to the next."""

    def __init__(self, blocks: Blocks, design: PageDesign) -> None:
        whole = Section(blocks, design)
        self._grid = poster_grid(design.paper) if whole.is_reference else PageGrid(design.paper)
        self._fills_one_page = whole.is_cover or whole.is_form
        self._sheet = design if whole.is_form else design_for(design.theme, self._grid.sheet, design.destinations)
        self._cover = blocks[0] if isinstance(blocks[0], Cover) and self._grid.across > 1 and blocks[1:] else None
        if self._cover and isinstance(blocks[1], Opening):  # a smaller head does not compete with it
            blocks = (blocks[0], replace(blocks[1], new_page=False), *blocks[2:])
        own = blocks[1:] if self._cover else blocks
        self.section = whole if self._fills_one_page else Section(own, self._in_column(own, design))
        self.pages: list[Box] = []
        self._columns_for: Callable[[int], list[Box]] = lambda _: []  # just so many, if it can

    def _in_column(self, blocks: Blocks, design: PageDesign) -> PageDesign:
        """A picture of the turn is told how much room the head above it takes."""
        kinds = {type(item) for item, _ in walk(blocks, blocks[0].position)} if design.is_annotated else set()
        design = replace(
            design_for(design.theme, self._grid.column, design.destinations),
            is_annotated=not kinds.isdisjoint((Footnote, Sidebar, PageBreak)),
            is_long_book=design.is_long_book,
        )
        if any(isinstance(block, TurnDiagram) for block in blocks[:3]):
            if design.body_size:  # on so small a page, the head makes way
                design = replace(design, stature=0, head_stature=0)
            with suppress(GameError):
                above = tuple(takewhile(lambda block: not isinstance(block, TurnDiagram), blocks))
                taken = column_of(above, design.paper.text_width, design).height + _UNDER_A_HEAD
                return replace(design, head_room=taken + design.paper.text_height - self._first_room)
        return design

    def lay_out(self, problems: Problems) -> None:
        section, errors = self.section, problems.errors_met
        if self._fills_one_page:
            section.check(problems)
            if problems.errors_met == errors:
                section.start_from(section.design.stature)
                if not section.step_down_to(1, with_head=True) and section.is_cover:
                    problems.add(section.overflow(1, "use fewer badges"))
                self.pages = section.fitted(section.usual_count(may_squeeze=False))
            return
        if section.is_reference and self._grid.across == 1 and section.step_down_to(1, with_head=True):
            self._take(section.fitted(1))
        elif section.design.is_annotated or not self._break_together():
            self._break_in_turn(problems)
        if section.promised and self.pages:
            self.change_by(section.promised - len(self.pages))
            if len(self.pages) != section.promised:
                message = f"{section.name} promises {section.promised} of its pages, but comes to {len(self.pages)}."
                problems.error(message, section.position, "change its `pages`")

    def change_by(self, more: int) -> None:
        """Takes so many more pages, or fewer, if that is within reach."""
        if 0 < abs(more) <= ceil(len(self.pages) * _ELASTIC) and len(self.pages) + more > 0:
            self._take(self._columns_for((len(self.pages) + more) * self._grid.across))

    def _break_together(self) -> bool:
        for breaker, stature in self._breakers():
            if columns := breaker.best():
                if self._grid.across == 1 and len(columns) > 1:
                    breaker, columns = self._mended(breaker, columns, stature)
                self._take(columns)
                self._columns_for = breaker.best
                break
        return bool(self.pages)

    def _mended(self, breaker: PageBreaker, pages: list[Box], stature: float) -> tuple[PageBreaker, list[Box]]:
        """Where a page is bare or a panel is torn, large pictures give way; and failing that, an example floats."""
        design, usual = self.section.design, breaker.settings[0]
        if not breaker.blemishes(pages):
            return breaker, pages
        keeps_size = _keeps_text_size(design)
        squeezed = replace(design, zoom=min(_ZOOMS), is_squeezed=True, stature=stature, head_stature=stature)
        tight = replace(squeezed, stature=min(stature, _TIGHT)) if keeps_size else squeezed
        lean = self._alike(usual, replace(squeezed, stature=0)) if keeps_size else breaker.lean
        breaker = replace(breaker, squeezed=self._alike(usual, tight), lean=lean or breaker.lean)
        trials = [(breaker, pages := breaker.best())]
        if breaker.blemishes(pages) > _WORTH_A_FLOAT:
            asides = {
                item.position for item, _ in walk(self._blocks, self.section.position) if isinstance(item, Callout)
            }
            trials += [
                (each, found) for each in with_an_example_floated(breaker, pages, asides) if (found := each.best())
            ]
        return min(trials, key=lambda trial: breaker.blemishes(trial[1]))

    @cached_property
    def _blocks(self) -> Blocks:
        return tuple(_with_notes_apart(self.section.blocks))

    def _alike(self, setting: Column, design: PageDesign) -> Column | None:
        """The same boxes in another design, if they all have room."""
        with suppress(GameError):
            other = column_of(self._blocks, design.paper.text_width, design)
            return other if _sources(other) == _sources(setting) else None
        return None

    def _break_in_turn(self, problems: Problems) -> None:
        """Each page takes all that it can, with its footnotes and sidebars. Reports what has no room at any size."""
        section, design, across = self.section, self.section.design, self._grid.across

        def columns(zoom: float, stature: float) -> list[Box]:
            sized = replace(design, zoom=zoom, stature=stature, head_stature=stature)
            width, insist = design.paper.text_width, not stature
            return flowed_blocks(section.blocks, width, sized, self._rooms(), section.name, section.position, insist)

        trials: list[list[Box]] = []
        for stature in (each for each in STATURES if each <= design.stature):
            for zoom in _ZOOMS:
                with suppress(GameError):
                    trials.append(columns(zoom, stature))
            if trials:
                self._take(max(trials, key=lambda trial: min(column.height for column in trial)))
                self._columns_for = lambda count: next((each for each in trials if 0 <= count - len(each) < across), [])
                return
        section.check(problems)
        if not problems.errors_met:
            with problems.caught():
                columns(min(_ZOOMS), 0)

    @cached_property
    def _head(self) -> Box | None:
        return cover_box(self._cover, self._grid.sheet.text_width, self._sheet) if self._cover else None

    @property
    def _first_room(self) -> float:
        return self._grid.sheet.text_height - (self._head.height + self._head.after if self._head else 0)

    def _rooms(self) -> Iterator[float]:
        return chain([self._first_room] * self._grid.across, repeat(self._grid.sheet.text_height))

    def _take(self, columns: list[Box]) -> None:
        if columns:
            self.pages = self._grid.pages(self._head, list(map(_filled, columns, self._rooms())))

    def _breakers(self) -> Iterator[tuple[PageBreaker, float]]:
        """With the type that suits the paper, and then with smaller, should something have no room."""
        blocks, design = self._blocks, self.section.design
        chapters = {anchor_name(block) for block in blocks if isinstance(block, Opening) and block.new_page}
        for stature in (each for each in STATURES if each <= design.stature):
            settings: list[Column] = []
            sizes = [(zoom, stature) for zoom in _ZOOMS]
            if stature > _TIGHT and _keeps_text_size(design):
                sizes.append((min(_ZOOMS), _TIGHT))
            for zoom, own in sizes:
                with suppress(GameError):
                    sized = replace(design, zoom=zoom, stature=own, head_stature=stature)
                    settings.append(column_of(blocks, design.paper.text_width, sized))
            if alike := [each for each in settings if _sources(each) == _sources(settings[0])]:
                breaker = PageBreaker(alike, chapters, design.paper.text_height, self._first_room, self._grid.across)
                if stature == _TIGHT:
                    smallest = replace(design, zoom=min(_ZOOMS), stature=0, head_stature=stature)
                    breaker = replace(breaker, lean=self._alike(alike[0], smallest))
                if self.section.is_reference:
                    breaker = replace(breaker, page_cost=_REFERENCE_PAGE_COST)
                yield from ((breaker, stature), (replace(breaker, may_part=True), stature))


def _keeps_text_size(design: PageDesign) -> bool:
    """At any stature."""
    return bool(design.body_size) or design.paper.scale > 1


def _filled(column: Box, room: float) -> Box:
    """As far as it gives. An example that has the page to itself stands in the middle of its band."""
    column = column.stretched(room - column.height) if column.height > room / 3 else column
    shown = [box for box in column.children() if box.height]
    return column.extended(room - column.height) if len(shown) == 1 else column


def _with_notes_apart(blocks: Blocks) -> Iterator[Block]:
    """So that the notes on a turn can have a size of their own, on the page after it."""
    for block in blocks:
        if isinstance(block, TurnDiagram) and block.steps and block.notes:
            yield from (replace(block, notes=()), replace(block, steps=(), plan=None))
        else:
            yield block


def _sources(setting: Column) -> list[object]:
    """A page may be taken from any setting only if all have the same things in the same places."""
    return [box.position for box in setting.boxes]
