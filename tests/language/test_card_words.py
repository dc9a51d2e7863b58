"""Dealing, moving and choosing cards, a card's columns, and seats."""

import json
from itertools import combinations

import pytest
from support import checked, errors, run, write

from rulebook.cli.pipeline import Options, check, load_program
from rulebook.core.problems import Problems
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.playout import Playout
from rulebook.language.canonical import canonical
from rulebook.language.selections import selections

SHEET = "name,count,value,coins,class\nMouse,3,1,2,small\nOwl,1,6,,bird\n"
GAME = """\
format: 1
title: T
players: {{min: 3, max: 4, out: coins < 0, teams: 2}}
components: {{cast: {{kind: cards, from: cards.csv}}, tiles: {{kind: tiles, faces: [1, 2], count: 2}}}}
settings: {{prices: {{fish: {{cost: 2}}}}}}
state:
  game: {{deck: [], discard: [], answer: 0, stock: {{fish: 1}}}}
  player: {{hand: [], coins: 5}}
rules:
  act:
    at: turn
    move: act
    do: {do}
    next: end game
examples:
  one: {{given: {given}, steps: [act: {{gets: {gets}}}, expect: {expect}]}}
"""


def played(tmp_path, do, expect="{answer: 0}", given="{}", gets="[]"):
    write(tmp_path, SHEET, "cards.csv")
    text = GAME.format(do=json.dumps(do), expect=expect, given=given, gets=gets)
    alone = write(tmp_path, text[text.index("examples:") :], "more/examples.yaml")
    return errors(check(write(tmp_path, text), Options(examples=alone)))


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("cast", "[Mouse, Mouse, Mouse, Owl]"),
        ("tiles", "[1, 1, 2, 2]"),
        ("[c.value for c in cast]", "[1, 1, 1, 6]"),
        ("[cast[0].class, cast[-1].count]", "[small, 1]"),
        ("[x.coins for x in [player, 'Mouse', 'Owl']] + [left_of(player).coins, cast[0].coins]", "[5, 2, 0, 5, 2]"),
        ("prices.fish.cost + prices['fish'].cost + {'cost': 3}.cost", "7"),
        ("['{p} has {p.coins}' for p in players[:2]] + ['{q}' for p in [1]]", "[Maya has 5, Theo has 5, '{q}']"),
        ("[team, players[1].team, teams]", "[[Maya, Zoë], [Theo], [[Maya, Zoë], [Theo]]]"),
    ],
)
def test_expressions(expression, value, tmp_path):
    assert played(tmp_path, f"answer = {expression}", f"{{answer: {value}}}") == []


@pytest.mark.parametrize(
    ("do", "given", "gets", "expect"),
    [
        ("deal 2 from deck to hand", "{deck: [1, 2, 3], hand: [9]}", "[3, 1]", "{deck: [2], hand: [9, 3, 1]}"),
        (
            "for p in players: deal 1 from deck to p.hand # from, to",
            "{deck: [1, 2, 3]}",
            "[3, 1, 2]",
            "{Zoë.hand: [2]}",
        ),
        (
            "deal 2 from deck to hand reshuffling discard",
            "{deck: [1], discard: [2, 3]}",
            "[1, 3]",
            "{deck: [2], discard: []}",
        ),
        (
            "deal 1 from deck to hand reshuffling discard",
            "{deck: [1], discard: [2]}",
            "[1]",
            "{deck: [], discard: [2]}",
        ),
        ("move 'a to b' from hand to discard", "{hand: [a to b, 1, a to b]}", "[]", "{hand: [1, a to b]}"),
        ("move [1, 2] from hand to discard", "{hand: [2, 1, 3]}", "[]", "{hand: [3], discard: [1, 2]}"),
        ("move [1, 2] from hand to discard", "{hand: [[1, 2]]}", "[]", "{hand: [], discard: [[1, 2]]}"),
        ("move hand to left_of(player).hand", "{hand: [1, 2]}", "[]", "{hand: [], Theo.hand: [1, 2]}"),
        ("move 1 from hand to hand", "{hand: [1, 2]}", "[]", "{hand: [2, 1]}"),
        ("move = 2\ndeal = [move]\nmove deal to hand", "{}", "[]", "{hand: [2]}"),
        ("stock.fish += 2", "{}", "[]", "{stock: {fish: 3}}"),
        ("answer = still_in", "{Theo.coins: -1}", "[]", "{answer: [Maya, Zoë]}"),
    ],
)
def test_statements(do, given, gets, expect, tmp_path):
    assert played(tmp_path, do, expect, given, gets) == []


