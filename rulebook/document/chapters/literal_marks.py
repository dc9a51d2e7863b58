"""Hides the stars and underscores that are not meant as emphasis."""

import re

from rulebook.document.evaluated_text import PADDING, SLOT, STAR, UNDERSCORE

_VALUE = f"\\d{SLOT}{PADDING}"
_LETTER = r"[^\W\d_]"
_BESIDE_NUMBER = rf"(?<=[{_VALUE})])\*(?=[\w{_VALUE}(])|(?<=\w)\*(?=[{_VALUE}])|(?<=\d)\*\*(?=\d)"
_TIMES = re.compile(rf"(?P<emphasis>(?<![\w*)])\*\d+\*(?={_LETTER}+\b(?!\*)))|{_BESIDE_NUMBER}")  # as in *1*st
# In YAML `rows*columns*depth` is a product too, but `*Knight*s` and `un*tapped*` are emphasis.
_TIMES_OR_PART_OF_WORD = re.compile(
    rf"(?P<emphasis>(?<![\w*)])\*{_LETTER}[^*]*(?<={_LETTER})\*(?={_LETTER}+\b(?!\*))"
    rf"|(?<![\w*]){_LETTER}+\*{_LETTER}[^*]*(?<={_LETTER})\*(?![\w{_VALUE}(*]))|{_BESIDE_NUMBER}|(?<=\w)\*(?=[\w(])"
)
_BLANK_TO_FILL_IN = re.compile(r"(?<![\w\\])___(?!\w)|(?<!\\)_{4,}")
_CODE_OR_LONE_BACKTICKS = re.compile(r"\\.|(`+)(?!`).*?(?<!`)\1(?!`)|(?P<lone>`+)", re.DOTALL)
_RUN_IN_LABEL = re.compile(r"(?<![\w*])(\*\*[\w(\"“+][^*]*(?<=\S)[:.!?)\"”%])(?=\*\*\w)")


def hide_literal_marks(text: str, is_manuscript: bool) -> str:
    """Swaps the stars in `2*3*4`, and blanks such as `____`, for private characters."""
    if "*" in text:
        times = _TIMES if is_manuscript else _TIMES_OR_PART_OF_WORD
        text = times.sub(lambda stars: stars[0] if stars.lastgroup else STAR * len(stars[0]), text)
        if is_manuscript:  # CommonMark would leave the stars of `**Note:**text`, which nobody means
            text = _RUN_IN_LABEL.sub(rf"\1{PADDING}", text)
    if is_manuscript and "``" in text:  # the library would pair backticks with a shorter run
        text = _CODE_OR_LONE_BACKTICKS.sub(lambda run: "\\`" * len(run[0]) if run["lone"] else run[0], text)
    return _BLANK_TO_FILL_IN.sub(lambda blank: UNDERSCORE * len(blank[0]), text)
