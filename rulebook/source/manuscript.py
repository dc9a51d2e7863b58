"""A Markdown file: its front matter, which holds keys of a game, and its text."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from rulebook.core.positions import Position, Prose, SourceFile, Text
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.source.decoding import read_file
from rulebook.source.files import mapping_in
from rulebook.source.nodes import Mapping

_START_OF_KEYS = re.compile(r"""\s*(?:["']?[\w-]+["']?\s*:|\{["'\w])""")
_KEY = re.compile(r"""\s*["']?[\w-]+["']?\s*:(?:\s|$)""")
_TITLE = re.compile(r"^# +(.*?)[ #]*$", re.MULTILINE)
# Editors and site generators put these in a manuscript's front matter.
_OTHER_TOOLS_KEYS = {
    *("aliases", "author", "authors", "categories", "created", "cssclasses", "date", "description", "draft"),
    *("keywords", "layout", "modified", "permalink", "slug", "tags", "toc", "updated", "version"),
    *("nav_order", "parent", "sidebar_position", "weight", "publish", "published", "lastmod", "typora-root-url"),
    *("documentclass", "classoption", "fontsize", "geometry", "header-includes", "lang", "mainfont", "papersize"),
}


class _Body(Prose):
    """Whole lines of a file, exactly as they stand."""

    def at(self, offset: int) -> Position:
        offset = max(min(offset, len(self.value) - 1), 0)
        line = bisect_right(self._line_starts, offset) - 1
        return Position(self.position.file, self.position.line + line, offset - self._line_starts[line] + 1)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.value.split("\n"))]


class Manuscript(Record):
    front_matter: Mapping
    text: Text

    @property
    def working_title(self) -> Text | None:
        """For reports, which do not read the Markdown."""
        found = _TITLE.search(self.text.value)
        return self.text.part(*found.span(1)) if found else None


def read_manuscript(path: Path, problems: Problems) -> Manuscript:
    file = read_file(path)
    length = _front_matter_length(file)
    keys = mapping_in(SourceFile(file.name, file.lines[: max(length - 1, 0)]), problems)
    for key, _ in keys.pairs:
        if key.text.value in _OTHER_TOOLS_KEYS:
            message = f"`{key.text.value}` is not a key of a game, so it is not printed."
            problems.add(Problem(message, key.position, "to print it, put it in the text", "note"))
    own = tuple(pair for pair in keys.pairs if pair[0].text.value not in _OTHER_TOOLS_KEYS)
    return Manuscript(Mapping(own, Position(file)), _Body("\n".join(file.lines[length:]), Position(file, length + 1)))


def _front_matter_length(file: SourceFile) -> int:
    """In lines, with both of its `---`. A text may also just begin with a dividing line."""
    filled = [(number, line.rstrip()) for number, line in enumerate(file.lines, 1) if line.strip()]
    if len(filled) < 2 or filled[0][1] != "---":
        return 0
    end = next((place for place, (_, line) in enumerate(filled) if place and line in ("---", "...")), None)
    inside = [line for _, line in filled[1:end] if not line.lstrip().startswith("#")]
    if end is None and _KEY.match(filled[1][1]):
        raise GameError("This front matter is never closed.", Position(file, filled[0][0]), "end it with a line `---`")
    if end is None or (end > 1 and not (inside and _START_OF_KEYS.match(inside[0]))):
        return 0
    return filled[end][0]
