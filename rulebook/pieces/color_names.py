"""The colours that a piece can be named after, as in "red disc"."""

import re

from rulebook.locale.printed_names import source_words

IVORY = "#F7F2E4"
NAMED_COLORS = {
    **dict.fromkeys(("black", "dark"), "#262338"),
    **dict.fromkeys(("white", "light"), IVORY),
    **dict.fromkeys(("yellow", "gold"), "#F6CB3C"),
    **dict.fromkeys(("grey", "gray", "silver"), "#B4B9C2"),
    "red": "#C5302A",
    "blue": "#6FB0E8",
    "green": "#2E8B4F",
    "orange": "#EE8A2B",
    "purple": "#6B4FA0",
    "brown": "#7A4A2B",
    "pink": "#F2A3BE",
}


def color_in(name: str) -> str | None:
    words = re.findall("[a-z]+", source_words(name).lower())
    return next((NAMED_COLORS[word] for word in words if word in NAMED_COLORS), None)
