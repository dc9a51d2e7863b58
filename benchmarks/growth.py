"""How a build's time and memory grow with the game: ten times the chapters, examples and rules, in one run."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

CHAPTERS, EXAMPLES, RULES = 9, 20, 20
PROSE = "Roll the dice, add them to your score, and pass them on when the rule says so. "


def game(times: int) -> dict[str, object]:
    chapters, examples, rules = CHAPTERS * times, EXAMPLES * times, RULES * times

    def rule(number: int) -> dict[str, object]:
        return {
            "text": f"{PROSE}The goal is {{{{ target }}}}.",
            "at": "turn",
            "move": f"move-{number}",
            "do": "rolled = roll(4)\nscore += sum(rolled)",
            "next": "scored",
        }

    def chapter(number: int) -> dict[str, str]:
        lines = [f":: rule rule-{place}\n:: example example-{place}" for place in range(number, examples, chapters)]
        return {"title": f"Chapter {number}", "text": "\n".join(["See page {{ page('chapter-0') }}.", *lines])}

    return {
        "format": 1,
        "title": "Growth",
        "players": {"min": 2, "max": 4},
        "settings": {"target": 100},
        "state": {"player": {"score": 0}, "turn": {"rolled": []}},
        "rules": {f"rule-{number}": rule(number) for number in range(rules)}
        | {
            "win": {"at": "scored", "when": "score >= target", "do": "winners = [player]", "next": "end game"},
            "pass": {"at": "scored", "next": "end turn"},
        },
        "examples": {
            f"example-{number}": {"steps": [{f"move-{number}": [1, 2, 3, 4]}] * 2 + [{"expect": {"score": 10}}]}
            for number in range(examples)
        },
        "book": {"chapters": {f"chapter-{number}": chapter(number) for number in range(chapters)}},
    }


def measure(times: int, folder: Path) -> tuple[float, int]:
    path = folder / f"growth-{times}.yaml"
    path.write_text(yaml.safe_dump(game(times), sort_keys=False))
    start = time.perf_counter()
    command = [sys.executable, "-m", "rulebook", "build", path.name]
    no_cache = os.environ | {"RULEBOOK_CACHE": str(folder / f"cache-{times}")}
    process = subprocess.Popen(command, cwd=folder, env=no_cache, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status:
        sys.exit(f"The build of {path.name} failed.")
    return time.perf_counter() - start, usage.ru_maxrss


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        usual, tenfold, thirtyfold = (measure(times, Path(folder)) for times in (1, 10, 30))
    for name, (seconds, memory) in (("10", tenfold), ("30", thirtyfold)):
        print(
            f"{name} times the game: {seconds / usual[0]:.1f} times the time, {memory / usual[1]:.1f} times the memory"
        )


if __name__ == "__main__":
    main()
