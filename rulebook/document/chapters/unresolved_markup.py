"""Finds what looks like markup among words that are about to be printed as typed."""

import re
from collections.abc import Iterator

from rulebook.core.problems import closest
from rulebook.document.evaluated_text import EvaluatedText

_UNRESOLVED = re.compile(
    r"(?<![\w\]])\[[^\[\]]+\]\[(?P<link>[^\[\]]+)\]|(?<![\w:/]):(?P<icon>[a-z][\w+-]+):(?!\w)"
    r"|<[a-z][\w-]*(?:\s+[\w-]+=[^<>]*|\s*/)>|</(?P<end>[A-Za-z]\w*) *>|<[?!][A-Za-z\[]+"
)


def unresolved_markup(words: str, typed: str, evaluated: EvaluatedText) -> Iterator[tuple[re.Match[str], str, str]]:
    """Each piece, with its fault and a hint. `typed` is the whole passage, in which an escape can still be seen."""
    icons = evaluated.game.icons
    for found in _UNRESOLVED.finditer(words):
        if found[0] not in typed or f"\\{found[0]}" in typed or f"<{found['end']} " in typed:
            continue
        if found["link"]:
            yield found, "cites no link", f"define it on a line such as [{found['link']}]: https://…"
        elif not found["icon"]:
            yield found, "is not HTML that can be printed", "delete it, or put it in `backticks`"
        elif found["icon"] not in icons and (icons or evaluated.is_manuscript):
            meant = closest(found["icon"], icons)
            yield found, "is not an icon", f"did you mean `:{meant}:`?" if meant else "declare it under `icons`"
