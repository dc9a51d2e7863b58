import json
import os
import signal
import tracemalloc

import pytest
from support import HEAD, PIG, PLAYED_SEEDS, ROOT, compiled, page_texts, run, write

from rulebook.analysis.simulation import Simulation
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.engine.playout import Playout

FULL_PIG = ROOT / "benchmarks" / "pig.yaml"
SOMETIMES_SET = (
    HEAD
    + """state: {game: {n: 0}}
rules:
  done: {at: turn, when: n > 40, next: end game}
  a:
    at: turn
    move: go
    do: |
      if n == 0:
          step = 9
      n += step
"""
)


def simulated(*arguments):
    result = run("simulate", *arguments, "--format", "json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


@pytest.mark.parametrize("game", [*PLAYED_SEEDS, FULL_PIG], ids=lambda path: path.stem)
def test_the_inlined_loop_plays_the_same_games_as_a_match(game):
    program = load_program(game, (), Problems())
    for bots in ([program.usual_bot] * 2, [program.bots["random"], program.usual_bot]):
        quick, slow = Playout(program, ["Maya", "Theo"], bots), Simulation(program, bots, 0)
        assert [quick.play(seed) for seed in range(4)] == [slow.play_slowly(seed) for seed in range(4)]


def test_first_seat_wins_pig_as_often_as_neller_found():
    report = simulated(FULL_PIG, "--games", 30_000, "--bot", "hold-at-20")
    low, high = report["win_intervals"][0]
    assert low < 0.5347 < high < low + 0.012
    assert sum(report["wins_by_seat"]) == report["games"] == 30_000


def test_a_seed_repeats_and_bots_can_differ_by_seat():
    arguments = ["run-for-it", "--games", 200, "--bot", "random", "--bot", "sensible"]
    report = simulated(*arguments)
    assert report == simulated(*arguments)
    assert report["turns"] != simulated(*arguments, "--seed", 1)["turns"]
    assert report["wins_by_seat"][1] > 180


def test_a_turn_that_only_finds_the_game_over_is_not_counted(tmp_path):
    rules = "rules:\n  done: {at: turn, when: n == 3, next: end game}\n"
    rules += "  go: {at: turn, move: go, do: n += 1, next: end turn}"
    assert simulated(write(tmp_path, HEAD + "state: {game: {n: 0}}\n" + rules), "--games", 2)["turns"]["mean"] == 3


def test_ties_lengths_and_rules_that_never_fire(tmp_path):
    rules = "rules:\n  no: {at: turn, when: false}\n  go: {at: turn, move: go, do: winners = players, next: end game}"
    path = write(tmp_path, HEAD + rules)
    report = simulated(path, "--games", 5, "--players", 3)
    assert (report["wins_by_seat"], report["ties"], report["never_fired"]) == ([5, 5, 5], 5, ["no"])
    assert (report["moves"]["mean"], report["moves"]["deviation"]) == (1, 0)
    text = run("simulate", path, "--games", 5, "--report", tmp_path / "report.pdf").stdout
    assert "no NEVER" in " ".join(text.split())
    (page,) = page_texts((tmp_path / "report.pdf").read_bytes())
    assert "100.0% end in a tie" in page
    assert "no never go 1.00" in page


@pytest.mark.parametrize(
    ("game", "message"),
    [
        (PIG.replace("pot += face", "pot += 6 // (face - 2)"), "the rule `gain`: This divides by zero"),
        (PIG.replace("score >= target", "false"), "100,000 moves"),
        (PIG.replace("do: pot += face, next: turn", "next: rolled"), "1,000 rules"),
        (PIG.replace("  pass: {at: held, next: end turn}\n", ""), "stuck"),
        (SOMETIMES_SET, "`step` has no value yet"),
    ],
    ids=range(5),
)
def test_a_fault_is_located(game, message, tmp_path):
    result = run("simulate", write(tmp_path, game), "--games", 50)
    assert result.exit_code == 1
    assert message in result.stderr
    assert "game.yaml:" in result.stderr


@pytest.mark.parametrize("option", [["--bot", "clever"], ["--players", 1], ["--players", 3, "--bot", "random,random"]])
def test_a_wrong_call(option):
    assert run("simulate", "run-for-it", "--games", 1, *option).exit_code == 2


def test_ctrl_c_reports_the_games_so_far(monkeypatch):
    play = Simulation.play

    def interrupted(simulation, games):
        if simulation.games == 6:
            os.kill(os.getpid(), signal.SIGINT)
        play(simulation, games)

    monkeypatch.setattr(Simulation, "play", interrupted)
    result = run("simulate", "run-for-it", "--games", 1000, "--format", "json")
    assert (result.exit_code, result.stderr) == (130, "Stopped after 7 of 1,000 games.\n")
    assert sum(json.loads(result.stdout)["wins_by_seat"]) == 7


def test_memory_does_not_grow_with_the_games():
    program = compiled(PIG)
    simulation = Simulation(program, [program.bots["random"]] * 2, 0)
    simulation.play(2000)
    tracemalloc.start()
    simulation.play(3000)
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 3000 * 8
