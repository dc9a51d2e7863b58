"""The record of play: one frame for each rule that fired."""

from rulebook.core.records import Record
from rulebook.engine.chance import Outcome
from rulebook.engine.rules import Choices, Rule
from rulebook.language.values import Player, State


class Frame(Record):
    rule: Rule
    choices: Choices
    step: str  # where it fired
    player: Player  # who was acting
    chance: tuple[Outcome, ...]
    before: State
    middle: State  # after `do`, but before `next` resets the turn or passes it on
