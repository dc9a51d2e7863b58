import pytest
import yaml
from support import HEAD, PIG, ROOT, checked, errors, example, write

from rulebook.cli.pipeline import Options, check

CARDS = (
    HEAD
    + """
state:
  game: {pile: [1, 2, 3, 3, 4, 5], gift: 0}
  player: {hand: []}
rules:
  deal:
    at: setup
    do: |
      for p in players:
          p.hand = draw(pile, 2)
          pile = without(pile, p.hand)
      player = pick(players)
    next: new turn
  give:
    at: turn
    move: give
    choose: {cards: "[some for some in subsets(hand) if some]", to: "without(players, [player])"}
    do: |
      hand = without(hand, cards)
      to.hand += cards
    next: reward
  reward: {at: reward, do: "gift = roll(1, 8)[0]", next: end game}
"""
)
HAND = {"Maya.hand": [2, 1], "Theo.hand": []}
GIVE = {"cards": [2, 1], "to": "Theo"}


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        (PIG, {"steps": [{"roll": 3}, {"roll": {"gets": [1]}}, {"expect": {"last_turn.pot": 3, "pot": 0}}]}),
        (PIG, {"given": {"score": 5, "player": "Theo"}, "steps": [{"expect": {"Theo.score": 5, "Maya.score": 0}}]}),
        (PIG, {"given": {"score": "{{ target - 2 }}"}, "steps": [{"roll": 2}, "hold", {"refused": "roll"}]}),
        (PIG, {"at": "rolled", "given": {"face": 4}, "steps": [{"expect": {"pot": "{{ 2 + 2 }}"}}]}),
        (PIG, {"steps": [{"legal": ["roll"]}, {"legal": {"hold": False}}, {"roll": 2}, {"legal": ["hold", "roll"]}]}),
        (PIG, {"seed": 1, "steps": [{"simulate": {"until": "end turn"}}, {"expect": {"player": "Theo"}}]}),
        (PIG, {"seed": 1, "steps": [{"simulate": {"until": "pot > 5"}}, {"expect": {"pot > 5": True}}]}),
        (PIG, {"seed": 1, "steps": [{"simulate": {"until": "end game"}}, {"expect": {"len(winners)": 1}}]}),
        (PIG, {"players": ["Aunt May", "Jo-Jo"], "steps": [{"roll": 2}, "hold", {"expect": {"Aunt May.score": 2}}]}),
        (CARDS, {"steps": [{"expect": {"player": "Maya", "len(Theo.hand)": 2}}]}),
        (CARDS, {"at": "setup", "gets": [3, 3, 5, 1, "Theo"], "steps": [{"expect": {"hand": [5, 1], "pile": [2, 4]}}]}),
        (CARDS, {"at": "setup", "gets": [[3, 3], [5, 1], "Maya"], "steps": [{"expect": {"hand": [3, 3]}}]}),
        (
            CARDS,
            {"given": HAND, "steps": [{"give": {**GIVE, "gets": [8]}}, {"expect": {"Theo.hand": [1, 2], "gift": 8}}]},
        ),
        (CARDS, {"given": HAND, "steps": [{"refused": {"give": {**GIVE, "to": "Maya"}}}]}),
        (CARDS, {"given": HAND, "steps": [{"legal": {"give": [GIVE, [[1], "Theo"], [[2], "Theo"]]}}]}),
    ],
)
def test_true(game, keys):
    outcome = checked(game + example(**keys))
    assert (errors(outcome), outcome.examples) == ([], {"one": True})


@pytest.mark.parametrize(
    ("game", "keys", "message"),
    [
        (PIG, {"seed": 1, "steps": [{"roll": []}]}, "Too few"),
        (PIG, {"steps": [{"roll": True}]}, "cannot show true"),
        (PIG, {"steps": [{"roll": 2}, {"hold": [3]}]}, "too many"),
        (PIG, {"steps": [{"simulate": {}}]}, "Too few"),
        (PIG, {"given": {"score": 1}, "steps": [{"expect": {"score": True}}]}, "claimed to be true, but it is 1"),
        (PIG, {"steps": [{"expect": {"last_turn.pot": 0}}]}, "No turn has ended"),
        (PIG, {"seed": 1, "steps": [{"simulate": {"until": "score < 0"}}]}, "ended before"),
        (PIG, {"steps": [{"legal": ["roll", "hold"]}]}, "legal moves"),
        (PIG, {"players": ["Maya", "Maya"]}, "another player's"),
        (PIG, {"steps": [{"roll": 2, "hold": None}]}, "two things"),
        (CARDS, {"at": "setup", "gets": [1, 1, 2, 3, "Maya"]}, "drawn 2 times"),
        (CARDS, {"given": HAND, "steps": [{"give": {**GIVE, "gets": [9]}}]}, "cannot show 9"),
        (CARDS, {"given": HAND, "steps": [{"give": {"cards": [1]}}]}, "`to` is missing"),
        (CARDS, {"given": HAND, "steps": [{"refused": "give"}]}, "allows it"),
    ],
)
def test_false(game, keys, message):
    outcome = checked(game + example(**keys))
    assert outcome.examples == {"one": False}
    assert message in errors(outcome)[0]


def test_only_a_subset_matches_in_any_order():
    game = HEAD + "rules:\n  a: {at: turn, move: go, choose: {cell: '[[1, 2]]'}, next: end game}\n"
    assert checked(game + example(steps=[{"refused": {"go": [2, 1]}}, {"go": [1, 2]}])).ok


@pytest.mark.parametrize(("other_grid", "ok"), [({}, True), ({"Theo.grid": [[5, 1]]}, False)])
def test_only_given_cards_count_against_the_deck(other_grid, ok, tmp_path):
    given = {"Maya.grid": [[5] * 4] * 3, **other_grid}
    file = write(tmp_path, example(players=["Maya", "Theo", "Zoë"], given=given, steps=[{"roll": [1, 2, 3, 4]}]))
    assert check(ROOT / "seeds" / "roll-and-clear", Options(examples=file)).ok == ok


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/broken/playtest-*.yaml")), ids=lambda path: path.stem)
def test_a_playtests_example_shows_the_same_fault_when_pasted_in(path, tmp_path):
    (problem,) = [problem for problem in check(path, Options()).problems if problem.severity == "error"]
    pasted = "\n".join(problem.details[problem.details.index("examples:") :])
    assert len(yaml.safe_load(pasted)["examples"]["playtest"]["steps"]) <= 3
    (message,) = errors(check(path, Options(examples=write(tmp_path, pasted))))
    assert message.endswith(problem.message[-30:])


def test_a_bot_that_never_stops_does_not_make_the_game_endless():
    assert errors(checked(PIG + "bots: {reckless: [{move: roll}]}")) == []


@pytest.mark.parametrize(
    ("prose", "warned"),
    [
        ("Reach 20.", True),
        ("Reach Twenty points.", True),
        ("Reach {{ target }}, or {{ 20 }}.", False),
        ("Reach twenty-one, 120, 20.5 or 2,020.", False),
        ("20. A list item", False),
    ],
)
def test_drift(prose, warned):
    outcome = checked(PIG.replace("The first to {{ target }} wins.", f'"{prose}"').replace("Bank the pot", "Bank 20"))
    assert sum("already holds" in problem.message for problem in outcome.problems) == warned
