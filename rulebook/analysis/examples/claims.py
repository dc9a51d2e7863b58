"""Checks what an example claims: `expect`, `legal` and `refused`."""

from collections.abc import Collection

from rulebook.analysis.examples.move_steps import (
    check_move_name,
    describe_choices,
    describe_move,
    read_attempts,
    verdict,
)
from rulebook.analysis.examples.stage import Stage
from rulebook.core.positions import Position, Text
from rulebook.core.records import Record
from rulebook.engine.rules import Choices, Objection, Rule, matches
from rulebook.language.sameness import place_of
from rulebook.language.values import BoardPosition, State, same, written
from rulebook.source.examples import Legal, Play
from rulebook.source.node_values import as_items, as_pairs, as_word
from rulebook.source.nodes import Node, Scalar, Sequence


class Untrue(Exception):
    """An example disagrees with the rules. The replay catches this, and adds the example's name and the step."""

    def __init__(self, message: str, hint: str, position: Position | None = None) -> None:
        super().__init__(message)
        self.message, self.hint, self.position = message, hint, position


class Refusal(Record):
    """A move that the rules refuse, as the example claimed. The book prints the objection."""

    move: str
    state: State
    objection: Objection | None  # None if no rule at this step offers the move
    choices: Choices


def check_expectation(stage: Stage, expression: Text, claim: Node) -> None:
    actual, what = stage.evaluate(stage.expression(expression)), expression.value
    claimed = stage.value_for(expression, claim)
    if not same(actual, claimed):
        if isinstance(actual, BoardPosition) and isinstance(claimed, BoardPosition):
            space = next((space for space in actual if not same(actual[space], claimed.get(space))), None)
            what, actual, claimed = f"{what}[{space}]", actual.get(space), claimed.get(space)
        rule = stage.match.last_rule
        message = f"`{what}` is claimed to be {written(claimed)}, but it is {written(actual)}"
        message += f" after {rule.owner}." if rule else " at the start."
        raise Untrue(message, "correct the claim, or the steps before it, or the rule", claim.position)


def check_refusal(stage: Stage, play: Play) -> Refusal:
    name = play.move.value
    rules_here = stage.match.rules_for(name)
    rules = rules_here or [rule for rule in stage.program.rules.values() if rule.move == name]
    attempts = read_attempts(stage, play, rules)
    objections = []
    for attempt in attempts if rules_here else ():
        result = verdict(stage, attempt)
        if isinstance(result, Objection):
            objections.append(result)
        elif result is not None:
            message = (
                f"`{describe_move(attempt.rule, result)}` is claimed to be refused, but {attempt.rule.owner} allows it."
            )
            raise Untrue(message, "pick a move that is really forbidden, or add a `require` to the rule")
    return Refusal(name, list(stage.match.state), next(iter(objections), None), attempts[0].choices or ())


def check_legal(stage: Stage, legal: Legal) -> None:
    moves = stage.match.legal_moves()
    if isinstance(legal.claim, Sequence):
        names = [as_word(item) for item in legal.claim.items]
        for name in names:
            check_move_name(stage.program, name)
        actual = [str(rule.move) for rule in moves]
        claimed = [name.value for name in names]
        if sorted(claimed) != sorted(actual):
            message = f"the legal moves are claimed to be {_listed(claimed)}, but are {_listed(actual)}."
            raise Untrue(message, "list every legal move once")
        return
    for name, claim in as_pairs(legal.claim):
        check_move_name(stage.program, name)
        _check_options(stage, name, claim, next((item for item in moves.items() if item[0].move == name.value), None))


def _check_options(stage: Stage, name: Text, claim: Node, legal: tuple[Rule, Collection[Choices]] | None) -> None:
    rule, options = legal or (next(rule for rule in stage.program.rules.values() if rule.move == name.value), [])
    if not rule.choice_names:
        claimed = stage.value(claim)
        if not isinstance(claimed, bool) and claimed not in ((), ((),)):
            raise Untrue(
                f"the move `{name.value}` has no options to list.", f"write `{name.value}: true`", claim.position
            )
        if bool(claimed) != bool(options):
            message = (
                f"`{name.value}` is claimed to be {'legal' if claimed else 'illegal'}, but {rule.owner} disagrees."
            )
            raise Untrue(message, "correct the claim, or the rule", claim.position)
        return
    unlisted, wrong = list(options), []
    for choices in _claimed_options(stage, rule, name, claim):
        place = place_of(choices, unlisted, lambda option, claimed: all(map(matches, option, claimed)))
        if place is None:
            wrong.append(choices)
        else:
            del unlisted[place]
    faults = [
        f"{words} {_listed([describe_choices(rule, choices) for choices in found])}"
        for words, found in (("also allows", unlisted), ("does not offer", wrong))
        if found
    ]
    if faults:
        message = f"these are not the options of `{name.value}`: {rule.owner} {', and '.join(faults)}."
        raise Untrue(message, "list every legal option once", claim.position)


def _claimed_options(stage: Stage, rule: Rule, name: Text, claim: Node) -> list[Choices]:
    count = len(rule.choice_names)
    if isinstance(claim, Scalar) and isinstance(values := stage.value(claim), tuple):  # a {{ }} gives the whole list
        options = [(value,) if count == 1 else value for value in values]
    else:
        options = [
            stage.value(item)
            if count > 1 and isinstance(item, Sequence)
            else read_attempts(stage, Play(name, item), [rule])[0].choices
            for item in as_items(claim)
        ]
    if not all(isinstance(option, tuple) and len(option) == count for option in options):
        raise Untrue(f"each option of `{name.value}` has {count} choices.", "give them all", claim.position)
    return options


def _listed(items: list[str]) -> str:
    return (", ".join(items[:10]) + (f" and {len(items) - 10:,} more" if len(items) > 10 else "")) or "none"
