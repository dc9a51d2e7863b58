"""Hints for the slips that are likely in rules about a board."""

import re
from collections.abc import Mapping

from rulebook.source.boards.model import BoardModel


def hint_for_unknown(name: str, boards: Mapping[str, BoardModel]) -> str:
    """Empty if the name seems to have nothing to do with a board."""
    for board_name, board in boards.items():
        if name in board.spaces_of_regions:
            return f"it is a region: write `{board_name}.{name}`"
        if name == "empty":
            return f"an empty space holds 0, and `empty({board_name})` lists them"
        if board.spaces[0].column and re.fullmatch("[a-z][0-9]+", name):
            return f"the spaces of `{board_name}` run from {board.spaces[0].name} to {board.spaces[-1].name}"
        if board.directions and re.fullmatch("(north|south|east|west)\\w*", name):
            return f"its directions are {', '.join(way.replace(' ', '_') for way in board.steps)}"
    return ""
