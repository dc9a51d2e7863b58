"""A question, compiled and set up at its start."""

import re
from collections.abc import Mapping

from rulebook.analysis.examples.move_steps import check_move_name
from rulebook.analysis.examples.stage import Stage
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.engine.program import END_GAME, END_TURN, Program
from rulebook.language.compiler import LAST_TURN, Code
from rulebook.language.names import PLAYERS
from rulebook.language.values import State, Value, reseated
from rulebook.source.examples import Question

BEST = "best"
TURNS, MOVES = "turns", "moves"


class _CaseStage(Stage):
    """A `for` is worked out in a match of its own, so a player in it stands for whoever has that seat here."""

    def arguments(self, last_turn: State | None, *readers: Code) -> tuple[Value, ...]:
        return tuple(reseated(value, self.match.state[PLAYERS]) for value in super().arguments(last_turn, *readers))


class Asked:
    def __init__(self, program: Program, source: Question, case: Mapping[str, Value]) -> None:
        """`case` binds the name of the question's `for`, if it has one."""
        self.source = source
        self.stage = stage = _CaseStage(program, source.start, f"the question `{source.id.value}`", case)
        stage.apply_given()
        self.arguments = stage.arguments(None)
        self.is_chance = source.chance is not None
        quantity = source.chance or source.mean
        assert quantity
        self.length = self._length_in(quantity)
        # A length is all in the graph's gains, and the end adds nothing.
        self.quantity = self._expression(Text("0", quantity.position) if self.length else quantity)
        self.is_contest = bool(source.others and source.others.value == BEST and BEST not in program.bots)
        usual_end = END_GAME if self.length or self.is_contest else END_TURN
        until = " ".join(source.until.value.split()) if source.until else usual_end
        self.ends_with_turn = until == END_TURN
        self.until = self._expression(source.until) if source.until and until not in (END_TURN, END_GAME) else None
        self.play = program.bot(source.play) if source.play and source.play.value != BEST else None
        self.others = program.bot(source.others) if source.others and not self.is_contest else None
        if self.is_contest:
            self._check_contest(program)
        if source.first:
            check_move_name(program, source.first)

    def _length_in(self, quantity: Text) -> str | None:
        names, word = self.stage.program.names, quantity.value.strip()
        for length in {TURNS, MOVES}.difference(names.meanings, names.constants, self.stage.parameters):
            if word == length and not self.is_chance:
                return length
            if re.match(rf"{length} *[-+*/<>=!]", word):
                message = f"`{length}` can be asked for only by itself, as `mean: {length}`."
                hint = "for anything else, count in a variable of your own, and give the count a bound with `until`"
                raise GameError(message, quantity.position, hint)
        return None

    def _check_contest(self, program: Program) -> None:
        owner, others = self.stage.owner, self.source.others
        assert others
        if self.source.goal == "lowest":
            message = f"With `others: best` everyone plays to win, so {owner} cannot have a `goal`."
            raise GameError(message, others.position, "delete `goal`, or name a bot under `others`")
        if program.secrets:
            hidden = next((f"`{name}` is secret" for name in program.secrets.audiences), "players move at once")
            message = f"In this game {hidden}, so best play may need bluffs, and {owner} cannot have `others: best`."
            raise GameError(message, others.position, "name a bot, or `random`")
        if not program.sets_winners:
            message = f"No rule sets `winners`, so with `others: best` in {owner} there is nothing to play for."
            raise GameError(message, others.position, "set it in the rule that ends the game, or name a bot")

    def _expression(self, text: Text) -> Code:
        code = self.stage.expression(text)
        if {LAST_TURN, "odds()"} & self.stage.program.compiler.reads_through_terms(code):
            hint = "it reads the state before the turn is reset, so plain names will do"
            raise GameError("A question cannot use `last_turn` or `odds`.", text.position, hint)
        return code
