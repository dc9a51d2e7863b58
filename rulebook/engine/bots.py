"""Players that the engine runs itself."""

from collections.abc import Iterable, Sequence

from rulebook.core.problems import suggest
from rulebook.core.records import Record
from rulebook.engine.chance import Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.engine.secrets import Secrets
from rulebook.language.compiler import Code, Compiler
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import OPERATION, meter, spend, weighed
from rulebook.language.values import Fault, State, written
from rulebook.source.rules import BotEntry


class _Entry(Record):
    source: BotEntry
    rule: Rule
    when: Code | None
    best: Code | None

    @inlinable
    def favourite(self, state: State, options: list[Choices]) -> Choices | None:
        when, best = self.when, self.best
        if best is None:
            for choices in options:
                if when is None or when.run(state, *choices):
                    return choices
            return None
        spend(len(options) * OPERATION)
        options = [choices for choices in options if when is None or when.run(state, *choices)]
        ranks = [weighed(best.run(state, *choices)) for choices in options]
        try:
            return options[ranks.index(max(ranks))] if options else None
        except TypeError:
            raise Fault(f"`best` gives {written(tuple(ranks))}, which have no order.", "give numbers") from None


class Bot:
    def __init__(self, name: str, entries: Sequence[BotEntry], rules: Iterable[Rule], compiler: Compiler) -> None:
        self.name = name
        self._owner = owner = f"the bot `{name}`"
        self._entries: list[_Entry] = []
        moves = [rule for rule in rules if rule.move]
        for entry in entries:
            named = [rule for rule in moves if rule.move == entry.move.value]
            if not named:
                hint = suggest(entry.move.value, (rule.move or "" for rule in moves))
                compiler.problems.error(f"The game has no move `{entry.move.value}`.", entry.move.position, hint)
            for rule in named:
                when = compiler.optional(entry.when, owner, rule.choice_names)
                best = compiler.optional(entry.best, owner, rule.choice_names)
                self._entries.append(_Entry(entry, rule, when, best))

    def keep_from(self, secrets: Secrets) -> None:
        self._secrets = secrets

    @property
    def is_random(self) -> bool:
        return not self._entries

    @property
    def logic(self) -> list[Code]:
        return [code for entry in self._entries for code in (entry.when, entry.best) if code]

    @inlinable
    def candidates(self, state: State, legal: dict[Rule, list[Choices]]) -> list[tuple[Rule, Choices]]:
        """The moves that the bot likes equally."""
        meter.restart()
        for entry in self._entries:
            if entry.rule in legal:
                try:
                    favourite = entry.favourite(state, legal[entry.rule])
                except FAULTS as error:
                    raise locate(error, self._owner, entry.source.move.position) from None
                if favourite is not None:
                    return [(entry.rule, favourite)]
        return each_move(legal)

    @inlinable
    def choose(self, state: State, legal: dict[Rule, list[Choices]], luck: Seeded) -> tuple[Rule, Choices]:
        moves = self.candidates(state, legal)
        return moves[luck.below(len(moves))] if len(moves) > 1 else moves[0]
