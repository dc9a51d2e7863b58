"""What each trick of the engine buys: the same random games of Hearts without it, against games with everything."""

import ast
import re
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import partial
from statistics import median
from unittest.mock import patch

from msgspec.structs import replace

from rulebook.analysis.simulation import Simulation
from rulebook.cli.pipeline import load_program
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.core.resources import SEEDS
from rulebook.engine.bots import Bot
from rulebook.engine.chance import Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.match import Match
from rulebook.language import cards, syntax_trees
from rulebook.language.compiler import Code, Compiler
from rulebook.language.limits import weighed
from rulebook.language.sameness import different
from rulebook.language.selections import selections
from rulebook.language.values import Value

ROUNDS, GAMES = 61, range(2)


def one_option_at_a_time(compiler: Compiler, text: Text, owner: str, choices: Sequence[str]) -> Code:
    code = compiler.expression(text, owner, choices)
    return replace(code, kept=lambda state, options: [option for option in options if code.run(state, option)])


@inlinable
def play_through_the_match(match: Match, bots: Sequence[Bot], luck: Seeded, _: object) -> None:
    rule, choices = match.move_chosen_by(bots, luck)
    match.play(rule, choices)


def moved_as_a_list(some: Value, source: Value) -> Value:
    return cards.moved(some if isinstance(some, tuple) else (some,), source)


def replacing(name: str, value: object) -> partial[AbstractContextManager[object]]:
    return partial(patch, f"rulebook.{name}", value)


SWITCHES = {
    "testing all options in one call": replacing("language.compiler.Compiler.requirement", one_option_at_a_time),
    "requirements tested before the options": replacing("engine.rules.count_gates", lambda *_: 0),
    "terms taken out of loops": replacing("language.hoisting.with_terms_hoisted", lambda value: [ast.Return(value)]),
    "resting a term's memory": replacing("language.term_results._CALLS_TO_REST", 0),
    "selections found by number": replacing("engine.rules.selections", lambda *given: tuple(selections(*given))),
    "long lists of moves left unmade": replacing("engine.rules.FEW", 10**9),
    "a function to play each rule": replacing("engine.playout._play_one_move", play_through_the_match),
    "the short cut for plain options": replacing(
        "engine.rules.different_options", lambda some: different(weighed(some))
    ),
    "the short cut in `without`": replacing("language.lists.are_plain", lambda _: False),
    "the short cut for one card": partial(patch.dict, syntax_trees.HELPERS, moved=moved_as_a_list),
    "comparing columns freely": replacing("language.expressions._weighed", partial(syntax_trees.call, "weighed")),
}


def random_hearts() -> Simulation:
    with patch("rulebook.core.cache.recall", lambda _: None):  # compiled code on disk has every trick
        program = load_program(SEEDS / "hearts", (), Problems())
    assert program
    return Simulation(program, [program.bots["random"]] * 4, seed=1)


def seconds(simulation: Simulation) -> float:
    start = time.process_time()
    simulation.tally_of(GAMES)
    return time.process_time() - start


def time_play(pattern: str) -> None:
    """Taking turns, so that a busy machine slows both."""
    for trick in (name for name in SWITCHES if re.search(pattern, name)):
        usual, ratios = random_hearts(), []
        with SWITCHES[trick]():
            plain = random_hearts()
            played = plain.tally_of(GAMES)
        assert played.fired == usual.tally_of(GAMES).fired, "the two are not playing the same games"
        for _ in range(ROUNDS):
            with SWITCHES[trick]():
                without = seconds(plain)
            ratios.append(without / seconds(usual))
        print(f"without {trick}: random Hearts takes {median(ratios):.2f} times as long", flush=True)
