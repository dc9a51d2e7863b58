"""Worked examples and odds questions, as they are written."""

from typing import Annotated

from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.fields import Fields, mapping_of, mapping_schema, mapping_with
from rulebook.source.keys import Inline, Key, KeyContext, ValueKind, keys_of
from rulebook.source.node_values import as_items, as_pairs, as_prose, as_word
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence, is_empty
from rulebook.source.value_kinds import (
    ANY_VALUE,
    EXPRESSION,
    FLAG,
    LOOP,
    NAMED_VALUES,
    NUMBER,
    PROSE,
    WORD,
    list_of,
    named,
    one_of,
    printed,
    read_with,
)

_COMPANIONS = ("gets", "show", "note")  # may share a step with a move
_REVEAL = Key(printed(list_of(WORD)), "Secret variables to draw face up, whoever holds them.")
_CROP = Key(printed(list_of(WORD)), "The part of a board to draw, as in `b3 to e6`.")


class Start(Record):
    """Where an example or a question begins."""

    position: Position
    players: Annotated[tuple[Text, ...], Key(list_of(WORD), "The players' names, in seat order.")] = ()
    given: Annotated[
        tuple[tuple[Text, Node], ...], Key(NAMED_VALUES, "Variables to set first, such as Theo.score.")
    ] = ()
    at: Annotated[Text | None, Key(WORD, "The step to start at. With setup, play starts from nothing.")] = None
    seed: Annotated[int | None, Key(NUMBER, "Lets chance that is not scripted happen by itself.")] = None
    gets: Annotated[Node | None, Key(ANY_VALUE, "The outcomes of any chance before the first step.")] = None


def _build_start(fields: Fields) -> Start:
    return fields.build(Start, position=fields.keys.get("players", fields.name).position)


class Play(Record):
    move: Text
    argument: Node | None
    gets: Node | None = None


class Refused(Record):
    play: Play


class Expect(Record):
    claims: tuple[tuple[Text, Node], ...]


class Legal(Record):
    claim: Sequence | Mapping


class Simulate(Record):
    bot: Annotated[Text | None, Key(WORD, "The bot that plays. By default, moves are random.")] = None
    until: Annotated[Text | None, Key(EXPRESSION, "An expression, or end turn or end game.")] = None
    gets: Annotated[Node | None, Key(ANY_VALUE, "The outcomes of the chance on the way.")] = None


class Show(Record):
    caption: Annotated[Text | None, Key(PROSE, "The words under the picture.")] = None
    title: Annotated[Text | None, Key(PROSE, "A heading for the caption.")] = None
    highlight: Annotated[Text | None, Key(printed(EXPRESSION), "What to mark.")] = None
    player: Annotated[Text | None, Key(printed(EXPRESSION), "Whose position to draw.")] = None
    shows: Annotated[tuple[Text, ...], Key(printed(list_of(WORD)), "The parts of the view to draw.")] = ()
    reveal: Annotated[tuple[Text, ...], _REVEAL] = ()
    wrong: Annotated[bool, Key(printed(FLAG), "Uses the warning colour.")] = False
    legal: Annotated[bool, Key(printed(FLAG), "Marks the spaces of a board that the player may move to.")] = False
    crop: Annotated[tuple[Text, ...], _CROP] = ()


class Note(Record):
    text: Text


Action = Play | Refused | Expect | Legal | Simulate | Show | Note


class Step(Record):
    number: int
    position: Position
    action: Action
    hidden: bool = False


def _named_parts(node: Node) -> list[tuple[Text, Node]]:
    if isinstance(node, Mapping) and node.pairs:
        return [(key, value) for key, value in as_pairs(node) if not key.value.startswith("x-") or len(node.pairs) == 1]
    if isinstance(node, Scalar) and not is_empty(node):
        return [(as_word(node), Scalar(None, Text("", node.position)))]
    raise GameError("A step names a move or a claim.", node.position, "write one, as in `- roll: [1, 2]` or `- stop`")


def _read_play(node: Node, context: KeyContext) -> Play:
    return Play(context.name, None if is_empty(node) else node)


