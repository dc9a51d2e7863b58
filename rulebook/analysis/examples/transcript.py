"""Records a bot's game, and writes moves as an example that can be pasted into a game's YAML."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from rulebook.analysis.examples.stage import default_stage
from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Outcome, Seeded, values_of
from rulebook.engine.match import Match
from rulebook.engine.program import SETUP, TURN, Program
from rulebook.engine.rules import Choices, Rule
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS, UNREVEALED
from rulebook.language.values import BoardPosition, Map, Player, State, Value
from rulebook.source.decoding import source_file
from rulebook.source.examples import Example, Start, read_example
from rulebook.source.node_values import as_pairs
from rulebook.source.yaml_reader import read_yaml


@dataclass
class PlayedMove:
    """A move and the automatic rules after it. If `rule` is None, it is the automatic rules that start the game."""

    state: State  # before the move
    step: str
    turn: int
    rule: Rule | None = None
    choices: Choices = ()
    frames: list[Frame] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)  # kept apart, since a rule that crashes leaves no frame

    @property
    def gets(self) -> tuple[Value, ...]:
        return values_of(self.outcomes)


def recorded_moves(match: Match, bot: Bot, luck: Seeded) -> Iterator[PlayedMove]:
    """Lets the bot play, and yields each move. A move that fails is still yielded, and its error is raised next."""
    move = PlayedMove(list(match.state), match.step, 0)
    while True:
        match.watcher, luck.log = move.frames.append, move.outcomes
        try:
            if move.rule:
                match.play(move.rule, move.choices)
            match.settle()
        except GameError:
            yield move
            raise
        yield move
        if match.over:
            return
        move = PlayedMove(list(match.state), match.step, match.turns_begun, *match.move_chosen_by([bot], luck))


class Script(Record):
    """An example, with its values already written as YAML."""

    players: Sequence[str]
    at: str = TURN
    given: dict[str, str] = msgspec.field(default_factory=dict)
    gets: str = ""
    seed: int | None = None
    steps: Sequence[str] = ()
    expect: dict[str, str] = msgspec.field(default_factory=dict)
    shown: bool = True
    when: str = ""
    variant: str = ""

    @property
    def size(self) -> tuple[int, int]:
        return len(self.steps), len("".join(self.lines("")))

    def lines(self, name: str) -> list[str]:
        keys = {
            "show": "" if self.shown else "false",
            "variant": self.variant and as_word(self.variant),
            "when": self.when,
            "players": f"[{', '.join(self.players)}]",
            "at": "" if self.at == TURN else as_word(self.at),
            "gets": self.gets,
            "seed": self.seed,
        }
        body = [f"{key}: {value}" for key, value in keys.items() if value]
        if self.given:
            body += ["given:", *(f"  {line}" for pair in self.given.items() for line in ": ".join(pair).split("\n"))]
        claims = ", ".join(f"{_as_key(target)}: {value}" for target, value in self.expect.items())
        steps = [*self.steps, f"expect: {{{claims}}}"] if claims else self.steps
        if steps:
            body += ["steps:", *(f"  - {step}" for step in steps)]
        return ["examples:", f"  {as_word(name)}:", *(f"    {line}" for line in body)]

    def example(self, name: str) -> Example:
        """Parses its own YAML, so that what gets checked is exactly what gets written."""
        problems, file = Problems(), SourceFile(name, tuple(self.lines(name)))
        with problems.caught():
            if root := read_yaml(source_file(name, "\n".join(file.lines)), problems):
                ((key, node),) = as_pairs(as_pairs(root)[0][1])
                return read_example(key, node, problems)
        return Example(id=Text(name, Position(file)), start=Start(Position(file)), well_formed=False)


def script_of(program: Program, moves: Sequence[PlayedMove]) -> Script:
    first = moves[0]
    script = Script(
        [player.name for player in first.state[PLAYERS]],
        steps=[move_step(move.rule, move.choices, move.gets) for move in moves if move.rule],
        variant=program.game.variant,
    )
    if first.rule is None:
        at = SETUP if first.step == SETUP or SETUP not in program.steps else TURN
        return replace(script, at=at, gets=as_yaml(first.gets) if first.outcomes else "")
    usual = default_stage(program, script.players)
    return replace(script, at=first.step, given=changed_variables(program, usual.match.state, first.state))


def variable_slots(program: Program, state: State) -> dict[str, int]:
    """Each variable's index in the state, by the name that an example uses. The current player's come first."""
    slots: dict[str, int] = {}
    for player in sorted(state[PLAYERS], key=lambda player: player.seat != state[PLAYER].seat):
        slots |= {f"{player}.{name}": player.base + slot for name, slot in program.names.seat_slots.items()}
    return slots | {name: slot for name, slot in program.names.slots.items() if name != UNREVEALED}


def changed_variables(program: Program, before: State, after: State) -> dict[str, str]:
    slots = variable_slots(program, before)
    changed = (name for name, slot in slots.items() if as_yaml(after[slot]) != as_yaml(before[slot]))
    return {name: as_given(program, name, after[slots[name]], after[PLAYERS]) for name in changed}


def as_given(program: Program, name: str, value: Value, players: Sequence[Player]) -> str:
    """A board is written as a designer would type it."""
    if not (isinstance(value, BoardPosition) and name.rpartition(".")[2] in program.names.boards):
        return as_yaml(value)
    from rulebook.language.boards.typed_positions import as_typed

    if (rows := as_typed(value, players)) is None:
        return as_yaml(Map((space, _unlike_a_sign(content)) for space, content in value.items() if content))
    return ("|2" if rows.startswith(" ") else "|") + "".join(f"\n  {row}" for row in rows.split("\n"))


def _unlike_a_sign(content: Value) -> Value:
    """In a typed position, one character or a few capitals would stand for pieces."""
    if isinstance(content, tuple):
        return tuple(map(_unlike_a_sign, content))
    is_like = isinstance(content, str) and (len(content) == 1 or content[1:] == content[1:].upper())
    return f"{{{{ {content!r} }}}}" if is_like else content


def as_yaml(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, Map):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in value.items()) + "}"
    return value.name if isinstance(value, Player) else json.dumps(value, ensure_ascii=False)


def as_word(word: str) -> str:
    return (
        word
        if re.fullmatch(r"[^\W\d][\w-]*", word) and word.lower() not in ("null", "true", "false")
        else as_yaml(word)
    )


def _as_key(expression: str) -> str:
    return expression if re.fullmatch(r"[\w.()]+", expression) else as_yaml(expression)


def as_choice(value: Value) -> str:
    """A space such as d3 needs no quotes."""
    return value if isinstance(value, str) and re.fullmatch("[a-z][0-9]+", value) else as_yaml(value)


def move_step(rule: Rule, choices: Choices, outcomes: tuple[Value, ...]) -> str:
    name = as_word(str(rule.move))
    if not choices:
        return f"{name}: {as_yaml(outcomes)}" if outcomes else name
    if len(choices) == 1 and not outcomes and not isinstance(choices[0], Map):
        return f"{name}: {as_choice(choices[0])}"
    parts = [*zip(rule.choice_names, choices, strict=True), *([("gets", outcomes)] if outcomes else [])]
    return f"{name}: {{{', '.join(f'{key}: {as_choice(value)}' for key, value in parts)}}}"
