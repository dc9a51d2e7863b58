"""Rules and bots, as they are written."""

import re
from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.examples import STEP_KEYS
from rulebook.source.fields import Fields, mapping_of, mapping_with
from rulebook.source.keys import Key, KeyContext, keys_of
from rulebook.source.node_values import as_code, as_items, as_prose
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.source.value_kinds import (
    EXPRESSION,
    FLAG,
    PROSE,
    STATEMENTS,
    WORD,
    list_of,
    named_in_order,
    one_of,
    printed,
    read_with,
)

_KEYS_THAT_NEED_NO_STEP = ("title", "text", "picture", "at")


class Choice(Record):
    name: Text
    options: Annotated[Text, Key(EXPRESSION, "The list of options.", name="from", required=True)]
    count: Annotated[
        Text | None, Key(EXPRESSION, "Chooses so many of them, as a list. A list allows several sizes.")
    ] = None
    otherwise: Annotated[Text | None, Key(PROSE, "The reason given for anything else.", name="else")] = None


_CHOICE_MAPPING = mapping_with(keys_of(Choice), lambda fields: fields.build(Choice, name=fields.name), "a choice")


def _read_choice(node: Node, context: KeyContext) -> Choice:
    name = context.name
    if name.value == "gets":
        raise GameError("`gets` has a meaning in examples, so no choice can have it.", name.position, "rename it")
    return _CHOICE_MAPPING.read(node, context) if isinstance(node, Mapping) else Choice(name, as_code(node))


class Requirement(Record):
    that: Annotated[Text, Key(EXPRESSION, "What must hold.", required=True)]
    otherwise: Annotated[Text | None, Key(PROSE, "The reason given when it does not.", name="else")] = None


_REQUIREMENT_MAPPING = mapping_of(Requirement, "a condition")


def _read_requirement(node: Node, context: KeyContext) -> Requirement:
    return Requirement(as_code(node)) if isinstance(node, Scalar) else _REQUIREMENT_MAPPING.read(node, context)


class Saying(Record, kw_only=True):
    when: Annotated[Text | None, Key(printed(EXPRESSION), "When this caption applies.")] = None
    text: Annotated[Text, Key(PROSE, "The caption.", required=True)]


_SAYING_MAPPING = mapping_of(Saying, "a caption")


def _read_saying(node: Node, context: KeyContext) -> Saying:
    # A mapping with none of these keys is likely to be text with a colon in it, which `as_prose` explains.
    if isinstance(node, Mapping) and any(key.name in node.names for key in keys_of(Saying)):
        return _SAYING_MAPPING.read(node, context)
    return Saying(text=as_prose(node))


REQUIREMENTS = list_of(read_with(_read_requirement, _REQUIREMENT_MAPPING, EXPRESSION))
_CHOICES = named_in_order(read_with(_read_choice, _CHOICE_MAPPING, EXPRESSION))
_SAYINGS = printed(list_of(read_with(_read_saying, _SAYING_MAPPING, PROSE)))
_PANEL = printed(one_of("new", "join", "merge", "none"))


