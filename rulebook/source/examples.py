"""Worked examples and odds questions, as they are written."""

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.fields import Fields, as_code, as_items, as_number, as_pairs, as_prose, as_word, one_of
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence, is_empty

_START_KEYS = ("players", "given", "at", "seed", "gets")
_COMPANIONS = ("gets", "show", "note")  # may share a step with a move


class Start(Record):
    """Where an example or a question begins."""

    position: Position
    players: tuple[Text, ...] = ()
    given: tuple[tuple[Text, Node], ...] = ()
    at: Text | None = None
    seed: int | None = None
    gets: Node | None = None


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
    bot: Text | None
    until: Text | None
    gets: Node | None


class Show(Record):
    caption: Text | None = None
    title: Text | None = None
    highlight: Text | None = None
    player: Text | None = None
    shows: tuple[Text, ...] = ()
    wrong: bool = False


class Note(Record):
    text: Text


Action = Play | Refused | Expect | Legal | Simulate | Show | Note


class Step(Record):
    number: int
    position: Position
    action: Action
    hidden: bool = False


class Example(Record):
    id: Text
    title: Text | None
    start: Start
    steps: tuple[Step, ...]
    well_formed: bool
    shown: bool = True  # if not, it is checked and never printed
    meant: bool = False  # its poor play is deliberate
    when: Text | None = None  # the settings that it is for


class Question(Record):
    id: Text
    start: Start
    chance: Text | None
    mean: Text | None
    until: Text | None
    play: Text | None
    others: Text | None
    goal: str
    first: Text | None  # the move that the first player must begin with
    loop: tuple[Text, Text] | None


def read_example(name: Text, node: Node, problems: Problems) -> Example:
    errors = problems.errors_met
    with problems.caught():
        keys = ("title", *_START_KEYS, "steps", "show", "meant", "when")
        fields = Fields(node, f"the example `{name.value}`", keys, problems)
        steps: list[Step] = []
        for number, item in enumerate(fields.get("steps", as_items) or (), 1):
            with problems.caught():
                steps += _read_step(number, item, problems)
        title, start = fields.get("title", as_prose), _read_start(name, fields)
        shown, meant = fields.flag("show", default=True), fields.flag("meant")
        if (when := fields.get("when", as_code)) and shown:
            message = "`when` can leave an example out, so it is only for one that is never printed."
            problems.error(message, fields.keys["when"].position, "add `show: false`, or delete this line")
        return Example(name, title, start, tuple(steps), problems.errors_met == errors, shown, meant, when)
    return Example(name, None, Start(name.position), (), well_formed=False)


def read_question(name: Text, node: Node, problems: Problems) -> Question:
    keys = ("title", *_START_KEYS, "chance", "mean", "until", "play", "others", "goal", "first", "for")
    fields = Fields(node, f"the question `{name.value}`", keys, problems)
    if ("chance" in fields) == ("mean" in fields):
        raise GameError(f"The question `{name.value}` must ask one thing.", name.position, "give `chance` or `mean`")
    fields.need("chance" if "chance" in fields else "mean", as_code)
    return Question(
        id=name,
        start=_read_start(name, fields),
        chance=fields.get("chance", as_code),
        mean=fields.get("mean", as_code),
        until=fields.get("until", as_code),
        play=fields.get("play", as_word),
        others=fields.get("others", as_word),
        goal=fields.get("goal", one_of("highest", "lowest")) or "highest",
        first=fields.get("first", as_word),
        loop=fields.loop(),
    )


def _read_start(name: Text, fields: Fields) -> Start:
    return Start(
        position=fields.keys.get("players", name).position,
        players=fields.each("players", as_word),
        given=fields.get("given", as_pairs) or (),
        at=fields.get("at", as_word),
        seed=fields.get("seed", as_number),
        gets=fields.nodes.get("gets"),
    )


def _read_step(number: int, node: Node, problems: Problems) -> list[Step]:
    """One written step, then the `note` and `show` that share its line."""
    pairs = _named_parts(node)
    main = [(key, value) for key, value in pairs if key.value not in _COMPANIONS]
    extras = {key.value: value for key, value in pairs if key.value in _COMPANIONS}
    if len(main) > 1:
        message = f"This step does two things: `{main[0][0].value}` and `{main[1][0].value}`."
        raise GameError(message, main[1][0].position, "give each a line that starts with `- `")
    actions = [_read_action(key, value, extras.get("gets"), problems) for key, value in main]
    if "gets" in extras and not (actions and isinstance(actions[0], Play)):
        hint = "put it with the move, as in `roll: {gets: [1, 2]}`; for chance before the first step, beside `steps`"
        raise GameError("`gets` needs a move to belong to.", node.position, hint)
    shown = extras.get("show")
    switch = shown.value if isinstance(shown, Scalar) and isinstance(shown.value, bool) else None
    if shown and (switch is None or (switch and not main)):
        actions.append(Show() if switch else _read_show(shown, problems))
    if "note" in extras:
        actions.append(Note(as_prose(extras["note"])))
    return [Step(number, node.position, action, hidden=switch is False) for action in actions]


def _named_parts(node: Node) -> list[tuple[Text, Node]]:
    if isinstance(node, Mapping) and node.pairs:
        return [(key, value) for key, value in as_pairs(node) if not key.value.startswith("x-") or len(node.pairs) == 1]
    if isinstance(node, Scalar) and not is_empty(node):
        return [(as_word(node), Scalar(None, Text("", node.position)))]
    raise GameError("A step names a move or a claim.", node.position, "write one, as in `- roll: [1, 2]` or `- stop`")


def _read_action(key: Text, node: Node, gets: Node | None, problems: Problems) -> Action:
    if key.value == "refused":
        parts = _named_parts(node)
        if len(parts) > 1:
            raise GameError("`refused` takes one move.", parts[1][0].position, "give each its own step")
        name, argument = parts[0]
        return Refused(Play(name, None if is_empty(argument) else argument))
    if key.value == "expect":
        if not (claims := as_pairs(node)):
            raise GameError("This `expect` claims nothing.", key.position, "write `expect: {Maya.score: 20}`")
        return Expect(claims)
    if key.value == "legal":
        if isinstance(node, Scalar) or (isinstance(node, Mapping) and not node.pairs):
            raise GameError("`legal` needs a move and its options.", key.position, "write `legal: {move: [1, 2]}`")
        return Legal(node)
    if key.value == "simulate":
        fields = Fields(node, "`simulate`", ("bot", "until", "gets"), problems)
        return Simulate(fields.get("bot", as_word), fields.get("until", as_code), fields.nodes.get("gets"))
    return Play(key, None if is_empty(node) else node, gets)


def _read_show(node: Node, problems: Problems) -> Show:
    if not isinstance(node, Mapping):
        return Show(None if is_empty(node) else as_prose(node))
    fields = Fields(node, "`show`", ("caption", "title", "highlight", "player", "shows", "wrong"), problems)
    return Show(
        caption=fields.get("caption", as_prose),
        title=fields.get("title", as_prose),
        highlight=fields.get("highlight", as_code),
        player=fields.get("player", as_code),
        shows=fields.each("shows", as_word),
        wrong=fields.flag("wrong"),
    )
