from pathlib import Path

import pytest
from support import PIG, example, run, write

TRUE = example(seed=1, steps=[{"simulate": {"until": "end game"}}])
FALSE = "  two: {steps: [hold]}\n"

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


def test_build_writes_two_files_named_after_the_game(tmp_path):
    result = run("build", write(tmp_path, PIG + TRUE, "my game.yaml"))
    assert (result.exit_code, result.stderr) == (0, "")
    assert sorted(path.name for path in Path("build", "my game").iterdir()) == ["quick-reference.pdf", "rulebook.pdf"]
    assert str(Path("build", "my game", "rulebook.pdf")) in result.stdout


@pytest.mark.parametrize("fault", [FALSE, "book: {pages: 30}\n"], ids=["false-example", "wrong-page-count"])
def test_a_failed_build_leaves_the_last_good_files(fault, tmp_path):
    run("build", write(tmp_path, PIG + TRUE), "--out", "out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    result = run("build", write(tmp_path, PIG + TRUE + fault), "--out", "out")
    assert (result.exit_code, result.stdout) == (1, "")
    assert len(before) == 2
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before
