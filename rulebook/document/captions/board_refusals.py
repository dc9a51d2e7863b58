"""Why a space cannot be chosen, in English, for a rule that gives no reason of its own."""

from contextlib import suppress

from rulebook.core.problems import GameError
from rulebook.document.context import Context
from rulebook.engine.rules import Objection
from rulebook.language.compiler import Call
from rulebook.language.names import PLAYER
from rulebook.language.values import State

_NARROWING_WORDS = ("empty", "spaces", "neighbours", "ray", "flanking")


def why_not_there(objection: Objection, state: State, context: Context) -> str:
    """From the first word in the choice's `from` that has all of its options, and not this space. Empty if none has."""
    if objection.condition not in objection.rule.choose or type(objection.choices[-1]) not in (str, int):
        return ""
    *earlier, space = objection.choices
    with context.compiler.watching(_NARROWING_WORDS) as calls, suppress(GameError):
        options = objection.condition.code(state, *earlier)
        for call in list(calls):
            model = call.arguments[0].model
            is_open = context.program.secrets.can_see(state, None, model.id.value, state[PLAYER])
            is_left_out = space in model.named and space not in call.result
            is_to_blame = is_open and is_left_out and all(option in call.result for option in options)
            if is_to_blame and (reason := _reason(call, objection, state, context)):
                return reason
    return ""


def _reason(call: Call, objection: Objection, state: State, context: Context) -> str:
    board, *rest = call.arguments
    space, is_the_only_choice = objection.choices[-1], len(objection.rule.choose) == 1
    if call.word in ("empty", "flanking") and board[space]:
        return f"{'that space' if is_the_only_choice else space} is taken"
    if call.word == "flanking":
        return "it would flank nothing"
    if call.word == "spaces" and rest == [state[PLAYER]]:
        return f"{context.words.pronouns(state[PLAYER]).they} has nothing on {space}"
    if len(rest) == 1 and not isinstance(start := rest[0], tuple) and start != space:
        relation = {"neighbours": "next to", "ray": "in line with"}.get(call.word)
        return f"{space} is not {relation} {start}" if relation else ""
    return ""
