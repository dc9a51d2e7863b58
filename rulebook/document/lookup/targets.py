"""The names by which a reference can reach a place in the book."""

import re
import unicodedata
from collections.abc import Iterator
from urllib.parse import unquote

from rulebook.core.problems import ANY_KIND, spelling_hint, suggest
from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.links import KINDS

HEADING_ID, OWN_NAME, TERM = "section", "spot", "term"
_IN_YAML = (*KINDS, "figure", OWN_NAME, HEADING_ID, TERM)  # in order of priority, for a name that several share
_IN_MANUSCRIPT = ("figure", OWN_NAME, HEADING_ID, *KINDS, TERM)


class Target(Record):
    anchor: str
    number: str = ""  # what a reference to it prints, in place of its page


TOP = Target("")  # the book's title, which leads to where its text starts


def slug(title: str) -> str:
    """A heading's id, as GitHub makes it."""
    title = unicodedata.normalize("NFC", title).lower().replace(" ", "-")
    return "".join(each for each in title if each in "-_" or unicodedata.category(each)[0] in "LMN")


def _loosely(name: str) -> str:
    """Editors differ in what they make of punctuation and accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


class Targets:
    def __init__(self) -> None:
        self._named: dict[tuple[str, str], Target] = {}
        self._anchored: dict[str, Target] = {}
        self._titled: dict[str, Target] = {}
        self.top: Target | None = None

    def add(self, kind: str, name: str, target: Target) -> None:
        """Of two with one name, the first counts."""
        self._anchored.setdefault(target.anchor, target)
        if name:
            self._named.setdefault((kind, name), target)

    def add_title(self, title: Inlines, target: Target) -> None:
        """Its words reach it too, with or without its icons, whatever its id."""
        for words in (title, tuple(part for part in title if isinstance(part, Span))):
            if key := _loosely(plain_text(words)):
                self._titled.setdefault(key, target)

    def find(self, written: str, in_manuscript: bool) -> Target | None:
        kinds, name = _IN_MANUSCRIPT if in_manuscript else _IN_YAML, unquote(written).removeprefix("user-content-")
        kind, _, rest = written.partition(":")

        def candidates() -> Iterator[Target | None]:
            yield self._named.get((kind, rest)) or self._anchored.get(written)
            for spelling in (written, name, slug(name)):
                yield from (self._named.get((kind, spelling)) for kind in kinds)
            yield self._titled.get(_loosely(name))
            yield TOP if name.lower() in ("", "top") else None

        found = next(filter(None, candidates()), None)
        return self.top if found is TOP else found

    def hint(self, unknown: str) -> str:
        """The closest name, or else a list with one name for each place."""
        first = {target: name for (_, name), target in reversed(self._named.items()) if target is not TOP}
        listed = spelling_hint(unknown, sorted(first.values()))
        return suggest(unknown, sorted({name for _, name in self._named}), listed, kind=ANY_KIND)
