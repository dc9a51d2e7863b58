"""Players that the engine runs itself."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulebook.core.problems import suggest
from rulebook.core.records import Record
from rulebook.engine.chance import Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.rules import Choices, Rule, each_move
from rulebook.engine.secrets import Secrets
from rulebook.language.compiler import Code, Compiler
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import OPERATION, meter, spend, weighed
from rulebook.language.values import Fault, State, Value, written
from rulebook.source.rules import BotEntry

if TYPE_CHECKING:
    from rulebook.engine.match import Match
    from rulebook.engine.secrets_from_bots import Blindfold

SEARCH = "search"  # built in, but only for the commands `play` and `simulate`


class _Entry(Record):
    source: BotEntry
    rule: Rule
    when: Code | None
    best: Code | None
    has_random_ties: bool

    @property
    def logic(self) -> list[Code]:
        return [code for code in (self.when, self.best) if code]

    @inlinable
    def favourites(self, state: State, options: Sequence[Choices]) -> Sequence[Choices]:
        """All the options that rank highest."""
        when, best = self.when, self.best
        spend(len(options) * OPERATION)
        allowed = [choices for choices in options if when is None or when.run(state, *choices)]
        if best is None or not allowed:
            return allowed
        ranks = [weighed(best.run(state, *choices)) for choices in allowed]
        highest = _highest(ranks)
        return [choices for choices, rank in zip(allowed, ranks, strict=True) if rank == highest]

    @inlinable
    def favourite(self, state: State, options: Sequence[Choices]) -> Choices | None:
        when, best = self.when, self.best
        if best is None:
            for choices in options:
                if when is None or when.run(state, *choices):
                    return choices
            return None
        spend(len(options) * OPERATION)
        options = [choices for choices in options if when is None or when.run(state, *choices)]
        ranks = [weighed(best.run(state, *choices)) for choices in options]
        return options[ranks.index(_highest(ranks))] if options else None


def _highest(ranks: list[Value]) -> Value:
    try:
        return max(ranks)
    except TypeError:
        raise Fault(f"`best` gives {written(tuple(ranks))}, which have no order.", "give numbers") from None


class Bot:
    looks_ahead = False  # if so, it needs `move_in`, since the state alone is not enough

    def __init__(self, name: str, entries: Sequence[BotEntry], rules: Iterable[Rule], compiler: Compiler) -> None:
        self.name = name
        self._owner = owner = f"the bot `{name}`"
        self._entries: list[_Entry] = []
        self._compiler = compiler
        self.blindfold: Blindfold | None = None  # only for a bot that might read what its seat cannot see
        moves = [rule for rule in rules if rule.move]
        for entry in entries:
            named = [rule for rule in moves if rule.move == entry.move.value]
            if not named:
                hint = suggest(entry.move.value, (rule.move or "" for rule in moves))
                compiler.problems.error(f"The game has no move `{entry.move.value}`.", entry.move.position, hint)
            for rule in named:
                when = compiler.optional(entry.when, owner, rule.choice_names)
                best = compiler.optional(entry.best, owner, rule.choice_names)
                self._entries.append(_Entry(entry, rule, when, best, entry.ties == "random"))

    def keep_from(self, secrets: Secrets) -> None:
        if secrets.audiences and self._entries:
            from rulebook.engine.secrets_from_bots import blindfold_for

            entries = [(entry.rule, entry.when, entry.best) for entry in self._entries]
            self.blindfold = blindfold_for(entries, secrets, self._compiler)

    @property
    def fixed_ties(self) -> list[BotEntry]:
        """The entries that take the first of several options that rank alike."""
        return [entry.source for entry in self._entries if entry.rule.choose and not entry.has_random_ties]

    def with_random_ties(self) -> "Bot":
        twin = copy(self)
        twin._entries = [replace(entry, has_random_ties=True) for entry in self._entries]
        return twin

    @property
    @inlinable
    def is_random(self) -> bool:
        return not self._entries

    @property
    def logic(self) -> list[Code]:
        return [code for entry in self._entries for code in entry.logic]

    @inlinable
    def candidates(self, state: State, legal: Mapping[Rule, Sequence[Choices]]) -> Sequence[tuple[Rule, Choices]]:
        """The moves that the bot likes equally."""
        meter.restart()
        if self.blindfold:
            state = self.blindfold.seen(state, legal)
        for entry in self._entries:
            if entry.rule in legal:
                try:
                    if entry.has_random_ties:
                        favourites = entry.favourites(state, legal[entry.rule])
                        if favourites:
                            return [(entry.rule, choices) for choices in favourites]
                    else:
                        favourite = entry.favourite(state, legal[entry.rule])
                        if favourite is not None:
                            return [(entry.rule, favourite)]
                except FAULTS as error:
                    raise locate(error, self._owner, entry.source.move.position) from None
        return each_move(legal)

    def move_in(self, match: "Match", luck: Seeded) -> tuple[Rule, Choices]:
        return match.move_chosen_by([self], luck)

    @inlinable
    def choose(self, state: State, legal: Mapping[Rule, Sequence[Choices]], luck: Seeded) -> tuple[Rule, Choices]:
        if self.is_random and len(legal) == 1:  # the same move, without a list of them
            for rule in legal:
                options = legal[rule]
                count = len(options)
                return rule, options[luck.below(count)] if count > 1 else options[0]
        moves = self.candidates(state, legal)
        count = len(moves)
        return moves[luck.below(count)] if count > 1 else moves[0]
