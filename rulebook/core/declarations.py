"""Where a game declares its names, so that a slip in a declaration can be pointed at."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection

from rulebook.core.positions import Position, Text


class Declarations:
    def __init__(self) -> None:
        self._sections: dict[str, dict[str, Position]] = defaultdict(dict)

    def add(self, section: str, name: Text) -> None:
        self._sections[section].setdefault(bare_name(name), name.position)

    def among(self, known: Collection[str]) -> dict[str, Position]:
        """A rule, a move and a setting may share a name: the section that is most like `known` counts."""
        found: dict[str, Position] = {}
        for section in sorted(self._sections.values(), key=lambda names: len(names.keys() & known) / len(names)):
            found |= {name: position for name, position in section.items() if name in known}
        return found

    def times_written(self) -> Counter[str]:
        """Of each word in the files. One with hyphens counts whole, and so do its parts, which may be a subtraction."""
        files = {position.file for section in self._sections.values() for position in section.values()}
        text = "\n".join(line for file in files for line in file.lines)
        return Counter(re.findall(r"\w+", text)) + Counter(re.findall(r"\b\w+(?:-\w+)+", text))


def bare_name(name: Text) -> str:
    """Without a term's arguments."""
    return name.value.partition("(")[0].strip()
