"""Some games set dice aside without taking them out of the roll. A picture still draws each die once."""

from collections.abc import Sequence
from contextlib import suppress

from rulebook.core.problems import GameError
from rulebook.engine.trace import Frame
from rulebook.language.values import State
from rulebook.pieces.holdings import Holding, also_in, apart_from, rolled_in
from rulebook.pieces.part_kind import PartKind


def listed_twice(parts: Sequence[PartKind], last_roll: Frame | None, state: State) -> dict[PartKind, list[Holding]]:
    """The dice that have been set aside, with the tray that has not let go of them."""
    keepers = [part for part in parts if part.keeps]
    for keeper in keepers:
        if keeper.stays_in and keeper.stays_in in parts:
            return {keeper.stays_in: list(keeper.holdings(state))}
    if not (last_roll and keepers):
        return {}
    with suppress(GameError):  # a part need not make sense in a state that is never drawn
        before, then, now = (
            [die for part in keepers for die in part.holdings(at)] for at in (last_roll.before, last_roll.middle, state)
        )
        taken = apart_from(now, also_in(then, before))
        for tray in (part for part in parts if part.is_tray and taken):
            held = tray.holdings(state)
            if held == tray.holdings(last_roll.middle) and not apart_from(rolled_in(last_roll), held):
                return {tray: also_in(taken, held)}
    return {}
