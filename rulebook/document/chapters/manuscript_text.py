"""Readies a Markdown file for its {{ }} to be worked out. Every character keeps its offset."""

import re
import unicodedata

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.document.evaluated_text import BRACE, PADDING
from rulebook.type.fonts import Fonts
from rulebook.type.shaping import styles_lacking

_EXPRESSION_OR_CODE = re.compile(
    r"(?P<expression>\{\{[^\n]*?\}\})|\\.|<!--.*?-->|(?<![\w%])%%.*?%%|^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n"
    r".*?^[ \t>]*(?P=fence)"
    r"|(?P<ticks>`+)[^`\n]+(?P=ticks)",
    re.DOTALL | re.MULTILINE,
)
_PICTOGRAPH = "[\u2139\u231a-\u23ff\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_JOINED = f"(?:[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d{_PICTOGRAPH})*"
_EMOJI = re.compile(f"(?P<sign>{_PICTOGRAPH})(?P<joined>{_JOINED})(?P<space> ?)|(?<=[0-9#*])\ufe0f?\u20e3|\ufe0f")
_PLAIN_SIGNS = dict(zip("✅❌❎⭐🌟❓❔❗❕➕➖➗⚪⚫⬜⬛", "✔✘✘★★??!!+−÷○●□■", strict=True))


def with_code_as_typed(text: Text) -> Text:
    """Hides the braces in code and comments."""

    def hidden(found: re.Match[str]) -> str:
        return found[0] if found["expression"] or found[0][0] == "\\" else found[0].replace("{{", BRACE * 2)

    return replace(text, value=_EXPRESSION_OR_CODE.sub(hidden, text.value)) if "{{" in text.value else text


def with_printable_emoji(markdown: str, text: Text, fonts: Fonts, problems: Problems) -> str:
    """An emoji that the fonts lack becomes a plain sign if there is one, and is otherwise left out."""
    reported: set[str] = set()

    def printable(emoji: re.Match[str]) -> str:
        sign = emoji["sign"] or ""
        if sign and styles_lacking(sign, fonts):
            sign = _PLAIN_SIGNS.get(sign, "")
            if not sign and emoji["sign"] not in reported:
                reported.add(lost := emoji["sign"])
                message = f"No font has the emoji `{lost}` ({unicodedata.name(lost, 'unnamed').lower()})"
                hint = "delete it, or declare a picture under `icons` and write its :name:"
                problems.warn(f"{message}, so it is left out wherever it stands.", text.at(emoji.start()), hint)
        is_spaced = sign or markdown[emoji.start() - 1 : emoji.start()].isalnum()
        space = (emoji["space"] or "") if is_spaced else ""
        return sign.ljust(len(emoji[0]) - len(space), PADDING) + space

    return _EMOJI.sub(printable, markdown)
