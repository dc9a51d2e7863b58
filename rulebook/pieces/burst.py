"""The worded burst that tells of a bust."""

from math import cos, pi, sin

from rulebook.drawing.anchors import OBSTACLE, named
from rulebook.drawing.color import WHITE
from rulebook.drawing.geometry import rotation
from rulebook.drawing.lettering import centred_text
from rulebook.drawing.nodes import Drawing, Group
from rulebook.drawing.shapes import polygon
from rulebook.locale.phrases import Phrases
from rulebook.pieces.scene import Scene
from rulebook.pieces.style import PieceStyle
from rulebook.source.vocabulary import ENGLISH_WORDS
from rulebook.type.fonts import SMALLEST_TYPE
from rulebook.type.shaping import text_width

_REACHES = (1, 0.72, 0.94, 0.7, 1.02, 0.72, 0.92, 0.7) * 3  # of its points and the notches between them


def bust_word(words: Phrases) -> str:
    """Empty if it would be English among another language, which is told by its word for "and"."""
    word = words.plain("bust")
    return "" if word == ENGLISH_WORDS["bust"] and words.vocabulary["and"] != ENGLISH_WORDS["and"] else word


class Burst(Scene):
    word: str

    def describe(self, words: Phrases) -> list[str]:
        return [self.word.strip("¡!. ")]

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """Its points reach a little above and below the room that it takes, which is no higher than a tray."""
        theme, die = style.theme, style.die_size
        size, font, red = max(die * 0.56, SMALLEST_TYPE), theme.fonts.display, theme.colors.warning
        across, up, step = max(text_width(self.word, font, size) * 0.86, die * 1.1), die, 2 * pi / len(_REACHES)
        corners = [(across * far * cos(at * step), up * far * sin(at * step)) for at, far in enumerate(_REACHES)]
        if theme.low_ink:
            star = [polygon(corners, WHITE, red, 0.9)]
        else:
            shadow = [(x + die * 0.06, y - die * 0.07) for x, y in corners]
            star = [polygon(shadow, theme.colors.ink), polygon(corners, red)]
        word = centred_text(0, 0, self.word, font, size, red if theme.low_ink else WHITE)
        return named(Drawing(2 * across, die, (Group((*star, word), rotation(7, across, die / 2)),)), OBSTACLE)
