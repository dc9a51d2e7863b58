"""The editions: each is a page size, and a few changes to how things are set."""

from itertools import pairwise

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.document.blocks import Document
from rulebook.source.paper import paper_size
from rulebook.source.theme import Theme

LETTER, _A4 = paper_size("letter"), paper_size("a4")
_OFFICE_SHEETS = (LETTER, _A4, *map(paper_size, ("legal", "tabloid", "a3")))
BODY_SIZE, _LARGE_BODY_SIZE = 11, 18
_BLEED = 9  # 0.125 in
_NARROW = 420
# Margins, for pages of these widths or heights. Those between are in proportion.
_SIDES = {283: 20, 397: 26, 420: 32, 595: 42, 612: 42, 842: 52}
_TOPS = {283: 24, 397: 26, 595: 34, 792: 40, 842: 40, 1191: 52}
_BOTTOMS = {283: 42, 397: 44, 595: 54, 792: 58, 842: 58, 1191: 70}


class Paper(Record):
    width: float
    height: float
    side: float = 42
    top: float = 40
    bottom: float = 58
    scale: float = 1  # the whole page is enlarged by this much when it is drawn
    bleed: float = 0

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    @property
    def is_standard(self) -> bool:
        """US Letter or A4, which chapters are written to fill."""
        return (self.width, self.height) in (LETTER, _A4)

    @property
    def is_narrow(self) -> bool:
        """Too narrow for columns."""
        return self.text_width < _NARROW


def paper_with_margins(width: float, height: float, bleed: float = 0) -> Paper:
    side = _in_proportion(_SIDES, min(width, (width + height) / 2))
    return Paper(width, height, side, _in_proportion(_TOPS, height), _in_proportion(_BOTTOMS, height), bleed=bleed)


def _in_proportion(margins: dict[int, int], length: float) -> int:
    for low, high in pairwise(margins):
        if length <= high:
            return round(margins[low] + (margins[high] - margins[low]) * max(length - low, 0) / (high - low))
    return max(margins.values())


class Edition(Record):
    name: str = "standard"
    paper_name: str = "letter"
    crop_marks: bool = False

    @property
    def is_booklet(self) -> bool:
        return self.name == "booklet"

    @property
    def is_press(self) -> bool:
        return self.name == "press"

    @property
    def is_folded(self) -> bool:
        """From sheets, which make four pages each."""
        return self.is_booklet or self.is_press

    @property
    def is_large(self) -> bool:
        return self.name == "large-print"

    def binds(self, document: Document) -> bool:
        """Whether the page counts that it promises hold here. A quick reference may take several small pages."""
        own = [paper_size(document.paper)] if document.paper and document.numbered else []
        return self.name in ("standard", "low-ink") and paper_size(self.paper_name) in (LETTER, _A4, *own)

    @property
    def home_paper(self) -> str:
        """For what is printed at home and cut out: US Letter goes with sizes in whole eighths of an inch."""
        return "letter" if all(length % 9 == 0 for length in paper_size(self.paper_name)) else "a4"

    @property
    def is_office_landscape(self) -> bool:
        """Whether it is on US Letter or A4, on its side."""
        return paper_size(self.paper_name)[::-1] in (LETTER, _A4)

    def file_name(self, stem: str) -> str:
        return f"{stem}.pdf" if self.name == "standard" else f"{stem}-{self.name}.pdf"

    @property
    def sheet(self) -> Paper:
        """For the quick reference."""
        width, height = paper_size(self.paper_name)
        if self.is_large:
            # Set on a small page and enlarged, so that type, rules and pictures all grow together.
            scale = _LARGE_BODY_SIZE / BODY_SIZE
            usual = paper_with_margins(width, height)
            side, top, bottom = (round(usual.side * 0.57), round(usual.top * 0.65), max(round(usual.bottom * 0.72), 36))
            return Paper(width / scale, height / scale, side, top, bottom, scale)
        return paper_with_margins(width, height, _BLEED if self.is_press else 0)

    @property
    def page(self) -> Paper:
        """A booklet folds an office printer's sheet in half. Any other size is that of its pages."""
        short, long = sorted(paper_size(self.paper_name))
        if self.is_booklet and (short, long) in _OFFICE_SHEETS:
            page = paper_with_margins(long / 2, short)
            return replace(page, side=32, top=34, bottom=54) if (short, long) in (LETTER, _A4) else page
        return self.sheet

    def themed(self, theme: Theme) -> Theme:
        if self.is_press:  # small type in several inks blurs when the plates are a hair apart
            return replace(theme, colors=replace(theme.colors, ink="#000000", quiet="#505050"))
        return replace(theme, low_ink=self.name == "low-ink")
