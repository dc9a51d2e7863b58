"""Diagrams that belong to no example: a board among the components, and one on the cover."""

from msgspec.structs import replace

from rulebook.document.context import Context
from rulebook.language.boards.typed_positions import opening_position
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import BoardPosition, State
from rulebook.pieces.boards.diagram import Diagram
from rulebook.pieces.boards.marking import DiagramMarker


def opening_diagram(context: Context, name: str) -> Diagram:
    """As the setup leaves it, unless that is secret."""
    is_secret = name in context.program.secrets.audiences
    model, state = context.program.names.boards[name], context.state
    return _diagram(context, opening_position(model, state[PLAYERS]) if is_secret else _position(context, name, state))


def cover_diagram(context: Context) -> Diagram:
    """The first board, in the fullest position that an example shows."""
    name = next(iter(context.program.names.boards))
    states = (moment.state for replay in context.findings.shown.values() if replay.ok for moment in replay.moments)
    positions = (_position(context, name, state) for state in (context.state, *states))
    fullest = max(positions, key=lambda position: sum(map(bool, position.values())))
    return replace(_diagram(context, fullest), is_close_up=True)


def _position(context: Context, name: str, state: State) -> BoardPosition:
    position: BoardPosition = state[context.program.names.slots_of([name], [state[PLAYER]])[0]]
    return position


def _diagram(context: Context, position: BoardPosition) -> Diagram:
    look = context.appearances.board(position.model)
    return Diagram(look, DiagramMarker(look, position).contents())
