"""How many gaps the audit's examples close, in the card and board games under games/.

The slips are made here, on the text, so the audit is not marked by its own list of changes. Those that are left are
printed, since only reading can tell whether they make any difference to play.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rulebook.analysis.audit.gaps.logic_passages import passages, rewritten
from rulebook.analysis.verify import replay_examples
from rulebook.cli.pipeline import load_program
from rulebook.core.problems import Problems
from rulebook.engine.program import Program

SLIPS = [
    *((">=", ">"), (">=", "=="), ("<=", "<"), (">(?!=)", ">="), ("<(?!=)", "<="), (">(?!=)", "<"), ("<(?!=)", ">")),
    *(("==", "!="), ("!=", "=="), (r"\band\b", "or"), (r"\bor\b", "and"), (r"\bnot (?!in)", "")),
    *((r"\bmin\(", "max("), (r"\bmax\(", "min("), (r"\bany\(", "all("), (r"\ball\(", "any("), ("left_of", "right_of")),
    *(("[-+]=", "="), (r" \+ ", " - "), (" - ", " + "), (r"\b\d+\b", r"(\g<0> + 1)")),
]


def unnoticed(path: Path) -> Iterator[str]:
    program = load_program(path, (), Problems())
    assert program
    for passage in passages(program):
        text = passage.text.value
        for pattern, slip in SLIPS if passage.part != "next" else ():
            for found in re.finditer(pattern, text):
                problems, before, after = Problems(), text[: found.start()], text[found.end() :]
                twin = Program(rewritten(program.game, {passage: before + found.expand(slip) + after}), problems)
                if not problems.errors_met:
                    replay_examples(twin, twin.game.examples, problems)
                if not problems.errors_met:
                    around = f"{before[-24:]}«{found[0]} → {found.expand(slip)}»{after[:16]}"
                    yield f"{passage.owner}: {' '.join(around.split())}"


def main() -> None:
    gaps = left = 0
    for game in map(Path, sys.argv[1:]) if sys.argv[1:] else sorted(Path(__file__).parent.glob("games/*.yaml")):
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(shutil.copy(game, folder))
            before = list(unnoticed(copy))
            subprocess.run([sys.executable, "-m", "rulebook", "audit", copy, "--write", copy], capture_output=True)
            after = list(unnoticed(copy))
        print(
            f"{game.stem}: {len(before)} slips pass its own examples, and {len(after)} after --write",
            *after,
            sep="\n  ",
        )
        gaps, left = gaps + len(before), left + len(after)
    print(f"in all: {gaps - left} of {gaps} closed")


if __name__ == "__main__":
    main()
