"""Playing at the keyboard, and the example that comes of it."""

import re

import pytest
import yaml
from click.testing import CliRunner

from rulebook.cli.commands.play import play_game
from rulebook.cli.commands.play.console import Console
from rulebook.cli.main import main
from tests.support import HEAD, PIG, PLAYED_SEEDS, ROOT, printed, run, write

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")

HANDS = (
    HEAD
    + """\
settings: {theirs: [Fox, Owl]}
components:
  cast: {kind: cards, faces: [Fox, Owl, Hare, Mole, Newt], looks: {Hare: {text: Runs **twice**.}, Fox: {text: Sly.}}}
state:
  game: {pile: []}
  player: {hand: [], plan: ""}
secret: {hand: owner, plan: owner, pile: nobody}
rules:
  deal:
    at: setup
    do: |
      hand = ["Hare"]
      players[1].hand = theirs
    next: new turn
"""
)


def play(game, lines, *options):
    arguments = ["play", str(game), "--seed", "3", *map(str, options)]
    return CliRunner().invoke(main, arguments, input=lines, catch_exceptions=False)


def recorded(folder, game):
    assert run("verify", game, "--examples", "out.yaml").exit_code == 0
    return yaml.safe_load((folder / "out.yaml").read_text("utf-8"))["examples"]


def test_a_whole_game_names_its_winner_and_is_recorded_with_its_dice(tmp_path):
    game = write(tmp_path, PIG.replace("target: 20", "target: 2"))
    result = play(game, "1\n2\n", "--record", "out.yaml")
    assert "Maya rolls a 2" in result.stdout
    assert result.stdout.endswith("\nMaya wins.\n")
    claims = {"winners": ["Maya"], "pot": 2, "face": 2, "Maya.score": 2, "Theo.score": 0}
    assert recorded(tmp_path, game)["game-1"]["steps"] == [{"roll": [2]}, "hold", {"expect": claims}]
    assert "Example: Game 1" in printed(game.read_text() + (tmp_path / "out.yaml").read_text())


def test_a_move_may_be_typed_by_its_spaces(tmp_path):
    game = ROOT / "tests/games/boards/tic-tac-toe.yaml"
    result = play(game, "B2\nb2\nmark a1\n", "--record", "out.yaml")
    assert result.stdout.count("That is not one of the moves.") == 1
    assert recorded(tmp_path, game)["game-1"]["steps"][:2] == [{"mark": "b2"}, {"mark": "a1"}]


def test_a_wrong_line_asks_again_and_q_stops(tmp_path):
    game = write(tmp_path, PIG)
    wrong = [b"", b"0", b"2", b"-1", b"hold", "²".encode(), b"9" * 5000, b"\xff\x1b[2J"]
    result = play(game, b"\n".join([*wrong, b" 1\r", b"Q", b"1"]), "--record", "out.yaml")
    assert result.stdout.count("That is not one of the moves.") == len(wrong)
    assert "\x1b" not in result.stdout
    assert len(recorded(tmp_path, game)["game-1"]["steps"]) == 2


def test_the_bot_has_every_seat_but_the_first(tmp_path):
    shown = play(write(tmp_path, PIG), "1\n2\n", "--bot", "random", "--players", 3).stdout
    assert set(re.findall(r"(\w+) to move", shown)) == {"Maya"}
    assert "Zoë rolls" in shown


def test_a_file_is_added_to_and_a_changed_setting_is_kept_with_its_example(tmp_path):
    game = write(tmp_path, PIG)
    before = write(tmp_path, "# Mine\nexamples:\n  game-1: {steps: [roll: 3]}\n", "out.yaml").read_text()
    play(game, "1\n2\n", "--record", "out.yaml", "--set", "target=2")
    assert (tmp_path / "out.yaml").read_text().startswith(before)
    assert recorded(tmp_path, game)["game-2"]["when"] == "target == 2"
    assert "2 of 2" in run("verify", game, "--examples", "out.yaml", "--set", "target=2").output


