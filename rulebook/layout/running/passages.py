"""A book's blocks in the small groups that are placed one at a time, each of which can be set at any width."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise, takewhile
from math import inf
from statistics import median

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document import blocks
from rulebook.document.blocks import Anchor, Block, Blocks, Heading, Opening, PageBreak, Paragraph, Sidebar
from rulebook.document.cover_blocks import Badges, Cover
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.document.lookup_blocks import Index, TableOfContents
from rulebook.document.rule_blocks import Rules
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.drawing.nodes import Node
from rulebook.layout.boxes import HEADING, Box, Column, Landmark
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.chapter.wide_blocks import wants_whole_page
from rulebook.layout.page_design import PageDesign, PageInBook
from rulebook.layout.running.book_grid import BookGrid
from rulebook.layout.running.side_panels import PROSE, SidePanel, figure_panel

_ALWAYS_WIDE: tuple[type, ...] = (
    Cover,
    Badges,
    TurnDiagram,
    blocks.Columns,
    blocks.Showcase,
    blocks.ScoreSheet,
    blocks.BlankSheet,
    blocks.RuledLines,
)
_ALWAYS_WIDE += (TableOfContents, Index)  # they make columns of their own
_PICTURES = (blocks.Picture, Figure, Setup, blocks.Panels, blocks.Chart)
_MAY_FLOAT = (blocks.Picture, Figure, blocks.Panels, blocks.Chart, blocks.Callout, Sidebar)
_SHRINKING = (0.9, 0.8, 0.72)


class RunningMark(Landmark):
    """Tells the running heads that a chapter, or a numbered heading or paragraph, starts here."""

    def __init__(self, block: Opening | Heading | Paragraph) -> None:
        super().__init__(f"{HEADING}running")
        self.block = block

    def nodes(self, x: float, top: float, page: PageInBook) -> Iterator[Node]:
        return iter(())


class BookPassage:
    def __init__(self, content: Blocks, grid: BookGrid, is_wide: bool, starts_page: bool) -> None:
        self.content, self.is_wide, self.starts_page = content, is_wide, starts_page
        self.opening = next((block for block in content if isinstance(block, Opening) and block.title), None)
        self._shown = [block for block in content if not isinstance(block, Anchor)]
        self._grid, self._set = grid, dict[tuple[float, float], tuple[Box, ...]]()

    @property
    def width(self) -> float:
        return self._grid.width if self.is_wide else self._grid.column

    @cached_property
    def height(self) -> float:
        return Column(self.boxes(self.width), self.width).height

    @property
    def is_picture(self) -> bool:
        return bool(self._shown) and isinstance(self._shown[-1], _PICTURES)

    @property
    def is_setup(self) -> bool:
        return any(isinstance(block, Setup) for block in self._shown)

    @property
    def may_float(self) -> bool:
        """Whether the text after it may go first, where it would leave a hole."""
        return len(self._shown) == 1 and isinstance(self._shown[0], _MAY_FLOAT) and not self.starts_page

    def boxes(self, width: float, scale: float = 1) -> tuple[Box, ...]:
        """`scale` is that of its pictures."""
        scale = scale if self.is_picture else 1
        if (width, scale) not in self._set:
            marks = (RunningMark(each) for each in self.content if _is_in_running_heads(each))  # type: ignore[arg-type]
            design = self._grid.design if isinstance(self.content[0], Cover) else self._grid.overshooting
            column = column_of(self.content, width, _with_pictures_at(scale, design))
            self._set[width, scale] = (*marks, *column.boxes)
        return self._set[width, scale]

    def can_be_set(self, width: float) -> bool:
        with suppress(GameError):
            self.boxes(width)
            return True
        return False

    def is_cramped(self, width: float) -> bool:
        """Whether it should wait for the end of a panel, and not stand beside it."""
        inner = width - self._grid.design.hang
        return width < self._grid.column and any(
            wants_whole_page(each, inner, self._grid.design) for each in self._shown
        )

    def within(self, width: float, room: float, may_shrink: bool, largest: float = 1) -> tuple[Box, ...] | None:
        """Whole, if need be with its pictures a little smaller."""
        may_fit = may_shrink and self.is_picture and Column(self.boxes(width), width).height * _SHRINKING[-1] <= room
        for scale in (largest, *(each for each in _SHRINKING if may_fit and each < largest)):
            with suppress(GameError):
                if Column(self.boxes(width, scale), width).height <= room:
                    return self.boxes(width, scale)
        return None


def _is_in_running_heads(block: Block) -> bool:
    return bool(block.title if isinstance(block, Opening) else isinstance(block, (Heading, Paragraph)) and block.number)


def _with_pictures_at(scale: float, design: PageDesign) -> PageDesign:
    return design if scale == 1 else replace(design, zoom=design.zoom * scale)


class Galley:
    """All of a text. What stands at its side is kept apart."""

    def __init__(self, content: Blocks, grid: BookGrid) -> None:
        self.passages: list[BookPassage] = []
        self.sidebars: list[SidePanel] = []
        self._starts_page, self._is_at_title = False, True
        unnumbered = replace(grid, design=replace(grid.design, hang=0))
        for chapter in _chapters(content):
            own = grid if any(isinstance(block, Paragraph) and block.number for block in chapter) else unnumbered
            groups = list(_groups(chapter, own))
            for place, (group, is_wide) in enumerate(groups):
                if not (is_wide or self._starts_page) and (panel := self._figure_beside(groups, place, own)):
                    self.sidebars.append(panel)
                    continue
                is_head_of_wide = place == 0 and len(groups) > 1 and groups[1][1] and isinstance(group[0], Opening)
                self._add(tuple(group), own, is_wide or is_head_of_wide)

    def usual_chapter(self) -> float:
        """The median height of those that run on, in one column. Infinite if there are too few to tell."""
        starts = [place for place, passage in enumerate(self.passages) if passage.opening]
        heights = [
            sum(passage.height for passage in self.passages[start + 1 : end])
            for start, end in pairwise([*starts, len(self.passages)])
            if not self.passages[start].starts_page
        ]
        return median(heights) if len(heights) > max(len(starts) / 2, 2) else inf

    def _figure_beside(
        self, groups: Sequence[tuple[list[Block], bool]], place: int, grid: BookGrid
    ) -> SidePanel | None:
        """It stands level with the paragraph before it, if there is enough prose from there on."""
        group, earlier = groups[place][0], groups[place - 1][0] if place else []
        lead = earlier if all(isinstance(block, PROSE) for block in earlier) else []
        panel = figure_panel(group[0], len(self.passages) - bool(lead), grid) if len(group) == 1 else None
        if not panel:
            return None
        later = takewhile(lambda each: all(isinstance(block, PROSE) for block in each[0]), groups[place + 1 :])
        height = 0.0
        with suppress(GameError):
            for text in (lead, *(each for each, _ in later)):
                height += column_of(tuple(text), panel.text_width, grid.design).height + grid.line / 2
                if height >= panel.box.height * panel.least_beside:
                    return panel
        return None

    def _add(self, group: Blocks, grid: BookGrid, is_wide: bool) -> None:
        first = group[0]
        if isinstance(first, PageBreak):
            self._starts_page = True
        elif isinstance(first, Sidebar) and grid.sidebar and not self._starts_page:
            self.sidebars.append(SidePanel(first, len(self.passages), grid.sidebar, grid))
        else:
            # A title block is never left alone on its page.
            opens = isinstance(first, Opening) and first.new_page and not self._is_at_title
            passage = BookPassage(group, grid, is_wide, self._starts_page or opens)
            if grid.column < grid.width and not passage.can_be_set(passage.width):
                passage = BookPassage(group, grid, True, passage.starts_page)
            self.passages.append(passage)
            self._starts_page = False
            self._is_at_title &= not passage.opening and all(
                isinstance(each, (Cover, Opening, Anchor)) for each in group
            )


def _chapters(content: Blocks) -> Iterator[Blocks]:
    starts = [place for place, block in enumerate(content) if place == 0 or isinstance(block, Opening)]
    return (content[start:end] for start, end in pairwise([*starts, len(content)]))


def _groups(content: Blocks, grid: BookGrid) -> Iterator[tuple[list[Block], bool]]:
    """Blocks that bear on each other's setting stay together. Each group comes with whether it spans the page."""
    group: list[Block] = []
    is_wide = False
    for block in content:
        wide = _is_wide(block, grid)
        if group and not _belongs(block, wide, group, is_wide):
            # An anchor, or a heading over something wide, goes with what follows it.
            kept = len(group)
            while kept and isinstance(group[kept - 1], (Anchor, Heading) if wide else Anchor):
                kept -= 1
            if isinstance(block, (Opening, PageBreak, Sidebar, Cover)):
                kept = len(group)
            if kept:
                yield group[:kept], is_wide
            group, is_wide = group[kept:], False
        group.append(block)
        is_wide |= wide
    if group:
        yield group, is_wide


def _belongs(block: Block, is_wide: bool, group: Sequence[Block], is_group_wide: bool) -> bool:
    previous = next((each for each in reversed(group) if not isinstance(each, Anchor)), None)
    if isinstance(previous, (PageBreak, Sidebar, Cover)) or isinstance(block, (PageBreak, Sidebar, Opening)):
        return False
    if isinstance(block, Anchor):
        return True
    if is_wide != is_group_wide or previous is None:
        return False
    match previous, block:
        case Heading(), _:
            return not isinstance(block, _PICTURES)
        case (Paragraph(), blocks.Table()) | (Rules(), Rules() | blocks.Panels()):
            return True
        case blocks.Panels() | blocks.Table(), blocks.Panels():
            return True
    return False


def _is_wide(block: Block, grid: BookGrid) -> bool:
    if isinstance(block, (Cover, Setup)):
        return True
    if grid.column >= grid.width:
        return False
    if isinstance(block, Opening):
        return grid.count > 1 and grid.heads_span and bool(block.title)
    if isinstance(block, blocks.Panels):
        return len(block.panels) > 1
    return isinstance(block, _ALWAYS_WIDE) or wants_whole_page(block, grid.column, grid.design)
