"""Recognises a line that starts with hashes as a heading."""

import re

from rulebook.document.evaluated_text import EvaluatedText

_HEADING = re.compile(r"(#{1,6})(?: +(.*?))??(?: +#+)? *")
_TIGHT_HEADING = re.compile(r"(#{1,6})([^\W\d_].*?)(?: *#{2,}| +#)? *")


def heading_in(line: str, evaluated: EvaluatedText) -> re.Match[str] | None:
    """Its hashes and its words. Older editors need no space between them, but a lone `#word` is more likely a tag."""
    if not evaluated.is_manuscript:
        return _HEADING.fullmatch(line) if line != "#" else None
    tight = _TIGHT_HEADING.fullmatch(line)
    if tight and (first := re.search(r"(?m)^#{2,6}[^\W\d_]", evaluated.text)):
        message = "This is printed as a heading, like others with no space after the #."
        evaluated.note(message, first.start(), "add the space, or write \\# to print the mark")
        return tight
    return _HEADING.fullmatch(line)
