"""Typographic quotes in place of straight ones."""

import re

_OPENING_QUOTE = re.compile(r"""(?<![^\s(\[–—/"'])["'](?=\S|$)""")
# Letters or a century left out, unless a closing quote follows.
_ELISION = re.compile(
    r"(?<!\w)'(?=n'|\d0s\b(?!')|(?:\d\d|n|em|till?|tis|twas|cause|bout)\b(?![^']*'(?!\w)))", re.IGNORECASE
)
_INCHES = re.compile(r'\d"')


def curled(text: str, quotes: str, before: str = " ") -> str:
    """`quotes` are the language's four, as in “”‘’. `before` is the character in front of the text."""
    if "'" not in text and '"' not in text:
        return text
    opening, closing, single_opening, single_closing = tuple(quotes)
    text = _OPENING_QUOTE.sub(
        lambda quote: opening if quote[0] == '"' else single_opening, before + _ELISION.sub("’", text)
    )
    if text.count('"') > len(_INCHES.findall(text)) or opening in text:
        text = text.replace('"', closing)
    if single_opening in text:
        text = re.sub(r"'(?!\w)", single_closing, text)
    return text.replace("'", "’")[1:]
