"""How many can play, and how they sit."""

from typing import Annotated

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import Fields, mapping_with
from rulebook.source.keys import Key, KeyContext, keys_of
from rulebook.source.nodes import Mapping, Node
from rulebook.source.value_kinds import (
    COUNT,
    EXPRESSION,
    read_with,
)

MOST_PLAYERS = 100


class PlayerCount(Record, kw_only=True):
    least: Annotated[int, Key(COUNT, "The fewest players.", name="min", required=True)]
    most: Annotated[int | None, Key(COUNT, "The most players. Leave it out for no limit.", name="max")] = None
    out: Annotated[Text | None, Key(EXPRESSION, "Holds for a player who is out. Turns pass them by.")] = None
    teams: Annotated[int | None, Key(COUNT, "How many teams there are. Their players sit alternately.")] = None
    is_stated: bool = True
    position: Position


def _build_players(fields: Fields) -> PlayerCount:
    players = fields.build(PlayerCount, position=fields.position)
    if players.most is not None and players.most < players.least:
        raise GameError(f"`max` is {players.most}, less than `min`.", fields.nodes["max"].position, "swap them")
    if (players.most or players.least) > MOST_PLAYERS:
        raise GameError(f"A game has at most {MOST_PLAYERS} players.", fields.position, "for no limit, leave `max` out")
    return players


_PLAYERS_MAPPING = mapping_with(keys_of(PlayerCount), _build_players)


def _read_players(node: Node, context: KeyContext) -> PlayerCount:
    if not isinstance(node, Mapping):
        raise GameError("`players` gives the fewest and the most.", node.position, "write `players: {min: 2, max: 6}`")
    return _PLAYERS_MAPPING.read(node, context)


PLAYER_COUNT = read_with(_read_players, _PLAYERS_MAPPING)
