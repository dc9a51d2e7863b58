"""Puts the picture of the turn and its notes into the quick reference."""

from functools import cached_property

from msgspec.structs import replace

from rulebook.document.blocks import Blocks, Firing, walk
from rulebook.document.context import Context
from rulebook.document.evaluated_text import Insert
from rulebook.document.inserts.contents import Contents
from rulebook.document.turn.wordings import bare, has_brief_opening
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.source.reference import BriefWording
from rulebook.source.vocabulary import ENGLISH_WORDS


class ReferenceBody:
    """What the author wrote is worked out at once, so that its faults are found even if no template prints it."""

    def __init__(self, context: Context, contents: Contents) -> None:
        self._context, self._contents, self._turn = context, contents, contents.turn
        self._reference = reference = context.game.reference
        self._notes = TurnDiagram(reference.id.position, notes=self._turn.notes(reference.notes, contents.inserts))
        self._picture = self._turn.diagram if reference.turn else None

    @property
    def firings(self) -> set[Firing]:
        """What the pictures that the author chose tell of."""
        briefs = (*(self._picture.steps if self._picture else ()), *self._notes.notes)
        return {firing for brief in briefs if brief.picture for firing in brief.picture.firings}

    def around(self, text: Insert | None) -> Insert | None:
        """The picture, the notes and then the text. A text with `:: turn` in it comes first instead."""

        def body() -> Blocks:
            blocks = text() if text else ()
            if any(isinstance(part, TurnDiagram) for part, _ in walk(blocks, self._notes.position)):
                return (*blocks, self._notes) if self._notes.notes else blocks
            return (replace(self._picture or self._notes, notes=self._notes.notes), *blocks)

        return body if self._reference.wordings else text

    @property
    def _lacks_words(self) -> bool:
        """Whether a picture would put English into a book in another language."""
        game = self._context.game
        return not game.language.lower().startswith("en") and game.words["turn_ends"] == ENGLISH_WORDS["turn_ends"]

    @cached_property
    def default(self) -> tuple[TurnDiagram | None, list[str]]:
        """For a game with no reference of its own: the picture with the other rules as notes, and the rules in it."""
        if self._reference.is_written or self._lacks_words or not (diagram := self._turn.diagram):
            return None, []
        context, steps = self._context, [step.id.value for step in self._turn.default_steps]
        rest = [rule for name, rule in context.program.rules.items() if name not in steps]
        wordings = [BriefWording(rule.source.id) for rule in rest if has_brief_opening(rule, context)]
        notes = self._turn.notes(wordings, self._contents.inserts)
        pictures = {name: bare(panel) for name, panel in self._contents.first_pictures(steps).items()}
        briefs = (
            replace(brief, picture=pictures.get(name), needs_picture=False)
            for name, brief in zip(steps, diagram.steps, strict=True)
        )
        return replace(diagram, steps=tuple(briefs), notes=notes), [*steps, *(wording.id.value for wording in wordings)]
