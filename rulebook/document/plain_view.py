"""A view for a game that has none, guessed from the values that its examples show."""

import re
from collections.abc import Iterator

from rulebook.analysis.verify import Findings
from rulebook.document.words import titled
from rulebook.engine.program import Program
from rulebook.language.names import PLAYER, WINNERS
from rulebook.language.values import State, Value
from rulebook.source.pieces import Part
from rulebook.source.positions import Text

_MOST_PIECES, _MOST_ROWS, _MOST_COLUMNS, _LONGEST_WORD = 13, 6, 8, 12
_MOST_OF_KIND = {"dice": 3, "cards": 2, "grid": 1, "counter": 4}


def guess_parts(findings: Findings) -> dict[str, Part]:
    program = findings.program
    names = program.names
    states = list(_states(findings))
    rolls_dice = any("roll()" in code.reads for rule in program.rules.values() for code in rule.logic)
    # The player's own variables come first, as only a few of each kind are drawn.
    seen = {name: {state[state[PLAYER].base + slot] for state in states} for name, slot in names.seat_slots.items()}
    seen |= {name: {state[slot] for state in states} for name, slot in names.slots.items() if slot > WINNERS}
    changing = _changed_in_play(findings)
    parts: dict[str, Part] = {}
    position = program.game.title.position
    for name, values in seen.items():
        kind = _kind(program, name, values, rolls_dice) if name in changing else None
        if kind and sum(part.kind == kind for part in parts.values()) < _MOST_OF_KIND[kind]:
            word = Text(name, position)
            covered = next((Text(other, position) for other in seen if _are_cells(program, other, seen[other])), None)
            label = Text(titled(name), position)
            parts[name] = Part(word, kind, word, label, highlight=covered if kind == "grid" else None)
    return dict(sorted(parts.items(), key=lambda item: list(_MOST_OF_KIND).index(item[1].kind)))


def _changed_in_play(findings: Findings) -> set[str]:
    """Leaves out what only the setup touches, such as a roll for first player."""
    names = findings.program.names
    changed = set()
    for replay in findings.replays.values():
        changed |= {target.value.rpartition(".")[2] for target, _ in replay.example.start.given}
        for frame in replay.frames:
            slots = names.slots | {name: frame.player.base + slot for name, slot in names.seat_slots.items()}
            changed |= {name for name, slot in slots.items() if frame.before[slot] != frame.middle[slot]}
    return changed


def _states(findings: Findings) -> Iterator[State]:
    for replay in findings.replays.values():
        if replay.ok:
            yield replay.start
            yield from (moment.state for moment in replay.moments)
            yield from (state for frame in replay.frames for state in (frame.before, frame.middle))


def _kind(program: Program, name: str, values: set[Value], rolls_dice: bool) -> str | None:
    if all(_is_face(value) for value in values):
        return "counter"
    if not all(isinstance(value, tuple) for value in values):
        return None
    items = [item for value in values for item in value]
    if _is_used_as_grid(program, name):
        fits = all(len(value) <= _MOST_ROWS for value in values) and all(
            isinstance(row, tuple)
            and len(row) <= _MOST_COLUMNS
            and all(_is_face(card) and len(str(card)) <= 6 for card in row)
            for row in items
        )
        return "grid" if fits else None
    if max(map(len, values)) > _MOST_PIECES or not all(_is_face(item) or is_suited(item) for item in items):
        return None
    for_the_turn = name in program.game.turn_state
    return "dice" if rolls_dice and for_the_turn and all(type(item) is int for item in items) else "cards"


def _is_face(value: Value) -> bool:
    return isinstance(value, (int, str)) and len(str(value)) <= _LONGEST_WORD


def is_suited(value: Value) -> bool:
    """A card such as [7, "♠"]."""
    return isinstance(value, tuple) and len(value) == 2 and all(map(_is_face, value)) and str in map(type, value)


def _are_cells(program: Program, name: str, values: set[Value]) -> bool:
    if _is_used_as_grid(program, name) or not all(isinstance(value, tuple) for value in values):
        return False
    items = [item for value in values for item in value]
    return bool(items) and all(isinstance(item, tuple) and list(map(type, item)) == [int, int] for item in items)


def _is_used_as_grid(program: Program, name: str) -> bool:
    codes = [*program.compiler.terms.values(), *(code for rule in program.rules.values() for code in rule.logic)]
    use = re.compile(rf"\b(?:cells|lines|card_at|without_line)\(\s*(?:\w+\.)?{name}\b")
    return any(use.search(code.text.value) for code in codes)