@pytest.mark.parametrize(
    ("do", "complaint"),
    [
        ("deal 2 to hand", "This `deal` cannot be read."),
        ("deal 2 from cast to hand", "`cast` is what the box holds"),
        ("deal 2 from dekc to hand", "`dekc` is not known"),
        ("deal 2 from deck to hand", "2 cannot be drawn from a pile of 0"),
        ("move 'Owl' from hand to discard", '"Owl" cannot be moved from []'),
        ("move hand to answer", "`to` needs a list"),
        ("shuffle deck", "`shuffle` cannot be used here"),
        ("answer = 'Fox'.value", '"Fox" has no `value`'),
        ("answer = player.value", "A player has no `value`"),
        ("answer = cast[0].valeu", "No player or card has `valeu`"),
        ("c = cast[0]\nc.value = 2\nanswer = c", "Setting `.value` needs a map"),
    ],
)
def test_faults(do, complaint, tmp_path):
    assert complaint in played(tmp_path, do)[0]


def test_a_sentence_has_one_spelling_in_the_lock():
    assert canonical("deal  2 from deck  to hand # now") == canonical("deal 2 from deck to hand")
    assert canonical("deal 2 from deck to hand") != canonical("deal 2 from hand to deck")


@pytest.mark.parametrize("items", [(3, 1, 2, 5), (1, 1, 2, 2, 2, 3), (4,) * 40])
@pytest.mark.parametrize("count", [0, 2, 3, 7])
def test_selections_are_the_different_combinations(items, count):
    expected = sorted(set(combinations(sorted(items)[:8], count)))
    assert sorted(selections(items, count)) == expected


BIDS = """\
format: 1
title: T
players: {min: 3, max: 3, out: len(hand) < 2}
state: {game: {pot: []}, player: {hand: [1, 2, 3, 4], seen: 0}}
rules:
  bid:
    text: Bid two.
    at: turn
    move: bid
    everyone: true
    choose: {cards: {from: hand, count: 2}}
    require: len(pot) % 2 == 0
    do: |
      seen = len(pot)
      move cards from hand to pot
    next: shown
  done: {text: Done., at: shown, when: not still_in, do: "winners = [players[sum(pot[:2]) % 3]]", next: end game}
  again: {at: shown, next: end turn}
odds: {ones: {play: random, others: random, chance: "pot[:4] == [1, 2, 1, 2]"}}
examples:
  one:
    given: {Theo.hand: [1]}
    steps:
      - refused: {bid: [1]}
      - bid: [2, 1]
      - expect: {player: Zoë, pot: [], Maya.hand: [1, 2, 3, 4]}
      - bid: [3, 4]
      - expect: {player: Zoë, pot: [1, 2, 3, 4], Zoë.seen: 2}
      - bid: [1, 2]
      - bid: [3, 4]
"""


def test_everyone_chooses_before_anything_happens_and_those_who_are_out_are_passed_by():
    assert errors(checked(BIDS)) == []


def test_odds_follow_moves_that_are_made_at_once(tmp_path):
    assert "exactly 1/36" in run("odds", write(tmp_path, BIDS)).stdout


def test_the_fast_loop_plays_them_as_a_match_does(tmp_path):
    program, names = load_program(write(tmp_path, BIDS), (), Problems()), ["A", "B", "C"]
    playout = Playout(program, names, [program.bots["random"]])
    for seed in range(9):
        match = Match(program, names, luck := Seeded(seed))
        while match.settle() or not match.over:
            match.play(*match.move_chosen_by([program.bots["random"]], luck))
        assert playout.play(seed).winners == (match.state[2][0].seat,)


def test_the_moves_of_such_a_step_must_be_alike():
    (error,) = errors(checked(BIDS.replace("  again:", "  fold: {at: turn, move: fold, next: shown}\n  again:")))
    assert "everyone moves at once" in error
