"""The names by which a reference can reach a place in the book."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

from rulebook.core.positions import SourceFile
from rulebook.core.problems import ANY_KIND, spelling_hint, suggest
from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.links import KINDS
from rulebook.source.files import is_markdown

HEADING_ID, OWN_NAME, TERM = "section", "spot", "term"


class Target(Record):
    anchor: str
    number: str = ""  # what a reference to it prints, in place of its page
    is_chapter: bool = False


TOP = Target("")  # the book's title, which leads to where its text starts


def slug(title: str) -> str:
    """A heading's id, as GitHub makes it."""
    title = unicodedata.normalize("NFC", title).lower().replace(" ", "-")
    return "".join(each for each in title if each in "-_" or unicodedata.category(each)[0] in "LMN")


def loosely(name: str) -> str:
    """Editors differ in what they make of punctuation and accents."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", name).casefold())


class Targets:
    def __init__(self) -> None:
        self._named: dict[tuple[str, str], Target] = {}
        self._anchored: dict[str, Target] = {}
        self._titled: dict[str, Target] = {}
        self._in_file: dict[tuple[Path, str], Target] = {}  # by the id that a heading has when its file is read alone
        self._repeats = Counter[tuple[Path, str]]()
        self._paths: dict[str, Path] = {}
        self.top: Target | None = None

    def add(self, kind: str, name: str, target: Target) -> None:
        """Of two with one name, the first counts."""
        self._anchored.setdefault(target.anchor, target)
        if name:
            self._named.setdefault((kind, name), target)

    def add_title(self, title: Inlines, file: SourceFile, target: Target, own_id: str = "") -> None:
        """Its words reach it too, with or without its icons, whatever its id."""
        for words in (title, tuple(part for part in title if isinstance(part, Span))):
            if key := loosely(plain_text(words)):
                self._titled.setdefault(key, target)
        if title and is_markdown(file.original):
            path, name = self._path(file.original), own_id or slug(plain_text(title))
            repeats = self._repeats[path, name]
            self._repeats[path, name] += 1
            for each in ("", f"{name}-{repeats}" if repeats else name):
                self._in_file.setdefault((path, each), target)

    def find(self, written: str, source: SourceFile) -> Target | None:
        """A link into another file of the book is that file's path, a # and the name."""
        file, _, written = written.rpartition("#")
        found = next(filter(None, self._candidates(written, file, source)), None)
        return self.top if found is TOP else found

    def hint(self, unknown: str) -> str:
        """The closest name, or else a list with one name for each place."""
        first = {target: name for (_, name), target in reversed(self._named.items()) if target is not TOP}
        listed = spelling_hint(unknown, sorted(first.values()))
        return suggest(unknown, sorted({name for _, name in self._named}), listed, kind=ANY_KIND)

    def _candidates(self, written: str, file: str, source: SourceFile) -> Iterator[Target | None]:
        """In order of priority, for a name that several places share."""
        kind, _, rest = written.partition(":")
        if written:
            yield self._named.get((kind, rest)) or self._anchored.get(written)
        name = unquote(written).removeprefix("user-content-")
        for spelling in (written, name, slug(name)):
            if not is_markdown(source.original):
                yield from (self._named.get((kind, spelling)) for kind in KINDS)
            yield from (self._named.get((kind, spelling)) for kind in ("figure", OWN_NAME))
            if spelling or (file and not written):
                yield self._in_file.get((self._path(file or source.original), spelling))
            yield from (self._named.get((kind, spelling)) for kind in (HEADING_ID, *KINDS, TERM))
        yield self._titled.get(loosely(name))
        yield TOP if name.lower() in ("", "top") else None

    def _path(self, file: str) -> Path:
        if file not in self._paths:
            self._paths[file] = Path(file).resolve()
        return self._paths[file]
