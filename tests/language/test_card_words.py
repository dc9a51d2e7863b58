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

SHEET = "name,count,value,coins,class,cost,text\nMouse,3,1,2,small,{{ toll }}\nOwl,1,6,,bird,,Pay {{ toll }}.\n"
GAME = """\
format: 1
title: T
players: {{min: 3, max: 4, out: coins < 0, teams: 2}}
components: {{cast: {{kind: cards, from: cards.csv}}, tiles: {{kind: tiles, faces: [1, 2], count: 2}}}}
settings: {{toll: 3, prices: {{fish: {{cost: 2}}}}}}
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
        ("['{x}' for x in [1]]", "['{x}']"),
        ("with_most(c.value for c in cast) + with_least(p.coins for p in players[1:])", "[Owl, Theo, Zoë]"),
        ("with_most(c.value for c in []) + with_most({'a': 1, 'b': 2})", "[b]"),
        ("[c.cost for c in cast[2:]] + ['Owl'.text]", "[3, 0, Pay 3.]"),
        ("[team, players[1].team, teams]", "[[Maya, Zoë], [Theo], [[Maya, Zoë], [Theo]]]"),
    ],
)
def test_expressions(expression, value, tmp_path):
    assert played(tmp_path, f"answer = {expression}", f"{{answer: {value}}}") == []


@pytest.mark.parametrize(
    ("hole", "value"),
    [
        ("['{p} has {p.coins}' for p in players[:2]] + ['{q}' for p in [1]]", "['Maya has 5', 'Theo has 5', '{q}']"),
        ("['{p} leads' if p == player else 'not ' + '{p}' for p in players[:2]]", "['Maya leads', 'not Theo']"),
    ],
)
def test_blanks_are_filled_in_text(hole, value, tmp_path):
    assert played(tmp_path, f"answer = {value}", f'{{answer: "{{{{ {hole} }}}}"}}') == []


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
        ("pass hand left", "{hand: [1], Zoë.hand: [3]}", "[]", "{hand: [3], Theo.hand: [1], Zoë.hand: []}"),
        ("if 1: pass hand right", "{hand: [1], Zoë.hand: [3]}", "[]", "{hand: [], Theo.hand: [3], Zoë.hand: [1]}"),
        ("pass hand left", "{hand: [1], Theo.coins: -1}", "[]", "{hand: [], Theo.hand: [], Zoë.hand: [1]}"),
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
        ("deal 2 from deck to hand", "2 cannot be dealt from a pile of 0"),
        ("move 'Owl' from hand to discard", '"Owl" cannot be moved from []'),
        ("move hand to answer", "`to` needs a list"),
        ("for c in hand: move c to discard", "`c` is only a copy"),
        ("pass deck left", "`deck` is not a player's variable"),
        ("pass hand over", "This `pass` cannot be read."),
        ("draw 2 from deck", "`draw` cannot be used here"),
        ("answer = cast.value", "is a list, and has no `value`"),
        ("answer = with_most(cast)", "`with_most` needs a `for` or a map"),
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
    assert canonical("deal  2 from deck  to hand # now") == "deal 2 from deck to hand"
    assert canonical("if a: pass hand  left\nmove (b) to c") == "if a:\n    pass hand left\nmove b to c"


def test_a_game_may_use_these_words_as_its_own_names():
    text = """\
        format: 1
        title: T
        players: {min: 2, teams: 2}
        components: {deck: {kind: cards, faces: [1, 2]}}
        state: {game: {deck: [7], to: 1, move: 0}, player: {team: red}}
        terms: {with_most(some): sum(some), "deal(a, b, c)": a + b + c}
        rules:
          act: {at: turn, move: act, do: "move = deal(to, with_most(n for n in deck), len(team))", next: end game}
        examples: {one: {steps: [act, expect: {move: 11}]}}
        """
    assert errors(checked(text)) == []
    assert canonical("deal(1, 2, 3)") == "deal(1, 2, 3)"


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


def test_hands_cannot_be_passed_once_for_each_player():
    (error,) = errors(checked(BIDS.replace("seen = len(pot)", "pass hand left")))
    assert "runs once for each of them" in error


def test_a_choice_of_the_wrong_size_is_explained():
    (error,) = errors(checked(BIDS.replace("- bid: [2, 1]", "- bid: 2")))
    assert "2 is not a list of 2 from `hand`" in error


def test_a_missing_sheet_is_one_error():
    text = GAME.format(do="answer = cast[0].value", expect="{answer: 1}", given="{}", gets="[]")
    assert errors(checked(text)) == ["There is no file `cards.csv`."]
