"""What a picture shows. Each kind of scene can put itself into words, and draw itself."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import ClassVar

from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.drawing.nodes import Drawing
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import Card
from rulebook.pieces.marks import Mark, Marking, marks_in_words
from rulebook.pieces.piece import Piece
from rulebook.pieces.style import PieceStyle
from rulebook.source.theme import Theme

SMALLEST_SCALE = 0.7  # below it, a card's number would crowd out its picture


class Scene(Record):
    shares_a_row: ClassVar[bool] = False  # with its like, where they follow one another in a view
    is_small: ClassVar[bool] = False  # it stands close to its neighbours in a row, level with their middles
    is_a_table: ClassVar[bool] = False  # it is a whole picture, and may have more of the page

    def describe(self, words: Phrases) -> list[str]:
        """Sentences for a reader who cannot see it, without capitals or full stops."""
        raise NotImplementedError

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """No wider than `room`, if it can wrap."""
        raise NotImplementedError

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        """All that it draws. The key, the arrows and the size of cards follow from these."""
        return iter(())

    def moves(self, leaving: bool) -> set[int]:
        """The numbers of those that start in it, or else of those that end in it."""
        return {marking.move for _, marking in self.marked_pieces() if (Mark.MOVED in marking) == leaving} - {0}

    def close_up(self) -> "Scene":
        """Only what is marked, if anything is, and no label."""
        return self

    def has(self, marks: Mark) -> bool:
        return any(marks in marking for _, marking in self.marked_pieces())

    @property
    def is_marked(self) -> bool:
        """Whether it shows that something has happened, or points something out."""
        return any(marking.mark & ~Mark.EARLIER for _, marking in self.marked_pieces())

    @property
    def can_be_spared(self) -> bool:
        """Whether it shows only pieces that have left, so that the tightest pictures may do without it."""
        return False

    @property
    def has_cards(self) -> bool:
        """Or anything as large. Dice in the same picture are then drawn smaller."""
        return any(isinstance(piece, Card) and not piece.is_round for piece, _ in self.marked_pieces())

    @property
    def has_a_board(self) -> bool:
        return False

    @property
    def side_label(self) -> str:
        """Its label, if that stands at its left."""
        return ""


def alt_text(scene: Scene | None, words: Phrases) -> str:
    return words.plain_sentences(scene.describe(words) if scene else [])


def sentence_about(name: str, content: str, marked: Iterable[tuple[object, Marking]], words: Phrases) -> str:
    """As in "Roll: dice showing 1 and 4; moved: 4"."""
    return "; ".join([f"{name}: {content}" if name else content, *marks_in_words(marked, words)])


def scene_drawing(scene: Scene, theme: Theme, scale: float, room: float = inf) -> Drawing:
    return _drawn(scene, theme, scale, room)


@remembered
def _drawn(scene: Scene, theme: Theme, scale: float, room: float) -> Drawing:
    ease = min(max((scale - SMALLEST_SCALE) / (1 - SMALLEST_SCALE), 0), 1)
    if ease and room < inf and (unwrapped := _drawn(scene, theme, scale, inf)).width <= room:
        return unwrapped  # it has usually been drawn already, to be measured
    cards = frozenset(piece for piece, _ in scene.marked_pieces() if isinstance(piece, Card))
    return scene.draw(PieceStyle(theme, scale, ease, scene.has_cards, cards), room)
