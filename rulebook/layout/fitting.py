"""Flows a document onto pages, at the picture size that fills them best, and holds it to its page count."""

from functools import cached_property

from msgspec.structs import replace

from rulebook.core.memory import remembered
from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.document.blocks import Block, Blocks, Document, Opening
from rulebook.document.cover_blocks import Cover
from rulebook.document.extras import NOTES, SCORES
from rulebook.layout.block_boxes import HEADING, boxes_of, column_of
from rulebook.layout.boxes import Box, Mark
from rulebook.layout.page_design import PageDesign

# Pictures grow and shrink between these to fit. Type never shrinks, and grows only on a reference page.
_SMALLEST, _SNUG, _COMFORTABLE, _LARGEST = 0.72, 0.77, 0.92, 1.32
_LARGEST_TYPE = 1.25
_HALVINGS = 5
_WORTH_FILLING, _STUB = 0.72, 0.25  # shares of a page
_NO_ROOM = 10**6  # in place of a page count
_SPARE_NAMES = {SCORES: "The score sheet", NOTES: "The page for notes"}


class Page(Record, dict=True):
    content: Box
    has_margins: bool = True
    has_footer: bool = True

    @cached_property
    def marks(self) -> list[Mark]:
        return [box for box in self.content.descendants() if isinstance(box, Mark)]


def flowed(rest: Box, room: float, name: str, position: Position) -> list[Box]:
    """A column, cut into parts that each fit the room."""
    parts = []
    while rest.height > room:
        halves = rest.cut(room)
        if halves is None:
            blocker = next((box for box in rest.children() if not box.keep_with_next), rest)
            message = f"{name} has something that is {max(blocker.height - room, 1):.0f} pt too tall for a page."
            raise GameError(message, blocker.position or position, "make it shorter, or divide it")
        parts.append(halves[0])
        rest = halves[1]
    return [*parts, rest]


@remembered
def _trials(*section: object) -> dict[float, list[Box] | None]:
    """A section's pages at each picture size that has been tried; None for a size that had no room.

    They outlast edits to other sections. Their positions may then be stale, so a fault is worded from a fresh layout.
    """
    return {}


class Section:
    """From one page break to the next."""

    def __init__(self, blocks: Blocks, design: PageDesign) -> None:
        self.blocks, self.design = blocks, design
        self.is_cover = _is_cover_page(blocks[0])
        openings = [block for block in blocks if isinstance(block, Opening)]
        self.opening = openings[0] if openings else None
        self.promised = 1 if self.is_cover else self.opening.pages if self.opening else None
        self._type_grows = len(openings) == 1 and openings[0].fills_page and not design.paper.is_narrow
        numbers = (item for item in design.destinations.pages.items() if not item[0].startswith(HEADING))
        self._trials = _trials(blocks, design.theme, design.paper, *numbers)

    def check(self, problems: Problems) -> None:
        """Reports every block that has no room at any size."""
        errors = problems.errors_met
        try:
            if self.count_at(_COMFORTABLE) == _NO_ROOM:
                self.pages_at(_SMALLEST)
        except GameError as error:
            for block in self.blocks:
                with problems.caught():
                    list(boxes_of(block, self.design.paper.text_width, replace(self.design, zoom=_SMALLEST)))
            if problems.errors_met == errors:
                problems.add(error.problem)

    def pages_at(self, zoom: float) -> list[Box]:
        pages = self._trials[zoom] = self._trials.get(zoom) or self._flow(zoom)
        return pages

    def _flow(self, zoom: float) -> list[Box]:
        growth = max(zoom - _COMFORTABLE, 0) / (_LARGEST - _COMFORTABLE) if self._type_grows else 0
        design = replace(self.design, zoom=zoom, type_scale=1 + growth * (_LARGEST_TYPE - 1))
        column = column_of(self.blocks, design.paper.text_width, design)
        return flowed(column, design.paper.text_height, self.name, self.blocks[0].position)

    def count_at(self, zoom: float) -> int:
        if zoom not in self._trials:
            try:
                self.pages_at(zoom)
            except GameError:  # something outgrew its place, so this size will not do
                self._trials[zoom] = None
        return len(self._trials[zoom] or ()) or _NO_ROOM

    def usual_count(self, may_squeeze: bool) -> int:
        zoom = _SNUG if self.design.paper.is_narrow else _COMFORTABLE
        if (count := self.count_at(zoom)) == _NO_ROOM:
            return self.fewest
        is_stub = count > 1 and self.pages_at(zoom)[-1].height < self.design.paper.text_height * _STUB
        return min(count, self.count_at(_SMALLEST)) if may_squeeze and is_stub else count

    @property
    def fewest(self) -> int:
        return len(self.pages_at(_SMALLEST))

    def fitted(self, count: int) -> list[Box]:
        """With the largest pictures that keep it within the count."""
        low = _COMFORTABLE if self.count_at(_COMFORTABLE) <= count else _SMALLEST
        high = _LARGEST if low == _COMFORTABLE else _COMFORTABLE
        if self.count_at(high) <= count:
            return self.pages_at(high)
        for _ in range(_HALVINGS if count < 4 else 2):
            middle = (low + high) / 2
            low, high = (middle, high) if self.count_at(middle) <= count else (low, middle)
        return self.pages_at(low)

    @property
    def name(self) -> str:
        if self.is_cover or not self.opening:
            return "The cover"
        if self.opening.id in _SPARE_NAMES:
            return _SPARE_NAMES[self.opening.id]
        return "The quick reference" if self.opening.id == "reference" else f"The chapter `{self.opening.id}`"

    def overflow(self, allowed: int, promise: str) -> Problem:
        extra = self._flow(_SMALLEST)[allowed:]
        height = sum(page.height for page in extra)
        first = next(
            (box.position for box in extra[0].descendants() if box.position and not isinstance(box, Mark)), None
        )
        lines = max(round(height / self.design.body.leading), 1)
        message = (
            f"{self.name} is {height:.0f} pt (about {lines} line{'s' * (lines > 1)}) too long for "
            f"{allowed} page{'s' * (allowed > 1)}, even with its pictures at their smallest."
        )
        details = (f"What does not fit starts at {first}.",) if first else ()
        return Problem(message, (self.opening or self.blocks[0]).position, f"shorten it, or {promise}", details=details)


