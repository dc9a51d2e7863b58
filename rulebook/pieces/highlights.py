"""Finds the parts that a highlight or a refusal points at."""

from contextlib import suppress

from rulebook.analysis.examples.claims import Refusal
from rulebook.core.problems import GameError
from rulebook.engine.rules import Objection
from rulebook.language.compiler import Compiler
from rulebook.language.values import Map, State, Value
from rulebook.pieces.part_kind import PartKind
from rulebook.pieces.variable_usage import adds_choice

Claims = dict[PartKind, tuple[Value, ...]]  # what is named in each part


def claims_to(parts: list[PartKind], highlight: Value, state: State) -> Claims:
    """A map gives each part its own mark. Any other highlight goes to the first part that has such things."""
    if isinstance(highlight, Map):
        return {part: part.as_mark(mark) for part in parts if (mark := highlight.get(part.source.id.value))}
    if highlight == ():
        return {}
    for part in sorted(parts, key=lambda part: not part.has_cells):  # [1, 2] is a cell, sooner than two dice
        with part.context.onlooker.having(None):  # or a hidden card would be marked on its copy in another part
            if mark := part.claim(highlight, state):
                return {part: mark}
    return {}


def blamed(
    parts: list[PartKind], refusal: Refusal, objection: Objection, at_fault: list[Value], compiler: Compiler
) -> Claims:
    """The pieces that offend are found from the move's choices, or else named by its rule's highlight."""
    state, rule = refusal.state, objection.rule
    # A choice of 3 is a die only if the rule looks at the dice.
    codes = (condition.code for condition in (*rule.choose, objection.condition))
    reads = {name for code in codes for name in compiler.reads_through_terms(code) if "(" not in name} - {"player"}
    concerned = [part for part in parts if part.reads & reads]
    claims = {part: mark for value in at_fault for part, mark in claims_to(concerned, value, state).items()}
    is_narrowed = bool(claims) and not all(value in refusal.choices for value in at_fault)
    if rule.highlight and not is_narrowed and len(refusal.choices) == len(rule.choice_names):
        with suppress(GameError):  # it was written for legal choices, and these may be anything
            named = claims_to(parts, rule.highlight(state, *refusal.choices), state)
            return {part: mark for part, mark in named.items() if part.claim(mark, state)} or claims
    return claims


def destination(parts: list[PartKind], claims: Claims, objection: Objection) -> PartKind | None:
    """The part that the refused pieces were meant for, if the rule plainly adds its choice to just one."""
    rule, families = objection.rule, {part.family for part in claims} - {None}
    others = (part for part in parts if part.family in families and part not in claims)
    found = [part for part in others for name in rule.choice_names if adds_choice(rule, part.source.value.value, name)]
    return found[0] if len(found) == 1 else None
