"""The balance of the bundled Day's Haul: where its bot's points come from, and whether favouring one row pays.

    python benchmarks/days_haul.py [GAMES] [NAME=VALUE ...]

`rulebook simulate` gives the length of a game and the wins by seat.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import mean, stdev

from rulebook.analysis.play.autoplay import play_on
from rulebook.cli.pipeline import load_program
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.core.resources import SEEDS
from rulebook.engine.chance import Seeded
from rulebook.engine.match import Match
from rulebook.engine.program import Program

ROWS = ("fish", "timber", "salt")
SOURCES = {row: f'earnings("{row}")' for row in ROWS} | {"pairs": "pair_points * pairs", "ropes": "spare"}
FIGURES = {"score": "score"} | SOURCES | {f"{row} full": f'is_full("{row}")' for row in ROWS}
APPEAL = "else 2 * cross_points + crossed[row]"


def figures(program: Program, bot: str, games: int) -> str:
    codes = {
        name: program.compiler.expression(Text(code, program.game.title.position), name)
        for name, code in FIGURES.items()
    }
    found: dict[str, list[int]] = {name: [] for name in codes}
    for seed in range(games):
        match = Match(program, ["Maya"], luck := Seeded(seed))
        match.settle()
        for _ in play_on(match, [program.bots[bot]], luck):
            pass
        for name, code in codes.items():
            found[name].append(code(match.state))
    error = 1.96 * stdev(found["score"]) / games**0.5
    return ", ".join(f"{name} {mean(values):.2f}" for name, values in found.items()).replace(",", f" ± {error:.2f},", 1)


def loaded(favourite: str, settings: tuple[str, ...]) -> Program:
    """The game, with a bot that thinks a sale in one row is worth a point and a half more."""
    with tempfile.TemporaryDirectory() as folder:
        game = Path(shutil.copytree(SEEDS / "days-haul", Path(folder) / "days-haul"))
        rules = (game / "rules.yaml").read_text(encoding="utf-8")
        assert APPEAL in rules
        (game / "rules.yaml").write_text(
            rules.replace(APPEAL, f'{APPEAL} + 3 * (row == "{favourite}")'), encoding="utf-8"
        )
        program = load_program(game, settings, Problems())
    assert program
    return program


def main(games: int, settings: tuple[str, ...]) -> None:
    plain = loaded("none", settings)
    print("skipper:", figures(plain, "skipper", games))
    print("random:", figures(plain, "random", games))
    for row in ROWS:
        print(f"favours {row}:", figures(loaded(row, settings), "skipper", games))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000, tuple(sys.argv[2:]))
