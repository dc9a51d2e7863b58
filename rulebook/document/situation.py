"""The line that opens an example whose author wrote none."""

from itertools import takewhile

from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.examples.stage import default_stage
from rulebook.document.blocks import Inlines
from rulebook.document.captions import sentences
from rulebook.document.context import Context
from rulebook.language.names import PLAYERS
from rulebook.locale.casing import spoken
from rulebook.pieces.view import View


def situation_of(replay: Replay, context: Context, view: View) -> Inlines:
    """The scores that the example starts with, where they are not those of a fresh game."""
    hidden = list(takewhile(lambda moment: moment.hidden or moment.event == (), replay.moments))
    state = hidden[-1].state if hidden else replay.start
    fresh = default_stage(context.program, [player.name for player in state[PLAYERS]]).match.state
    told = [
        context.words("has", player=player.name, amount=f"{spoken(name)} {state[player.base + slot]}")
        for player in state[PLAYERS]
        for name, slot in context.program.names.seat_slots.items()
        if type(state[player.base + slot]) is int and state[player.base + slot] != fresh[player.base + slot]
    ]
    return sentences(told) if context.words.vocabulary["has"] else ()
