"""Tells the rows that dice are rolled into from those where they are set aside, by watching the examples."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import permutations

from rulebook.analysis.examples.replay import Replay
from rulebook.core.problems import GameError
from rulebook.engine.trace import Frame
from rulebook.pieces.faces import holds, without
from rulebook.pieces.holdings import rolled_in
from rulebook.pieces.part_kind import PartKind, seen_by

_MOST_FRAMES = 40  # of each example: a bot's whole game shows nothing more


def find_roles(parts: Sequence[PartKind], replays: Iterable[Replay]) -> None:
    frames = [frame for replay in replays for frame in replay.frames[:_MOST_FRAMES] if frame.rule.do]
    for part in parts:
        gains = False
        for frame in frames:
            with suppress(GameError):  # a part need not make sense in a state that is never drawn
                before, after = (part.pieces(seen_by(state, frame.player)) for state in (frame.before, frame.middle))
                if rolled := [die.value for die in rolled_in(frame)]:
                    is_a_choice = len(after) > len(before) > 0 and holds(after, before) and not holds(after, rolled)
                    part.is_tray = bool(after) and before != after and not is_a_choice
                else:
                    gains |= len(after) > len(before)
            if part.is_tray:
                break
        part.keeps = not part.is_tray and (gains or part.source.flag("accent"))
    for part, tray in permutations(parts, 2):
        if tray.is_tray and _stays_in(part, tray, frames):
            part.stays_in, part.is_tray, part.keeps = tray, False, True


def _stays_in(part: PartKind, tray: PartKind, frames: Sequence[Frame]) -> bool:
    """Whether the part is a variable that names those of the tray's dice that lie still while others are rolled."""
    if part.source.value.value not in part.context.compiler.names.slots:
        return False
    is_seen = False
    for frame in frames:
        with suppress(GameError):
            earlier, some, whole = part.pieces(frame.before), part.pieces(frame.middle), tray.pieces(frame.middle)
            if not holds(whole, some):
                return False
            rolled = [die.value for die in rolled_in(frame)]
            stayed = without(whole, rolled) if rolled else []
            is_seen |= bool(stayed) and any(holds(kept, stayed) and holds(stayed, kept) for kept in (earlier, some))
    return is_seen
