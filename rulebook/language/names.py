"""The names that a game declares, and where each variable sits in the flat state."""

import keyword
import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.language.boards.position import empty_position
from rulebook.language.cards import CardColumn
from rulebook.language.implied_names import board_words, columns, decks, map_keys, seat_terms
from rulebook.language.literals import literal
from rulebook.language.values import Player, State, Value
from rulebook.source.boards.model import BoardModel
from rulebook.source.game import Game, Term, Variable
from rulebook.source.players import MOST_PLAYERS

# A state is these three, the game's variables, the turn's, and then each player's in seat order.
PLAYER, PLAYERS, WINNERS = range(3)
UNREVEALED = "unrevealed moves"  # a variable that no game can name: the moves so far, while everyone chooses at once
NAME = "name"  # the kind of everything that an expression can name, in hints
_BUILT_IN_SLOTS = {"player": PLAYER, "players": PLAYERS, "winners": WINNERS}


def is_name(word: str) -> bool:
    return word.isidentifier() and not keyword.iskeyword(word) and unicodedata.normalize("NFKC", word) == word


def check_spelling(name: Text) -> None:
    if keyword.iskeyword(name.value) or name.value in ("true", "false"):
        raise GameError(
            f"`{name.value}` is a word of the language, so it cannot be a name.", name.position, "rename it"
        )
    if not is_name(name.value):
        hint = "use letters, digits and _, and start with a letter: `rolls_used`"
        raise GameError(f"`{name.value}` cannot be used as a name in expressions.", name.position, hint)


class Names:
    def __init__(self, game: Game, overrides: Mapping[str, Value], problems: Problems) -> None:
        self._problems = problems
        self.vocabulary, self.source_vocabulary = game.words, game.source_words
        self.meanings = dict.fromkeys(_BUILT_IN_SLOTS, "built in")
        settings = self._values(game.settings, "a setting")
        self.settings = {name: overrides.get(name, value) for name, value in settings.items()}
        self.boards = {board.id.value: board for board in self._sized_boards(game) if self._add(board.id, "a board")}
        game_start = self._values(game.game_state, "a game variable")
        turn_start = self._values(game.turn_state, "a turn variable")
        seat_start = self._values(game.player_state, "a player variable")
        for name, board in self.boards.items():
            (seat_start if board.keys.each else game_start)[name] = empty_position(board)
        self._openings = [board for board in self.boards.values() if self._opens(board)]
        self.terms: dict[str, Term] = {term.name.value: term for term in game.terms if self._add(term.name, "a term")}

        self.terms |= {term.name.value: term for term in seat_terms(game) if term.name.value not in self.meanings}
        if any(rule.everyone for rule in game.rules.values()):
            game_start[UNREVEALED] = ()

        self.slots = {name: slot for slot, name in enumerate([*_BUILT_IN_SLOTS, *game_start, *turn_start])}
        self.seat_slots = {name: slot for slot, name in enumerate(seat_start)}
        self.turn_slots = slice(len(self.slots) - len(turn_start), len(self.slots))
        self.turn_start = tuple(enumerate(turn_start.values(), self.turn_slots.start))  # each slot with its value
        self._shared_start = (*game_start.values(), *turn_start.values())
        self._seat_start = tuple(seat_start.values())
        # Unlike the names above, these give way to a game's own.
        self.constants: dict[str, Value] = {"true": True, "false": False, "min_players": game.players.least}
        if game.players.most:
            self.constants["max_players"] = game.players.most
        self.constants = dict(board_words(self.boards.values())) | dict(decks(game)) | self.constants
        # What a dot can read, besides a player's variables and terms.
        starts = (*self.settings.values(), *self._shared_start, *self._seat_start)
        regions = {region.name for board in self.boards.values() for region in board.regions}
        self.columns = {key: CardColumn(key) for key in sorted(map_keys(game, starts) | regions)} | columns(
            game, self.settings, problems
        )

    @property
    def signature(self) -> str:
        """Everything that decides what an expression compiles to."""
        terms = {name: len(term.parameters) for name, term in self.terms.items()}
        return repr((self.meanings, self.settings, self.slots, self.seat_slots, terms, self.constants, [*self.columns]))

    def slots_of(self, variables: Collection[str], players: Iterable[Player]) -> list[int]:
        seats = [slot for name, slot in self.seat_slots.items() if name in variables]
        shared = [slot for name, slot in self.slots.items() if name in variables]
        return [*shared, *(player.base + slot for player in players for slot in seats)]

    def first_state(self, player_names: Sequence[str]) -> State:
        first, each = len(self.slots), len(self._seat_start)
        players = tuple(Player(name, seat, first + seat * each) for seat, name in enumerate(player_names))
        for player, neighbour in zip(players, players[1:] + players[:1], strict=True):
            player.left, neighbour.right = neighbour, player
        state: State = [players[0], players, (), *self._shared_start, *self._seat_start * len(players)]
        for board in self._openings:
            from rulebook.language.boards.typed_positions import opening_position

            position = opening_position(board, players)
            for slot in self.slots_of([board.id.value], players):
                state[slot] = position
        return state

    def _sized_boards(self, game: Game) -> Iterator[BoardModel]:
        for board in (component.board for component in game.components.values() if component.board):
            from rulebook.source.boards.reading import sized

            try:
                yield sized(board, self.settings)
            except GameError as error:
                self._problems.unread(board.id.value, error.problem)

    def _opens(self, board: BoardModel) -> bool:
        """Whether it has a sound opening position."""
        from rulebook.language.boards.typed_positions import opening_position

        with self._problems.caught():
            return any(opening_position(board, [Player("", seat, 0) for seat in range(MOST_PLAYERS)]).values())
        return False

    def check_unused(self, name: Text, also_taken: Iterable[str] = ()) -> None:
        check_spelling(name)
        if name.value in self.meanings or name.value in also_taken:
            meaning = self.meanings.get(name.value, "in use here")
            raise GameError(f"The name `{name.value}` is already {meaning}.", name.position, "pick another name")

    def _add(self, name: Text, meaning: str) -> bool:
        with self._problems.caught():
            self.check_unused(name)
            self.meanings[name.value] = meaning
            return True
        return False

    def _values(self, variables: Mapping[str, Variable], meaning: str) -> dict[str, Value]:
        values = {}
        for name, variable in variables.items():
            if self.meanings.get(name) == "a board":
                message = f"The component `{name}` is a board, and so is a variable already."
                hint = "delete this; the opening position goes under the board's `start`"
                self._problems.error(message, variable.name.position, hint)
            elif self._add(variable.name, meaning):
                values[name] = 0
                with self._problems.caught():
                    values[name] = literal(variable.value)
        return values
