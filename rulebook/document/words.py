"""The generator's own words."""

import re
from pathlib import Path

from rulebook.document.blocks import Inline, Inlines, Span, plain_text
from rulebook.source.fields import as_pairs, as_prose
from rulebook.source.files import read_mapping
from rulebook.source.problems import Problems


class Words:
    def __init__(self, folders: list[Path], problems: Problems) -> None:
        """Of several folders, the first that has a word gives it."""
        files = [folder / "words.yaml" for folder in reversed(folders) if (folder / "words.yaml").is_file()]
        self._patterns = {
            name.value: as_prose(node).value for file in files for name, node in as_pairs(read_mapping(file, problems))
        }

    def __call__(self, name: str, **blanks: str | int | Inlines) -> Inlines:
        """A phrase, with each {blank} in it filled."""
        inlines: list[Inline] = []
        for place, part in enumerate(re.split(r"\{(\w+)\}", self._patterns[name])):
            value = blanks.get(part, f"{{{part}}}") if place % 2 else part
            inlines += value if isinstance(value, tuple) else [Span(str(value))]
        return tuple(inlines)

    def plain(self, name: str, **blanks: str | int | Inlines) -> str:
        return plain_text(self(name, **blanks))

    def all(self) -> dict[str, str]:
        return dict(self._patterns)


def spoken(name: str) -> str:
    """An id as words: `take-back` and `take_back` become `take back`."""
    return re.sub("[-_]+", " ", name).strip()


def titled(name: str) -> str:
    words = spoken(name)
    return words[:1].upper() + words[1:]
