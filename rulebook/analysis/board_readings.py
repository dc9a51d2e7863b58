"""What the lock holds of each board: the keys that decide play."""

from collections.abc import Iterable

from rulebook.analysis.examples.transcript import as_yaml
from rulebook.core.problems import Problems
from rulebook.language.boards.typed_positions import as_typed, opening_position, signs_of
from rulebook.language.names import Names
from rulebook.language.values import Map, Player
from rulebook.source.boards.board_keys import BoardKeys
from rulebook.source.boards.model import BoardModel
from rulebook.source.game import Game
from rulebook.source.lock import RuleReading
from rulebook.source.players import MOST_PLAYERS

_FLAGS = ("diagonals", "loop", "first_row", "each")


def board_readings(game: Game) -> dict[str, RuleReading]:
    """At their usual sizes, so that `--set` undoes no approval."""
    boards = Names(game, {}, Problems()).boards.values() if any(each.board for each in game.components.values()) else ()
    return {f"the board {board.id.value}": RuleReading({}, board_logic(board), board.id.position) for board in boards}


def board_logic(board: BoardModel) -> dict[str, str]:
    keys, usual = board.keys, BoardKeys()
    players = [Player(f"player {seat + 1}", seat, 0) for seat in range(MOST_PLAYERS)]
    opening, declared = opening_position(board, players), {name.value for name, _ in keys.regions}
    filled = Map((space, content) for space, content in opening.items() if content)
    rows = [_listed(row) for row in board.typed_rows] if keys.without else []
    shapes = {"track": _listed(board.named), "lines": "\n".join(map(_listed, board.runs))}
    parts = {
        board.form: shapes.get(board.form) or f"{len(board.spaces)} spaces, {_ends(board)}",
        "spaces": "\n".join(rows),
        "holds": board.holds,
        **{flag: str(value).lower() for flag in _FLAGS if (value := getattr(keys, flag)) != getattr(usual, flag)},
        "links": "\n".join(f"{start} to {end}" for start, end in board.links),
        **{
            f"region {region.name}": "\n".join(map(_listed, region.by_seat or [region.spaces]))
            for region in board.regions
            if region.name in declared
        },
        **{f"piece {sign}": as_yaml(piece) for sign, piece in signs_of(board, players).items() if keys.pieces},
        "start": (as_typed(opening, players) or as_yaml(filled)) if filled else "",
    }
    return {label: text for label, text in parts.items() if text}


def _ends(board: BoardModel) -> str:
    return f"from {board.spaces[0].name} to {board.spaces[-1].name}"


def _listed(spaces: Iterable[object]) -> str:
    return ", ".join(map(str, spaces))
