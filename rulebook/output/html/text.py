"""Lines of text, with the pieces, icons, links and footnotes in them."""

import re
from collections.abc import Iterator
from itertools import groupby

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

_PICTURES = (Icon, Die, Card)
_TOUCHING_BEFORE, _TOUCHING_AFTER = re.compile(r"(?<![^ \n])[^ \n]{1,12}$"), re.compile(r"[^ \n]{1,12}(?![^ \n])")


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
        is_first = note.label not in self._note_ids
        if is_first:
            self._note_ids[note.label] = self._places.new_id(f"note:{note.label}")
            self.waiting_notes.append((note, self._note_ids[note.label]))
        name = self._note_ids[note.label]
        return tag("sup", tag("a", note.label, href=f"#{name}", id=call_id(name) if is_first else None))


def call_id(note_id: str) -> str:
    return f"call:{note_id}"


def _runs(text: Inlines) -> Iterator[tuple[Inlines, bool]]:
    """A browser may break a line at either side of a picture. True marks one with the letters that touch it."""
    rest = list(text)
    while (place := next((place for place, part in enumerate(rest) if isinstance(part, _PICTURES)), None)) is not None:
        before, whole, rest = rest[:place], [rest[place]], rest[place + 1 :]
        if before and isinstance(last := before[-1], Span) and (found := _TOUCHING_BEFORE.search(last.text)):
            before[-1] = Span(last.text[: found.start()], last.style)
            whole.insert(0, Span(found[0], last.style))
        if rest and isinstance(first := rest[0], Span) and (found := _TOUCHING_AFTER.match(first.text)):
            rest[0] = Span(first.text[found.end() :], first.style)
            whole.append(Span(found[0], first.style))
        yield tuple(before), False
        yield tuple(whole), len(whole) > 1
    yield tuple(rest), False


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
