import json

import pytest
from support import run, write

from rulebook.analysis.audit.gaps import initial_survey, twin_search


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """A tenth of the usual effort is enough for games as small as these."""
    monkeypatch.setattr(initial_survey, "_WHOLE_GAMES", 120_000)
    monkeypatch.setattr(initial_survey, "_STEERING", 240_000)
    monkeypatch.setattr(twin_search, "_KNOWN_POSITIONS", 30_000)
    monkeypatch.setattr(twin_search, "_STEERING", 90_000)


@pytest.fixture
def audit(tmp_path):
    """Gives the problems of one severity for a game's text, or for a path."""

    def audited(game, *options, severity="error"):
        path = write(tmp_path, game) if isinstance(game, str) else game
        result = run("audit", path, "--format", "json", *options)
        report = json.loads(result.stdout)
        assert report["ok"] == all(problem["severity"] == "note" for problem in report["problems"])
        assert result.exit_code == (not report["ok"])
        return [problem for problem in report["problems"] if problem["severity"] == severity]

    return audited
