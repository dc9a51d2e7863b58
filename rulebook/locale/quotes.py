"""Typographic quotes in place of straight ones."""

import re

from rulebook.locale.spacing import takes_no_spaces
from rulebook.locale.tags import is_english

_OPENING_QUOTE = re.compile(r"""(?<![^\s(\[–—/"'¿¡])["'](?=\S|$)|(?<=\w['’])"(?=\w)""")
# Letters or a century left out, unless a closing quote follows.
_ELISION = re.compile(
    r"(?<!\w)'(?=n'|\d0s\b(?!')|(?:\d\d|n|em|till?|tis|twas|cause|bout)\b(?![^']*'(?!\w)))", re.IGNORECASE
)
_INCHES = re.compile(r'\d"')


def curled(text: str, quotes: str, language: str, before: str = " ") -> str:
    """`quotes` are the language's four, as in “”‘’. `before` is the character in front of the text."""
    if "'" not in text and '"' not in text:
        return text
    opening, closing, single_opening, single_closing = _with_their_spaces(quotes, language)
    if takes_no_spaces(language):
        text = _in_pairs(text, opening, closing, before)
    text = _OPENING_QUOTE.sub(
        lambda quote: opening if quote[0] == '"' else single_opening, before + _ELISION.sub("’", text)
    )
    if text.count('"') > len(_INCHES.findall(text)) or opening[0] in text:
        text = text.replace('"', closing)
    if single_opening in text:
        text = re.sub(r"'(?!\w)", single_closing, text)
    return text.replace("'", "’")[1:]


def _in_pairs(text: str, opening: str, closing: str, before: str) -> str:
    """With no spaces to go by. An odd one at either end has its partner beyond some bold or linked words."""
    if text.count('"') % 2 and text.startswith('"') and before not in " \n" and text != '"':
        text = closing + text[1:]
    text = re.sub('"([^"]*)"', lambda pair: opening + pair[1] + closing, text)
    return text.replace('"', opening) if text != '"' else text


def _with_their_spaces(quotes: str, language: str) -> tuple[str, ...]:
    """French sets its guillemets apart from the words."""
    if is_english(language):
        return tuple(quotes)
    from rulebook.locale.cldr import quotation_marks

    usual = quotation_marks(language) or quotes
    return tuple(spaced if spaced.strip() == mark else mark for spaced, mark in zip(usual, quotes, strict=True))
