"""Cards with all that is printed on them."""

from rulebook.core.positions import Located
from rulebook.core.records import Record
from rulebook.document.blocks import Block, Inlines, Paragraph, plain_text
from rulebook.locale.phrases import Phrases
from rulebook.locale.spacing import needless_spaces, stop_after
from rulebook.pieces.cards.card import Card
from rulebook.source.card_layout import CardLayout

_MOST_PIPS = 12
_LONGEST_TITLE = 40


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

    @property
    def title(self) -> str:
        """What a message calls it."""
        title = words_of(self.name) or self.card.text
        return title if len(title) <= _LONGEST_TITLE else f"{title[:_LONGEST_TITLE].rstrip()}…"

    def description(self, words: Phrases) -> str:
        value = words.plain("card_value", value=words_of(self.value)) if self.value and self.name else ""
        cost = words.plain("card_cost", cost=words_of(self.cost)) if self.cost else ""
        name = words_of(self.name or self.value) or self.card.spoken
        parts = filter(None, (name, words_of(self.role), value, cost, words_of(self.text), words_of(self.foot)))
        text = " ".join(part + stop_after(part) if part[-1].isalnum() else part for part in parts)
        strays = set(needless_spaces(text))
        return "".join(character for place, character in enumerate(text) if place not in strays)


class Deck(Located):
    faces: tuple[CardFace, ...]
    size: tuple[float, float]
    layout: CardLayout
    unprinted: tuple[str, ...] = ()  # the columns of its sheet that may have been meant for the cards

    @property
    def shows_copies(self) -> bool:
        """As pips, which tell nothing if every card has as many, and cannot be counted if there are very many."""
        copies = {face.copies for face in self.faces}
        return len(copies) > 1 and max(copies) <= _MOST_PIPS


class ReferenceEntry(Record):
    face: CardFace
    facts: Inlines  # its role and cost
    copies: Inlines


class CardReference(Block):
    entries: tuple[ReferenceEntry, ...]
    size: tuple[float, float]
    has_pips: bool


def words_of(part: Paragraph | None) -> str:
    return plain_text(part.text) if part else ""
