"""A game that people play move by move, with a record of every move that went through."""

from msgspec.structs import replace

from rulebook.analysis.examples.stage import default_names
from rulebook.analysis.examples.transcript import PlayedMove, Script, as_yaml, script_of, variable_slots
from rulebook.analysis.play.referee import Referee
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule
from rulebook.language.names import PLAYER, WINNERS
from rulebook.language.values import State


class FinishedMove(Record):
    move: PlayedMove
    after: State
    ends_the_game: bool


class Sitting:
    def __init__(self, program: Program, referee: Referee, players: int, seed: int) -> None:
        self._program, self.referee = program, referee
        self.luck = Seeded(seed)
        # An example reads a player's name as that player, so no card may share one.
        faces = (face for stock in referee.stocks.values() for face in stock.faces if isinstance(face, str))
        taken = {*program.names.meanings, *faces}
        names = [name for name in default_names(players + len(taken)) if name not in taken]
        self.match = Match(program, names[:players], self.luck)
        self.history: list[FinishedMove] = []  # the first is the automatic rules that start the game
        self.unfinished: PlayedMove | None = None  # a move that a fault or Ctrl-C cut short

    def play(self, rule: Rule | None = None, choices: Choices = ()) -> None:
        """With no rule, starts the game. It checks all that a replay does, so that the history always replays."""
        match = self.match
        move = self.unfinished = PlayedMove(list(match.state), match.step, match.turns_begun, rule, choices)
        match.watcher, self.luck.log = move.frames.append, move.outcomes
        if rule:
            match.play(rule, choices)
        match.settle()
        if match.turns_begun and (breach := self.referee.breach(match.state, {})):
            message = breach.message[:1].upper() + breach.message[1:]
            raise GameError(message, breach.position, "correct this, or the rule that led to it")
        match.legal_moves()
        self.history.append(FinishedMove(move, list(match.state), match.over))
        self.unfinished = None

    def script(self) -> Script:
        """The history as an example. It ends by claiming the numbers, and who has won or is to move."""
        last = self.history[-1]
        name, slot = ("winners", WINNERS) if last.ends_the_game else ("player", PLAYER)
        slots = sorted(variable_slots(self._program, last.after).items(), key=lambda item: item[1])
        numbers = {name: str(last.after[slot]) for name, slot in slots if type(last.after[slot]) is int}
        script = script_of(self._program, [finished.move for finished in self.history])
        return replace(script, expect={name: as_yaml(last.after[slot])} | numbers)
