"""Finds the pieces that are to blame for a refused move."""

import re
from contextlib import suppress
from itertools import combinations, islice

from rulebook.analysis.examples.claims import Refusal
from rulebook.core.problems import GameError
from rulebook.engine.rules import Objection
from rulebook.language.faults import FAULTS
from rulebook.language.limits import meter
from rulebook.language.sameness import signature
from rulebook.language.values import Value
from rulebook.pieces.faces import as_pieces

_MOST_TRIALS = 64  # of each size


def offenders(refusal: Refusal, objection: Objection) -> list[Value]:
    """A value for each choice that is at fault. There is none if the move is refused whatever is chosen."""
    rule, condition = objection.rule, objection.condition
    if len(refusal.choices) != len(rule.choice_names):
        return []
    if condition in rule.choose:
        places = [rule.choose.index(condition)]
    else:
        words = set(re.findall(r"\w+", condition.code.text.value))
        places = [place for place, name in enumerate(rule.choice_names) if name in words]
    return [_narrowed(refusal, objection, place) for place in places]


def _narrowed(refusal: Refusal, objection: Objection, place: int) -> Value:
    """The fewest pieces without which the choice is legal, if there is only one such set. Otherwise all of it."""
    choice = refusal.choices[place]
    pieces = as_pieces(choice)
    for size in range(1, len(pieces)):
        cures = {}
        for left_out in islice(combinations(range(len(pieces)), size), _MOST_TRIALS):
            rest = tuple(piece for index, piece in enumerate(pieces) if index not in left_out)
            if _is_legal(refusal, objection, place, rest):
                offending = tuple(pieces[index] for index in left_out)
                cures[tuple(sorted(map(signature, offending), key=str))] = offending
        if cures:
            return next(iter(cures.values())) if len(cures) == 1 else choice
    return choice


def _is_legal(refusal: Refusal, objection: Objection, place: int, choice: Value) -> bool:
    choices = (*refusal.choices[:place], choice, *refusal.choices[place + 1 :])
    meter.restart()
    with suppress(GameError, *FAULTS):  # the rule was not written for such a choice
        return not isinstance(objection.rule.judge(refusal.state, choices), Objection)
    return False
