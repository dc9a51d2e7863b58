"""The sentences that are written for a game with no `say`, and the functions for those with one."""

import json
from functools import cache

import pytest
import yaml
from support import HEAD, PIG, ROOT, checked, compiled, errors, example, found

from rulebook.analysis.verify import replay_examples
from rulebook.core.problems import Problems
from rulebook.document.blocks import Panel, plain_text
from rulebook.document.captions.situation import situation_of
from rulebook.document.context import Context
from rulebook.document.panels import Strip
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.guessed_view import guess_parts


def context_of(game):
    program, problems = compiled(game), Problems()
    return Context(replay_examples(program, program.game.examples, problems), problems)


@cache
def told(game):
    """Each example's opening line, and then its captions."""
    context = context_of(game)
    view, lines = context.view(), {}
    for name, replay in context.findings.replays.items():
        captions = [panel.caption for panel in Strip(replay, context, view).panels()]
        lines[name] = [plain_text(line) for line in (situation_of(replay, context, view), *captions)]
    assert [problem.message for problem in context.problems] == []
    return lines


def captions(game, **keys):
    return told(game + example(**keys))["one"][1:]


def own_game(name):
    return (ROOT / "tests" / "games" / f"{name}.yaml").read_text(encoding="utf-8")


def test_a_turn_is_told_with_its_sums():
    assert told(PIG + example(given={"Maya.score": 9, "pot": 3}, steps=[{"roll": 4}, {"roll": 6}, "hold"]))["one"] == [
        "Maya has a score of 9, with 3 in the pot.",
        "Maya rolls a 4 and adds 4 to the pot, which makes 7.",
        "Maya rolls a 6 and adds 6 to the pot, which makes 13.",
        "Maya holds and scores 13, for a total of 22. The first to 20 wins. Maya wins.",
    ]


def test_dice_that_a_rule_sets_aside_are_told():
    examples = told(own_game("ship-captain-crew"))
    assert examples["a-full-hold"][0] == ""
    assert examples["a-full-hold"][2] == "Maya cannot sail: she needs a ship, a captain and a crew first."
    assert examples["a-full-hold"][3].startswith("Maya rolls 1, 2, 4 and 5, and sets aside 5 and 4. The cargo is 3.")
    assert examples["no-ship"][0] == "It is round 2. Theo has a score of 9 and Maya has 7."
    assert "Round 3 begins." in examples["no-ship"][-1]


def test_a_pronoun_follows_a_known_name_only():
    examples = told(own_game("deep-dive"))
    assert examples["in-time"][2].endswith("shark. She gains 2 sharks and adds 1 to her haul, which makes 3.")
    assert examples["the-last-pearl"][1].endswith("pearl. Ada starts their haul at 3.")
    assert examples["too-deep"][0] == "Omar has 5 pearls, with 2 sharks and a haul of 4."


def test_dice_are_kept_refused_and_added_up():
    opening, bet, _, nothing, low, last = told(own_game("boston-stakes"))["what-to-keep"]
    assert opening == "Theo has 7 chips."
    assert bet.startswith("Theo cannot bet 5 chips. Begin your turn by betting up to three chips.")
    assert nothing == "Theo cannot choose to keep nothing. Every roll must give up a die."
    assert low == "Theo cannot keep the 2. The highest die must be kept."
    assert last.startswith("Theo keeps all three dice. The dice add up to 7. He loses 3 chips, which leaves 4. It is")
    assert "the bank pays you your stake" in told(own_game("boston-stakes"))["arriving"][-1]  # once is enough


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ("ship-captain-crew", ["rolled", "aboard", "score", "round", "cargo"]),
        ("deep-dive", ["rolled", "pearls", "haul", "sharks"]),
        ("boston-stakes", ["rolled", "kept", "chips", "stake"]),
    ],
)
def test_a_guessed_view_has_the_roll_first_and_no_helpers(game, parts):
    assert list(guess_parts(context_of(own_game(game)).findings)) == parts


