"""The type sizes, and everything else that a layout is made with."""

from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.links import resolve
from rulebook.layout.editions import BODY_SIZE, Paper
from rulebook.source.theme import Colors, Theme
from rulebook.type.fonts import SMALLEST_TYPE, FontName

STATURES = (1, 0.6, 0.25, 0)
ROOMY_ZOOM = 1.4
_LEAST_TEXT = 10


class TypeStyle(Record):
    size: float
    leading: float
    color: str
    bold: bool = False
    italic: bool = False
    font: FontName = ""  # a display face, which has no bold or italic of its own
    align: float = 0  # 0 left, 0.5 centred, 1 right


@dataclass
class Destinations:
    """The page of each anchor in the rulebook. The quick reference prints them too, but cannot link to them."""

    pages: dict[str, int] = field(default_factory=dict)
    linked: bool = True

    def page(self, target: str) -> str:
        return str(self.pages.get(resolve(target, self.pages) or "", 0))

    def anchor(self, target: str) -> str | None:
        return resolve(target, self.pages) if self.linked else None


class PageInBook(Record):
    number: int
    destinations: Destinations
    named_marks: set[str] = msgspec.field(default_factory=set)  # by the keys drawn so far


class PageDesign(Record):
    theme: Theme
    paper: Paper
    destinations: Destinations
    zoom: float = 1  # of pictures
    is_squeezed: bool = False  # tables and boards are reduced below their smallest size, to save a small page
    type_scale: float = 1
    stature: float = 1  # of type and headings: 1 is full size, and 0 the smallest that they step down to
    head_stature: float = 1  # of chapter heads, which match all through a book even where its text does not
    inset: bool = False  # inside an aside, where everything is compact
    small_type: bool = False
    head_room: float = 66  # for the title of a page to write on
    body_size: float | None = None  # where it is chosen to suit a column, and does not follow the stature
    is_long_book: bool = False  # it has quiet list numbers and plain ruled tables
    is_annotated: bool = False  # the document has footnotes, sidebars or page breaks
    hang: float = 0  # the room at the left of the text for the numbers of paragraphs and headings

    @property
    def colors(self) -> Colors:
        return self.theme.colors

    @property
    def has_room_to_fill(self) -> bool:
        """On a small page that would otherwise be bare."""
        return self.paper.is_narrow and self.zoom >= ROOMY_ZOOM

    @property
    def small_size(self) -> float:
        """For tables and asides."""
        return self._text_size(10, 11)

    @property
    def body(self) -> TypeStyle:
        size = (self.small_size if self.small_type else self._text_size(BODY_SIZE, 12)) * self.type_scale
        leading = 1.3 if self.is_long_book and not self.stature else self.sized(1.36, 1.32)
        return TypeStyle(size, size * leading, self.colors.ink)

    @property
    def lead(self) -> TypeStyle:
        """For the paragraph that opens a chapter."""
        size = self.body.size + self.sized(0, 1)
        return TypeStyle(size, size * self.sized(1.36, 1.385), self.colors.ink)

    @property
    def caption(self) -> TypeStyle:
        size = self._text_size(10, 10.5)
        return TypeStyle(size, size * self.sized(1.34, 1.3), self.colors.ink)

    def _text_size(self, smallest: float, full: float) -> float:
        """Large print has one size for all text."""
        if self.paper.scale > 1:
            return BODY_SIZE
        return max(self.body_size + smallest - BODY_SIZE, _LEAST_TEXT) if self.body_size else self.sized(smallest, full)

    def sized(self, smallest: float, full: float) -> float:
        return smallest + (full - smallest) * self.stature

    def display(self, size: float, color: str, align: float = 0) -> TypeStyle:
        """A wide face is trimmed as type steps down, or it would wrap sooner than a narrow one."""
        trimmed = max(size * self.sized(self.theme.display_trim, 1), min(size, SMALLEST_TYPE))
        return TypeStyle(trimmed, size * 1.16, color, font=self.theme.fonts.display, align=align)

    def for_column(self, width: float) -> "PageDesign":
        """With body type that suits a column of running text."""
        return replace(self, body_size=_LEAST_TEXT if width < 290 else 10.5 if width < 350 else BODY_SIZE)

    def inside_aside(self, small_type: bool) -> "PageDesign":
        return replace(self, inset=True, small_type=small_type)


def design_for(theme: Theme, paper: Paper, destinations: Destinations) -> PageDesign:
    """With the largest type that suits the paper."""
    is_tiny = paper.text_width < 280 or paper.text_height < 260
    is_small = is_tiny or paper.text_height < 400
    stature = STATURES[2 if is_tiny else 1 if paper.is_narrow or paper.text_height < 600 else 0]
    design = PageDesign(theme, paper, destinations, stature=stature, head_stature=stature)
    return design.for_column(paper.text_width) if is_small else design
