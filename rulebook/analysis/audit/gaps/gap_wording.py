"""Describes a gap, and the change behind it, in words that a designer would use."""

import ast
import copy
import re
from collections.abc import Iterator
from itertools import takewhile
from operator import eq

from rulebook.analysis.audit.gaps.example_drafts import Draft
from rulebook.analysis.audit.gaps.logic_changes import Change
from rulebook.engine.program import END_GAME, END_TURN, NEW_TURN, Program
from rulebook.language.canonical import canonical
from rulebook.language.implied_names import IS_OUT
from rulebook.language.plain_words import Rewording, is_sentence

_LONGEST_CODE = 60
_MIRRORED = {"under": "over", "over": "under", "just under": "just over", "just over": "just under"}
_REGIONS = {"exactly": "exactly", "under": "less than", "over": "more than", "just under": "one less than"}
_REGIONS["just over"] = "one more than"
_FUNCTIONS = {
    "min": "that the lowest counts here, and not the highest",
    "max": "that the highest counts here, and not the lowest",
    "with_most": "that the most counts here, and not the least",
    "with_least": "that the least counts here, and not the most",
    "left_of": "that this is the player to the left, and not to the right",
    "right_of": "that this is the player to the right, and not to the left",
    "sum": "that these are added up, and more than the highest counts",
    "any": "that one is enough here, and not all are needed",
    "all": "that all are needed here, and one is not enough",
}
_ENDINGS = {
    END_TURN: "that the turn passes to the left",
    NEW_TURN: "who takes the new turn",
    END_GAME: "that the game is over",
}
_NAMES = {
    "min": "lowest",
    "max": "highest",
    "left_of": "left",
    "right_of": "right",
}


def _spelt(node: ast.AST) -> str:
    text = " ".join(canonical(ast.unparse(Rewording().visit(copy.deepcopy(node)))).split())
    return {"True": "true", "False": "false"}.get(text, text)


def quoted(node: ast.AST, start: int = 0) -> str:
    text = f"…{_spelt(node)[start:]}" if start > 0 else _spelt(node)
    return f"`{text if len(text) <= _LONGEST_CODE else text[: _LONGEST_CODE - 1] + '…'}`"


def the_change(change: Change) -> str:
    """Such as "`a >= b` becomes `a > b`"."""
    if change.kind == "dropped" or (change.kind == "always" and change.passage.part != "do" and _is_whole(change)):
        return f"{quoted(change.old)} is left out"
    if change.kind == "operand":
        return f"{quoted(change.focus)} is left out"
    if change.passage.part == "cell":
        return f"each {quoted(change.old)} under `{change.passage.owner}` becomes {quoted(change.new)}"
    return " becomes ".join(_old_and_new(change))


def _old_and_new(change: Change) -> tuple[str, str]:
    """Quotes the code before and after the change. A number is quoted with the code around it, if that is short."""
    nodes = ast.walk(change.passage.parsed[0]) if change.kind == "number" else ()
    whole = next((node for node in nodes if change.old in _parts_of(node)), None)
    if whole and is_sentence(whole):
        return quoted(whole), quoted(change.applied_to(whole))
    if whole and isinstance(whole, (ast.expr, ast.Assign, ast.AugAssign)) and len(quoted(whole)) <= _LONGEST_CODE // 2:
        return quoted(whole), quoted(change.applied_to(whole))
    # Long code is quoted from a little before where the two differ.
    alike = len(list(takewhile(bool, map(eq, _spelt(change.old), _spelt(change.new)))))
    start = alike - _LONGEST_CODE // 3 if alike > _LONGEST_CODE * 2 // 3 else 0
    return quoted(change.old, start), quoted(change.new, start)


def _parts_of(node: ast.AST) -> Iterator[ast.AST]:
    return ast.iter_child_nodes(node.value if isinstance(node, ast.Expr) and is_sentence(node) else node)


def example_name(change: Change) -> str:
    word = ""
    if change.kind == "function":
        word = _NAMES.get(_function(change), _function(change))
    elif change.kind in _REGIONS:
        word = change.kind
    return re.sub(r"[\W_]+", "-", f"audit {change.passage.owner} {word}").strip("-")