def _read_expect(node: Node, context: KeyContext) -> Expect:
    if not (claims := as_pairs(node)):
        raise GameError("This `expect` claims nothing.", context.name.position, "write `expect: {Maya.score: 20}`")
    return Expect(claims)


def _read_refused(node: Node, context: KeyContext) -> Refused:
    parts = _named_parts(node)
    if len(parts) > 1:
        raise GameError("`refused` takes one move.", parts[1][0].position, "give each its own step")
    move, argument = parts[0]
    return Refused(_read_play(argument, context.under(move)))


def _read_legal(node: Node, context: KeyContext) -> Legal:
    if isinstance(node, Scalar) or (isinstance(node, Mapping) and not node.pairs):
        raise GameError("`legal` needs a move and its options.", context.name.position, "write `legal: {move: [1, 2]}`")
    return Legal(node)


_SHOW_MAPPING = mapping_of(Show)


def _read_show(node: Node, context: KeyContext) -> Show:
    if isinstance(node, Mapping):
        return _SHOW_MAPPING.read(node, context)
    return Show(None if is_empty(node) else as_prose(node))


def _read_note(node: Node, _: KeyContext) -> Note:
    return Note(as_prose(node))


_SHOW = printed(read_with(_read_show, _SHOW_MAPPING, PROSE))
_MOVE_KEY = Key(read_with(_read_play, ANY_VALUE), "A move, with its choice or the dice that it rolls.")
# Any other key of a step is a move, so no move can have one of these names.
STEP_KEYS = {
    key.name: key
    for key in (
        Key(read_with(_read_expect, named(ANY_VALUE)), "Claims that each expression has this value.", name="expect"),
        Key(read_with(_read_refused, ANY_VALUE), "Claims that the rules forbid this move.", name="refused"),
        Key(read_with(_read_legal, ANY_VALUE), "Claims all the legal moves, or all the options of one.", name="legal"),
        Key(mapping_of(Simulate), "Lets a bot play on.", name="simulate"),
        Key(ANY_VALUE, "The outcomes of the chance in this move and the automatic rules after it.", name="gets"),
        Key(_SHOW, "Draws the position with this caption. With false, hides the move beside it.", name="show"),
        Key(read_with(_read_note, PROSE), "More words for the last panel's caption.", name="note"),
    )
}


def _read_actions(node: Node, context: KeyContext) -> tuple[list[Action], bool]:
    """A written step's move or claim, then the `show` and `note` beside it; and whether `show: false` hides it."""

    def read(key: Text, value: Node) -> Action:
        action: Action = STEP_KEYS.get(key.value, _MOVE_KEY).kind.read(value, context.under(key))
        return action

    pairs = _named_parts(node)
    main = [(key, value) for key, value in pairs if key.value not in _COMPANIONS]
    companions = {key.value: (key, value) for key, value in pairs if key.value in _COMPANIONS}
    if len(main) > 1:
        message = f"This step does two things: `{main[0][0].value}` and `{main[1][0].value}`."
        raise GameError(message, main[1][0].position, "give each a line that starts with `- `")
    actions = [read(key, value) for key, value in main]
    if "gets" in companions:
        if not (actions and isinstance(play := actions[0], Play)):
            hint = (
                "put it with the move, as in `roll: {gets: [1, 2]}`; for chance before the first step, beside `steps`"
            )
            raise GameError("`gets` needs a move to belong to.", node.position, hint)
        actions = [replace(play, gets=companions["gets"][1])]
    hidden = False
    match companions.get("show"):
        case (_, Scalar(value=False)):
            hidden = True
        case (_, Scalar(value=True)):
            if not main:  # a move is drawn anyway
                actions.append(Show())
        case (key, value):
            actions.append(read(key, value))
    if "note" in companions:
        actions.append(read(*companions["note"]))
    return actions, hidden


def _read_steps(node: Node, context: KeyContext) -> tuple[Step, ...]:
    steps = []
    for number, item in enumerate(as_items(node), 1):
        with context.problems.caught():
            actions, hidden = _read_actions(item, context)
            steps += [Step(number, item.position, action, hidden) for action in actions]
    return tuple(steps)