def test_dice_in_variables_of_their_own_share_a_row():
    rules = 'rules: {roll: {at: turn, move: roll, do: "d1 = roll(1)[0]\\nd2 = roll(1)[0]", next: end game}}\n'
    game = HEAD + "state: {turn: {d1: 0, d2: 0}}\n" + rules + example(steps=[{"roll": [2, 5]}])
    (row,) = found(checked(game), Panel)[-1].scene.scenes
    assert (row.label, [die.face for die in row.pieces]) == ("Rolled", [2, 5])


def test_a_game_won_out_of_turn_shows_every_score():
    game = PIG.replace("winners = [player]", "winners = [left_of(player)]")
    outcome = checked(game + example(given={"Maya.score": 1200, "pot": 5}, steps=["hold"]))
    scores = {counter.label: counter.value for counter in found(outcome, Counter) if "score" in counter.label}
    assert scores == {"Maya’s score": "1,205", "Theo’s score": "0"}


def test_kept_dice_that_stay_in_the_roll_are_drawn_once():
    rules = """\
state: {turn: {kept: [], hand: []}}
rules:
  roll: {at: turn, move: roll, do: "hand = kept + roll(3 - len(kept))"}
  keep: {at: turn, move: keep, choose: {some: subsets(hand)}, do: kept = some}
"""
    steps = [{"roll": [2, 4, 4]}, {"keep": [4, 4]}, {"roll": [6]}]
    parts = guess_parts(context_of(HEAD + rules + example(steps=steps)).findings)
    assert [(name, part.highlight.value) for name, part in parts.items()] == [("hand", "kept")]


def test_a_count_of_rolls_is_a_helper_under_any_name():
    game = own_game("ship-captain-crew").replace("rolls_used", "captain")  # a word that the text has
    assert "captain" not in guess_parts(context_of(game).findings)


def test_the_opening_line_counts_hidden_moves_and_leaves_out_helpers():
    steps = [{"roll": 5, "show": False}, {"roll": 2}]
    assert told(PIG + example(given={"face": 3}, steps=steps))["one"][0] == "Maya has 5 in the pot."
    assert told(own_game("boston-stakes"))["the-last-trip"][0] == "Zoë has 14 chips."


RIVAL, CELL = "without(players, [player])", "cells(grid)"
MOVES = [
    ("guess", {"who": (RIVAL, "Theo"), "name": ('["Spy"]', "Spy")}, "guesses", "Spy for Theo"),
    ("ask", {"who": (RIVAL, "Theo"), "rank": ("[8]", 8)}, "asks", "Theo for an 8"),
    ("accuse", {"who": (RIVAL, "Theo"), "role": ('["Spy"]', "Spy")}, "accuses", "Theo, with Spy as the role"),
    ("give", {"card": ("hand", "7♠"), "to": (RIVAL, "Theo")}, "gives", "the 7♠ to Theo"),
    ("steal", {"who": (RIVAL, "Theo"), "coins": ("[1]", 1)}, "steals", "1 coin from Theo"),
    ("swap", {"a": ("hand", "7♠"), "b": ("hand", "Q♥")}, "swaps", "the 7♠ with the Q♥"),
    ("flip", {"cell": (CELL, [1, 2])}, "flips", "the piece at row 1, column 2"),
    ("place", {"row": ("[1]", 1), "column": ("[2]", 2)}, "places", "a piece at row 1, column 2"),
    ("drop", {"column": ("[4]", 4)}, "drops", "a piece in column 4"),
    ("slide", {"man": ("[[1, 2]]", [1, 2]), "to": ("[[2, 3]]", [2, 3])}, "slides", "the man at (1, 2) to (2, 3)"),
    ("move", {"pawn": ("[2]", 2), "steps": ("[3]", 3)}, "moves", "pawn 2 by 3 steps"),
    ("discard", {"some": ("subsets(hand)", ["7♠", "Q♥"])}, "discards", "the 7♠ and Q♥"),
    ("play-card", {"c": ("hand", "7♠"), "up": ("[false]", False)}, "plays", "the 7♠, saying no to “up”"),
    ("buy-wood", {"n": ("[3]", 3)}, "buys", "3 wood"),
    ("vote", {"yes": ("[true]", True)}, "votes", "yes"),
    ("end-turn", {}, "ends", "the turn"),
    ("cash_in", {}, "cashes", "in"),
]


