"""A game's own small pictures in a line of text."""

from rulebook.document.blocks import Icon
from rulebook.drawing.art_files import art_drawing
from rulebook.drawing.combining import fit
from rulebook.drawing.lettering import text_at
from rulebook.drawing.nodes import Drawing, Group
from rulebook.layout.page_design import TypeStyle
from rulebook.layout.text.measured_words import Run
from rulebook.type.shaping import text_width

_HEIGHT = 1.24  # in ems
_MOST_OF_LEADING = 0.94  # so that icons in neighbouring lines never touch
_WIDEST = 3  # in heights


def icon_drawing(icon: Icon, style: TypeStyle) -> Drawing:
    height = min(style.size * _HEIGHT, style.leading * _MOST_OF_LEADING)
    return fit(art_drawing(icon.art), height * _WIDEST, height)


def spoken_apart(runs: list[Run]) -> list[Run]:
    """Adds a space to the name of an icon that touches a word or another icon, so that `2:wood:` reads "2 wood"."""
    spaced = list(runs)
    for place, run in enumerate(runs):
        if isinstance(run.inline, Icon):
            before = " " if place and spaced[place - 1].text[-1:].isalnum() else ""
            after = " " if place + 1 < len(runs) and runs[place + 1].text[:1].isalnum() else ""
            spaced[place] = run._replace(text=before + run.text + after)
    return spaced


def hidden_name(run: Run, x: float, baseline: float, size: float) -> Group:
    """Just as wide as its icon, or a reader of the PDF would shuffle its letters with those of the next word."""
    squeeze = run.width / max(text_width(run.text, run.font, size), 1)
    return Group((text_at(0, 0, run.text, run.font, size, None),), (squeeze, 0, 0, 1, x, baseline))
