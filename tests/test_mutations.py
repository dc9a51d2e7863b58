"""Seeded property tests: however a game is damaged, the result is a book or a located error.

MUTATIONS=2000 runs a longer search, on every bundled game.
"""

import os
import random
import re
import shutil

import pytest
from support import ONE_OF_EACH_KIND, PIG, PLAYED_SEEDS, compiled, example, write

from rulebook.analysis import playtest
from rulebook.analysis.play import autoplay
from rulebook.cli.pipeline import Options, check
from rulebook.cli.reports import describe
from rulebook.core.positions import Position, SourceFile, Text
from rulebook.document.evaluated_text import fill
from rulebook.language.functions import FUNCTIONS
from rulebook.language.text import compile_text
from rulebook.layout.pages.imposition import printout_of
from rulebook.output.pdf.writer import to_pdf
from rulebook.pieces.appearances import Appearances

ROUNDS = int(os.environ.get("MUTATIONS", "40"))
SCRAPS = [
    *"[]{}:,#*&!|>'\"-\t ()=.\\_`",
    "{{",
    "}}",
    "::",
    ":::",
    "\n",
    "null",
    "-1",
    "0",
    "999",
    "1.5",
    "[]",
    "{}",
    "true",
]
VALUES = ["", "[]", "{}", "0", "-3", "true", "x", "[[1]]", "[x, 2]", "{a: 1}", "player", "players", '"{{ [] }}"', '" "']
ATOMS = ["0", "1", "-2", "99999", "true", '"a"', '""', "[]", "[1, 2, 2]", "[[1, 2], [3, 4]]", "{1: 2}", "player"]
ATOMS += ["players", "score", "target", "die(3)", "missing", "10000000000"]
SHAPES = [
    "{} + {}",
    "{} - {}",
    "{} * {}",
    "{} // {}",
    "{} % {}",
    "{} < {}",
    "{} == {}",
    "{} in {}",
    "{}[{}]",
    "{}[{}:]",
]
SHAPES += ["-{}", "not {}", "{} or {}", "[{}, {}]", "{{{}: {}}}", "{}.score", "[x for x in {} if {}]"]
SHAPES += ["[a for a, b in {}]", "any(x > {} for x in {})", "{{x: {} for x in {}}}"]


def mutated(text, luck):
    lines = text.split("\n")
    place = luck.randrange(len(lines))
    line = lines[place]
    spot = luck.randint(0, len(line))
    words = re.findall(r"[\w-]+", text)
    word = luck.choice(re.findall(r"[\w-]+", line) or [""])
    lines[place] = luck.choice(
        [
            "",
            f"{line}\n{line}",
            line[luck.randint(1, 2) :],
            line[:spot] + luck.choice(SCRAPS) + line[spot:],
            line[:spot] + line[spot + 1 :],
            *[line.replace(word, luck.choice(words), 1)] * 3,
            *[re.sub(r": [^,}]*", f": {luck.choice(VALUES)}", line, count=1)] * 4,
            *[re.sub(r"\d+", luck.choice(["0", "1", "7", "40"]), line, count=1)] * 2,
        ]
    )
    return "\n".join(lines)


def is_built(outcome):
    """True for a book, and false for an error. Anything else fails."""
    for problem in outcome.problems:
        position = problem.position
        assert 1 <= position.line <= len(position.file.lines), describe(problem)
        assert 1 <= position.column <= len(position.source_line) + 2, describe(problem)
        assert problem.hint, describe(problem)
    if outcome.ok:
        assert to_pdf(printout_of(next(iter(outcome.layouts.values())))).startswith(b"%PDF")
    else:
        assert any(problem.severity == "error" for problem in outcome.problems)
    return outcome.ok


@pytest.fixture
def short_playtests(monkeypatch):
    monkeypatch.setattr(playtest, "_RANDOM_EFFORT", 3000)
    monkeypatch.setattr(autoplay, "MOST_WORK", 150_000)