def one_move(move, choices, more=""):
    """The captions of the move when it is refused, and when it is played."""
    choose = {name: options for name, (options, _) in choices.items()}
    step = {move: {name: value for name, (_, value) in choices.items()}} if choices else move
    rules = {
        "start": {"at": "turn", "move": "begin", "do": "ready = true"},
        "it": {"at": "turn", "move": move, "choose": choose, "require": [{"that": "ready", "else": "No."}]},
    }
    state = {"game": {"ready": False, "grid": [[1, 2]]}, "player": {"hand": ["7♠", "Q♥"]}}
    game = HEAD + more + yaml.safe_dump({"state": state, "rules": rules}, allow_unicode=True, sort_keys=False)
    refused, _, played = captions(game, steps=[{"refused": step}, "begin", step])
    return refused, played


@pytest.mark.parametrize(("move", "choices", "does", "rest"), MOVES, ids=[row[0] for row in MOVES])
def test_a_move_is_a_verb_with_its_objects(move, choices, does, rest):
    verb = move.replace("_", "-").partition("-")[0]
    assert one_move(move, choices) == (f"Maya cannot {verb} {rest}. No.", f"Maya {does} {rest}.")


def test_a_name_that_is_no_verb_is_chosen():
    assert one_move("all-in", {}) == ("Maya cannot choose “all in”. No.", "Maya chooses “all in”.")
    assert one_move("insurance", {"wanted": ("[false]", False)})[1] == "Maya says no to “insurance”."


@pytest.mark.parametrize(
    ("reason", "caption"),
    [
        ("The pot is empty.", "Maya cannot hold. The pot is empty."),
        ("{{ player }} needs a point.", "Maya cannot hold: she needs a point."),
        ("{{ player }} may not stop yet.", "Maya may not stop yet."),
        ("You cannot hold an empty pot.", "You cannot hold an empty pot."),
    ],
)
def test_a_refusal_names_its_move_once(reason, caption):
    assert captions(PIG.replace("The pot is empty.", json.dumps(reason)), steps=[{"refused": "hold"}]) == [caption]


def test_a_refusal_prints_no_choice_that_the_fonts_may_lack():
    game = HEAD + "rules: {feed: {at: turn, move: feed, choose: {pet: {from: '[1]', else: 'Not {{ 2 }}.'}}}}\n"
    assert captions(game, steps=[{"refused": {"feed": "🐉"}}]) == ["Not 2."]


TURN = {"given": {"Maya.score": 2}, "steps": [{"refused": "hold"}, {"roll": 4}, "hold"]}


def test_a_games_own_wordings_are_used_as_they_stand():
    words = {"moves": "{player} opts to {move}.", "becomes": "{name} was {old}, is {new}.", "cannot": "No {move}!"}
    words["rolls"] = "Up comes {dice} for {player}."
    assert captions(PIG + yaml.safe_dump({"words": words}), **TURN) == [
        "No hold! The pot is empty.",
        "Up comes 4 for Maya.",
        "Maya opts to hold. Maya’s score was 2, is 6. It is Theo’s turn.",
    ]


def test_another_language_gets_no_new_english():
    words = {"moves": "{player} joue {move}.", "rolls": "{player} lance {dice}.", "becomes": "{name} : {new}."}
    words |= {"own": "{name} de {player}", "next_player": "À {player}."}
    assert told(PIG + yaml.safe_dump({"language": "fr", "words": words}) + example(**TURN))["one"] == [
        "",
        "The pot is empty.",
        "Maya lance 4.",
        "Maya joue hold. score de Maya : 6. À Theo.",
    ]


