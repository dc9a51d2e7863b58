"""The editions: each is a page size, and a few changes to how things are set."""

from msgspec.structs import replace

from rulebook.core.records import Record
from rulebook.source.theme import Theme

PAPERS = {"letter": (612.0, 792.0), "a4": (595.28, 841.89)}
BODY_SIZE, _LARGE_BODY_SIZE = 11, 18
_BLEED = 9  # 0.125 in
_NARROW = 420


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
    def is_narrow(self) -> bool:
        """Too narrow for columns. Chapters then run on, or most would end in a half-empty page."""
        return self.text_width < _NARROW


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
    def is_large(self) -> bool:
        return self.name == "large-print"

    @property
    def keeps_promises(self) -> bool:
        return self.name in ("standard", "low-ink")

    def file_name(self, stem: str) -> str:
        return f"{stem}.pdf" if self.name == "standard" else f"{stem}-{self.name}.pdf"

    @property
    def sheet(self) -> Paper:
        """For the quick reference."""
        width, height = PAPERS[self.paper_name]
        if self.is_large:
            # Set on a small page and enlarged, so that type, rules and pictures all grow together.
            scale = _LARGE_BODY_SIZE / BODY_SIZE
            return Paper(width / scale, height / scale, side=24, top=26, bottom=42, scale=scale)
        return Paper(width, height, bleed=_BLEED if self.is_press else 0)

    @property
    def page(self) -> Paper:
        sheet = self.sheet
        return Paper(sheet.height / 2, sheet.width, side=32, top=34, bottom=54) if self.is_booklet else sheet

    def themed(self, theme: Theme) -> Theme:
        if self.is_press:  # small type in several inks blurs when the plates are a hair apart
            return replace(theme, colors=replace(theme.colors, ink="#000000", quiet="#505050"))
        return replace(theme, low_ink=self.name == "low-ink")
