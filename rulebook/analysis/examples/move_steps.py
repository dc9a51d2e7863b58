"""Reads a step such as `keep: [1, 2]` as a move, and asks the rules whether it is legal."""

from rulebook.analysis.examples.stage import Stage
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Objection, Rule
from rulebook.language.names import NAME
from rulebook.language.values import Value, written
from rulebook.source.examples import Play
from rulebook.source.nodes import Mapping, Node


class Attempt(Record):
    """A step's move, with its choices read for one of the rules that offer that move."""

    rule: Rule
    choices: Choices | None  # None if the step leaves them out
    gets: tuple[Value, ...] | None

    def __str__(self) -> str:
        return describe_move(self.rule, self.choices or ())


def describe_move(rule: Rule, choices: Choices) -> str:
    return f"{rule.move}: {describe_choices(rule, choices)}" if choices else str(rule.move)


def describe_choices(rule: Rule, choices: Choices) -> str:
    if len(choices) == 1:
        return written(choices[0])
    return (
        "{"
        + ", ".join(f"{name}: {written(value)}" for name, value in zip(rule.choice_names, choices, strict=True))
        + "}"
    )


def check_move_name(program: Program, name: Text) -> None:
    if name.value not in program.move_names:
        rule = program.rules.get(name.value)
        claims = ("expect", "refused", "legal", "simulate", "show", "note")
        hint = ""
        if rule:
            hint = f"that rule's move is `{rule.move}`" if rule.move else "that rule is automatic: leave this step out"
        elif ":" in name.value:
            hint = "put a space after the colon"
        hint = suggest(name.value, [*program.move_names, *claims], instead=hint)
        raise GameError(f"The game has no move `{name.value}`.", name.position, hint)


def read_outcomes(stage: Stage, node: Node | None) -> tuple[Value, ...] | None:
    if node is None:
        return None
    value = stage.value(node)
    return value if isinstance(value, tuple) else (value,)


def read_attempts(stage: Stage, play: Play, rules: list[Rule]) -> list[Attempt]:
    """Reads the step for each of the rules, and skips those that it does not fit. Fails if it fits none."""
    attempts, errors = [], []
    for rule in rules:
        try:
            attempts.append(_read_attempt(stage, play, rule))
        except GameError as error:
            errors.append(error)
    if errors and not attempts:
        raise errors[0]
    return attempts


def _read_attempt(stage: Stage, play: Play, rule: Rule) -> Attempt:
    names, argument = rule.choice_names, play.argument
    gets = read_outcomes(stage, play.gets)
    if argument is None:
        return Attempt(rule, None if names else (), gets)
    if isinstance(argument, Mapping) and (len(names) != 1 or {*names, "gets"} & set(argument.names)):
        parts = {key.text.value: value for key, value in argument.pairs if not key.text.value.startswith("x-")}
        for key, _ in argument.pairs:
            if key.text.value in parts and key.text.value not in (*names, "gets"):
                message = f"The move `{rule.move}` has no choice `{key.text.value}`."
                raise GameError(message, key.position, suggest(key.text.value, [*names, "gets"], kind=NAME))
        if missing := [name for name in names if name not in parts]:
            raise GameError(f"The choice `{missing[0]}` is missing.", argument.position, f"add `{missing[0]}: …`")
        if "gets" in parts:
            gets = _only_outcomes(stage, parts["gets"], play)
        return Attempt(rule, tuple(stage.choice(parts[name]) for name in names), gets)
    if len(names) > 1:
        hint = f"name them: `{rule.move}: {{{', '.join(f'{name}: …' for name in names)}}}`"
        raise GameError(f"The move `{rule.move}` has {len(names)} choices.", argument.position, hint)
    if names:
        return Attempt(rule, (stage.choice(argument),), gets)
    return Attempt(rule, (), _only_outcomes(stage, argument, play))


def _only_outcomes(stage: Stage, node: Node, play: Play) -> tuple[Value, ...] | None:
    if play.gets:
        raise GameError("This step gives its outcomes twice.", play.gets.position, "put them all in one list")
    return read_outcomes(stage, node)


def verdict(stage: Stage, attempt: Attempt) -> Choices | Objection | None:
    """The attempt's choices if they are legal, or else the objection.

    If the attempt leaves its choices out: the first legal ones, or None if there are none.
    """
    if attempt.choices is not None:
        return stage.match.judge(attempt.rule, attempt.choices)
    return next(iter(stage.match.options(attempt.rule)), None)


def reason_for(stage: Stage, objection: Objection) -> str:
    condition, rule = objection.condition, objection.rule
    if condition.reason:
        return " ".join(condition.reason.plain(stage.match.state, *objection.choices).split())
    source = " ".join(condition.code.text.value.split())
    if condition.count:
        count = condition.count(stage.match.state, *objection.choices[:-1])
        sizes = " or ".join(map(written, count if isinstance(count, tuple) else (count,)))
        return f"{written(objection.choices[-1])} is not a list of {sizes} from `{source}`."
    return (
        f"`{source}` is false."
        if condition in rule.require
        else f"{written(objection.choices[-1])} is not in `{source}`."
    )


def what_is_possible(stage: Stage) -> str:
    """A hint that lists some legal moves."""
    moves = [
        describe_move(rule, choices) for rule, options in stage.match.legal_moves().items() for choices in options[:6]
    ]
    if not moves:
        return "delete this step and those after it"
    listed = ", ".join(f"`{move}`" for move in moves[:8])
    more = ", …" if len(moves) > 8 else ""
    return f"{stage.match.actor} can play {listed}{more}"
