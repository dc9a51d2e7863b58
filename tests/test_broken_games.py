"""Each game in broken/ has one kind of fault, and beside it the report that it must give.

After changing a message on purpose, run with UPDATE_EXPECTED=1 and read the diff.
"""

import os
from pathlib import Path

import click
import pytest

from rulebook.cli.pipeline import Options, check
from rulebook.cli.reports import describe

BROKEN = Path(__file__).parent / "broken"


@pytest.mark.parametrize("name", sorted(path.stem for path in BROKEN.glob("*.yaml")))
def test_report(name, monkeypatch):
    monkeypatch.chdir(BROKEN)
    severity = "warning" if name.startswith("warn-") else "error"
    outcome = check(Path(f"{name}.yaml"), Options())
    problems = [problem for problem in outcome.problems if problem.severity == severity]
    assert problems
    assert all(problem.hint for problem in problems)
    assert outcome.ok == (severity == "warning")

    report = "".join(click.unstyle(describe(problem)) + "\n" for problem in problems)
    expected = BROKEN / f"{name}.txt"
    if os.environ.get("UPDATE_EXPECTED"):
        expected.write_text(report, encoding="utf-8")
    assert report == expected.read_text(encoding="utf-8")
