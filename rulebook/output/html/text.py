"""Lines of text, with the pieces, icons, links and footnotes in them."""

import re
from bisect import bisect
from collections.abc import Iterator
from itertools import groupby, pairwise

from markupsafe import Markup

from rulebook.document.blocks import Footnote, Icon, Inline, Inlines, PageNumber, Span, Spot
from rulebook.document.chapters.link_addresses import is_web_address
from rulebook.layout.page_design import TypeStyle
from rulebook.layout.text.icons import icon_drawing
from rulebook.locale.phrases import Phrases
from rulebook.output.html.elements import joined, tag
from rulebook.output.html.page_references import PageReferences
from rulebook.output.html.pictures import POINTS_PER_EM, WebPictures
from rulebook.output.html.places import WebPlaces
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.source.theme import Theme

_PICTURE = "\ufffc"
_LETTER = rf"[^ \n{_PICTURE}]"
_AROUND_A_PICTURE = re.compile(rf"(?:{_LETTER}{{0,8}}\d |{_LETTER}{{0,8}}){_PICTURE}{_LETTER}{{0,8}}")


class WebText:
    def __init__(self, places: WebPlaces, pictures: WebPictures, words: Phrases, theme: Theme) -> None:
        self._places, self._pictures, self._theme = places, pictures, theme
        self._references = PageReferences(places, words)
        self._note_ids: dict[str, str] = {}
        self.waiting_notes: list[tuple[Footnote, str]] = []  # each with its id, until its chapter ends

    def __call__(self, text: Inlines) -> Markup:
        text = self._references.as_links(text)
        return joined(
            tag("span.whole", self._linked(run)) if is_whole else self._linked(run) for run, is_whole in _runs(text)
        )

    def _linked(self, text: Inlines) -> Iterator[Markup]:
        for link, group in groupby(text, _link_of):
            words, address = joined(map(self._part, group)), self._address(link)
            yield tag("a", words, href=address) if address and words.strip() else words

    def _address(self, link: str) -> str | None:
        if link.startswith("#"):
            return self._places.address(link[1:])
        return link if is_web_address(link) else None

    def _part(self, part: Inline) -> Markup:
        assert not isinstance(part, PageNumber)
        match part:
            case Span():
                return _styled(part)
            case Spot():
                own = self._places.claim(part.name)
                return tag("span", id=own) if own else Markup()
            case Footnote():
                return self._call(part)
            case Icon():
                drawing = icon_drawing(part, TypeStyle(POINTS_PER_EM, 2 * POINTS_PER_EM, ""))
                return self._pictures.drawing(drawing, part.name, "icon")
            case Card() if part.suit:
                return self._pictures.drawing(part.name_in_text(POINTS_PER_EM, self._theme), part.spoken, "icon")
        return self._pictures.drawing(part.draw_in_text(POINTS_PER_EM, self._theme)[0], part.spoken, "icon")

    def _call(self, note: Footnote) -> Markup:
        is_first = bool(note.blocks) or note.label not in self._note_ids
        if is_first:
            self._note_ids[note.label] = self._places.new_id(f"note:{note.label}")
            self.waiting_notes.append((note, self._note_ids[note.label]))
        name = self._note_ids[note.label]
        return tag("sup", tag("a", note.label, href=f"#{name}", id=call_id(name) if is_first else None))


def call_id(note_id: str) -> str:
    return f"call:{note_id}"


def _runs(text: Inlines) -> Iterator[tuple[Inlines, bool]]:
    """A browser may break a line beside any picture. True marks one with its quantity and the letters that touch it."""
    spelling = "".join(map(_spelling, text))
    cuts = [place for found in _AROUND_A_PICTURE.finditer(spelling) if len(found[0]) > 1 for place in found.span()]
    runs: list[list[Inline]] = [[] for _ in range(len(cuts) + 1)]
    start = 0
    for part in text:
        end = start + len(_spelling(part))
        for first, last in pairwise([start, *(cut for cut in cuts if start < cut < end), end]):
            piece = Span(spelling[first:last], part.style) if isinstance(part, Span) else part
            runs[bisect(cuts, first)].append(piece)
        start = end
    return ((tuple(run), bool(place % 2)) for place, run in enumerate(runs))


def _spelling(part: Inline) -> str:
    return part.text if isinstance(part, Span) else _PICTURE if isinstance(part, (Icon, Die, Card)) else ""


def _link_of(part: Inline) -> str:
    return part.style.link if isinstance(part, Span) else ""


def _styled(span: Span) -> Markup:
    style, text = span.style, tag("br").join(span.text.split("\n"))
    wrappers = {
        "code": style.code,
        "sup": style.rise > 0,
        "sub": style.rise < 0,
        "s": style.struck,
        "em": style.italic,
        "strong": style.bold,
        "small": style.quiet,
    }
    for element, is_wanted in wrappers.items():
        text = tag(element, text) if is_wanted and text else text
    return text
