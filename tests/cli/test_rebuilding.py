"""A build that remembers earlier work gives what a fresh one does."""

import os
import signal
import subprocess
import sys
from queue import Queue
from threading import Thread

import pytest
from PIL import Image
from support import PIG, chapter, checked, errors, example, page_texts, run, write

from rulebook.analysis import playtest
from rulebook.analysis.examples import replay

BUILD = [sys.executable, "-m", "rulebook", "build"]
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'
GAME = (
    PIG
    + example(steps=[{"roll": 4}, "hold", {"roll": 1}, {"roll": 6}, "hold"], given={"Maya.score": 12})
    + chapter(":: rule throw lose hold win\n![A square](art/square.svg)\n\nSee page {{ page('win') }}.\n:: example one")
)


@pytest.fixture
def watched(tmp_path):
    """Gives a function that saves a file and returns what the next build reports."""
    write(tmp_path / "game", GAME)
    write(tmp_path / "game", SQUARE.format("red"), "art/square.svg")
    lines = Queue()
    options = {"cwd": tmp_path, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}

    def save(name=None, text=None):
        if name and text is None:
            (tmp_path / "game" / name).unlink()
        elif name:
            write(tmp_path, text, "draft").replace(tmp_path / "game" / name)
        return "".join(iter(lambda: (line := lines.get(timeout=60)) * (not line.startswith("Watching")), ""))

    with subprocess.Popen([*BUILD, "game", "--watch", "--out", "watched"], **options) as process:
        reader = Thread(target=lambda: [lines.put(line) for line in process.stderr])
        reader.start()
        try:
            assert save() == ""
            yield save
        finally:
            process.send_signal(signal.SIGINT)
            reader.join()
    assert process.returncode == 0


def test_watching_follows_saves_survives_faults_and_ends_as_a_fresh_build_does(watched, tmp_path):
    book = tmp_path / "watched" / "rulebook.pdf"
    edited = "# A remark\n" + GAME.replace("Bank the pot.", "Keep the pot, “naïvely”.")
    assert watched("game.yaml", edited) == ""
    assert "Keep the pot" in page_texts(good := book.read_bytes())[0]

    assert "game.yaml:22:" in watched("game.yaml", edited.replace("pot > 0", "pot > nothing"))
    assert "never closed" in watched("game.yaml", "title: 'half a sa")
    assert "no YAML or Markdown file" in watched("game.yaml")
    assert "no file `art/later.svg`" in watched("game.yaml", edited.replace("square.svg", "later.svg"))
    assert book.read_bytes() == good

    assert watched("art/later.svg", SQUARE.format("red")) == ""
    red = book.read_bytes()
    assert watched("art/later.svg", SQUARE.format("tan")) == ""
    assert book.read_bytes() != red

    no_cache = os.environ | {"RULEBOOK_CACHE": str(tmp_path / "empty")}
    subprocess.run([*BUILD, "game", "--out", "fresh"], cwd=tmp_path, env=no_cache, check=True, capture_output=True)
    watching, fresh = (
        {path.name: path.read_bytes() for path in (tmp_path / name).iterdir()} for name in ("watched", "fresh")
    )
    assert watching == fresh


def test_pictures_follow_the_page_count(tmp_path):
    game, out = write(tmp_path, PIG + chapter("Words.\n\n" * 70)), tmp_path / "out"
    assert run("build", game, "--png", "--out", out).exit_code == 0
    assert len(list(out.glob("rulebook-page-*.png"))) == len(page_texts((out / "rulebook.pdf").read_bytes())) > 2
    assert run("build", write(tmp_path, PIG), "--png", "--out", out).exit_code == 0
    assert sorted(path.name for path in out.glob("*.png")) == ["quick-reference-page-01.png", "rulebook-page-01.png"]
    with Image.open(out / "rulebook-page-01.png") as page:
        assert page.size == (1224, 1584)
        assert page.getpixel((5, 300)) != page.getpixel((5, 1500))


def test_a_fault_in_code_that_was_compiled_before_has_todays_line():
    game = PIG.replace("do: score += pot", "do: score += pot // (pot - pot)")
    lines = [checked(top + game).problems[0].position.line for top in ("", "\n\n\n")]
    assert lines[1] == lines[0] + 3


@pytest.mark.parametrize(
    ("old", "new", "played_again"),
    [
        ("Bank the pot.", "Keep it.", False),
        ("target: 20", "target: 21", True),
        ("max: 3", "max: 4", True),
        ("score: 0", "score: 1", True),
        ("pot += face", "pot += face + 1", True),
        ("rules:", "invariants: [score < 900]\nrules:", True),
        ("rules:", "components: {die: {kind: dice, in_play: '[]'}}\nrules:", True),
        ("best: 1", "best: 2", True),
    ],
)
def test_long_play_is_repeated_unless_only_prose_has_changed(old, new, played_again, monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    steps = [{"simulate": {"bot": "timid", "until": "Maya.score > 190"}}, {"simulate": {"bot": "timid"}}]
    game = (
        PIG.replace("score >= target", "score >= target * 20")
        + "bots: {timid: [{move: hold, best: 1}]}\n"
        + example(seed=3, steps=steps)
    )
    first, played = checked(game), set()
    for module in (playtest, replay):
        usual = module.play_on
        monkeypatch.setattr(
            module,
            "play_on",
            lambda match, *rest, usual=usual, module=module: (
                played.add((module, match.moves_made)) or usual(match, *rest)
            ),
        )
    second = checked(game.replace(old, new, 1))
    assert errors(first) == errors(second) == []
    assert ((playtest, 0) in played, (replay, 0) in played) == (played_again, played_again)
    traces = [[repr((frame.rule.id, frame.middle)) for frame in run.replays["one"].frames] for run in (first, second)]
    assert played_again or traces[0] == traces[1]


def test_a_playtest_that_failed_fails_again():
    game = PIG + "invariants: [score < 5]\n"
    assert errors(checked(game)) == errors(checked(game)) != []
