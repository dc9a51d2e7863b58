"""The moves to put before a player. The list follows from what they can see, so it gives no secret away."""

from collections.abc import Sequence

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.match import Match
from rulebook.engine.rules import Choices, Condition, Rule
from rulebook.engine.secrets import Peek, Secrets, Unseen
from rulebook.language.faults import FAULTS
from rulebook.language.limits import meter
from rulebook.language.sameness import different_options
from rulebook.language.selections import selections
from rulebook.language.values import State, Value, same

BLIND = Unseen("a choice", None)  # stands for a choice among things that the player cannot see


class Offer(Record):
    rule: Rule
    choices: Choices
    is_sure: bool = True  # if not, a secret decides what it comes to, or whether it is legal


def offers_in(match: Match, secrets: Secrets) -> list[Offer]:
    legal, seen = match.legal_moves(), secrets.seen_by(match.state, match.actor)
    offers: list[Offer] = []
    for rule in match.program.steps[match.step].moves:
        try:
            if secrets.may_peek(rule.conditions):
                secrets.check_options(rule, seen)
        except GameError:
            offers += (Offer(rule, choices, is_sure=False) for choices in seeming_options(rule, seen))
        else:
            offers += (Offer(rule, choices) for choices in legal.get(rule, ()))
    return offers


def moves_meant_by(offer: Offer, match: Match) -> list[Choices]:
    """The legal choices that fit it, if any do."""
    if offer.is_sure:
        return [offer.choices]
    return [
        choices
        for choices in match.options(offer.rule)
        if all(wanted is BLIND or same(wanted, value) for wanted, value in zip(offer.choices, choices, strict=True))
    ]


def seeming_options(rule: Rule, seen: State) -> list[Choices]:
    """Those that are legal, for all that can be told from a state with its secrets Unseen."""
    found: list[Choices] = [()]
    for choice in rule.choose:
        found = [(*chosen, option) for chosen in found for option in _options(choice, seen, chosen)]
    return [choices for choices in found if all(_may_hold(test, seen, choices) for test in rule.require)]


def _options(choice: Condition, seen: State, chosen: Choices) -> Sequence[Value]:
    meter.restart()
    try:
        options = choice.code.run(seen, *chosen)
        hash(options)
        return selections(options, choice.count.run(seen, *chosen)) if choice.count else different_options(options)
    except Peek:
        return (BLIND,)
    except FAULTS:
        return (BLIND,) if any(value is BLIND for value in chosen) else ()


def _may_hold(requirement: Condition, seen: State, choices: Choices) -> bool:
    meter.restart()
    try:
        return bool(requirement.code.run(seen, *choices))
    except FAULTS:
        return True
