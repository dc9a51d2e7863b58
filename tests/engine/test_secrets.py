import pytest
import yaml
from support import HEAD, checked, compiled, errors

from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.playout import Playout

GAME = """
format: 1
title: Test
players: {min: 4, max: 4, teams: 2}
settings: {open_hands: false}
state:
  game: {deck: [], code: 0, shown: false, moves: 0}
  player: {hand: [], plan: 0, glimpse: 0}
  turn: {spare: 0}
terms:
  top: deck[0]
  size(pile): len(pile)
  strength: sum(hand)
  held: len(hand)
  others: without(players, [player])
rules:
  deal:
    at: setup
    do: |
      deck = numbers(1, 12)
      code = pick([1, 2, 3])
      for p in players:
          deal 2 from deck to p.hand
          p.glimpse = deck[0]
    next: new turn
  over: {at: turn, when: moves == 4, next: end game}
  guess: {at: turn, move: guess, choose: {n: "[1, 2, 3]"}, do: moves += 1, next: end turn}
"""
SECRET = {"hand": "owner", "glimpse": "owner", "deck": "nobody", "code": "players if shown else []", "plan": "team"}
NAMES = ["Maya", "Theo", "Zoë", "Omar"]


def game(entry=None, **secret):
    bots = {"bots": {"first": [{"move": "guess"}], "second": [], "keen": [{"move": "guess", **entry}]}} if entry else {}
    return GAME + yaml.safe_dump({"secret": SECRET | secret, **bots}, sort_keys=False)


def dealt(program):
    match = Match(program, NAMES, Seeded(1))
    match.settle()
    return match


def test_who_sees_what():
    program = compiled(game(spare="owner", moves="without(players, [player])", glimpse="without(players, [owner])"))
    state = dealt(program).state
    players = state[1]

    def seers(variable, owner=None):
        return [str(viewer) for viewer in (*players, None) if program.secrets.can_see(state, viewer, variable, owner)]

    assert seers("shown") == [*NAMES, "None"]
    assert seers("deck") == seers("code") == []
    assert seers("hand", players[1]) == ["Theo"]
    assert seers("hand") == seers("spare") == ["Maya"]
    assert seers("plan", players[1]) == ["Theo", "Omar"]
    assert seers("glimpse", players[3]) == NAMES[:3]
    assert seers("moves") == NAMES[1:]
    state[program.names.slots["shown"]] = True
    assert seers("code") == [*NAMES, "None"]


@pytest.mark.parametrize(
    ("secret", "message"),
    [
        ({"hnad": "owner"}, "There is no variable `hnad`"),
        ({"top": "nobody"}, "`top` is a term"),
        ({"deck": "owner"}, "has no owner"),
        ({"deck": "noone"}, "`noone` does not say who sees `deck`"),
        ({"code": "moves + 1"}, "this gives 1, which is not a list of players"),
    ],
)
def test_a_faulty_secret(secret, message):
    (error,) = errors(checked(game({"best": "len(deck)"}, **secret)))
    assert message in error


@pytest.mark.parametrize(
    "code",
    [
        "sum(hand) + glimpse + plan + strength + player.strength",
        "[len(deck), not deck, deck == [], size(deck), len(deck + hand), len(deck[1:]), sum(1 for c in deck)]",
        "[[len(p.hand), p.held, 1 if p.hand else 0] for p in players]",
        "[p.plan for p in team] + [p.hand for p in players if p == player]",
        "code if shown else max(len(pile) for pile in [deck, left_of(player).hand])",
        "top + 1 if open_hands else left_of(left_of(player)).plan",
    ],
)
def test_a_fair_bot_plays(code):
    program = compiled(game({"best": code}))
    assert Playout(program, NAMES, [program.bots["keen"]]).play(1).moves == 4


@pytest.mark.parametrize(
    ("code", "message", "word"),
    [
        ("moves > 9 and n in deck", "In the bot `keen`: This reads `deck`", "deck"),
        ("moves > 9 and n == top", "In the term `top`, used by the bot `keen`: This reads `deck`", "deck[0]"),
        ("moves > 9 and any(c > n for c in left_of(player).hand)", "another player's `hand`", "left_of"),
        ("any(n in p.hand for p in others)", "This reads Theo's `hand`", "n in p.hand"),
        ("left_of(player).strength > n", "In the term `strength`, used by the bot `keen`", "sum(hand)"),
        ("moves == 3 and n == code", "This reads `code`", "n == code"),
        ("left_of(player).plan", "This reads Theo's `plan`", "guess"),
        ("len(distinct(others[0].hand))", "This reads Theo's `hand`", "distinct"),
        ("others[0].hand == others[1].hand", "'s `hand`", "others[0]"),
    ],
)
def test_a_bot_that_peeks_is_a_located_error(code, message, word):
    text = game({"when": code})
    (problem,) = [problem for problem in checked(text).problems if problem.severity == "error"]
    assert message in problem.message
    assert text.split("\n")[problem.position.line - 1][problem.position.column - 1 :].startswith(word)


STEAL = (
    HEAD
    + """
state: {player: {hand: [1, 2]}}
secret: {hand: owner}
rules:
  steal: {at: turn, move: steal, choose: {one: left_of(player).hand}, next: end game}
"""
)


def test_options_that_leak_are_a_note_and_a_bot_may_not_look_at_them():
    for _ in range(2):  # the second playtest could come from the cache
        outcome = checked(STEAL + "bots: {blind: [{move: steal, ties: random}]}")
        (note,) = [problem.message for problem in outcome.problems if problem.severity != "warning"]
        assert note == "The options of the rule `steal` depend on Theo's `hand`, which the player cannot see."
        assert errors(outcome) == []
    program = compiled(STEAL + "bots: {keen: [{move: steal, best: one}]}")
    with pytest.raises(GameError, match="reads `one`, which comes from Theo's `hand`"):
        dealt(program).move_chosen_by([program.bots["keen"]], Seeded(0))


def test_a_bot_with_no_way_to_a_secret_pays_nothing():
    assert compiled(game({"best": "strength + n"})).bots["keen"].blindfold is None
