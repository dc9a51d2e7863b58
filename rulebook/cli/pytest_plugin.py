"""`pytest --rulebook` makes a test of each worked example. Without that flag, this collects and imports nothing."""

from __future__ import annotations

from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("rulebook")
    group.addoption(
        "--rulebook", action="store_true", help="Collect the games and worked examples in YAML and Markdown files."
    )
    group.addoption("--rulebook-strict", action="store_true", help="With --rulebook, treat warnings as errors.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not parent.config.getoption("rulebook") or file_path.suffix.lower() not in (".yaml", ".yml", ".md", ".markdown"):
        return None
    from rulebook.cli.pytest_items import GameFile, games_of

    games = games_of(file_path, parent.config)
    return GameFile.from_parent(parent, path=file_path, games=games) if games else None
