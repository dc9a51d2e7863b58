"""What the writers of blocks share while one page is made."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from markupsafe import Markup

from rulebook.core.records import Record
from rulebook.document.blocks import Blocks, Document, Footnote, Inlines, PageNumber, Span, plain_text, words_alone
from rulebook.document.lookup.targets import HEADING_ID, slug
from rulebook.layout.editions import LETTER, Paper
from rulebook.layout.page_design import Destinations, design_for
from rulebook.locale.phrases import Phrases
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.pictures import WebPictures
from rulebook.output.html.places import WebPlaces, address_of
from rulebook.output.html.text import WebText

_DEEPEST = 6


class SectionLink(Record):
    """An entry of the page's own contents."""

    level: int
    number: str
    title: str
    element_id: str


class WebPage:
    def __init__(self, book: Document, words: Phrases, write: Callable[[Blocks, "WebPage"], Markup]) -> None:
        self.book, self.theme, self.words, self._write = book, book.theme, words, write
        self.design = design_for(book.theme, Paper(*LETTER), Destinations())
        self.places, self.pictures = WebPlaces(book), WebPictures(book.theme)
        self.text = WebText(self.places, self.pictures, words, book.theme)
        self.sections: list[SectionLink] = []
        self.styles: dict[str, str] = {}  # more for the style sheet, by class: the policy allows no `style` attribute
        self._ranks: list[float] = []  # of the headings that are open
        self._is_aside = False

    def blocks(self, blocks: Blocks) -> Markup:
        return self._write(blocks, self)

    def styled(self, declarations: str) -> str:
        """The name of a class that has them."""
        return self.styles.setdefault(declarations, f"s{len(self.styles)}")

    def heading(
        self, title: Inlines, rank: float, anchor: str = "", number: str = "", kind: str = "", label: Inlines = ()
    ) -> Markup:
        """A link to itself. Its level follows from the ranks above it, where 0 is a chapter, so none is skipped."""
        if not plain_text(title):
            return joined(self.landmark(anchor), self.text(title))
        self._ranks = [*(each for each in self._ranks if each < rank), rank]
        own = self.places.claim(anchor) or self.places.new_id(f"{HEADING_ID}:{slug(words_alone(title))}")
        level, words = min(len(self._ranks) + 1, _DEEPEST), self.text(title)
        if not self._is_aside:
            self.sections.append(SectionLink(level, number, words_alone(title), own))
        lead = [if_any("span.number", number and f"{number} "), if_any("span.label", self.text(label))]
        if not any(map(_is_a_link, title)):
            return tag(f"h{level}.{kind}", tag("a", lead, words, href=address_of(own)), id=own)
        return tag(f"h{level}.{kind}", lead, words, id=own)

    def landmark(self, anchor: str) -> Markup:
        own = self.places.claim(anchor)
        return tag("span.landmark", id=own) if own else Markup()

    @contextmanager
    def inside(self, is_aside: bool = True) -> Iterator[None]:
        """Headings in here close no section around them. Those of an aside stay out of the contents."""
        ranks, was_aside = self._ranks, self._is_aside
        self._ranks, self._is_aside = [-2] * len(ranks), was_aside or is_aside
        yield
        self._ranks, self._is_aside = ranks, was_aside


def _is_a_link(part: object) -> bool:
    return isinstance(part, (Footnote, PageNumber)) or (isinstance(part, Span) and bool(part.style.link))
