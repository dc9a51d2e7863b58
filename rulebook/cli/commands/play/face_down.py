"""Finds what a `view` draws face down. In a game with no `secret`, that is all that says what is hidden."""

import re
from copy import copy

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.engine.program import Program
from rulebook.engine.secrets import NOBODY, OWNER, Secrets
from rulebook.source.view import Part

_ONE_VARIABLE = re.compile(r"(?:\[|sorted\(|thousands\()?(?:\w+(?:\(\w+\))?\.)?(\w+)[\])]?")


def is_face_down(part: Part) -> bool:
    """Always, and not only in some positions."""
    return "face_down" in part.expressions and part.expressions["face_down"].value.strip().lower() == "true"


def variable_drawn_by(part: Part, program: Program) -> str | None:
    """None if the part is worked out, as `len(deck)` is, and is not a variable as it stands."""
    found, state = _ONE_VARIABLE.fullmatch(part.value.value.strip()), program.game.state
    return found[1] if found and found[1] in (*state.game, *state.turn, *state.player) else None


def with_face_down_cards_secret(program: Program) -> Program:
    """The game as it is shown to players. The bots go on playing the original."""
    game = program.game
    drawn = [(variable_drawn_by(part, program), is_face_down(part)) for part in game.view.values()]
    up = {name for name, is_down in drawn if not is_down}
    down = [name for name, is_down in drawn if name and is_down]
    audiences = {name: OWNER if name in up else NOBODY for name in down if name in game.state.player or name not in up}
    if game.secret or not audiences:
        return program
    position, shown = game.title.position, copy(program)
    secret = tuple((Text(name, position), Text(audience, position)) for name, audience in audiences.items())
    shown.secrets = Secrets(replace(game, secret=secret), program.compiler)
    return shown
