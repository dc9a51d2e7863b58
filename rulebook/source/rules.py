"""Rules and bots, as they are written."""

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.fields import Fields, as_code, as_items, as_prose, as_statements, as_word, one_of
from rulebook.source.nodes import Mapping, Node, Scalar

RESERVED_MOVES = ("expect", "refused", "legal", "simulate", "gets", "show", "note")
_PLAYED_KEYS = ("when", "move", "choose", "require", "do", "next", "say", "highlight", "panel", "shows")
RULE_KEYS = ("title", "text", "at", *_PLAYED_KEYS)


class Choice(Record):
    name: Text
    options: Text
    otherwise: Text | None


class Requirement(Record):
    that: Text
    otherwise: Text | None


class Saying(Record):
    text: Text
    when: Text | None = None


class Rule(Record):
    id: Text
    title: Text | None
    text: Text | None
    at: tuple[Text, ...]
    when: Text | None
    move: Text | None
    choose: tuple[Choice, ...]
    require: tuple[Requirement, ...]
    do: Text | None
    next: Text | None
    say: tuple[Saying, ...]
    highlight: Text | None
    panel: str  # new, join, merge or none
    shows: tuple[Text, ...]


class Habit(Record):
    """One entry of a bot."""

    move: Text
    when: Text | None
    best: Text | None


def read_rule(name: Text, node: Node, problems: Problems) -> Rule:
    fields = Fields(node, f"the rule `{name.value}`", RULE_KEYS, problems)
    _check_keys_agree(name, fields)
    move = fields.get("move", as_word)
    if move and move.value in RESERVED_MOVES:
        problems.error(f"`{move.value}` has a meaning in examples, so no move can have it.", move.position, "rename it")
    return Rule(
        id=name,
        title=fields.get("title", as_prose),
        text=fields.get("text", as_prose),
        at=fields.each("at", as_word),
        when=fields.get("when", as_code),
        move=move,
        choose=tuple(fields.named("choose", lambda name, node: _read_choice(name, node, problems)).values()),
        require=fields.each("require", lambda node: read_requirement(node, problems)),
        do=fields.get("do", as_statements),
        next=fields.get("next", as_word),
        say=fields.each("say", lambda node: _read_saying(node, problems)),
        highlight=fields.get("highlight", as_code),
        panel=fields.get("panel", one_of("new", "join", "merge", "none")) or "new",
        shows=fields.each("shows", as_word),
    )


def _check_keys_agree(name: Text, fields: Fields) -> None:
    error = fields.problems.error
    if not fields.get("at", as_items):
        played = [key for key in _PLAYED_KEYS if key in fields]
        if played or "text" not in fields:
            why = f"has `{played[0]}` but no `at`" if played else "has neither `at` nor `text`"
            error(f"The rule `{name.value}` {why}, so it would never run.", name.position, "add a step: `at: turn`")
    elif "when" in fields and "move" in fields:
        message = f"The rule `{name.value}` has both `when` and `move`: it cannot be automatic and a player's move."
        error(message, fields.keys["when"].position, "to limit a move, use `require`")
    elif "move" not in fields:
        for key in ("choose", "require"):
            if key in fields:
                hint = "give the rule a `move`, or use `when` for an automatic rule"
                error(f"`{key}` belongs to a move, and `{name.value}` is not one.", fields.keys[key].position, hint)


def _read_choice(name: Text, node: Node, problems: Problems) -> Choice:
    if name.value == "gets":
        raise GameError("`gets` has a meaning in examples, so no choice can have it.", name.position, "rename it")
    if not isinstance(node, Mapping):
        return Choice(name, as_code(node), None)
    fields = Fields(node, "a choice", ("from", "else"), problems)
    return Choice(name, fields.need("from", as_code), fields.get("else", as_prose))


def read_requirement(node: Node, problems: Problems) -> Requirement:
    if isinstance(node, Scalar):
        return Requirement(as_code(node), None)
    fields = Fields(node, "a condition", ("that", "else"), problems)
    return Requirement(fields.need("that", as_code), fields.get("else", as_prose))


def _read_saying(node: Node, problems: Problems) -> Saying:
    if not isinstance(node, Mapping) or not {"text", "when"} & set(node.names):
        return Saying(as_prose(node))
    fields = Fields(node, "a caption", ("when", "text"), problems)
    return Saying(fields.need("text", as_prose), fields.get("when", as_code))


def read_bot(node: Node, problems: Problems) -> tuple[Habit, ...]:
    entries = (Fields(item, "a bot's entry", ("move", "when", "best"), problems) for item in as_items(node))
    return tuple(
        Habit(entry.need("move", as_word), entry.get("when", as_code), entry.get("best", as_code)) for entry in entries
    )
