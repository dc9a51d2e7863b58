"""Captioned figures, and the picture of a game's setup."""

from rulebook.core.positions import Located
from rulebook.document.blocks import Block, Blocks, Inlines, Picture


class Figure(Block):
    blocks: Blocks
    caption: Inlines
    id: str = ""
    label: str = ""  # such as "Figure 3", once the whole book has been read


class SetupStep(Located):
    blocks: Blocks
    points: tuple[tuple[float, float], ...]  # as shares of the picture, from its left and from its top


class Setup(Block):
    picture: Picture
    steps: tuple[SetupStep, ...]
    note: Inlines = ()  # such as "Shown for three players"
    lead: Blocks = ()  # between the picture and the list
