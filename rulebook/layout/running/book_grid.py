"""Where the columns, the sidebars and the margins of a long book's pages are."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.blocks import Document
from rulebook.layout.chapter.hanging_numbers import hang_for
from rulebook.layout.page_design import STATURES, PageDesign

_NARROWEST, _WIDEST = 203, 370  # of a line: about 45 and 75 characters
_NARROWEST_ASKED = 170  # where the author asks for two columns
_LEAST_SPARE = 80  # lines may be longer by so much, in larger type, sooner than leave a margin
_LONGEST_LINE, _SHORT_LINE = 38, 23  # in ems
_LARGEST_TYPE, _LARGEST_IN_COLUMNS = 12, 10.5
_NARROWEST_SIDEBAR, _WIDEST_SIDEBAR, _NARROWEST_BESIDE = 104, 190, 205
SIDEBAR_GAP = 14
SAFE = 18  # home printers cannot reach closer to the edge


class BookGrid(Record):
    design: PageDesign  # its paper has equal side margins, which `shift` makes unequal
    count: int  # of columns
    column: float
    gutter: float
    is_bound: bool
    shuns_short_pages: bool  # even at the end of the text, as a booklet and large print do
    heads_span: bool = True  # or else chapters follow each other down the columns

    @property
    def width(self) -> float:
        return self.design.paper.text_width

    @property
    def height(self) -> float:
        return self.design.paper.text_height

    @property
    def line(self) -> float:
        return self.design.body.leading

    @property
    def spare(self) -> float:
        """What a single column leaves as an outer margin."""
        return round(self.width - self.count * (self.column + self.gutter) + self.gutter, 6)

    @property
    def sidebar(self) -> float:
        """The width of one on the outside of the page; 0 if there is no room for that."""
        if self.count == 1:
            return sidebar_width(self.width, self.spare)
        return self.column if self.heads_span else 0  # at the top of a column, it could be in another chapter

    @property
    def overrun(self) -> float:
        """How far a page may run into the margin at its foot, and stay clear of the page number."""
        return min(max(self.design.paper.bottom - 38, 0), 9)

    @property
    def binding(self) -> float:
        """How far the text is moved away from the spine."""
        return round(self.design.paper.side * 0.1) if self.is_bound else 0

    @property
    def overshooting(self) -> PageDesign:
        """For what is drawn from edge to edge, which must still reach both once it is moved."""
        paper = self.design.paper
        return replace(self.design, paper=replace(paper, bleed=paper.bleed + self.binding))

    @property
    def with_heads_in_columns(self) -> "BookGrid":
        return replace(self, heads_span=False, design=replace(self.design, head_stature=0))

    def tightened(self) -> Iterator["BookGrid"]:
        """With a lower title block and smaller headings, and then with slightly smaller text too."""
        design = replace(self.design, stature=min(self.design.stature, STATURES[-2]), head_stature=0)
        yield replace(self, design=design)
        yield replace(self, design=replace(design, stature=0, body_size=design.body.size - 0.5))

    def is_left_hand(self, number: int) -> bool:
        return self.is_bound and number % 2 == 0

    def shift(self, number: int) -> float:
        return -self.binding if self.is_left_hand(number) else self.binding


def sidebar_width(text_width: float, spare: float = 0) -> float:
    """Beside a single column; 0 if that would be left too narrow."""
    width = min(max(spare - SIDEBAR_GAP, text_width * 0.29, _NARROWEST_SIDEBAR), _WIDEST_SIDEBAR)
    return width if text_width - width - SIDEBAR_GAP >= _NARROWEST_BESIDE else 0


def grid_for(document: Document, design: PageDesign, is_folded: bool) -> BookGrid:
    plan, paper = document.page_plan, design.paper
    assert plan
    top, bottom = max(paper.top + 20, SAFE / paper.scale + 28), max(paper.bottom - 2, SAFE / paper.scale + 22)
    paper = replace(paper, side=round(paper.side * 1.1), top=top, bottom=bottom)
    design, width = replace(design, paper=paper, is_long_book=True), paper.text_width
    gutter, hang = min(max(width * 0.038, 16), 26), hang_for(document.blocks, design.for_column(width / 2))
    least = (_NARROWEST_ASKED if plan.columns else _NARROWEST) + hang
    room_for = max(int((width + gutter) // (least + gutter)), 1)
    count = min(plan.columns or ceil((width + gutter) / (_WIDEST + hang + gutter)), room_for)
    column = (width - gutter * (count - 1)) / count
    if count == 1 and width > _WIDEST + hang + _LEAST_SPARE:
        column = min(width - sidebar_width(width) - SIDEBAR_GAP, _WIDEST + hang)  # the margin can hold a sidebar
    design = design.for_column(column)
    line, largest = (_LONGEST_LINE, _LARGEST_TYPE) if count == 1 else (_SHORT_LINE, _LARGEST_IN_COLUMNS)
    if (size := min(round(2 * (column - hang) / line) / 2, largest)) > design.body.size:
        design = replace(design, body_size=size)
    design = replace(design, hang=hang_for(document.blocks, design))
    return BookGrid(design, count, column, gutter, plan.is_bound or is_folded, is_folded or paper.scale > 1)
