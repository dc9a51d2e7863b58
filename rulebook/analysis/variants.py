"""Compiles a game again as one of its variants, and says what the lock holds of each."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.analysis.examples.transcript import as_yaml
from rulebook.core.problems import Problem, Problems
from rulebook.engine.program import Program
from rulebook.language.literals import literal
from rulebook.source.game import Game
from rulebook.source.lock import RuleReading


class VariantProblems(Problems):
    """Passes each problem on to the whole game's, saying which variant met it, unless it is known already."""

    def __init__(self, variant: str, whole_game: Problems) -> None:
        super().__init__()
        self._variant, self._whole_game = variant, whole_game

    def add(self, problem: Problem) -> None:
        super().add(problem)
        self._whole_game.add(replace(problem, details=(f"This is in the variant `{self._variant}`.", *problem.details)))


def compiled_as(variant: str, program: Program, problems: Problems) -> Program:
    """With "", as the standard game. What `--set` has changed stays so, unless one of the two variants sets it."""
    game = program.game.as_variant(variant)
    own = {name.value for each in (variant, program.game.variant) if each for name, _ in game.variants[each].settings}
    return Program(game, problems, {name: value for name, value in program.overrides.items() if name not in own})


def variant_readings(game: Game) -> Iterator[tuple[str, RuleReading]]:
    """Each holds the usual values too, since words such as "half as many" depend on them."""
    usual = game.as_variant("").settings
    for name, variant in game.variants.items():
        words = {label: " ".join(text.value.split()) for label, text in variant.prose.items()}
        logic = {
            f"set {key.value}": f"{as_yaml(literal(value))}, in place of {as_yaml(literal(usual[key.value].value))}"
            for key, value in variant.settings
        }
        yield f"the variant {name}", RuleReading(words, logic, variant.id.position)
