"""Cards with all that is printed on them."""

from rulebook.core.positions import Located
from rulebook.core.records import Record
from rulebook.document.blocks import Block, Inlines, Paragraph
from rulebook.pieces.cards.card import Card
from rulebook.source.card_layout import CardLayout


class CardFace(Located):
    """Each part keeps the position of its cell."""

    card: Card
    name: Paragraph | None = None
    role: Paragraph | None = None
    value: Paragraph | None = None
    cost: Paragraph | None = None
    text: Paragraph | None = None
    foot: Paragraph | None = None
    copies: int = 1
    description: str = ""


class Deck(Record):
    faces: tuple[CardFace, ...]
    size: tuple[float, float]
    layout: CardLayout

    @property
    def shows_copies(self) -> bool:
        """As pips, which tell nothing if every card has as many, and cannot be counted if there are very many."""
        copies = {face.copies for face in self.faces}
        return len(copies) > 1 and max(copies) <= 12


class CardReference(Block):
    deck: Deck
    copies: tuple[Inlines, ...]  # of each face, in words
