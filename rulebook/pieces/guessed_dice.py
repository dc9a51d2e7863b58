"""Tidies the rows of dice in a guessed view, so that each die is drawn once and in a row worth a label."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.engine.program import Program
from rulebook.language.names import PLAYER
from rulebook.language.values import State, Value
from rulebook.pieces.faces import holds
from rulebook.pieces.variable_usage import Usage
from rulebook.source.view import Part

_NO_LABEL = re.compile(r"\w|\w*\d|\w+_[a-c]|(?:first|second|third)(?:_die)?|faces?|last_roll|result|values?")


def tidy_dice(parts: dict[str, Part], program: Program, usage: Usage, states: Sequence[State]) -> dict[str, Part]:
    """Each of `parts` is under the name of the variable that it draws."""

    def values_of(name: str) -> list[Value]:
        return [state[program.names.slots_of([name], [state[PLAYER]])[0]] for state in states]

    tidied = dict(parts)
    rows = {name: values_of(name) for name, part in parts.items() if part.kind == "dice"}
    lists = [name for name, values in rows.items() if all(isinstance(value, tuple) for value in values)]
    for name in (name for name in lists if not usage.is_rolled(name) and any(rows[name])):
        # Dice that are kept but stay in the roll are marked there.
        wholes = (whole for whole in lists if usage.is_rolled(whole) and all(map(holds, rows[whole], rows[name])))
        if (whole := next(wholes, None)) and not tidied[whole].highlight:
            tidied[whole] = replace(tidied[whole], highlight=tidied.pop(name).value)
    unlabelled = [name for name in rows if name in tidied and _NO_LABEL.fullmatch(name)]
    for name in (name for name in unlabelled if name not in program.names.seat_slots):
        tidied[name] = replace(tidied[name], label=Text(program.game.words["rolled"], parts[name].id.position))
    if len(singles := [name for name in unlabelled if name not in lists]) > 1:
        first, *others = singles
        faces = Text(f"[{', '.join(singles)}] if {first} else []", parts[first].id.position)
        tidied[first] = replace(tidied[first], value=faces)
        tidied = {name: part for name, part in tidied.items() if name not in others}
    return tidied