@pytest.mark.parametrize(
    ("options", "status"),
    [("--record a.md", 2), ("--record game.yaml/a", 2), ("--record bad.yaml", 1), ("--bot x", 2), ("--players 4", 2)],
)
def test_a_wrong_call_is_refused_before_play(tmp_path, options, status):
    bad = write(tmp_path, "examples: [", "bad.yaml")
    result = play(write(tmp_path, PIG), "1\n", *options.split())
    assert (result.exit_code, result.stdout, bad.read_text()) == (status, "", "examples: [")


@pytest.mark.parametrize(
    "faulty",
    [PIG.replace("score += pot", "score += pot // 0"), PIG + "invariants: ['all(p.score == 0 for p in players)']\n"],
    ids=["crash", "invariant"],
)
def test_a_fault_keeps_the_moves_before_it(tmp_path, faulty):
    game = write(tmp_path, faulty)
    result = play(game, "1\n2\n", "--record", "out.yaml")
    assert result.exit_code == 1
    assert re.search(r"game.yaml:\d+:\d+: error", result.stderr)
    assert recorded(tmp_path, game)["game-1"]["steps"][:-1] == [{"roll": [2]}]
    assert "# This move did not finish: hold" in (tmp_path / "out.yaml").read_text()


def test_ctrl_c_keeps_the_recording(tmp_path, monkeypatch):
    answers = ["1"]

    def ask(*_):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr(Console, "ask", ask)
    game = write(tmp_path, PIG)
    assert play(game, "", "--record", "out.yaml").exit_code == 130
    assert recorded(tmp_path, game)["game-1"]["steps"][0] == {"roll": [2]}


def test_a_card_may_have_a_usual_players_name(tmp_path):
    rules = "rules:\n  hire: {at: turn, move: hire, choose: {card: cast}, next: end game}\n"
    game = write(tmp_path, HEAD + "components:\n  cast: {kind: cards, faces: [Theo, Bo]}\n" + rules)
    assert "Nobody wins." in play(game, "1\n", "--record", "out.yaml").stdout
    assert recorded(tmp_path, game)["game-1"]["players"] == ["Maya", "Zoë"]


def test_a_seat_sees_its_own_cards_with_their_text(tmp_path):
    game = write(tmp_path, HANDS + "  wait: {at: turn, move: wait, next: end turn}\n")
    shown = play(game, "", "--bot", "random").stdout
    assert "  Maya  Hand: Hare\n  Theo  Hand: 2 hidden · Plan: hidden\n\n  Hare: Runs twice.\n" in shown


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("move: wait, say: '{{ player }} holds {{ hand }}.'", "Maya holds Hare."),
        ("move: wait, say: [{when: \"'Fox' in hand\", text: Grins.}, {text: Frowns.}]", "Theo waits."),
        ("move: bury, choose: {card: hand}, do: move card from hand to pile, say: 'Down goes {{ card }}.'", "a card"),
        ("move: plot, choose: {card: hand}, do: plan = card", "Theo chooses “plot” with a card"),
        ("move: plot, everyone: true, choose: {card: hand}, do: plan = card", "At the same time"),
        ("move: curse, choose: {card: 'left_of(player).hand'}, do: 'pile += [card]'", "one unseen\nMaya"),
        ("move: ask, choose: {card: cast}, require: \"card == 'Hare' or card in left_of(player).hand\"", "5. Ask"),
    ],
)
def test_what_is_shown_is_the_same_whatever_the_other_hand_holds(tmp_path, rule, told):
    act = f"  act: {{at: turn, {rule}, next: end turn}}\n"
    game = write(tmp_path, HANDS + "  end: {at: turn, when: not hand, next: end game}\n" + act)
    first, second = (
        play(game, "3\n" if "ask" in rule else "1\n", "--bot", "random", "--set", f"theirs={cards}").stdout
        for cards in ("[Fox, Owl]", "[Mole, Newt]")
    )
    assert first == second
    assert told in first


def test_a_move_that_a_secret_forbids_is_asked_for_again(tmp_path):
    rule = "  ask: {at: turn, move: ask, choose: {card: cast}, require: card in left_of(player).hand, next: end game}\n"
    game = write(tmp_path, HANDS + rule)
    assert "Choose another." in play(game, "5\n2\n", "--record", "out.yaml").stdout
    assert recorded(tmp_path, game)["game-1"]["steps"][0] == {"ask": "Owl"}


