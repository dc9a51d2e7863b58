import json

import pytest
from support import HEAD, PIG, ROOT, compiled, run, write

from rulebook.analysis.opponent import bot_called, search_bot
from rulebook.analysis.simulation import Simulation
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.rules import each_move
from rulebook.language.names import WINNERS

BOARDS = ROOT / "tests/games/boards"
NAMES = ["Maya", "Theo", "Zoë", "Omar"]
FULL_EFFORT = search_bot.EFFORT


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(search_bot, "EFFORT", 4000)


def first_move(game, players=2, seed=0):
    program = compiled(game)
    match = Match(program, NAMES[:players], luck := Seeded(seed))
    match.settle()
    rule, choices = bot_called("search", program, players).move_in(match, luck)
    return rule.move, *choices


def taking(pile, head=HEAD, winners="[player]"):
    return f"""{head}state: {{game: {{pile: {pile}}}}}
rules:
  take: {{at: turn, move: take, choose: {{n: [1, 2, 3]}}, require: [n <= pile], do: pile -= n, next: taken}}
  win: {{at: taken, when: not pile, do: "winners = {winners}", next: end game}}
  go-on: {{at: taken, next: end turn}}
"""


@pytest.mark.parametrize("pile", [3, 5, 10, 11])
def test_it_finds_the_winning_line(pile):
    assert first_move(taking(pile)) == ("take", pile % 4)


def test_it_plays_for_its_team():
    head = "format: 1\ntitle: Test\nplayers: {min: 4, max: 4, teams: 2}\n"
    assert first_move(taking(6, head, "team"), 4) == ("take", 2)  # only the partner can take the last


@pytest.mark.parametrize("seed", range(4))
def test_it_weighs_the_dice_and_cannot_foresee_them(seed):
    game = HEAD + (
        "rules:\n  bet: {at: turn, move: bet, choose: {most: [1, 5, 2]}, next: end game, "
        "do: 'winners = [player if roll(1)[0] <= most else left_of(player)]'}\n"
    )
    assert first_move(game, 3, seed) == ("bet", 5)


def test_it_moves_where_trials_never_end_or_meet_a_fault():
    rules = [
        "wait: {at: turn, move: wait, next: end turn}",
        "lose: {at: turn, move: lose, require: [not x], do: 'winners = [left_of(player)]', next: end game}",
        "fail: {at: turn, move: fail, require: [x > 50], do: x = x // 0}",
    ]
    game = HEAD + "state: {game: {x: 0}}\nrules:\n" + "".join(f"  {rule}\n" for rule in rules)
    for step in ("x = 1", "x += 1"):
        assert first_move(game.replace("move: wait,", f"move: wait, do: {step},")) == ("wait",)


def test_a_game_is_the_same_whatever_was_played_before_it():
    def games(seeds):
        program = compiled(PIG.replace("target: 20", "target: 12"))
        simulation = Simulation(program, [bot_called("search", program, 2), program.usual_bot], 0)
        return {seed: simulation.play_slowly(seed) for seed in seeds}

    assert games([1, 2, 3]) == games([3, 2, 1])


def test_the_commands_take_it_and_a_games_own_bot_wins(tmp_path):
    def wins(game, *more):
        options = ("--games", 6, "--bot", "search,random", "--format", "json", *more)
        return json.loads(run("simulate", write(tmp_path, game), *options).stdout)["wins_by_seat"]

    assert wins(taking(9)) == wins(taking(9), "--jobs", 2) == [6, 0]
    assert wins(taking(2) + "bots: {search: [{move: take, best: -n}]}\n") == [0, 6]
    assert "“search” plays Theo" in run("play", write(tmp_path, taking(9)), "--bot", "search").stdout
    assert list(compiled(taking(9)).bots) == ["random"]


@pytest.mark.parametrize("command", [["play"], ["simulate", "--games", 1]])
@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (taking(9) + "secret: {pile: nobody}\n", 9, "`pile` is secret"),
        (taking(9).replace("move: take,", "move: take, everyone: true,"), 6, "everyone moves at once"),
        (taking(9).replace("winners = [player]", "pile = 0"), 2, "no rule sets `winners`"),
    ],
    ids=range(3),
)
def test_it_refuses_a_game_that_it_cannot_play_fairly(tmp_path, command, game, line, words):
    result = run(command[0], write(tmp_path, game), "--bot", "search", *command[1:])
    assert result.exit_code == 1
    assert f"game.yaml:{line}:" in result.output
    assert words in result.output


@pytest.mark.thorough
@pytest.mark.parametrize("seat", [0, 1])
def test_no_way_to_play_beats_it_at_tic_tac_toe(seat, monkeypatch):
    monkeypatch.setattr(search_bot, "EFFORT", FULL_EFFORT)
    program = compiled((BOARDS / "tic-tac-toe.yaml").read_text())
    bot, match = bot_called("search", program, 2), Match(program, NAMES[:2], luck := Seeded(0))
    seen = {(*match.state, match.step)}
    for *state, step in (waiting := list(seen)):
        match.resume(state.copy(), step)
        for move in [bot.move_in(match, luck)] if match.actor.seat == seat else each_move(match.legal_moves()):
            match.resume(state.copy(), step)
            match.play(*move)
            match.settle()
            assert all(winner.seat == seat for winner in match.state[WINNERS])
            if not match.over and (position := (*match.state, match.step)) not in seen:
                seen.add(position)
                waiting.append(position)
    assert len(seen) > 20
