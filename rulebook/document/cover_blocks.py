"""A cover, and the facts on it."""

from rulebook.document.blocks import Block, Inlines
from rulebook.drawing.artwork import Art
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die


class Badges(Block):
    badges: tuple[tuple[Inlines, Inlines], ...]


class Cover(Block):
    style: str  # page, block or band
    title: Inlines
    subtitle: Inlines
    kicker: Inlines
    tagline: Inlines
    footnote: Inlines
    cards: tuple[Card, ...]
    dice: tuple[Die, ...]
    badges: Badges
    descriptions: tuple[str, str]  # of the cards, and of the dice
    art: Art | None
    logo: Art | None
