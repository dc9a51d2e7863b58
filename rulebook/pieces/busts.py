"""Recognises a bust: chance ends the turn, and the player has nothing to show for it."""

from collections.abc import Sequence

from rulebook.engine.program import END_TURN, ENDINGS
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER


def is_bust(frames: Sequence[Frame], place: int, turn_slots: slice) -> bool:
    """Whether the frame at this place is an automatic rule on the way from a roll to such an end."""
    first = last = place
    while first > 0 and not frames[first].rule.move and frames[first - 1].rule.next not in ENDINGS:
        first -= 1
    while frames[last].rule.next not in ENDINGS and last + 1 < len(frames) and not frames[last + 1].rule.move:
        last += 1
    run = frames[first : last + 1]
    if run[-1].rule.next != END_TURN or not any(frame.rule.when for frame in frames[first : place + 1]):
        return False
    if not any(outcome.kind == "roll" for frame in run for outcome in frame.chance):
        return False
    passing = {PLAYER, *range(turn_slots.start, turn_slots.stop)}
    return all(
        slot in passing or old == new or (type(old) is type(new) is int and new < old)
        for slot, (old, new) in enumerate(zip(run[0].before, run[-1].middle, strict=True))
    )
