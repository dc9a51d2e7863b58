"""Chooses the steps, and their pictures, for a game that has not written its own."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from itertools import pairwise

from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.played_turns import PlayedTurn
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.document.blocks import Panel
from rulebook.document.turn_wordings import PictureOf
from rulebook.engine.program import END_GAME
from rulebook.engine.rules import Rule

_MOST_PANELS_TRIED = 6  # of each example


def likely_steps(told: list[Rule], turns: Collection[PlayedTurn]) -> Iterator[list[Rule]]:
    """Choices of rules to picture, the usual one first. `told` are the rules that have words to print."""
    if any(turn.is_shared for turn in turns):  # an arrow from one player's move to another's would mislead
        return
    names = {rule.id for rule in told}
    moves = {rule.id for rule in told if rule.move}
    played, answers, midway = set[str](), set[str](), set[str]()
    for turn in turns:
        fired = [name for name in turn.rules if name in names]
        played.update(fired)
        answers.update(later for earlier, later in pairwise(fired) if earlier in moves)
        midway.update(fired[: max((place for place, name in enumerate(fired) if name in moves), default=0)])
    # What follows from a move at once is part of the turn. Scoring and dealing again, which come later, are not.
    steps = [rule for rule in told if rule.id in (moves & played) | answers | midway]
    within_game = [rule for rule in steps if not only_ends_game(rule)]
    if len(within_game) > 2:
        yield within_game
    yield steps
    conditional = [rule for rule in within_game if rule.move or rule.when]  # without each "otherwise"
    yield conditional
    for rules in (within_game, conditional):
        yield from ([rule for rule in rules if rule is not other] for other in rules if not other.move)
    yield [rule for rule in steps if rule.move]


def only_ends_game(rule: Rule) -> bool:
    return not rule.move and rule.next == END_GAME


def panel_telling(rule: Text, replays: Mapping[str, Replay], picture_of: PictureOf) -> Panel | None:
    """The first panel of a printed example that tells of the rule, and of no move after it."""
    for name, replay in replays.items():
        fired = [frame.rule for frame in replay.frames]
        if not any(each.id == rule.value for each in fired):
            continue
        with suppress(GameError):  # there are no more panels
            for number in range(1, _MOST_PANELS_TRIED + 1):
                panel = picture_of(Text(f"{name} {number}", rule.position))
                told = [fired[place] for _, place in panel.firings] if panel else []
                if [each.id for each in told if each.move or each.id == rule.value][-1:] == [rule.value]:
                    return panel
    return None
