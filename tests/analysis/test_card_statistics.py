import json
from contextlib import closing

import pytest
from support import compiled, page_texts, run, write

from rulebook.analysis.simulation import Simulation, batches
from rulebook.analysis.simulation.card_figures import figures_by_deck
from rulebook.analysis.simulation.figures import Outcomes, share_interval
from rulebook.analysis.simulation.tie_breaks import tie_skew
from rulebook.cli.commands.simulate.simulation_text import as_json
from rulebook.core.problems import GameError

# Each player is dealt two of five cards, and plays the higher. The highest card wins.
HIGH_CARD = """
format: 1
title: High card
players: {min: 2, max: 2}
state: {game: {deck: []}, player: {hand: [], laid: []}}
secret: {hand: owner}
components: {pack: {kind: cards, faces: [1, 2, 3, 4, 5]}}
rules:
  deal:
    at: setup
    do: |
      deck = pack
      for p in players:
          deal 2 from deck to p.hand
    next: new turn
  over: {at: turn, when: laid, do: "winners = with_most(p.laid for p in players)", next: end game}
  lay: {at: turn, move: lay, choose: {one: hand}, do: move one from hand to laid, next: end turn}
bots: {high: [{move: lay, best: one}]}
"""
DUEL = """
format: 1
title: Duel
players: {min: 3, max: 3}
rules:
  crown: {at: turn, move: crown, choose: {who: players}, do: "winners = [who]", next: end game}
bots: {plain: [{move: crown}]}
"""


def played(text, games, jobs=1):
    program = compiled(text)
    simulation = Simulation(program, [program.usual_bot] * program.game.players.least, 0)
    with closing(batches.in_batches(simulation, games, jobs)) as counts:
        assert sum(counts) == games
    return simulation


def test_the_figures_agree_with_exact_values():
    """Of the 10 hands, n - 1 have n on top. It wins if the rival's 2 cards of the other 3 are both lower."""
    cards = figures_by_deck(played(HIGH_CARD, 3000))["pack"]
    for card, times, rate in zip(cards, (0, 0.2, 0.4, 0.6, 0.8), (None, 0, 0, 1 / 3, 1), strict=True):
        assert abs(card.drawn.mean - 0.8) <= 1.5 * card.drawn.margin < 0.023
        assert abs(card.played.mean - times) <= 1.5 * card.played.margin < 0.027
        if rate is None:
            assert not card.outcomes
        else:
            low, high = card.outcomes.interval
            assert low - 1e-9 <= rate <= high + 1e-9 < low + 0.05


def test_partners_count_as_one_trial():
    assert Outcomes({(2, 2): 30, (2, 0): 70}).interval == pytest.approx(share_interval(0.3, 100))
    assert Outcomes({(1, 1): 30, (1, 0): 70}).interval == pytest.approx((0.2189, 0.3958), abs=1e-4)


@pytest.mark.parametrize(
    ("rule", "totals"),
    [
        ("choose: {one: hand, guess: '[5]'}, do: move one from hand to laid", [0, 2, 0, 0, 0]),
        ("choose: {one: pack}, require: [one in hand], do: move one from hand to laid", [0, 2, 0, 0, 0]),
        ("choose: {one: {from: hand, count: 2}}, do: move one from hand to laid", [2, 2, 0, 0, 0]),
        ("do: move 1 from hand to laid", [2, 0, 0, 0, 0]),
    ],
)
def test_what_counts_as_played(rule, totals):
    text = HIGH_CARD.replace("choose: {one: hand}, do: move one from hand to laid", rule)
    text = text.replace("deal 2 from deck to p.hand", "p.hand = [1, 2]").replace(
        "best: one", "best: " + ("one" if "one:" in rule else "0")
    )
    assert [card.played.sum for card in figures_by_deck(played(text, 1))["pack"]] == totals


def test_a_card_that_is_passed_in_secret_is_not_played():
    passing = "  pass: {at: passing, move: pass, everyone: true, choose: {one: hand}, next: new turn,\n"
    passing += "         do: move one from hand to left_of(player).hand}\n  over:"
    text = HIGH_CARD.replace("next: new turn", "next: passing").replace("  over:", passing)
    assert sum(card.played.sum for card in figures_by_deck(played(text, 10))["pack"]) == 20


BUILDER = """
format: 1
title: Builder
players: {min: 1, max: 1}
state: {game: {market: [Farm]}, player: {hand: [Coin, Farm, Spy], discard: []}}
components: {pack: {kind: cards, faces: [Coin, Farm, Spy]}}
rules:
  play: {at: turn, move: play, choose: {one: hand}, do: move one from hand to discard, next: spying}
  spy: {at: spying, move: spy, do: move "Spy" from hand to discard, next: buying}
  buy: {at: buying, move: buy, choose: {one: market}, do: move one from market to discard, next: resting}
  rest: {at: resting, move: rest, do: move hand to discard, next: end game}
bots: {plain: [{move: play}]}
"""


def test_a_card_that_is_bought_or_thrown_in_is_not_played():
    assert [card.played.sum for card in figures_by_deck(played(BUILDER, 1))["pack"]] == [1, 0, 1]


def test_any_number_of_jobs_gives_one_result_or_one_error(monkeypatch):
    monkeypatch.setattr(batches, "_BATCH_SECONDS", 0.002)
    assert as_json(played(HIGH_CARD, 300), None) == as_json(played(HIGH_CARD, 300, jobs=3), None)
    faulty, details = DUEL.replace("[who]", "[players[9 // (pick(numbers(0, 150)) > 0) - 9]]"), []
    for jobs in (1, 2):
        with pytest.raises(GameError, match="divides by zero") as caught:
            played(faulty, 2000, jobs)
        details.append(caught.value.problem.details)
    assert details[0] == details[1] != ("This was game 1.",)


@pytest.mark.parametrize(
    ("text", "is_skewed"),
    [
        (DUEL, True),
        (DUEL.replace("{move: crown}", "{move: crown, ties: random}"), False),
        (DUEL.replace("{move: crown}", "{move: crown, best: who == player}"), False),  # uneven, but by the rules
    ],
    ids=range(3),
)
def test_a_tie_break_is_blamed_only_if_it_is_the_cause(text, is_skewed):
    assert bool(tie_skew(played(text, 200), Simulation.play)) == is_skewed


def test_random_ties_are_among_the_best_options_and_alike_in_both_loops():
    simulation = played(DUEL.replace("{move: crown}", "{move: crown, best: who != player, ties: random}"), 400)
    assert simulation.wins[0] == 0
    assert 170 < simulation.wins[1] < 230
    assert sum(simulation.play_slowly(seed).winners == (1,) for seed in range(400)) == simulation.wins[1]


def test_the_reports(tmp_path):
    crown = "choose: {one: hand, who: players}, do: 'winners = [who]', next: end game"
    path = write(
        tmp_path, HIGH_CARD.replace("choose: {one: hand}, do: move one from hand to laid, next: end turn", crown)
    )
    report = json.loads(run("simulate", path, "--games", 50, "--format", "json").stdout)
    assert report["tie_break_skew"]["bots"] == ["high"]
    assert [card["win_rate"] for card in report["cards"]["pack"]] == [None, 1, 1, 1, 1]
    result = run("simulate", path, "--games", 50, "--report", tmp_path / "report.pdf")
    assert "Playing" not in result.stderr
    for text in (result.stdout, " ".join(page_texts((tmp_path / "report.pdf").read_bytes()))):
        assert "A fixed tie-break skews the seats" in text
        assert f"{report['cards']['pack'][0]['drawn']['mean']:.2f} ±" in text