class RuleDefinition(Record):
    id: Text
    title: Annotated[Text | None, Key(PROSE, "Its name in lists and headings.")] = None
    text: Annotated[Text | None, Key(PROSE, "The rule as the book prints it, in Markdown.")] = None
    pictures: Annotated[
        tuple[Text, ...],
        Key(
            printed(list_of(WORD)),
            "A small picture beside its text: an example's name, and the number of a panel if not its last.",
            name="picture",
        ),
    ] = ()
    at: Annotated[
        tuple[Text, ...],
        Key(list_of(WORD), "The step or steps where it applies. Without any, it is printed but never run."),
    ] = ()
    when: Annotated[Text | None, Key(EXPRESSION, "Makes it automatic, firing when this holds.")] = None
    move: Annotated[Text | None, Key(WORD, "Makes it a player's move with this name.")] = None
    everyone: Annotated[bool, Key(FLAG, "All the players make this move at once, unseen by one another.")] = False
    choose: Annotated[tuple[Choice, ...], Key(_CHOICES, "Each choice of the move, with its options.")] = ()
    require: Annotated[tuple[Requirement, ...], Key(REQUIREMENTS, "What must hold for the move to be legal.")] = ()
    do: Annotated[Text | None, Key(STATEMENTS, "Statements that change the state.")] = None
    next: Annotated[
        Text | None, Key(WORD, "A step, or new turn, end turn or end game. Left out, play stays at this step.")
    ] = None
    say: Annotated[
        tuple[Saying, ...], Key(_SAYINGS, "Its caption in an example. Of several, the first that applies is used.")
    ] = ()
    highlight: Annotated[Text | None, Key(printed(EXPRESSION), "What its picture marks, read before it fires.")] = None
    panel: Annotated[str | None, Key(_PANEL, "Whether it starts a panel, joins the last one, or is not shown.")] = None
    shows: Annotated[
        tuple[Text, ...], Key(printed(list_of(WORD)), "The parts of the view to draw, in place of the usual ones.")
    ] = ()


def _build_rule(fields: Fields) -> RuleDefinition:
    _check_keys_agree(fields)
    rule = fields.build(RuleDefinition, id=fields.name)
    if rule.move and rule.move.value in STEP_KEYS:
        message = f"`{rule.move.value}` has a meaning in examples, so no move can have it."
        fields.problems.error(message, rule.move.position, "rename it")
    if rule.everyone and rule.do and (passing := re.search(r"(?m)^[^#]*?\b(pass) +\w+ +(left|right)\b", rule.do.value)):
        message = "`pass` is for all the players at once, but this `do` runs once for each of them."
        fields.problems.error(message, rule.do.at(passing.start(1)), "put it in an automatic rule at the next step")
    return rule


def _check_keys_agree(fields: Fields) -> None:
    name, error = fields.name, fields.problems.error
    if "at" not in fields or not as_items(fields.nodes["at"]):
        played = [key for key in fields.declared if key in fields and key not in _KEYS_THAT_NEED_NO_STEP]
        if played or "text" not in fields:
            why = f"has `{played[0]}` but no `at`" if played else "has neither `at` nor `text`"
            error(f"The rule `{name.value}` {why}, so it would never run.", name.position, "add a step: `at: turn`")
    elif "when" in fields and "move" in fields:
        message = f"The rule `{name.value}` has both `when` and `move`: it cannot be automatic and a player's move."
        error(message, fields.keys["when"].position, "to limit a move, use `require`")
    elif "move" not in fields:
        for key in ("choose", "require", "everyone"):
            if key in fields:
                hint = "give the rule a `move`, or use `when` for an automatic rule"
                error(f"`{key}` belongs to a move, and `{name.value}` is not one.", fields.keys[key].position, hint)


RULE = mapping_with(keys_of(RuleDefinition), _build_rule, "the rule `{name}`")


class BotEntry(Record):
    """A move that a bot plays when it can. A bot is a list of these, with its favourite first."""

    move: Annotated[Text, Key(WORD, "The move to play.", required=True)]
    when: Annotated[Text | None, Key(EXPRESSION, "Only if this holds.")] = None
    best: Annotated[Text | None, Key(EXPRESSION, "Ranks the move's options. The highest is taken.")] = None
    ties: Annotated[str, Key(one_of("first", "random"), "Which of the options that rank alike is taken.")] = "first"


_BOT_ENTRY = mapping_of(BotEntry, "a bot's entry")


def _read_bot(node: Node, context: KeyContext) -> tuple[BotEntry, ...]:
    """A faulty entry loses the whole bot, which would play differently without it."""
    return tuple(_BOT_ENTRY.read(item, context) for item in as_items(node))


BOT = read_with(_read_bot, list_of(_BOT_ENTRY))
