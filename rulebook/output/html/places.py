"""The places that a link can lead to: each one's id, and the title that stands in for its page number."""

import re
from itertools import count
from urllib.parse import quote

from rulebook.core.records import Record
from rulebook.document.blocks import (
    Anchor,
    Document,
    Episode,
    Heading,
    Opening,
    Paragraph,
    Spot,
    words_alone,
)
from rulebook.document.figure_blocks import Figure
from rulebook.document.links import anchor_name, resolve
from rulebook.document.rule_blocks import PrintedRule


class PlaceName(Record):
    text: str
    is_number: bool = False


class WebPlaces:
    def __init__(self, book: Document) -> None:
        self._names = _names(book)
        self._ids: dict[str, str] = {}
        self._taken: set[str] = set()
        self._claimed: set[str] = set()
        for anchor in self._names:
            self._ids[anchor] = self.new_id(anchor)

    def new_id(self, name: str) -> str:
        """The name has a kind and a colon, so its id has a hyphen, which none of the page's own ids has."""
        plain = re.sub(r"[^\w.]+", "-", name)
        spellings = (f"{plain}-{number}" if number > 1 else plain for number in count(1))
        self._taken.add(free := next(each for each in spellings if each not in self._taken))
        return free

    def claim(self, anchor: str) -> str | None:
        """Its id, the first time. Of a rule that is printed twice, links lead to the first."""
        if anchor in self._claimed:
            return None
        self._claimed.add(anchor)
        return self._ids.get(anchor)

    def address(self, target: str) -> str | None:
        anchor = resolve(target, self._ids)
        return address_of(self._ids[anchor]) if anchor else None

    def name(self, target: str) -> PlaceName:
        return self._names.get(resolve(target, self._names) or "", PlaceName(target))


def address_of(element_id: str) -> str:
    return f"#{quote(element_id)}"


def _names(book: Document) -> dict[str, PlaceName]:
    """A place with no title of its own goes by its paragraph's number, or by the heading above it."""
    names: dict[str, PlaceName] = {}
    section = nearest = PlaceName(book.footer)
    for item, _ in book.contents:
        match item:
            case Opening():
                section = nearest = PlaceName(words_alone(item.title)) if item.title else section
                names.setdefault(anchor_name(item), section)
            case Heading():
                section = nearest = PlaceName(words_alone(item.text))
            case Paragraph():
                nearest = PlaceName(item.number, is_number=True) if item.number else section
            case PrintedRule(title=(_, *_), blocks=(Anchor() as anchor, *_)) | Episode(title=(_, *_), anchor=anchor):
                names.setdefault(anchor.name, PlaceName(words_alone(item.title)))
            case Figure() if item.id:
                names.setdefault(f"figure:{item.id}", PlaceName(item.label, is_number=True))
            case Anchor():
                names.setdefault(item.name, section)
            case Spot() if item.name:
                names.setdefault(item.name, section if item.name.startswith("term:") else nearest)
    return names
