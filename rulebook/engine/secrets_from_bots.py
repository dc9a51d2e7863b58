"""Keeps a bot from reading what its seat cannot see."""

from collections.abc import Mapping, Sequence

from rulebook.core.problems import GameError
from rulebook.engine.rules import Choices, Rule
from rulebook.engine.secrets import Peek, Secrets
from rulebook.engine.secrets_in_code import PlainPeeks
from rulebook.language.compiler import Code, Compiler
from rulebook.language.names import PLAYER
from rulebook.language.values import Player, State

Entry = tuple[Rule, Code | None, Code | None]  # a move's rule, with the bot's `when` and `best` for it


class Blindfold:
    """Gives a bot the state as its seat sees it, so no secret is there to be read."""

    def __init__(self, secrets: Secrets, doubtful_choices: list[tuple[Rule, int, Code]]) -> None:
        self._secrets = secrets
        self._doubtful_choices = doubtful_choices  # each choice that may list secrets, and the code that reads it

    def seen(self, state: State, legal: Mapping[Rule, Sequence[Choices]]) -> State:
        seen = self._secrets.seen_by(state, state[PLAYER])
        for rule, place, reader in self._doubtful_choices:
            for choices in legal.get(rule, ()):
                if not isinstance(choices[place], Player):
                    _check_choice(rule, seen, choices[:place], reader)
        return seen


def _check_choice(rule: Rule, seen: State, earlier: Choices, reader: Code) -> None:
    """A bot may take a card from a hidden list, but not look at the cards first."""
    try:
        hash(rule.choose[len(earlier)].code.run(seen, *earlier))
    except Peek as peek:
        name = rule.choice_names[len(earlier)]
        message = f"In {reader.owner}: This reads `{name}`, which comes from {peek.secret}. The player cannot see that."
        raise GameError(
            message, reader.text.position, "to choose unseen, leave it out and add `ties: random`"
        ) from None


def blindfold_for(entries: Sequence[Entry], secrets: Secrets, compiler: Compiler) -> Blindfold | None:
    """Reports the peeks that can be told without playing. None if the bot has no way to a secret."""
    codes, doubtful_choices = [], []
    plain_peeks = PlainPeeks(secrets, compiler)
    for rule, when, best in entries:
        for code in filter(None, (when, best)):
            with compiler.problems.caught():
                plain_peeks.check(code, rule.choice_names, is_used=code is best)
            codes.append(code)
            doubtful_choices += [
                (rule, place, code)
                for place, name in enumerate(rule.choice_names)
                if name in code.reads and secrets.may_peek([rule.choose[place].code])
            ]
    return Blindfold(secrets, doubtful_choices) if doubtful_choices or secrets.may_peek(codes) else None
