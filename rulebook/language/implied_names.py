"""The names that follow from a game's cards and players, without being declared. A game's own names win over them."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems, suggest
from rulebook.language.cards import CardColumn
from rulebook.language.limits import MOST_ITEMS
from rulebook.language.literals import literal
from rulebook.language.prose import pieces_of
from rulebook.language.values import Map, Value
from rulebook.source.boards.model import BoardModel
from rulebook.source.game import Game, Term
from rulebook.source.sheet_card import SETTING_IN_CELL

IS_OUT = "_is_out"
_QUOTED_KEY = re.compile(r"""["'](\w+)["']\s*(?::|\]\s*=)""")


def decks(game: Game) -> Iterator[tuple[str, tuple[Value, ...]]]:
    """Each component whose cards or tiles are written out, with every copy."""
    for name, component in game.components.items():
        count = component.count.value if component.count else "1"
        is_listed = component.kind in ("cards", "tiles") and re.fullmatch("[0-9]{1,4}", count)
        if is_listed and isinstance(component.faces, tuple) and len(component.faces) * int(count) <= MOST_ITEMS:
            with suppress(GameError):  # it is reported with the component
                yield name, tuple(face for face in map(literal, component.faces) for _ in range(int(count)))


def board_words(boards: Iterable[BoardModel]) -> Iterator[tuple[str, str]]:
    """Spaces and directions need no quotes."""
    for board in boards:
        yield from ((space.name, space.name) for space in board.spaces if isinstance(space.name, str))
        yield from ((direction.name.replace(" ", "_"), direction.name) for direction in board.directions)


def columns(game: Game, settings: Mapping[str, Value], problems: Problems) -> dict[str, CardColumn]:
    found: dict[str, CardColumn] = {}
    for card in (card for component in game.components.values() for card in component.sheet):
        for name, typed in card.values.items():
            value = _with_settings(typed, settings) if isinstance(typed, str) and "{{" in typed else typed
            if found.setdefault(name, CardColumn(name)).setdefault(card.name, value) != value:
                message = f"Another deck has a card called `{card.name}`, with a different `{name}`."
                problems.error(message, card.cells["name"].position, "give each its own name")
        for cell in card.cells.values():
            for word in (word for word in SETTING_IN_CELL.finditer(cell.value) if word[1] not in game.settings):
                hint = suggest(word[1], game.settings, "a cell can quote only what is under `settings`")
                problems.error(f"`{word[1]}` is not a setting.", cell.at(word.start(1)), hint)
    return found


def _with_settings(cell: str, settings: Mapping[str, Value]) -> Value:
    """A cell that is only a setting has that setting's value, and so may be a number."""
    if whole := SETTING_IN_CELL.fullmatch(cell):
        return settings.get(whole[1], 0)
    return SETTING_IN_CELL.sub(lambda word: "".join(map(str, pieces_of(settings.get(word[1], "")))), cell)


def map_keys(game: Game, values: Iterable[Value]) -> set[str]:
    """The words that are keys of some map, in these values or in the game's logic."""
    codes = (*(term.body for term in game.terms), *(rule.do for rule in game.rules.values()))
    return {*_keys_in(values), *(key for code in codes if code for key in _QUOTED_KEY.findall(code.value))}


def _keys_in(values: Iterable[Value]) -> Iterator[str]:
    for value in values:
        if type(value) is Map:  # a board's spaces are read with [ ]
            yield from (key for key in value if isinstance(key, str))
            yield from _keys_in(value.values())
        elif isinstance(value, tuple):
            yield from _keys_in(value)


def seat_terms(game: Game) -> Iterator[Term]:
    def term(name: str, body: str) -> Term:
        return Term(Text(name, game.players.position), (), Text(body, game.players.position))

    if out := game.players.out:
        yield Term(Text(IS_OUT, out.position), (), out)
        yield term("still_in", f"[_p for _p in players if not _p.{IS_OUT}]")
    if count := game.players.teams:
        yield term("teams", f"[players[_seat::{count}] for _seat in numbers(0, min({count}, len(players)) - 1)]")
        yield term("team", f"players[index_of(players, player) % {count}::{count}]")
