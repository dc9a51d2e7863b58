"""Where a game declares its names, so that an error can point at a typo in a declaration."""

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
        """Where each of these names is declared.

        A rule, a move and a setting may share a name. The section with the largest share of `known` names then wins.
        """
        found: dict[str, Position] = {}
        for section in sorted(self._sections.values(), key=lambda names: len(names.keys() & known) / len(names)):
            found |= {name: position for name, position in section.items() if name in known}
        return found

    def times_written(self) -> Counter[str]:
        """How often each word occurs in the files. `a-b` also counts as `a` and `b`, since it may be a subtraction."""
        files = {position.file for section in self._sections.values() for position in section.values()}
        text = "\n".join(line for file in files for line in file.lines)
        return Counter(re.findall(r"\w+", text)) + Counter(re.findall(r"\b\w+(?:-\w+)+", text))


def bare_name(name: Text) -> str:
    """The name without a term's parameters: `worth` for `worth(dice)`."""
    return name.value.partition("(")[0].strip()
