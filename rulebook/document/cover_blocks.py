"""A cover, and the facts on it."""

from rulebook.core.records import Record
from rulebook.document.blocks import Block, Inlines
from rulebook.drawing.artwork import Art
from rulebook.pieces.cards.card import Card
from rulebook.pieces.dice.die import Die
from rulebook.pieces.scene import Scene
from rulebook.source.cover import Lettering


class Badges(Block):
    badges: tuple[tuple[Inlines, Inlines], ...]


class Fact(Record):
    text: Inlines
    icon: str = ""  # players, age or time


class Cover(Block):
    style: str  # page, block or band
    title: Inlines
    subtitle: Inlines
    kicker: Inlines
    tagline: Inlines
    footnote: Inlines
    cards: tuple[Card, ...]
    dice: tuple[Die, ...]
    dice_are_cubes: bool  # they have the faces 1 to 6, so their other sides can be drawn
    badges: Badges
    descriptions: tuple[str, str, str]  # of the cards, the dice and the board
    art: Art | None
    logo: Art | None
    mascot: Art | None  # the theme's, here so that it is checked with the other pictures
    scene: Art | None
    lettering: Lettering
    small_words: tuple[str, ...]  # which a title sets smaller
    seats: int  # the pawns to show when there are no pieces
    facts: tuple[Fact, ...]  # the players, age and time
    badge_facts: tuple[Fact, ...]  # the badges, for a cover with no room for them
    goal: Inlines
    board: Scene | None = None
