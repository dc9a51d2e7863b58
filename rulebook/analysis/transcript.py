"""Writes played moves back as an example that can be pasted into a game."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field

from rulebook.analysis.stage import Stage
from rulebook.engine.program import TURN, Program
from rulebook.engine.rules import Choices, Rule
from rulebook.language.names import PLAYERS, is_name
from rulebook.language.values import Map, Player, State, Value
from rulebook.source.examples import Start
from rulebook.source.positions import Text


@dataclass
class PlayedMove:
    state: State  # as the player found it
    step: str
    rule: Rule
    choices: Choices
    outcomes: list[Value] = field(default_factory=list)


def as_yaml(value: Value) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(as_yaml, value))}]"
    if isinstance(value, Map):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(item)}" for key, item in value.items()) + "}"
    return value.name if isinstance(value, Player) else json.dumps(value, ensure_ascii=False)


def example_lines(name: str, players: Sequence[str], body: Sequence[str]) -> list[str]:
    return ["examples:", f"  {name}:", *(f"    {line}" for line in (f"players: [{', '.join(players)}]", *body))]


def scripted_body(program: Program, moves: Sequence[PlayedMove]) -> list[str]:
    """`given` for the position before the first of the moves, and then the moves."""
    first = moves[0]
    lines = [f"at: {_word(first.step)}"] if first.step != TURN else []
    if given := _differences(program, first.state):
        lines += ["given:", *(f"  {name}: {value}" for name, value in given.items())]
    return [*lines, "steps:", *(f"  - {_step(move)}" for move in moves)]


def _differences(program: Program, state: State) -> dict[str, str]:
    position = program.game.title.position
    start = Start(position, tuple(Text(player.name, position) for player in state[PLAYERS]))
    usual = Stage(program, start, "the playtest").match.state
    slots = dict(program.names.slots)
    for player in state[PLAYERS]:
        slots |= {f"{player}.{name}": player.base + slot for name, slot in program.names.seat_slots.items()}
    return {name: as_yaml(state[slot]) for name, slot in slots.items() if as_yaml(state[slot]) != as_yaml(usual[slot])}


def _step(move: PlayedMove) -> str:
    name, outcomes = _word(str(move.rule.move)), tuple(move.outcomes)
    if not move.choices:
        return f"{name}: {as_yaml(outcomes)}" if outcomes else name
    if len(move.choices) == 1 and not outcomes and not isinstance(move.choices[0], Map):
        return f"{name}: {as_yaml(move.choices[0])}"
    parts = [*zip(move.rule.choice_names, move.choices, strict=True), *([("gets", outcomes)] if outcomes else [])]
    return f"{name}: {{{', '.join(f'{key}: {as_yaml(value)}' for key, value in parts)}}}"


def _word(word: str) -> str:
    return word if is_name(word.replace("-", "_")) else as_yaml(word)
