"""Recognises a bust: chance ends the turn, and the player has nothing to show for it."""

from collections.abc import Mapping, Sequence

from rulebook.engine.program import END_TURN, ENDINGS
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER
from rulebook.pieces.changes import Holder
from rulebook.pieces.counters.kind import CounterKind
from rulebook.pieces.holdings import Holding
from rulebook.pieces.marks import Mark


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


def shows_a_loss(changes: Mapping[Holder, tuple[Holding, ...]], last: Frame) -> bool:
    """Whether kept dice fall or a counter is emptied. A turn that only comes to nothing gets no burst."""
    return any(
        part.is_emptied_by(last)
        if isinstance(part, CounterKind)
        else part.keeps and any(Mark.GONE in holding.marking for holding in holdings)
        for (part, _), holdings in changes.items()
    )