def unshown(change: Change, draft: Draft, program: Program) -> str:
    """Finishes the sentence "No example shows …"."""
    old, result, owner = change.old, _result(change, draft, program), change.passage.owner
    match change.kind:
        case "function":
            return _FUNCTIONS[_function(change)]
        case "next":
            return f"{_ENDINGS[ast.unparse(old)]} after the rule `{owner}`"
        case "number" if change.passage.part == "cell":
            return f"that this card's `{owner}` is {_spelt(old)}, and not {_spelt(change.new)}"
        case "never" if owner == IS_OUT and _is_whole(change):
            return "what happens when a player is out"
        case "part" if is_sentence(old):
            return "that the deck is refilled when it runs out"
        case "number" | "way":
            return "that this is {}, and not {}".format(*_old_and_new(change))
        case "dropped":
            return f"what {quoted(old)} does"
        case "replace" if isinstance(old, ast.AugAssign):
            return f"that this builds on what {quoted(old.target)} was, and does not replace it"
        case "shared":
            return "that a win can be shared"
        case "part":
            return "that this is {}, and not just {}".format(*_old_and_new(change))
        case "sign":
            return f"what {quoted(old)} comes to"
        case "operand" if isinstance(old, ast.BoolOp):
            how = "is all that fails" if isinstance(old.op, ast.And) else "is all that holds"
            return f"{result} when {quoted(change.focus)} {how}"
        case "and-or":
            return f"{result} when only part of {quoted(old)} holds"
        case "always" | "never":
            return f"{result} when {quoted(old)} {'does not hold' if change.kind == 'always' else 'holds'}"
        case region if region in _REGIONS and isinstance(old, ast.Compare):
            return _at_a_boundary(change, old, result, draft, program)
    return f"that it matters whether {quoted(old)}"


def _at_a_boundary(change: Change, test: ast.Compare, result: str, draft: Draft, program: Program) -> str:
    sides = [test.left, *test.comparators]
    place = next(place for place, side in enumerate(sides) if side is change.focus)
    subject, limit, region = sides[place - 1], sides[place], str(change.kind)
    if _fixed(subject, program) is not None:
        subject, limit, region = limit, subject, _MIRRORED.get(region, region)
    number = _fixed(limit, program)
    amount = f"{_REGIONS[region]} {quoted(limit) if number is None else f'{number:,}'}"
    if number is not None and region.startswith("just"):
        amount = f"{number + (1 if region == 'just over' else -1):,}"
    rule = program.rules.get(change.passage.owner) if change.passage.part == "when" else None
    if rule and rule.do and number is not None and "winners = [player]" in canonical(rule.do.text.value):
        return f"that {amount} {'wins' if rule.id in draft.fired else 'does not win'}"
    return f"{result} when {quoted(subject)} is {amount}"


def _result(change: Change, draft: Draft, program: Program) -> str:
    """A phrase for what the changed condition decides, such as "that the game ends"."""
    passage = change.passage
    if passage.part == "when" and program.rules[passage.owner].next == END_GAME:
        return f"that the game {'ends' if passage.owner in draft.fired else 'goes on'}"
    if passage.part == "when":
        return f"that the rule `{passage.owner}` {'applies' if passage.owner in draft.fired else 'does not apply'}"
    if passage.part == "require":
        return f"that `{program.rules[passage.owner].move}` is {'refused' if draft.ends_in_refusal else 'allowed'}"
    return "what happens"


def _fixed(node: ast.expr, program: Program) -> int | None:
    value = node.value if isinstance(node, ast.Constant) else None
    value = program.names.settings.get(node.id) if isinstance(node, ast.Name) else value
    return value if type(value) is int else None


def _function(change: Change) -> str:
    assert isinstance(change.old, ast.Call)
    return ast.unparse(change.old.func)


def _is_whole(change: Change) -> bool:
    return change.old is change.passage.parsed[0]
