import subprocess
import sys
from pathlib import Path

import pytest
from support import PIG, example, run, write

TRUE = example(seed=1, steps=[{"simulate": {"until": "end game"}}])

pytestmark = pytest.mark.usefixtures("in_an_empty_folder")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["verify", "run-for-ti"], "did you mean `run-for-it`?"),
        (["verify", "run-for-it", "--set", "targte=3"], "did you mean `target`?"),
        (["verify", "run-for-it", "--set", "target"], "not NAME=VALUE"),
        (["verify", "run-for-it", "--set", "target=many"], "is a number"),
        (["verify", "run-for-it", "--set", "target=[1"], "--set"),
        (["build", "run-for-it", "--out", "file/inside"], "Cannot write"),
    ],
)
def test_a_wrong_call_exits_with_2(arguments, message):
    Path("file").touch()
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], "yaml"), (["verify", "game.yaml", "--examples", "game.yaml"], "reportlab")],
)
def test_a_command_imports_only_what_it_needs(arguments, unwanted, tmp_path):
    write(tmp_path, PIG + TRUE)
    command = [sys.executable, "-X", "importtime", "-m", "rulebook", *arguments]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "click" in imports
    assert unwanted not in imports
