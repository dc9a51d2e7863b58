"""Sets a game up as an example describes it, and reads the example's values and expressions."""

import re
from collections.abc import Mapping, Sequence

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import SETUP, TURN, Program
from rulebook.language.compiler import LAST_TURN, Code
from rulebook.language.literals import literal
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.parsing import usable_name
from rulebook.language.text import Template, compile_text
from rulebook.language.values import Player, State, Value
from rulebook.source.examples import Start
from rulebook.source.nodes import Node, Scalar
from rulebook.source.players import MOST_PLAYERS

_BOARD_OR_SPACE = re.compile(r"(?:\w+\.)*(?P<name>\w+) *(?P<space>\[ *(?:\w+|\"[^\"]+\"|'[^']+') *\])?")
_CAPITAL_COORDINATES = re.compile("[A-Z][0-9]+")
_SETUP_SEED = 0  # examples rely on the position that this deals, so it can never change
_NAMES = ("Maya", "Theo", "Zoë", "Omar", "Ines", "Kenji", "Lena", "Ravi")


def default_names(count: int) -> list[str]:
    return [_NAMES[seat] if seat < len(_NAMES) else f"Player{seat + 1}" for seat in range(count)]


def bare_state(program: Program) -> State:
    """The state for the fewest players, before any rule has run."""
    return program.names.first_state(default_names(program.game.players.least))


def default_stage(program: Program, players: Sequence[str]) -> "Stage":
    """The stage of an example that names these players and sets nothing else."""
    position = program.game.title.position
    return Stage(program, Start(position, tuple(Text(name, position) for name in players)), "the search")


class Stage:
    """A match at the start of an example, before its `given` is applied or any rule has run on it."""

    def __init__(self, program: Program, start: Start, owner: str, bound: Mapping[str, Value] | None = None) -> None:
        """`owner` names the example in messages. `bound` has any further names that its expressions can read."""
        self.program = program
        self.start = start
        self.owner = owner
        luck = Seeded(_SETUP_SEED)
        self.match = match = Match(program, self._names(), luck)
        self.players: dict[str, Player] = {player.name: player for player in match.state[PLAYERS]}
        self._bound = self.players | dict(bound or {})
        self.parameters = (LAST_TURN, *self._bound)
        self.fired_in_setup: set[str] = set()
        if start.at and not (start.at.value == SETUP and SETUP not in program.steps):
            program.check_step(start.at)
        if not start.at or start.at.value != SETUP:
            self._set_up(luck)
            match.step = start.at.value if start.at else TURN

    def _names(self) -> list[str]:
        allowed, given = self.program.game.players, self.start.players
        if not given:
            return default_names(allowed.least)
        most = allowed.most or MOST_PLAYERS
        if not allowed.least <= len(given) <= most:
            wanted = f"at least {allowed.least}" if len(given) < allowed.least else f"at most {most}"
            message = f"The game takes {wanted} players, and {self.owner} names {len(given)}."
            raise GameError(message, self.start.position, "change the list, as in `players: [Maya, Theo]`")
        seen: set[str] = set()
        for name in given:
            spelt = usable_name(name.value)
            if spelt in seen or spelt in self.program.names.meanings:
                meaning = self.program.names.meanings.get(spelt, "another player's")
                raise GameError(f"The name `{name.value}` is already {meaning}.", name.position, "rename the player")
            seen.add(spelt)
        return [name.value for name in given]

    def _set_up(self, luck: Seeded) -> None:
        match = self.match
        match.watcher = lambda frame: self.fired_in_setup.add(frame.rule.id)
        match.settle(until_first_turn=True)
        while not match.turns_begun and not match.over:
            match.play(*match.move_chosen_by([self.program.bots["random"]], luck))
            match.settle(until_first_turn=True)
        if match.over:
            hint = f"end the setup with `next: new turn`, or start with `at: {SETUP}`"
            raise GameError(
                f"The game ends before its first turn, so {self.owner} cannot start.", self.start.position, hint
            )
        match.state[PLAYER] = match.state[PLAYERS][0]
        match.watcher = match.last_turn = match.last_rule = None
        match.moves_made = 0

    def apply_given(self) -> None:
        # `player` goes first, because it decides whose variables the bare names are.
        for target, node in sorted(self.start.given, key=lambda pair: pair[0].value.strip() != "player"):
            setter = self.program.compiler.setter(target, self.owner, self.parameters)
            setter(self.match.state, self.value_for(target, node), *self.arguments(self.match.last_turn))

    def arguments(self, last_turn: State | None, *readers: Code) -> tuple[Value, ...]:
        """The values of `self.parameters`."""
        for code in readers:
            if last_turn is None and LAST_TURN in code.reads:
                raise GameError(
                    "No turn has ended yet.", code.text.position, "leave out `last_turn.` to read this turn"
                )
        return (last_turn, *self._bound.values())

    def expression(self, text: Text) -> Code:
        return self.program.compiler.expression(text, self.owner, self.parameters)

    def template(self, text: Text, more_parameters: Sequence[str] = ()) -> Template:
        return compile_text(self.program.compiler, text, self.owner, (*self.parameters, *more_parameters))

    def evaluate(self, code: Code, state: State | None = None) -> Value:
        return code(self.match.state if state is None else state, *self.arguments(self.match.last_turn, code))

    def value_for(self, target: Text, node: Node) -> Value:
        """For a board, or one of its spaces, the value is typed in the board's characters."""
        named = _BOARD_OR_SPACE.fullmatch(target.value.strip())
        board = self.program.names.boards.get(named["name"]) if named else None
        if not (named and board) or (isinstance(node, Scalar) and "{{" in node.text.value):
            return self.value(node)
        from rulebook.language.boards.typed_positions import SignReader, typed_position

        if named["space"]:
            return SignReader(board, self.match.state[PLAYERS]).in_one_space(node, self.value)
        return typed_position(board, node, self.match.state[PLAYERS], self.value)

    def choice(self, node: Node) -> Value:
        """`D3` is the space d3, unless the game has something else of that name."""
        value, names = self.value(node), self.program.names
        if type(value) is not str or not _CAPITAL_COORDINATES.fullmatch(value):
            return value
        is_space = any(value.lower() in board.named for board in names.boards.values())
        is_taken = repr(value) in repr((names.constants, names.settings))
        return value.lower() if is_space and not is_taken else value

    def value(self, node: Node) -> Value:
        """Reads a value in an example. A player's name means that player, and {{ }} is evaluated in this position."""

        def read_text(text: Text) -> Value:
            if "{{" not in text.value:
                return self.players.get(text.value, text.value)
            template = self.template(text)
            arguments = self.arguments(self.match.last_turn, *(hole.code for hole in template.holes))
            return template.value(self.match.state, *arguments)

        return literal(node, read_text)
