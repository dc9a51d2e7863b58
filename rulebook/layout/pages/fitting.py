"""Flows one section onto pages, at the sizes of type and pictures that fill them best."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, product, repeat

from msgspec.structs import replace

from rulebook.core.memory import remembered
from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.document.blocks import Block, Blocks, Callout, Opening, Panels, Showcase, walk
from rulebook.document.cover_blocks import Cover
from rulebook.document.extras import NOTES, SCORES
from rulebook.layout.boxes import HEADING, Box, Column, Landmark
from rulebook.layout.chapter.block_boxes import boxes_of, column_of
from rulebook.layout.cover.styles import WIDE_SCENE
from rulebook.layout.page_design import STATURES, PageDesign

# Rules outrank examples, so pictures shrink all the way before type steps down.
_ZOOMS = (0.72, 0.77, 0.82, 0.87, 0.92, 1.0, 1.08, 1.16, 1.24, 1.32)
_SMALLEST, _SNUG, _COMFORTABLE, _LARGEST = _ZOOMS[0], _ZOOMS[1], _ZOOMS[4], _ZOOMS[-1]
_GROWTH, _REFERENCE_GROWTH = 0.035, 0.055  # about how much of a page the next size of picture adds
_LARGEST_TYPE = 1.15  # type grows only on a reference page
_MOST_WASTE, _STUB = 0.55, 0.25  # in pages
_SHORTER_PAGES = (0.93, 0.86, 0.79, 0.72)
_HALVINGS = 6
_NO_ROOM = 10**6  # in place of a page count
_SPARE_NAMES = {SCORES: "The score sheet", NOTES: "The page for notes"}


class Page(Record, dict=True):
    content: Box
    has_margins: bool = True
    has_footer: bool = True

    @cached_property
    def marks(self) -> list[Landmark]:
        return [box for box in self.content.descendants() if isinstance(box, Landmark)]


def flowed(rest: Box, rooms: Iterable[float], name: str, position: Position, insist: bool = True) -> list[Box]:
    """A column, cut into parts that each fit their room. To `insist` is to part what should stay together."""
    parts = []
    for room in rooms:
        if rest.height <= room:
            break
        halves = rest.cut(room) or (rest.cut_anyway(room) if insist and isinstance(rest, Column) else None)
        if halves is None:
            blocker = next((box for box in rest.children() if not box.keep_with_next), rest)
            message = f"{name} has something that is {max(blocker.height - room, 1):.0f} pt too tall for a page."
            raise GameError(message, blocker.position or position, "make it shorter, or divide it")
        parts.append(halves[0])
        rest = halves[1]
    return [*parts, rest]


def flowed_blocks(
    blocks: Blocks,
    width: float,
    design: PageDesign,
    rooms: Iterator[float],
    name: str,
    position: Position,
    insist: bool,
) -> list[Box]:
    """With their footnotes, sidebars and page breaks, if the document has any."""
    if not design.is_annotated:
        return flowed(column_of(blocks, width, design), rooms, name, position, insist)
    from rulebook.layout.running.fitted_chapters import annotated_pages

    return annotated_pages(blocks, width, design, rooms, name, position, insist)


class _Size(Record):
    stature: float
    head_stature: float
    zoom: float
    depth: float = 1  # the share of each page's height that is used
    first_depths: tuple[float, ...] = ()  # for the first pages, in its place


_LEAST = _Size(0, 0, _SMALLEST)


@remembered
def _trials(*section: object) -> dict[_Size, list[Box]]:
    """A section's pages at each size that has been tried; none for a size that had no room.

    They outlast edits to other sections. Their positions may then be stale, so a fault is worded from a fresh layout.
    """
    return {}


class Section:
    """From one page break to the next."""

    def __init__(self, blocks: Blocks, design: PageDesign) -> None:
        self.blocks, self.design = blocks, design
        self.is_cover = is_cover_page(blocks[0])
        openings = [block for block in blocks if isinstance(block, Opening)]
        self.opening = openings[0] if openings else None
        self.promised = 1 if self.is_cover else self.opening.pages if self.opening else None
        self.is_reference = len(openings) == 1 and openings[0].fills_page
        self.is_form = bool(openings) and openings[0].id in _SPARE_NAMES
        numbers = (item for item in design.destinations.pages.items() if not item[0].startswith(HEADING))
        self._trials = _trials(blocks, design.theme, design.paper, design.head_room, *numbers)
        self._usual_zoom = _SNUG if design.paper.is_narrow else _COMFORTABLE
        self._size = _Size(design.stature, design.stature, self._usual_zoom)

    def check(self, problems: Problems) -> None:
        """Reports every block that has no room at any size."""
        if self._count(self._size) < _NO_ROOM or self._count(_LEAST) < _NO_ROOM:
            return
        errors, least = problems.errors_met, self._design_at(_LEAST)
        for block in self.blocks:
            with problems.caught():
                list(boxes_of(block, least.paper.text_width, least))
        if problems.errors_met == errors:
            with problems.caught():
                self._flow(_LEAST)

    def start_from(self, stature: float) -> None:
        """Takes the book's stature, or the next below it at which everything has room."""
        sizes = [_Size(each, each, self._usual_zoom) for each in STATURES if each <= stature]
        self._size = next((size for size in sizes if self._holds(size, _NO_ROOM - 1)), sizes[-1])

    def fits(self, count: int) -> bool:
        return self._holds(self._size, count)

    def step_down_to(self, count: int, with_head: bool) -> bool:
        """Makes its own type just small enough, if any size is."""
        for stature in (each for each in STATURES if each <= self._size.stature):
            size = _Size(stature, stature if with_head else self._size.head_stature, self._usual_zoom)
            if self._holds(size, count):
                self._size = size
                return True
        return False

    def usual_count(self, may_squeeze: bool) -> int:
        """To squeeze is to save a page that would be mostly empty: by smaller pictures, or for a stub smaller type."""
        pages = self._pages(self._size) or self.tightest
        count, room = len(pages), self.design.paper.text_height
        if count > 1 and self.is_reference and self.step_down_to(1, with_head=True):
            return 1
        if count == 1 or not may_squeeze or count - sum(page.height for page in pages) / room < _MOST_WASTE:
            return count
        if len(tightest := self.tightest) < count:
            return len(tightest)
        is_stub = min(page.height for page in tightest[1:]) < room * _STUB
        return count - 1 if is_stub and self.step_down_to(count - 1, with_head=False) else count

    @property
    def tightest(self) -> list[Box]:
        """With the smallest pictures."""
        return self._pages(replace(self._size, zoom=_SMALLEST)) or self._pages(self._size)

    def fitted(self, count: int) -> list[Box]:
        """With pictures about as large as keep it within the count."""
        sizes = [replace(self._size, zoom=zoom) for zoom in _ZOOMS]
        usual, growth = _ZOOMS.index(self._usual_zoom), _REFERENCE_GROWTH if self.is_reference else _GROWTH
        low, high = (usual, len(sizes)) if self._count(sizes[usual]) <= count else (0, usual)
        while high - low > 1:
            # Each trial is costly, so it goes as far as the room that is left suggests.
            steps = self._spare(sizes[low], count) / growth if low >= usual else (high - low) // 2
            if steps < 1:
                break
            trial = min(low + int(steps), high - 1)
            low, high = (trial, high) if self._count(sizes[trial]) <= count else (low, trial)
        return self._evened(sizes[low]) or self.tightest

    def _spare(self, size: _Size, count: int) -> float:
        """The share of so many pages that is left empty."""
        return 1 - sum(page.height for page in self._pages(size)) / (count * self.design.paper.text_height)

    def lengthened(self, count: int) -> list[Box]:
        """On just so many pages, by making the most of its pictures and leaving air under them; or else on none."""
        is_elastic = any(isinstance(part, (Panels, Showcase, Callout)) for part, _ in walk(self.blocks, self.position))
        least_depth = _SHORTER_PAGES[-1 if is_elastic else 0]
        statures = [each for each in STATURES if self._size.stature <= each <= self.design.stature]
        for stature, zoom in product(statures, (_LARGEST, self._usual_zoom, _SMALLEST)):
            size, low, high = _Size(stature, self._size.head_stature, zoom), least_depth, 1.0
            if not self._count(size) <= count <= self._count(replace(size, depth=low)):
                continue
            for _ in range(_HALVINGS):  # towards the deepest pages that come to the count
                middle = (low + high) / 2
                low, high = (middle, high) if self._count(replace(size, depth=middle)) >= count else (low, middle)
            for depth in (1, low):
                if self._count(replace(size, depth=depth)) == count:
                    return self._evened(replace(size, depth=depth))
        return []

    def _evened(self, size: _Size) -> list[Box]:
        """The shortest page, if it would be nearly empty, takes a little from the page before it."""
        pages = self._pages(size)
        stub = min(range(1, len(pages)), key=lambda place: pages[place].height, default=0)
        for depth in (each for each in _SHORTER_PAGES if each < size.depth):
            if not stub or pages[stub].height >= self.design.paper.text_height * _STUB:
                break
            shorter = self._pages(replace(size, first_depths=(*[size.depth] * (stub - 1), depth)))
            if len(shorter) == len(pages) and shorter[stub].height > pages[stub].height:
                pages = shorter
        return pages

    def _holds(self, size: _Size, count: int) -> bool:
        return self._count(size) <= count or self._count(replace(size, zoom=_SMALLEST)) <= count

    def _count(self, size: _Size) -> int:
        return len(self._pages(size)) or _NO_ROOM

    def _pages(self, size: _Size) -> list[Box]:
        if size not in self._trials:
            try:
                self._trials[size] = self._flow(size)
            except GameError:  # something outgrew its place, so this size will not do
                self._trials[size] = []
        return self._trials[size]

    def _design_at(self, size: _Size) -> PageDesign:
        grows = self.is_reference and not self.design.paper.is_narrow
        growth = max(size.zoom - _COMFORTABLE, 0) / (_LARGEST - _COMFORTABLE) if grows else 0
        return replace(
            self.design,
            zoom=size.zoom,
            type_scale=1 + growth * (_LARGEST_TYPE - 1),
            stature=size.stature,
            head_stature=size.head_stature,
        )

    def _flow(self, size: _Size) -> list[Box]:
        paper = self.design.paper
        rooms = (paper.text_height * depth for depth in chain(size.first_depths, repeat(size.depth)))
        design = self._design_at(size)
        return flowed_blocks(self.blocks, paper.text_width, design, rooms, self.name, self.position, size == _LEAST)

    @property
    def position(self) -> Position:
        return (self.opening or self.blocks[0]).position

    @property
    def name(self) -> str:
        if self.is_cover or not self.opening:
            return "The cover"
        if not self.design.paper.is_standard and sum(isinstance(block, Opening) for block in self.blocks) > 1:
            return "The book"
        if self.opening.id in _SPARE_NAMES:
            return _SPARE_NAMES[self.opening.id]
        return "The quick reference" if self.opening.id == "reference" else f"The chapter `{self.opening.id}`"

    def overflow(self, allowed: int, promise: str) -> Problem:
        extra = self._flow(_LEAST)[allowed:]
        height = sum(page.height for page in extra)
        boxes = (box for page in extra for box in page.descendants())
        first = next((box.position for box in boxes if box.position and not isinstance(box, Landmark)), None)
        lines = max(round(height / self._design_at(_LEAST).body.leading), 1)
        message = (
            f"{self.name} is {height:.0f} pt (about {lines} line{'s' * (lines > 1)}) too long for "
            f"{allowed} page{'s' * (allowed > 1)}, even with its pictures at their smallest."
        )
        details = (f"What does not fit starts at {first}.",) if first else ()
        return Problem(message, self.position, f"shorten it, or {promise}", details=details)


def is_cover_page(block: Block) -> bool:
    return isinstance(block, Cover) and block.style in ("page", WIDE_SCENE)
