"""Prints pip constraints: each dependency at its lower bound, and the rest as constraints.txt has it."""

import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
# The tests' PDF reader asks for the newest pypdfium2 of its day, so pip must be free to take an older release of it.
UNPINNED = ("pdfplumber", "pdfminer-six")


def name_in(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement)[0]).lower()


def main() -> None:
    pins = {name_in(line): line for line in (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()}
    for requirement in tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]:
        if not (bound := re.search(r"(?:>=|==|~=)\s*([\w.]+)", requirement.partition(";")[0])):
            sys.exit(f"pyproject.toml gives `{requirement}` no lower bound. Add one with >=.")
        pins[name_in(requirement)] = f"{name_in(requirement)}=={bound[1]}"
    print(*(pin for name, pin in pins.items() if name and name not in UNPINNED), sep="\n")


if __name__ == "__main__":
    main()
