"""A picture of the turn."""

from rulebook.document.blocks import Block


class TurnDiagram(Block):
    pass
