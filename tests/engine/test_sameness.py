"""True is not 1, and maps differ by their order, wherever a claim can tell."""

import pytest
from support import HEAD, checked, compiled, errors, example

from rulebook.language.sameness import StrictDict
from rulebook.language.values import Map

AB, BA = {"a": 1, "b": 2}, {"b": 2, "a": 1}


def game(do, choose=None, more=""):
    choice = f"choose: {{c: '{choose}'}}, " if choose else ""
    rule = f"rules:\n  go: {{at: turn, move: go, {choice}do: '{do}', next: end game}}\n"
    return HEAD + "state: {game: {v: 5}}\n" + rule + more


def choosing(options):
    return game("v = c", options)


def then(step, expression, claim):
    return [step, {"expect": {expression: claim}}]


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        (choosing("[0, 1, false, true, 1]"), [{"legal": {"go": [True, 0, False, 1]}}, *then({"go": True}, "v", True)]),
        (choosing("[true, 1]"), then({"go": 1}, "v", 1)),
        (choosing("[[1, 2], [true, 2]]"), [{"legal": {"go": [[True, 2], [1, 2]]}}]),
        (choosing("[0, 1]"), [{"refused": {"go": True}}, {"refused": {"go": False}}]),
        (choosing("subsets([true, 1])"), [{"legal": {"go": [[], [1], [True], [True, 1]]}}, {"go": [1, True]}]),
        (choosing("subsets([1, 2]) + [[2, 1]]"), then({"go": [2, 1]}, "v", [2, 1])),
        (choosing(str([AB, BA]).replace("'", '"')), then({"go": BA}, "[k for k in v]", ["b", "a"])),
        (choosing(str([AB]).replace("'", '"')), then({"go": BA}, "[k for k in v]", ["a", "b"])),
        (game('v = pick([{"a": 1, "b": 2}])'), then({"go": [BA]}, "[k for k in v]", ["a", "b"])),
        (game('v = {"a": 1, "b": 2}'), then("go", "v", BA)),
        (game("v = draw([1, true], 2)"), then({"go": [True, 1]}, "v", [True, 1])),
        (game("v = roll(2, [1, true])"), then({"go": [True, 1]}, "v", [1, True])),
        (game("v = without([1, true, 1], [true])"), then("go", "v", [1, 1])),
        # Inside an expression, a truth value still counts as a number.
        (game('v = [true == 1, 0 in [false], count([true, 1], 1), {0: "a", 1: "b"}[2 > 1], 3 * true]'),
         then("go", "v", [True, True, 2, "b", 3])),
    ],
)  # fmt: skip
def test_true(text, steps):
    outcome = checked(text + example(steps=steps))
    assert (errors(outcome), outcome.examples) == ([], {"one": True})


@pytest.mark.parametrize(
    ("text", "steps", "message"),
    [
        (choosing("[1, true]"), [{"refused": {"go": True}}], "allows it"),
        (choosing("[0, false]"), [{"legal": {"go": [0]}}], "also allows false"),
        (choosing("[1, true]"), [{"legal": {"go": [True, True]}}], "also allows 1, and does not offer true"),
        (game("v = 1"), [{"legal": {"go": 1}}], "no options to list"),
        (game("v = {1: 7}"), then("go", "v", {True: 7}), "claimed to be {true: 7}"),
        (game("v = [{[0, 2]: 7}]"), then("go", "v", "{{ [{[false, 2]: 7}] }}"), "claimed to be [{[false, 2]: 7}]"),
        (game("v = draw([1, true], 2)"), [{"go": [True, True]}], "drawn 2 times, but the pile has it once"),
        (game("v = pick([1, 2])"), [{"go": [True]}], "cannot be true"),
    ],
)
def test_false(text, steps, message):
    outcome = checked(text + example(steps=steps))
    assert outcome.examples == {"one": False}
    assert message in errors(outcome)[0]


def test_a_map_that_is_written_out_cannot_lose_an_entry():
    (message,) = errors(checked(game("v = 1", more="settings: {pay: {1: 5, true: 6}}\n")))
    assert "already has the key 1" in message


@pytest.mark.parametrize(
    ("start", "change", "check", "message"),
    [
        ("[1]", "[true]", "components: {die: {kind: dice, in_play: v}}", "has no true"),
        ("[1, true]", "[1, 1]", "components: {coin: {kind: tiles, faces: [1, true], in_play: v}}", "2 copies of 1"),
        ("1", "true", """invariants: ['joined([v], "") == "1"']""", "invariant is broken"),
        ("{a: 1, b: 2}", '{"b": 2, "a": 1}', """invariants: ['[k for k in v][0] == "a"']""", "invariant is broken"),
    ],
)
def test_the_referee_looks_again_at_an_equal_value(start, change, check, message):
    text = game(f"v = {change}", more=check).replace("v: 5", f"v: {start}")
    (error,) = errors(checked(text))
    assert error.startswith("After the rule `go`")
    assert message in error


def test_a_term_that_logic_has_used_still_prints_in_the_books_words():
    more = "terms: {both: 'listed([n for n in numbers(1, 2)])'}\nwords: {and: plus}\n"
    program = compiled(game("v = 1", more=more + "invariants: [{that: both, else: 'Take {{ both }}.'}]"))
    state, (invariant,) = program.names.first_state(["Maya", "Theo"]), program.invariants
    assert (invariant.code(state), invariant.reason.plain(state)) == ("1 and 2", "Take 1 plus 2.")


def test_a_table_finds_only_identical_keys():
    keys = [(1, (0,)), (True, (0,)), (1, (False,)), (Map(AB),), (Map(BA),), (Map({1: 2}),), (Map({True: 2}),)]
    table = StrictDict()
    assert [table.setdefault(key, place) for place, key in enumerate(keys * 2)] == [*range(len(keys))] * 2
    assert [table.get(key) for key in [*keys, (True, (False,))]] == [*range(len(keys)), None]