@pytest.mark.parametrize(
    "seed",
    [None, *(PLAYED_SEEDS if "MUTATIONS" in os.environ else ONE_OF_EACH_KIND)],
    ids=lambda seed: seed.name if seed else "no-book",
)
@pytest.mark.thorough
def test_a_damaged_game_builds_or_says_where_it_is_wrong(seed, tmp_path, short_playtests):
    folder = tmp_path / "game"
    if seed:
        shutil.copytree(seed, folder)
    else:
        folder.mkdir()
        steps = [{"roll": [4]}, "hold", {"expect": {"Maya.score": 4}}, {"show": "Now {{ player }}."}]
        (folder / "game.yaml").write_text(PIG + example(seed=1, steps=[*steps, {"refused": "hold"}]))
    originals = {path: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.yaml"))}
    failures = 0
    for number in range(ROUNDS // 4 if seed else ROUNDS * 3):
        luck = random.Random(number)
        path = luck.choice(list(originals))
        path.write_text(mutated(originals[path], luck), encoding="utf-8")
        failures += not is_built(check(folder, Options()))
        path.write_text(originals[path], encoding="utf-8")
    assert failures


MANUSCRIPT = """---
icons: {wood: a.svg}
settings: {toll: 2}
book: {numbering: paragraphs}
---
# Tides :wood:

*A game of sailing for two*

:: contents

## Setup {#start}

::: setup For two
![The table](a.svg)

1. Lay out the [[board]]. (at 10%, 20%)
2. Take {{ toll }} :wood:.[^few]
:::

[^few]: Or **fewer**, as in [](#prices).

Toll
: What a [ship][web] pays. See [Setup](#start).

[web]: https://example.com

## Trade :wood:

::: sidebar Wisdom
![A sail](a.svg)

- Buy `early`<br>and <b>often</b>.
  - [ ] Sell ~~late~~.
:::

> [!TIP]
> Count <img src="a.svg" width="12"> first. <!-- really -->

### Prices

::: figure What things cost {#prices}
| Good | Price |
|:--|--:|
| :wood: Wood | {{ toll }} |
:::

![A quay](a.svg "The quay") <table><tr><td>Cell</td></tr></table>

```
a + b
```

:: glossary
:: index
"""
MARKDOWN_SCRAPS = [*SCRAPS, "[^few]", "[[", "]]", "](", "![", "<", "</b>", "<br>", "<!--", "```", "---", "    ", "## "]
MARKDOWN_SCRAPS += [
    ":wood:",
    "{#start}",
    "\n\n",
    "\n> ",
    "\n1. ",
    "\n: ",
    "\n:::\n",
    "\n:: new-page\n",
    "&#0;",
    "\u00a0",
]


def damaged_manuscript(luck):
    text = MANUSCRIPT
    for _ in range(luck.randint(1, 3)):
        spot, lines = luck.randrange(len(text)), text.split("\n")
        lines.insert(luck.randrange(len(lines)), lines.pop(luck.randrange(len(lines))))
        scrap = luck.choice(MARKDOWN_SCRAPS)
        text = luck.choice([mutated(text, luck), text[:spot] + scrap + text[spot:], "\n".join(lines)])
    return text


@pytest.mark.thorough
def test_a_damaged_manuscript_builds_or_says_where_it_is_wrong(tmp_path):
    write(tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"><path d="M0 0h9v6z"/></svg>', "a.svg")
    assert check(write(tmp_path, MANUSCRIPT, "rules.md"), Options()).problems == []
    built = 0
    for number in range(ROUNDS):
        luck = random.Random(number)
        path = write(tmp_path, damaged_manuscript(luck), "rules.md")
        built += is_built(check(path, Options(paper=luck.choice(["letter", "a5", "100x100mm"]))))
    assert 0 < built < ROUNDS


def random_expression(luck, depth):
    if depth == 0 or luck.random() < 0.2:
        return luck.choice(ATOMS)
    parts = [f"({random_expression(luck, depth - 1)})" for _ in range(3)]
    if luck.random() < 0.5:
        return f"{luck.choice(list(FUNCTIONS))}({', '.join(parts[: luck.choice([1, 1, 2, 2, 3])])})"
    return luck.choice(SHAPES).format(*parts)


def test_any_expression_has_a_value_or_a_located_error():
    program = compiled(PIG)
    state, problems = program.names.first_state(["Maya", "Theo"]), program.compiler.problems
    succeeded = 0
    for number in range(ROUNDS * 100):
        source = "{{ " + random_expression(random.Random(number), 3) + " }}"
        before = problems.errors_met
        fill(
            compile_text(program.compiler, Text(source, Position(SourceFile("text", (source,)))), "a test"),
            "“”‘’",
            Appearances({}, str, lambda _: None),
            problems,
            state,
        )
        succeeded += problems.errors_met == before
        assert all(1 <= error.position.column <= len(source) and error.hint for error in problems.errors_since(before))
    assert ROUNDS * 10 < succeeded < ROUNDS * 90
