"""A game, compiled and ready to play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, combinations

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem, Problems, suggest
from rulebook.engine.bots import SEARCH, Bot
from rulebook.engine.rules import Condition, Rule
from rulebook.engine.secrets import Secrets
from rulebook.language.compiler import Code, Compiler
from rulebook.language.implied_names import IS_OUT
from rulebook.language.names import Names
from rulebook.language.text import optional_text
from rulebook.language.values import Value
from rulebook.source.game import Game

SETUP, TURN = "setup", "turn"
NEW_TURN, END_TURN, END_GAME = ENDINGS = ("new turn", "end turn", "end game")


@dataclass
class StepRules:
    automatic: list[Rule] = field(default_factory=list)
    moves: list[Rule] = field(default_factory=list)
    is_for_everyone: bool = False

    @cached_property
    def twins(self) -> list[tuple[Rule, Rule]]:
        """Pairs of rules that share a move's name."""
        return [(first, second) for first, second in combinations(self.moves, 2) if first.move == second.move]


class Program:
    def __init__(self, game: Game, problems: Problems, settings: Mapping[str, Value] | None = None) -> None:
        errors = problems.errors_met
        self.game, self.overrides = game, settings or {}
        self.names = Names(game, self.overrides, problems)
        names_are_sound = problems.errors_met == errors
        self.compiler = compiler = Compiler(self.names, problems)
        self.rules = {name: Rule(rule, compiler) for name, rule in game.rules.items()}
        self.move_names = list(dict.fromkeys(rule.move for rule in self.rules.values() if rule.move))
        self.steps: dict[str, StepRules] = {}
        for rule in self.rules.values():
            for name in dict.fromkeys(at.value for at in rule.source.at):
                step = self.steps.setdefault(name, StepRules())
                (step.moves if rule.move else step.automatic).append(rule)
                step.is_for_everyone |= rule.everyone
        self.is_out = compiler.terms.get(IS_OUT)
        self.is_only_text = game.playable and not (self.steps or game.examples or game.odds or game.bots)
        self.playable = game.playable and not self.is_only_text and self._check_steps(problems) and names_are_sound
        self.invariants = tuple(
            Condition(
                compiler.expression(invariant.that, "an invariant"),
                optional_text(compiler, invariant.otherwise, "an invariant"),
            )
            for invariant in game.invariants
        )
        self.secrets = Secrets(game, compiler)
        self.bots = {"random": Bot("random", (), self.rules.values(), compiler)}
        self.bots |= {name: Bot(name, entries, self.rules.values(), compiler) for name, entries in game.bots.items()}
        for bot in self.bots.values():
            bot.keep_from(self.secrets)
        for code in self.logic:
            if "odds()" in compiler.reads_through_terms(code):
                message = f"The odds come from the rules, so {code.owner} cannot use `odds`."
                problems.error(message, code.text.position, "use it only in text")
                self.playable = False

    @property
    def logic(self) -> list[Code]:
        """The code of the rules and the bots that decides play."""
        parts = [*(rule.logic for rule in self.rules.values()), *(bot.logic for bot in self.bots.values())]
        return [*chain.from_iterable(parts), *filter(None, [self.is_out])]

    @property
    def usual_bot(self) -> Bot:
        return self.bots[next(iter(self.game.bots), "random")]

    @property
    def sets_winners(self) -> bool:
        return any(rule.do and "winners" in rule.do.writes for rule in self.rules.values())

    def bot(self, name: Text) -> Bot:
        if name.value == SEARCH and SEARCH not in self.bots:
            message = f"The built-in bot `{SEARCH}` is only for `rulebook play` and `rulebook simulate`."
            raise GameError(message, name.position, "name one of the game's bots, or `random`")
        if name.value not in self.bots:
            raise GameError(f"There is no bot `{name.value}`.", name.position, suggest(name.value, self.bots))
        return self.bots[name.value]

    def check_step(self, name: Text) -> None:
        if name.value not in self.steps:
            hint = suggest(name.value, [*self.steps, *ENDINGS])
            raise GameError(f"No rule is at the step `{name.value}`.", name.position, hint)

    def _check_steps(self, problems: Problems) -> bool:
        errors = problems.errors_met
        reached = {SETUP, TURN, *(rule.next for rule in self.rules.values())}
        for rule in self.rules.values():
            if rule.source.next and rule.next not in ENDINGS:
                with problems.caught():
                    self.check_step(rule.source.next)
            for at in rule.source.at:
                if at.value in ENDINGS:
                    hint = f"use `at: {TURN}`, or a step of your own that leads to `{at.value}`"
                    problems.error(f"`{at.value}` is something that `next` does, not a step.", at.position, hint)
                elif at.value not in reached:
                    hint = suggest(at.value, sorted(filter(None, reached)), f"give some rule `next: {at.value}`")
                    problems.warn(f"No rule leads to the step `{at.value}`.", at.position, hint)
        for name, step in self.steps.items():
            odd = (rule for rule in step.moves if not rule.everyone or rule.next != step.moves[0].next)
            if step.is_for_everyone and (other := next(odd, None)):
                message = f"At the step `{name}` everyone moves at once, but {other.owner} is unlike the other moves."
                problems.error(message, other.position, "give them all `everyone: true`, and the same `next`")
        uses_turns = SETUP not in self.steps or bool({NEW_TURN, END_TURN} & reached)
        if uses_turns and TURN not in self.steps:
            problems.add(self._no_turn())
        return problems.errors_met == errors

    def check_can_play(self, problems: Problems) -> None:
        """For work that needs rules, which a book that is only text can do without."""
        if self.is_only_text:
            problems.add(self._no_turn())

    def _no_turn(self) -> Problem:
        if first := next(iter(self.rules.values()), None):
            return Problem(
                f"No rule is at `{TURN}`, where every turn starts.", first.position, f"give a rule `at: {TURN}`"
            )
        return Problem("The game has no `rules` to play.", self.game.title.position, f"add one with `at: {TURN}`")
