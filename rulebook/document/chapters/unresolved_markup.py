"""Finds what looks like markup among words that are about to be printed as typed."""

import re
from collections.abc import Iterator

from rulebook.core.problems import closest
from rulebook.document.evaluated_text import EvaluatedText

_UNRESOLVED = re.compile(
    r"(?<![\w\]])\[[^\[\]]+\]\[(?P<link>[^\[\]]+)\]|(?<![\w:/]):(?P<icon>[a-z][\w+-]+):(?!\w)"
    r"|<[a-z][\w-]*(?:\s+[\w-]+=[^<>]*|\s*/)>|</(?P<end>[A-Za-z]\w*) *>|<[?!][A-Za-z\[]+"
)
PANDOC_HINT = "write it with | between the cells, or export with `pandoc -t gfm`"
_IN_MANUSCRIPTS = [
    (re.compile(pattern), fault, hint)
    for pattern, fault, hint in (
        (r"(?<!\S)\*\*\w+|\b\w+[:.!?]?\*\*(?!\S)", "makes nothing bold", "close the stars, with no space inside them"),
        (r"\$\$|\$[^$\s][^$\n]*?\\[a-z]{2,}[^$\n]*\$", "is a formula", "write it with signs such as × and ≤"),
        (r"\^\[[^\]\n]{0,20}", "is not how a footnote is written here", "write [^1], and a line [^1]: Its words."),
        (r"\A\+[-=:]{3,}\+", "starts a table that cannot be read", PANDOC_HINT),
    )
]


def unresolved_markup(words: str, typed: str, evaluated: EvaluatedText) -> Iterator[tuple[re.Match[str], str, str]]:
    """Each piece, with its fault and a hint. `typed` is the whole passage, in which an escape can still be seen."""
    icons = evaluated.game.icons
    for pattern, fault, hint in _IN_MANUSCRIPTS if evaluated.is_manuscript else ():
        if (odd := pattern.search(words)) and odd[0] in typed and f"\\{odd[0]}" not in typed:
            yield odd, fault, hint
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
