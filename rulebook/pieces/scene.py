"""What a picture shows. Each kind of scene can put itself into words, and draw itself."""

from collections.abc import Iterable
from math import inf
from typing import ClassVar

from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.drawing.combining import column, pad, row, wrapped
from rulebook.drawing.lettering import label
from rulebook.drawing.nodes import Drawing
from rulebook.locale.casing import with_capital
from rulebook.locale.phrases import Phrases
from rulebook.source.theme import Theme

SMALLEST_SCALE = 0.7  # below it, a card's number would crowd out its picture
_DIE_ALONE, _DIE_BESIDE_CARDS = 25, 21
_LABEL_GAP = 7


class PieceStyle(Record):
    """Pieces grow with the scale. Labels keep their size."""

    theme: Theme
    scale: float = 1
    die_size: float = _DIE_ALONE
    label_width: float = 0  # shared by the rows of a stack, so that their pieces line up

    def label(self, text: str) -> Drawing:
        return label(text, self.theme.colors.quiet, self.theme.fonts.bold)

    def with_heading(self, text: str, drawing: Drawing) -> Drawing:
        return column([self.label(text), drawing], _LABEL_GAP) if text else drawing

    def labelled_row(self, text: str, pieces: list[Drawing], room: float) -> Drawing:
        name = self.label(text)
        name = pad(name, right=max(self.label_width - name.width, 0))
        gap = min(self.die_size * 0.17, 7)
        if not name.width:
            return wrapped(pieces, gap, room)
        return row([name, wrapped(pieces, gap, room - (name.width + _LABEL_GAP))], _LABEL_GAP)


class Scene(Record):
    shares_a_row: ClassVar[bool] = False  # with its like, where they follow one another in a view
    is_small: ClassVar[bool] = False  # it stands close to its neighbours in a row, level with their middles

    def describe(self, words: Phrases) -> list[str]:
        """Sentences for a reader who cannot see it, without capitals or full stops."""
        raise NotImplementedError

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """No wider than `room`, if it can wrap."""
        raise NotImplementedError

    @property
    def has_cards(self) -> bool:
        """Or anything as large. Dice in the same picture are then drawn smaller."""
        return False

    @property
    def side_label(self) -> str:
        """Its label, if that stands at its left."""
        return ""


def alt_text(scene: Scene | None, words: Phrases) -> str:
    sentences = scene.describe(words) if scene else []
    return " ".join(f"{with_capital(sentence)}." for sentence in sentences if sentence)


def sentence_about(name: str, content: str, marked: Iterable[object], words: Phrases) -> str:
    """As in "Roll: dice showing 1 and 4; marked: 4"."""
    sentence = f"{name}: {content}" if name else content
    pieces = words.plain_list(marked)
    return f"{sentence}; {words.plain('alt_marked', pieces=pieces)}" if pieces else sentence


@remembered
def scene_drawing(scene: Scene, theme: Theme, scale: float, room: float = inf) -> Drawing:
    die_size = _DIE_BESIDE_CARDS if scene.has_cards else _DIE_ALONE
    return scene.draw(PieceStyle(theme, scale, die_size * scale), room)