def _is_cover_page(block: Block) -> bool:
    return isinstance(block, Cover) and block.style == "page"


def _sections(blocks: Blocks, design: PageDesign) -> list[Section]:
    groups: list[list[Block]] = []
    for block in blocks:
        previous = groups[-1][-1] if groups else None
        # A title block is never left alone on its page.
        opens = isinstance(block, Opening) and block.new_page and not isinstance(previous, Cover)
        opens = opens and not (design.paper.is_narrow and isinstance(block, Opening) and not block.fills_page)
        if previous is None or opens or isinstance(block, Cover) or _is_cover_page(previous):
            groups.append([])
        groups[-1].append(block)
    return [Section(tuple(group), design) for group in groups]


def flow(document: Document, design: PageDesign, problems: Problems) -> list[Page]:
    """The pages; none if a fault has been reported."""
    errors = problems.errors_met
    if not document.blocks:  # a PDF with no pages cannot be opened
        hint = "compare your `--templates` with the bundled ones"
        problems.error(f"The template for `{document.title}` prints nothing.", document.title_position, hint)
    sections = _sections(document.blocks, design)
    for section in sections:
        section.check(problems)
    if problems.errors_met > errors:
        return []
    counts = [section.promised or section.usual_count(may_squeeze=not document.pages) for section in sections]
    if document.pages and sum(counts) > document.pages:
        for place in sorted(range(len(sections)), key=lambda place: sections[place].pages_at(_SMALLEST)[-1].height):
            if sum(counts) > document.pages and not sections[place].promised:
                counts[place] = sections[place].fewest
    fitted = [section.fitted(count) for section, count in zip(sections, counts, strict=True)]
    _check_promises(document, sections, [len(pages) for pages in fitted], problems)
    if problems.errors_met > errors:
        return []
    room = design.paper.text_height
    return [
        Page(
            page.stretched(room - page.height) if page.height > room * _WORTH_FILLING else page,
            has_footer=not section.is_cover,
        )
        for section, pages in zip(sections, fitted, strict=True)
        for page in pages
    ]


def _check_promises(document: Document, sections: list[Section], counts: list[int], problems: Problems) -> None:
    for section, count in zip(sections, counts, strict=True):
        if section.promised and count > section.promised:
            problems.add(
                section.overflow(section.promised, "allow it more `pages`" if section.opening else "use fewer badges")
            )
        elif section.promised and section.opening and count < section.promised:
            message = f"{section.name} fills {count} of the {section.promised} pages that it promises."
            problems.error(message, section.opening.position, "add to it, or lower its `pages`")
    # A chapter's broken promise is not held against the book too, whether its text or its `pages` is at fault.
    as_promised = sum(section.promised or count for section, count in zip(sections, counts, strict=True))
    totals = sorted((as_promised, sum(counts)))
    if not document.pages or totals[0] <= document.pages <= totals[1]:
        return
    excess = min((total - document.pages for total in totals), key=abs)
    promise = f"raise `pages` at {document.position}" if document.numbered else "leave something to the rulebook"
    # The chapters that only just spill onto another page are the likeliest to have grown.
    spilling = [
        (section, count) for section, count in zip(sections, counts, strict=True) if count > 1 and not section.promised
    ]
    for section, count in sorted(spilling, key=lambda item: item[0].pages_at(_SMALLEST)[-1].height):
        if excess > 0:
            allowed = max(count - excess, 1)
            problems.add(section.overflow(allowed, promise))
            excess -= count - allowed
    if excess:
        message = f"The book promises {document.pages} page{'s' * (document.pages != 1)}, but comes to {sum(counts)}."
        hint = "change `pages`, or " + (
            "let a chapter run on with `new_page: false`" if excess > 0 else "add a chapter"
        )
        problems.error(message, document.position, hint)
