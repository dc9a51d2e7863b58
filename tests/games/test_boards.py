"""Board games, bundled and not, under each command that reads or writes a position."""

import re
from fractions import Fraction

import pytest
from support import ROOT, compiled, errors, example_problems, run, write

from rulebook.analysis.approval import differences, readings
from rulebook.analysis.audit.gaps import initial_survey, twin_search
from rulebook.analysis.examples.trace_cache import play_or_recall
from rulebook.analysis.examples.transcript import recorded_moves, script_of
from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.odds.answers import work_out
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.play.referee import Referee
from rulebook.cli.commands.play.board_text import board_lines
from rulebook.cli.pipeline import Options, check, load_program
from rulebook.core import cache
from rulebook.core.problems import Problems
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.rules import each_move
from rulebook.language.names import PLAYERS

FOLDER = ROOT / "tests" / "games" / "boards"
GAMES = sorted(FOLDER.glob("*.yaml"))
every_game = pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
MANUAL = "".join(re.findall(r"(?s)```yml\n(.*?)```", (ROOT / "docs" / "board-games.md").read_text("utf-8")))


def without_examples(name):
    return (FOLDER / f"{name}.yaml").read_text("utf-8").partition("examples:")[0]


def begun(program):
    match = Match(program, ["Maya", "Theo"], Seeded(1))
    match.settle()
    return match


@every_game
def test_its_examples_are_true_and_so_is_one_written_from_play(path):
    program, luck = compiled(text := path.read_text("utf-8")), Seeded(1)
    moves = list(recorded_moves(Match(program, ["Maya", "Theo"], luck), program.bots["random"], luck))
    written = script_of(program, moves[-2:]).lines("written")
    assert any(name in line for name in program.names.boards for line in written)
    assert example_problems(text.replace("examples:", "\n".join([*written, "      - legal: []"]))) == []


@every_game
@pytest.mark.thorough
def test_it_verifies_strictly(path):
    assert errors(check(path, Options(strict=True))) == []


def test_the_manual_makes_a_game_whose_odds_are_known():
    assert example_problems(MANUAL) == []
    question = "odds:\n  wins: {given: {board: [X O ., . X ., . . O]}, until: end game, others: random, "
    program = compiled(MANUAL + question + "chance: 'winners == [Maya]'}")
    assert work_out(Asked(program, program.game.odds["wins"], {})) == 1  # a3 threatens both a2 and c1


def test_odds_follow_a_pawn_along_a_track():
    short = re.sub(r"(?s)track: 100.*?78}", "track: 3\n    links: {1: 3}", without_examples("snakes-and-ladders"))
    program = compiled(short + "odds:\n  at-once: {chance: square == 3}")
    assert work_out(Asked(program, program.game.odds["at-once"], {})) == Fraction(2, 6)


def lines_of_play(match, depth):
    if depth == 1:
        return len(each_move(match.legal_moves()))
    total, state, step = 0, match.state, match.step
    for rule, choices in each_move(match.legal_moves()):
        match.resume(list(state), step)
        match.play(rule, choices)
        match.settle()
        total += lines_of_play(match, depth - 1)
    return total


@pytest.mark.parametrize(
    "counts",
    [{1: 4, 2: 12, 3: 56, 4: 244, 5: 1396, 6: 8200}, pytest.param({7: 55092, 8: 390216}, marks=pytest.mark.thorough)],
)
def test_reversi_has_its_known_move_counts(counts):
    program = load_program(ROOT / "seeds" / "reversi", (), Problems())
    assert {depth: lines_of_play(begun(program), depth) for depth in counts} == counts


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("3 x 3", "4 x 3", True),
        ("diagonals: true", "diagonals: false", True),
        ("diagonals: true", "diagonals: true\n    start: {b2: O}", True),
        ("diagonals: true", "diagonals: true\n    without: b2", True),
        ("diagonals: true", "diagonals: true\n    regions: {top: a2}", True),
        ("name: cross", "name: red disc", False),
    ],
)
def test_a_changed_board_is_noticed_by_the_lock_and_the_cache(old, new, matters):
    before, after = compiled(MANUAL), compiled(MANUAL.replace(old, new))
    changed = [difference.rule for difference in differences(readings(before), readings(after))]
    assert changed == ["the board board"] * matters
    assert (playtest_key(before, Referee(before)) != playtest_key(after, Referee(after))) == matters


def test_a_cached_trace_has_this_runs_board_and_players(monkeypatch):
    kept = {}
    monkeypatch.setattr(cache, "keep", kept.__setitem__)
    monkeypatch.setattr(cache, "recall", kept.get)
    played = []
    for _ in range(2):
        program, luck, frames = compiled(without_examples("kalah")), Seeded(1), []
        match = begun(program)

        def play(match=match, luck=luck, frames=frames):
            played.append(match)
            moves = recorded_moves(match, match.program.bots["random"], luck)
            frames += [frame for move in moves for frame in move.frames] * 10

        play_or_recall("key", match, luck, frames, play)
    assert len(played) == 1
    assert match.state[program.names.slots["board"]].model is program.names.boards["board"]


def test_a_bot_cannot_read_a_secret_board():
    cheat = 'bots:\n  cheat: [{move: fire, when: "left_of(player).sea[square]"}]\n'
    game = without_examples("hidden-boats").partition("bots:")[0] + cheat
    problems = example_problems(game + "examples:\n  one: {seed: 1, steps: [simulate: {bot: cheat}]}")
    assert "`sea`" in problems[0].message
    assert "cannot see" in problems[0].message


def test_a_board_at_the_keyboard_has_coordinates_and_a_key():
    program = compiled(MANUAL.replace("diagonals: true", "start: {b1: X, c3: O}"))
    state = begun(program).state
    lines = board_lines(state[program.names.slots["board"]], state[PLAYERS], str)
    assert lines == ["    a b c", " 1  . X .", " 2  . . .", " 3  . . O", "X Maya · O Theo"]


@pytest.mark.thorough
def test_the_audit_writes_typed_positions_that_close_its_gaps(tmp_path, monkeypatch):
    for module, efforts in ((initial_survey, ["_WHOLE_GAMES", "_STEERING"]), (twin_search, ["_STEERING"])):
        for effort in efforts:
            monkeypatch.setattr(module, effort, 50_000)
    write(tmp_path, MANUAL)
    assert run("audit", tmp_path, "--write", tmp_path / "gaps.yaml").exit_code == 1
    assert re.search(r"board: \|\n( +[XO.] [XO.] [XO.]\n){3}", (tmp_path / "gaps.yaml").read_text("utf-8"))
    assert run("audit", tmp_path).exit_code == 0
