"""A picture of the turn, and the notes beneath it."""

from msgspec.structs import replace

from rulebook.core.positions import Located
from rulebook.document.blocks import Block, Inlines, Panel, Paragraph, Table
from rulebook.document.turn.plan import Plan


class Brief(Located):
    """Some rules in a few words: a step of the turn, or a note."""

    prompt: Inlines
    title: Inlines
    text: tuple[Paragraph | Table, ...]
    picture: Panel | None = None
    needs_picture: bool = True  # one that the author did not ask for is left out where it would be too small
    repeat: Inlines = ()  # the words for its loop
    onward: Inlines = ()  # the names of the steps that may come next
    ending: Inlines = ()  # that the turn or the game ends, if it can do so here
    description: str = ""  # of its arrows


class TurnDiagram(Block):
    """With no plan, or no room for it, the steps are listed."""

    opening: Inlines = ()
    steps: tuple[Brief, ...] = ()
    plan: Plan | None = None
    notes: tuple[Brief, ...] = ()
    description: str = ""  # of the arrows from its opening words
    is_first: bool = False  # on a sheet, straight under its head

    def as_list(self) -> "TurnDiagram":
        """With no pictures either."""
        steps, notes = (tuple(replace(brief, picture=None) for brief in part) for part in (self.steps, self.notes))
        return replace(self, steps=steps, plan=None, notes=notes)
