"""The quick reference, as it is written."""

from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.records import Record
from rulebook.source.book import HeadedText
from rulebook.source.fields import mapping_with
from rulebook.source.keys import Key, ValueKind, keys_of
from rulebook.source.value_kinds import PROSE, UNTRANSLATED, WORD, list_of, named_in_order

REFERENCE_OWNER = "the quick reference"  # in messages


class BriefWording(Record):
    """A few words that stand for some rules."""

    id: Text
    rules: Annotated[
        tuple[Text, ...], Key(list_of(WORD), "The rules that it stands for. Left out, the rule with its own name.")
    ] = ()
    prompt: Annotated[Text | None, Key(PROSE, "A short question that says when it applies.")] = None
    title: Annotated[Text | None, Key(PROSE, "A verb or a heading. Left out, its first rule's title.")] = None
    text: Annotated[Text | None, Key(PROSE, "A few words. Left out, its first rule's first paragraph.")] = None
    picture: Annotated[
        Text | None, Key(UNTRANSLATED, "An example's name, and the number of a panel if not its last.")
    ] = None

    @property
    def rule_names(self) -> tuple[Text, ...]:
        return self.rules or (self.id,)

    @property
    def prose(self) -> dict[str, Text]:
        """By the name of its key."""
        texts = {"prompt": self.prompt, "title": self.title, "text": self.text}
        return {key: text for key, text in texts.items() if text}


class TurnStep(BriefWording):
    repeat: Annotated[Text | None, Key(PROSE, "A few words for the loop that this step is in.")] = None

    @property
    def prose(self) -> dict[str, Text]:
        return super().prose | ({"repeat": self.repeat} if self.repeat else {})


def _wordings(record: type[BriefWording], what: str) -> ValueKind[tuple[BriefWording, ...]]:
    return named_in_order(mapping_with(keys_of(record), lambda fields: fields.build(record, id=fields.name), what))


class Reference(HeadedText):
    turn: Annotated[
        tuple[TurnStep, ...],
        Key(_wordings(TurnStep, "the step `{name}`"), "The steps in the picture of the turn. Play gives the arrows."),
    ] = ()
    until: Annotated[
        Text | None, Key(WORD, "The rule that the picture ends with, if it is of several turns, such as a trick.")
    ] = None
    notes: Annotated[
        tuple[BriefWording, ...],
        Key(_wordings(BriefWording, "the note `{name}`"), "Other rules in brief, printed beneath the picture."),
    ] = ()

    @property
    def wordings(self) -> tuple[BriefWording, ...]:
        return (*self.turn, *self.notes)

    @property
    def is_written(self) -> bool:
        return bool(self.text or self.wordings)


REFERENCE = mapping_with(keys_of(Reference), lambda fields: fields.build(Reference, id=fields.name))
