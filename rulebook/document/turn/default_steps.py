"""Chooses the steps for a game that has not written its own."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from rulebook.analysis.played_turns import PlayedTurn
from rulebook.engine.program import END_GAME
from rulebook.engine.rules import Rule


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
