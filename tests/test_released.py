"""Games and templates as they were released still give what they gave then.

Nothing under released/ is ever edited. To freeze a release, copy its games and templates there, and run this file as a
script with that release's code: it records the results, and prints the folder's digest for DIGESTS.
"""

import hashlib
import json
import sys
from pathlib import Path

import pytest
from support import found, run

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Panels

RELEASED = Path(__file__).parent / "released"
DIGESTS = {"format-1": "d97fd91f27fdb673a505f395f184250d"}


def games_of(release):
    return [*sorted((release / "games").iterdir()), release / "templates" / "starter" / "game.yaml"]


def digest(release):
    files = sorted((path.relative_to(release).as_posix(), path) for path in release.rglob("*") if path.is_file())
    return hashlib.sha256(b"".join(name.encode() + path.read_bytes() for name, path in files)).hexdigest()[:32]


def book(game, templates=None):
    outcome = check(game, Options(strict=True, templates=templates))
    promised = {name: len(layout.pages) for name, layout in outcome.layouts.items() if layout.document.pages}
    strips = [" ".join(str(panel.number or "-") for panel in strip.panels) for strip in found(outcome, Panels)]
    return {"promised_pages": promised, "panel_numbers": strips}


def reports(game):
    commands = {
        "verify": ["verify", "--strict"],
        "odds": ["odds"],
        "simulate": ["simulate", "--games", 20, "--seed", 7],
        "simulate-three": ["simulate", "--games", 3, "--seed", 8, "--players", 3, "--bot", "random"],
    }
    return {name: json.loads(run(*command, game, "--format", "json").stdout) for name, command in commands.items()}


def as_far_as_released(now, then):
    """A later release may add keys, and notes."""
    if isinstance(then, dict):
        return {key: as_far_as_released(now[key], value) for key, value in then.items()}
    if isinstance(then, list):
        kept = [item for item in now if not (isinstance(item, dict) and item.get("severity") == "note")]
        return [as_far_as_released(*pair) for pair in zip(kept, then, strict=True)]
    return pytest.approx(now, rel=1e-12) if isinstance(then, float) else now  # Python 3.12 sums floats differently


def recorded(release, game):
    return json.loads((release / "results" / f"{game.stem}.json").read_text(encoding="utf-8"))


every_game = pytest.mark.parametrize(
    ("release", "game"),
    [(RELEASED / name, game) for name in DIGESTS for game in games_of(RELEASED / name)],
    ids=lambda path: path.stem,
)


def test_nothing_released_has_been_edited():
    assert {release.name: digest(release) for release in RELEASED.iterdir() if release.is_dir()} == DIGESTS


@every_game
@pytest.mark.parametrize("own_templates", [False, True], ids=["bundled-templates", "released-templates"])
def test_it_keeps_its_promised_pages_and_its_panels(release, game, own_templates):
    assert book(game, release / "templates" if own_templates else None) == recorded(release, game)["book"]


@every_game
def test_it_gives_the_same_json_from_the_same_seed(release, game):
    then = recorded(release, game)["reports"]
    assert then["verify"]["ok"]
    assert as_far_as_released(reports(game), then) == then


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    (folder / "results").mkdir()
    for path in games_of(folder):
        results = json.dumps({"book": book(path), "reports": reports(path)}, indent=1)
        (folder / "results" / f"{path.stem}.json").write_text(results + "\n", encoding="utf-8", newline="\n")
    print(digest(folder))