GERMAN = """\
language: de
state: {player: {punkte: 0}}
rules:
  werfen:
    text: Werfen bringt so viele Punkte, wie der Würfel zeigt.
    at: turn
    move: werfen
    require: [{that: punkte < 9, else: Das reicht.}]
    do: punkte += roll(1)[0]
  stop: {text: Hör auf., at: turn, move: stop, require: [{that: punkte > 8, else: Zu früh.}], next: end game}
"""


def test_german_has_its_own_sentences_and_keeps_english_names_out():
    steps = [{"refused": "stop"}, {"werfen": 4}, {"refused": "werfen"}]
    assert told(HEAD + GERMAN + example(given={"punkte": 5}, steps=steps))["one"] == [
        "Maya hat 5 bei „Punkte“.",
        "Zu früh.",
        "Maya würfelt 4 und erhöht „Punkte“ um 4 auf 9.",
        "Das darf Maya jetzt nicht: werfen. Das reicht.",
    ]


SAYING = "{{ capital(they(player)) }}, {{ them(player) }}, {{ their(player) }}: {{ summed([1000, face, -1]) }}"


@pytest.mark.parametrize(
    ("name", "more", "pronouns"),
    [
        ("Theo", "", "He, him, his"),
        ("Ada", "", "Ada, Ada, Ada’s"),
        ("Aunt May", "words: {she_names: 'Ada, Aunt May'}\n", "She, her, her"),
        ("Theo", "terms: {'their(p)': '\"its\"'}\n", "He, him, its"),
        ("Theo", "language: ga\n", "Theo, Theo, Theo"),
    ],
)
def test_an_author_has_pronouns_and_sums(name, more, pronouns):
    game = PIG.replace("    move: roll\n", f"    move: roll\n    say: {json.dumps(SAYING)}\n") + more
    assert captions(game, players=[name, "Omar"], steps=[{"roll": 3}]) == [f"{pronouns}: 1,000 + 3 − 1 = 1,002"]


def test_a_pronoun_needs_a_player_and_three_forms():
    context = context_of(PIG.replace("Bank the pot.", '"{{ they(pot) }}"'))
    context.fill(context.program.rules["hold"].text)
    assert "needs a player" in next(iter(context.problems)).message
    assert errors(checked(PIG + "words: {she: elle}\n")) == ["`she` needs its three forms, with commas."]


@pytest.mark.parametrize("text", ["Long words. " * 400, "| a | b |\n|-|-|\n| 1 | 2 |", "- one\n- two"], ids=range(3))
def test_only_a_short_plain_rule_is_quoted(text):
    game = PIG.replace("A 1 loses the pot.", json.dumps(text))
    assert captions(game, steps=[{"roll": 1}]) == ["Maya rolls a 1. It is Theo’s turn."]


def test_a_long_run_of_automatic_rules_gives_a_short_caption():
    game = PIG.replace(
        "  gain: {at: rolled, do: pot += face, next: turn}",
        "  gain: {say: Add., panel: join, at: rolled, when: pot < 500, do: pot += 1}\n  on: {at: rolled, next: turn}",
    )
    assert captions(game, steps=[{"roll": 2}]) == ["Maya rolls a 2. Add. Add. Add. Play goes on for a while. Add."]


def test_a_panel_that_only_a_helper_earns_keeps_its_place_and_gets_a_caption():
    rules = (
        "rules:\n  warm-up: {at: turn, when: not phase, do: phase = 1}\n  go: {at: turn, move: go, next: end game}\n"
    )
    assert captions(HEAD + "state: {game: {phase: 0}}\n" + rules, steps=["go"]) == ["Warm up.", "Maya goes."]
