import textwrap
from pathlib import Path

import pytest

from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import Problems
from rulebook.document import blocks
from rulebook.document.chapters.directives import ChapterReader
from rulebook.document.evaluated_text import EvaluatedText


def outline(block):
    """A block as nested lists, with bold in <> and italic in //."""
    match block:
        case tuple():
            return [outline(item) for item in block]
        case blocks.Paragraph():
            return words(block.text)
        case blocks.Heading():
            return f"H{block.level} {words(block.text)}"
        case blocks.Items():
            return {block.first_number or "-": outline(block.items)}
        case blocks.Table():
            return {"table": [[words(cell) for cell in row] for row in block.rows]}
        case blocks.Callout():
            return {block.kind: [words(block.title), *outline(block.blocks)]}
        case blocks.Columns():
            return {block.weights: outline(block.columns)}
    return type(block).__name__


def words(inlines):
    marked = (f"<{s.text}>" if s.style.bold else f"/{s.text}/" if s.style.italic else s.text for s in inlines)
    return "".join(marked).strip()


def read(text):
    problems = Problems()
    evaluated = EvaluatedText(textwrap.dedent(text), [], lambda _: Position(SourceFile("test")))
    result = ChapterReader(evaluated, {}, Path(), problems).read()
    assert list(problems) == []
    return outline(result)


@pytest.mark.parametrize(
    "text",
    [
        *("press <Enter>", "a<b and c>d"),
        *("2*3*4", "2 * 3 * 4", "2**3 and 4**5", "#1 rule", "snake_case_name", "Name: ______"),
        *("[1]: a note", "{% raw %}", 'a 5" card'),
    ],
)
def test_text_stays_as_typed(text):
    assert read(text) == [text]


NESTED = ["Do this:", {1: [["one", {"-": [["inner"], ["more"]]}], ["two"]]}]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("**bold**, *italic*, `a*b*<c>` and \\*stars\\*", ["<bold>, /italic/, a*b*<c> and *stars*"]),
        ('"It\'s **here**," she said.', ["“It’s <here>,” she said."]),
        ("## C#\ntext\n### Small", ["H1 C#", "text", "H2 Small"]),
        ("Do this:\n\n1. one\n    - inner\n    - more\n2. two", NESTED),
        ("Do this:\n1) one\n  * inner\n  * more\n2) two", NESTED),
        ("Do this:\n  1. one\n     - inner\n     - more\n  2. two", NESTED),
        ("- a\nlazy\n\n  second\n- b\n\nafter", [{"-": [["a lazy", "second"], ["b"]]}, "after"]),
        ("3. c\n4. d", [{3: [["c"], ["d"]]}]),
        ("You need\n12. That is all.", ["You need 12. That is all."]),
        (
            "Scores:\n| a | b |\n|---|--:|\n| 1 | x\\|y |\nafter",
            ["Scores:", {"table": [["a", "b"], ["1", "x|y"]]}, "after"],
        ),
        ("one\n\n      indented", ["one", "indented"]),
        ("one  \ntwo\n\n---", ["one\ntwo", "Divider"]),
        ("> Note:\n> - a", [{"tip": ["", "Note:", {"-": [["a"]]}]}]),
        (
            "::: columns 2 1\na\n:: next-column\n::: warning Mind\nb\n:::\n:::",
            [{(2, 1): [["a"], [{"warning": ["Mind", "b"]}]]}],
        ),
    ],
)
def test_structure(text, expected):
    assert read(text) == expected
