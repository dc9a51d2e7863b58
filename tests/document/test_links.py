"""Nothing that an author writes around a link or a picture is lost in silence."""

import random
import re

import pytest
from PIL import Image
from support import HEAD, ONE_MOVE, PIG, chapter, checked, errors, example, found, opened, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.core.positions import Position, SourceFile
from rulebook.core.problems import GameError
from rulebook.document.blocks import Panels, Paragraph, Picture, Table, plain_text
from rulebook.document.chapters.markup import read_inlines
from rulebook.document.evaluated_text import EvaluatedText

AFTER = """. Take five coins (never the others'). Use a mat (about 5")."""
AFTER_PRINTED = """. Take five coins (never the others’). Use a mat (about 5")."""
ADDRESSES = [
    *("https://example.org/Pig's_rules", "https://example.org/Pig's_(game)", "https://example.org/(Pig's)"),
    *('https://example.org/5"', "https://example.org/?q='pig'", 'https://example.org/?q="pig"'),
    "mailto:o'hara@example.org",
]


def book(text):
    return checked(HEAD + ONE_MOVE + chapter(text))


def links(inlines):
    return {span.style.link for span in inlines} - {""}


def notes(outcome):
    return [problem.message for problem in outcome.problems if problem.severity == "note"]


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_quote_in_an_address_is_part_of_it(address):
    text = f"See [the rules]({address}){AFTER}"
    outcome = book(f"{text}\n\n| a | b |\n|-|-|\n| 1 | {text} |")
    captioned = checked(PIG + example(steps=[{"roll": 3}, {"show": {"caption": text}}]))
    places = [
        found(outcome, Paragraph)[0].text,
        found(outcome, Table)[0].rows[1][1],
        found(captioned, Panels)[0].panels[-1].caption,
    ]
    assert [(plain_text(place), links(place)) for place in places] == [(f"See the rules{AFTER_PRINTED}", {address})] * 3
    assert notes(outcome) == []


def test_the_link_is_whole_in_the_pdf():
    with opened(pdf_bytes(book(f"See [the rules](https://example.org/Pig's_(game)){AFTER}"))) as pdf:
        assert {link["uri"] for link in pdf.hyperlinks} == {"https://example.org/Pig's_(game)"}


@pytest.mark.parametrize("name", ["Bob's.png", "rock 'n' roll (2).png", "map.png"])
@pytest.mark.parametrize(("title", "share"), [("", None), (' "50%"', 0.5), (" '50%' ", 0.5), ('"50%"', 0.5)])
def test_a_picture_keeps_its_name_its_description_and_the_words_after_it(name, title, share, tmp_path):
    Image.new("RGB", (300, 300)).save(tmp_path / name)
    write(tmp_path, HEAD + ONE_MOVE + chapter(f"![Bob's [big] map (A & `<B>`)]({name}{title}){AFTER}"))
    outcome = check(tmp_path, Options())
    (picture,) = found(outcome, Picture)
    assert (picture.art.path.name, picture.description, picture.share) == (name, "Bob's [big] map (A & <B>)", share)
    assert plain_text(found(outcome, Paragraph)[0].text) == AFTER_PRINTED


@pytest.mark.parametrize(
    ("link", "note"),
    [
        ('[rules](https://example.org "All of them :)")', "title `All of them :)` is not printed"),
        ("[rules](https://example.org 'Pig's rules')", "title `Pig's rules` is not printed"),
        ('[rules](<https://example.org> "Official")', "title `Official` is not printed"),
        ("[](https://example.org)", "has no words"),
        ("[![A map](map.png)](https://example.org)", "cannot be a link"),
    ],
)
def test_what_paper_has_no_place_for_gets_a_note(link, note, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "map.png")
    write(tmp_path, HEAD + ONE_MOVE + chapter(link + AFTER))
    outcome = check(tmp_path, Options())
    (message,) = notes(outcome)
    assert note in message
    assert plain_text(found(outcome, Paragraph)[0].text).endswith(AFTER_PRINTED)


@pytest.mark.parametrize(
    "table",
    [
        "> | a | b |\n> |-|-|\n> | 1 | 2 | lost |",
        "| a | b |\n|-|-|\n| 1 | 2 \\\\| lost |",
        "a | b\n-|-\n1 | ``2 | lost`",
    ],
)
def test_a_cell_too_many_is_refused(table):
    assert errors(book(table)) == ["This line of the table has 3 cells, but its header has 2."]


def test_a_row_may_have_outer_bars_that_its_header_lacks():
    (table,) = found(book("a | b\n-|-\n| 1 | 2 |"), Table)
    assert [plain_text(cell) for cell in table.rows[1]] == ["1", "2"]


def test_every_word_among_random_marks_is_printed_linked_or_reported():
    luck = random.Random(1)
    marks = [
        "[",
        "]",
        "](",
        "[W](https://W",
        "[W](https://W",
        "(",
        ")",
        ")",
        "'",
        '"',
        " ",
        " ",
        "W",
        "W",
        "*",
        "`",
        "\\",
    ]
    linked = 0
    for _ in range(3000):
        first, *rest = "".join(luck.choices(marks, k=12)).split("W")
        text = first + "".join(f"w{number}x{part}" for number, part in enumerate(rest))
        evaluated = EvaluatedText(text, [], lambda _: Position(SourceFile("test")))
        try:
            inlines = read_inlines(evaluated)
        except GameError:
            continue
        linked += bool(links(inlines))
        kept = " ".join([plain_text(inlines), *links(inlines), *(note.message for note in evaluated.problems)])
        assert [word for word in re.findall(r"w\d+x", text) if word not in kept] == [], text
        assert "\x02" not in kept, text
    assert linked > 300