_STEP_MAPPING = ValueKind(_read_actions, lambda: mapping_schema(STEP_KEYS.values(), any_other=_MOVE_KEY))
_STEPS = read_with(_read_steps, list_of(read_with(_read_actions, _STEP_MAPPING, WORD)))


class Example(Record, kw_only=True):
    id: Text
    title: Annotated[Text | None, Key(PROSE, "Its heading.")] = None
    situation: Annotated[Text | None, Key(PROSE, "The line that opens it, read before its first step.")] = None
    variant: Annotated[Text | None, Key(WORD, "The variant that it is played in.")] = None
    start: Annotated[Start, Inline(Start)]
    steps: Annotated[tuple[Step, ...], Key(_STEPS, "The moves, and the claims about them.")] = ()
    shown: Annotated[bool, Key(FLAG, "With false, it is checked and never printed.", name="show")] = True
    viewer: Annotated[Text | None, Key(printed(WORD), "The player through whose eyes its pictures are drawn.")] = None
    reveal: Annotated[tuple[Text, ...], _REVEAL] = ()
    crop: Annotated[tuple[Text, ...], _CROP] = ()
    numbered: Annotated[bool, Key(printed(FLAG), "Moves that follow one another share a diagram, by number.")] = False
    meant: Annotated[bool, Key(FLAG, "With true, audit accepts that it passes up a certain win or goal.")] = False
    when: Annotated[
        Text | None, Key(EXPRESSION, "For one that is never printed, the settings under which it is checked.")
    ] = None
    well_formed: bool = True

    @property
    def variant_name(self) -> str:
        """Empty for the standard game."""
        return self.variant.value if self.variant else ""


def _build_example(fields: Fields) -> Example:
    example = fields.build(Example, id=fields.name, start=_build_start(fields))
    if example.when and example.shown:
        message = "`when` can leave an example out, so it is only for one that is never printed."
        fields.problems.error(message, fields.keys["when"].position, "add `show: false`, or delete this line")
    return example


_EXAMPLE_MAPPING = mapping_with(keys_of(Example), _build_example, "the example `{name}`")


def read_example(name: Text, node: Node, problems: Problems) -> Example:
    """A faulty example is kept, so that it can be listed as failing."""
    errors = problems.errors_met
    with problems.caught():
        example = _EXAMPLE_MAPPING.read(node, KeyContext(name, problems))
        return replace(example, well_formed=problems.errors_met == errors)
    return Example(id=name, start=Start(name.position), well_formed=False)


EXAMPLE = read_with(lambda node, context: read_example(context.name, node, context.problems), _EXAMPLE_MAPPING)
_UNCHECKED_PROSE = read_with(ANY_VALUE.read, PROSE)


class Question(Record, kw_only=True):
    id: Text
    title: Annotated[Node | None, Key(_UNCHECKED_PROSE, "Its heading.")] = None  # never printed
    start: Annotated[Start, Inline(Start)]
    chance: Annotated[Text | None, Key(EXPRESSION, "Asks how likely it is that this comes true.", vital=True)] = None
    mean: Annotated[
        Text | None, Key(EXPRESSION, "Asks for its average at the end; or turns, or moves.", vital=True)
    ] = None
    until: Annotated[Text | None, Key(EXPRESSION, "The end, as an expression, end turn or end game.")] = None
    play: Annotated[Text | None, Key(WORD, "The first player's bot, or best.")] = None
    others: Annotated[Text | None, Key(WORD, "The bot for everyone else; or best, and all play to win.")] = None
    goal: Annotated[str, Key(one_of("highest", "lowest"), "Which way best play pushes the answer.")] = "highest"
    first: Annotated[Text | None, Key(WORD, "The move that play must begin with.")] = None
    loop: Annotated[
        tuple[Text, Text] | None, Key(LOOP, "Asks once for each item of a list.", name="for", vital=True)
    ] = None


def _build_question(fields: Fields) -> Question:
    name = fields.name
    if ("chance" in fields) == ("mean" in fields):
        raise GameError(f"The question `{name.value}` must ask one thing.", name.position, "give `chance` or `mean`")
    return fields.build(Question, id=name, start=_build_start(fields))


QUESTION = mapping_with(keys_of(Question), _build_question, "the question `{name}`")
