"""A web page has no page numbers, so each becomes a link with the title of the place that it leads to."""

import re

from msgspec.structs import replace

from rulebook.document.blocks import Inline, Inlines, PageNumber, Span
from rulebook.locale.phrases import BLANK, Phrases
from rulebook.output.html.places import WebPlaces


class PageReferences:
    def __init__(self, places: WebPlaces, words: Phrases) -> None:
        self._places, self._words = places, words
        page = (BLANK.split(words.vocabulary[name])[0] for name in ("on_page", "page_short"))
        self._page = _at_the_end(*page)
        self._on_page = _at_the_end(words.vocabulary["web_on_page"])

    def as_links(self, text: Inlines) -> Inlines:
        if not any(isinstance(part, PageNumber) for part in text):
            return text
        done: list[Inline] = []
        waiting = list(text)
        while waiting:
            part = waiting.pop(0)
            if not isinstance(part, PageNumber):
                done.append(part)
            elif not (part.style.link and self._replace_added(part, done, waiting)):
                self._replace_written(part, done, waiting)
        return tuple(done)

    def _replace_added(self, page: PageNumber, done: list[Inline], waiting: list[Inline]) -> bool:
        """For the references that the generator adds, whose every word is in the link. False for any other."""
        start, end = len(done), 0
        while start and _is_styled_like(done[start - 1], page):
            start -= 1
        while end < len(waiting) and _is_styled_like(waiting[end], page):
            end += 1
        if page.style.quiet:  # after a rule in brief, whose title has just been read
            done[start:], waiting[:end] = [Span(self._words.plain("web_in_full"), page.style)], []
            return True
        joint, words = (done[start - 1], done[start - 2]) if start > 1 else (None, None)
        if not (isinstance(joint, Span) and joint.text in (" (", ", ") and _leads_with(words, page)):
            return False
        del done[start - 1 :], waiting[: end + (joint.text == " (")]  # the words before it are the link already
        return True

    def _replace_written(self, page: PageNumber, done: list[Inline], waiting: list[Inline]) -> None:
        """The word for a page goes too. Where it is not known, it stays, and the sentence still holds."""
        before, lead = done[-1] if done else None, ""
        if isinstance(before, Span):
            lead = before.text
            if found := self._on_page.search(lead):
                under = self._words.plain("web_under")
                lead = f"{lead[: found.start()]}{self._words.with_capital(under) if found[0][0].isupper() else under} "
            else:
                lead = self._page.sub("", lead)
            done[-1] = replace(before, text=lead)
        name = self._places.name(page.target)
        is_alone = lead.endswith("(") and waiting and isinstance(waiting[0], Span) and waiting[0].text.startswith(")")
        opening, closing = ("", "") if name.is_number or is_alone else tuple(self._words.vocabulary["quotes"][:2])
        done.append(Span(opening + name.text + closing, replace(page.style, link=f"#{page.target}")))


def _at_the_end(*wordings: str) -> re.Pattern[str]:
    spellings = (r"\s+".join(map(re.escape, wording.split())) for wording in wordings if wording.strip())
    return re.compile(rf"(?<!\w)(?:{'|'.join(spellings) or '(?!)'})\s*$", re.IGNORECASE)


def _is_styled_like(part: Inline, page: PageNumber) -> bool:
    return isinstance(part, Span) and part.style == page.style


def _leads_with(part: Inline | None, page: PageNumber) -> bool:
    """An icon may end a link's words, and has no style."""
    return part is not None and (not isinstance(part, Span) or part.style.link == page.style.link)