def test_a_move_that_sets_only_a_secret_is_not_named(tmp_path):
    rules = [
        f"  {name}: {{at: turn, move: {name}, do: plan = '{name}', next: end turn}}\n" for name in ("jump", "duck")
    ]
    shown = play(write(tmp_path, HANDS + "".join(rules)), "1\n", "--bot", "random").stdout
    assert "Maya jumps.\nTheo moves in secret.\n" in shown


def test_with_no_secret_what_the_view_draws_face_down_is_hidden(tmp_path):
    view = "view:\n  mine: {cards: hand, label: Cards}\n  next: {cards: left_of(player).hand, face_down: true}\n"
    game = re.sub("secret: .*\n", view, HANDS) + "  wait: {at: turn, move: wait, next: end turn}\n"
    assert "Cards: Hare\n  Theo  Cards: 2 hidden\n" in play(write(tmp_path, game), "").stdout


def test_a_shared_terminal_is_cleared_before_the_next_hand_is_shown(tmp_path, monkeypatch):
    console = Console()
    console.is_live, answers = True, iter(["1", "", "", None])
    monkeypatch.setattr(console, "ask", lambda _: next(answers))
    monkeypatch.setattr(play_game, "Console", lambda: console)
    monkeypatch.setattr("click.clear", lambda: print("CLEARED"))
    game = write(tmp_path, HANDS + "  wait: {at: turn, move: wait, next: end turn}\n")
    hers, his = play(game, "").stdout.split("CLEARED")
    assert ("Hare" in hers, "Fox" in hers, "Hare" in his, "Fox" in his) == (True, False, False, True)


def test_hundreds_of_moves_are_numbered_in_columns_and_have_letters(tmp_path):
    rule = "  keep: {at: turn, move: keep, choose: {some: {from: 'numbers(1, 13)', count: 3}}, next: end turn}\n"
    game = write(tmp_path, HEAD + "rules:\n" + rule)
    shown = play(game, "286\na a b\nM, a c\n", "--record", "out.yaml").stdout.partition("choose 1 to 286")[0]
    assert re.findall(r"(\d+)\. ", shown) == [str(number) for number in range(1, 287)]
    assert shown.count("\n") < 75
    assert recorded(tmp_path, game)["game-1"]["steps"][:-1] == [{"keep": [11, 12, 13]}, {"keep": [1, 3, 13]}]


def test_names_are_escaped(tmp_path):
    rule = "  say: {at: turn, move: say, choose: {word: \"['##[error]']\"}, next: end game}\n"
    game = write(tmp_path, HEAD.replace("Test", "'::stop'") + "rules:\n" + rule)
    result = play(game, "1\n", "--record", "out.yaml")
    assert not re.search(r"(?m)^::|##\[", result.output)
    assert recorded(tmp_path, game)["game-1"]["steps"][0] == {"say": "##[error]"}


@pytest.mark.thorough
@pytest.mark.parametrize("game", [*PLAYED_SEEDS, *sorted(ROOT.glob("tests/games/cards/*"))], ids=lambda game: game.name)
def test_every_game_can_be_played_and_recorded(tmp_path, game):
    assert play(game, "2\n1\n" * 15, "--bot", "random", "--record", "out.yaml").exit_code == 0
    assert len(recorded(tmp_path, game)["game-1"]["steps"]) > 2


def test_an_icon_is_plural_after_a_number_if_the_game_has_that_word(tmp_path):
    (tmp_path / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>')
    game = """\
icons: {coin: dot.svg, wood: dot.svg}
state: {player: {coins: 0}}
rules: {take: {at: turn, move: take, say: "Pay 1 :coin: for 21 :coin: and 2 :wood:.", next: end game}}
"""
    assert "Pay 1 coin for 21 coins and 2 wood." in play(write(tmp_path, HEAD + game), "1\n").stdout


def test_a_merged_say_of_a_move_that_everyone_makes_is_told_once(tmp_path):
    rule = "  nod: {at: turn, move: nod, everyone: true, say: All nod., panel: merge, next: end game}\n"
    assert play(write(tmp_path, HANDS + rule), "1\n1\n").stdout.count("All nod.") == 1
