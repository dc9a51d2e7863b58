"""Each of these would hang or fill memory if it ran."""

import textwrap

import pytest
from support import HEAD, ONE_MOVE, checked, errors

from rulebook.analysis.play import autoplay


def doing(statements, more=""):
    body = textwrap.indent(statements, " " * 6)
    rule = f"rules:\n  greedy:\n    at: turn\n    move: go\n    next: end game\n    do: |\n{body}\n"
    return HEAD + "state: {game: {x: 2, pile: []}}\n" + more + rule


LOOP = "for i in numbers(1, 10000):\n  "
BIG = "big = [numbers(1, 10000)] * 10000\nother = [numbers(1, 10000)] * 10000\n"
DOUBLING = "terms:\n  t0: 1\n" + "".join(f"  t{n}: t{n - 1} + t{n - 1}\n" for n in range(1, 31))


@pytest.mark.parametrize(
    ("game", "limit"),
    [
        (doing(LOOP + "for j in numbers(1, 10000):\n    x = j"), "1,000,000 operations"),
        (doing("x = t30", DOUBLING), "1,000,000 operations"),
        (doing(BIG + "x = [big] * 10000 == [other] * 10000"), "1,000,000 operations"),
        (doing(BIG + "x = big in [other] * 10000"), "1,000,000 operations"),
        (doing(BIG + "x = len({big: other})"), "1,000,000 operations"),
        (doing("pile = numbers(1, 1000000000000)"), "limit is 10,000"),
        (doing("pile = [1] * 1000000000000"), "limit is 10,000"),
        (doing("pile = [1]\n" + LOOP + "pile += pile"), "limit is 10,000"),
        (doing("word = 'a'\n" + LOOP + "word = word + word\nx = len(word)"), "limit is 10,000"),
        (doing("x = len(subsets(numbers(1, 17)))"), "65,536"),
        (doing("pile = roll(101)"), "100 dice"),
        (doing(LOOP + "pile = [pile]"), "8 deep"),
        (doing("pile = [numbers(1, 10000)] * 11"), "100,000 items"),
        (doing(LOOP + "x *= x"), "10^18"),
        (doing("n = 1\n" + LOOP + "n = n + n\nx = n > 0"), "10^18"),
        (HEAD + "rules:\n  greedy: {at: turn}\n", "1,000 rules"),
        (
            doing(LOOP + "x = sum(numbers(1, 300))").replace("    move: go\n    next: end game\n", ""),
            "between two moves",
        ),
        (
            HEAD
            + "rules:\n  greedy:\n    at: turn\n    move: go\n    choose:\n"
            + "".join(f"      {name}: numbers(1, 1000)\n" for name in "abc"),
            "1,000,000 operations",
        ),
    ],
    ids=range(18),
)
def test_a_runaway_rule_is_named(game, limit):
    (message,) = errors(checked(game))
    assert limit in message
    assert "the rule `greedy`" in message


def test_what_is_just_inside_the_limits_runs():
    statements = (
        "x = len(subsets(numbers(1, 16))) + len(roll(100))\npile = [numbers(1, 9999)] * 10\nx = 1000000000 * 1000000000"
    )
    assert errors(checked(doing(statements))) == []


def test_a_game_of_costly_moves_is_cut_short_with_a_warning(monkeypatch):
    monkeypatch.setattr(autoplay, "MOST_WORK", 50_000)
    outcome = checked(doing(LOOP + "x = i").replace("end game", "end turn"))
    assert outcome.ok
    assert any("still not over" in problem.message for problem in outcome.problems)


BOMB = "x-0: &a0 [1, 1, 1, 1, 1]\n" + "".join(f"x-{n}: &a{n} [{f'*a{n - 1}, ' * 9}1]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("more", "limit"),
    [
        ("terms:\n  t0: 1\n" + "".join(f"  t{n}: t{n - 1}\n" for n in range(1, 33)), "32 deep"),
        ("terms:\n  long: " + "1 + " * 5000 + "1\n", "too deeply nested"),
        ("terms:\n  deep: " + "(" * 5000 + "1" + ")" * 5000 + "\n", "too deeply nested"),
        ("# " + "x" * 5_000_000 + "\n", "5 MB"),
        ("x-deep: " + "[" * 100_000 + "]" * 100_000 + "\n", "50 deep"),
        (BOMB, "500,000"),
        ("x-self: &a [*a]\n", "there is none"),
        ("subtitle: '{{ [numbers(1, 10000)] * 10000 }}'\n", "1,000,000 operations"),
        ("book: {chapters: {one: {text: '" + "[" * 20_000 + "'}}}\n", "1,000 brackets"),
        ("book: {chapters: {one: {text: '" + "> " * 5000 + "a'}}}\n", "nested too deeply"),
    ],
    ids=range(10),
)
def test_an_oversized_file_is_refused(more, limit):
    (message,) = errors(checked(HEAD + more + ONE_MOVE))
    assert limit in message
