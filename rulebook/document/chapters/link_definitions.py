"""Takes lines such as `[label]: https://…` out of a paragraph."""

import re

from rulebook.document.chapters.link_addresses import surely_leads_somewhere
from rulebook.document.chapters.passages import LABEL, TextOutline, TypedBlock, folded_label
from rulebook.document.chapters.pictures import PICTURE_SUFFIXES

_DEFINITION = re.compile(
    rf"""{LABEL.pattern}:\s*(?:<(?P<bracketed>[^<>\n]*)>|(?P<bare>[^\s<]\S*))"""
    r"""(?:\s+(?P<title>"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\((?:[^()\\]|\\.)*\)))? *(?:\n|$)"""
)


def take_link_definitions(paragraph: TypedBlock, outline: TextOutline) -> None:
    evaluated, text, done = outline.evaluated, paragraph.text, 0
    while (found := _DEFINITION.match(text, done)) and found[1].strip() and found[1][0] != "^":
        address = found["bare"] or found["bracketed"]
        # In YAML, `[Action]: Move` is more likely to be a line of text.
        if not evaluated.is_manuscript and not (outline.is_cited(found[1]) and _leads_somewhere(address, outline)):
            hint = "cite it as [words][label], and give it the address of a web page, a chapter or a picture"
            evaluated.note(f"`[{found[1]}]:` defines no link, so it is printed as typed.", paragraph.start, hint)
            break
        outline.links.setdefault(folded_label(found[1]), (address, (found["title"] or "")[1:-1]))
        done = found.end()
    del paragraph.lines[: len(text[:done].splitlines())]


def _leads_somewhere(address: str, outline: TextOutline) -> bool:
    is_picture = address.lower().endswith(PICTURE_SUFFIXES)
    return surely_leads_somewhere(address, outline) or (
        is_picture and (outline.evaluated.game.folder / address).is_file()
    )
