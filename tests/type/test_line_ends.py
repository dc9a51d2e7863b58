"""Where lines end, and which words are divided. A bar marks the end of a line, and = a hyphen that was added."""

import re
import subprocess
import sys

import pypdfium2
import pytest
from msgspec.structs import replace
from support import HEAD, ONE_MOVE, chapter, checked, pdf_bytes

from rulebook.core.memory import remembering
from rulebook.core.problems import GameError
from rulebook.document.blocks import Span, Style
from rulebook.layout.editions import Edition
from rulebook.layout.page_design import Destinations, PageDesign, TypeStyle
from rulebook.layout.text.setting import Copy
from rulebook.source.theme import bundled_theme
from rulebook.type.break_places import break_places
from rulebook.type.fonts import REGULAR
from rulebook.type.shaping import shaped

THEME = bundled_theme("fete")
BODY = TypeStyle(10, 13, "#000000")
HEADING = replace(BODY, font=REGULAR)
PROSE = (
    "Whoever accumulates the most valuable combination immediately distributes the remaining counters among the "
    "other participants, beginning with the youngest, and afterwards everyone simultaneously reveals a card."
)


@pytest.fixture(autouse=True)
def memory():
    with remembering():
        yield


def set_in(text, width, style=BODY, language="en"):
    """Text between stars is bold, and ~ is a soft hyphen."""
    parts = enumerate(text.replace("~", "\u00ad").split("*"))
    spans = tuple(Span(part, Style(bold=place % 2 == 1)) for place, part in parts)
    theme = replace(THEME, fonts=THEME.fonts.for_book(language))
    return Copy(spans, style, PageDesign(theme, Edition("standard", "letter").page, Destinations())).set(width, None)


def lines(*arguments, **options):
    box = set_in(*arguments, **options)
    assert all(line.length <= box.width + 0.01 for line in box.lines)
    glyphs = [[g for run in line.runs for _, some in shaped(run.text, run.font) for g in some] for line in box.lines]
    return "|".join("".join(glyph.text for glyph in line).strip() for line in glyphs).replace("\u00ad", "=")


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", "a |well-|known |5-card |hand"),
        ("en", "2–4 |and/or |five—|or |six – |no |more"),
        ("en", "re\u2011roll |3\u00a0dice"),
        ("en", "one\u200b|two"),
        ("fr", "Dites |« oui ! » |puis |jouez"),
        ("ja", "サ|イ|コ|ロ|を|「チャー」|と|ふ|る。"),
        ("th", "ทอย|ลูกเต๋า|สอง|ลูก"),
    ],
)
def test_places_to_break(language, expected):
    text = expected.replace("|", "")
    places = break_places(text, language)
    assert "|".join(text[start:end] for start, end in zip([0, *places], places, strict=False)) == expected


def test_the_quick_way_agrees_with_icu():
    text = "Roll 2–4 dice (or re-roll), then pay $5 — “half” is 1/2: see example.com/rules/en? Won’t do… Q♥ +1 50%. "
    assert break_places(text + "骰", "en")[:-1] == break_places(text, "en")


def test_plain_text_loads_neither_icu_nor_a_dictionary():
    code = (
        "import sys, rulebook.layout.text.setting, rulebook.type.break_places as b;"
        "b.break_places('Zwölf – “Q♥”', 'de');"
        "sys.exit(bool({'icu4py', 'pyphen', 'fontTools'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("Sieg~punkt~marker", 200, "Siegpunktmarker"),
        ("Sieg~punkt~marker", 60, "Siegpunkt=|marker"),
        ("Sieg~punkt~marker", 35, "Sieg=|punkt=|marker"),
        ("*Sieg~*punkt end~", 200, "Siegpunkt end"),
        ("*Sieg~*punkt~marker", 60, "Siegpunkt=|marker"),
        ("simultaneously", 45, "simulta=|neously"),
        ("1111-2222-3333", 55, "1111-2222-|3333"),
        ("yes / no / maybe", 30, "yes /|no /|maybe"),
    ],
)
def test_a_word_is_divided_only_as_far_as_its_place_needs(text, width, expected):
    assert lines(text, width) == expected


@pytest.mark.parametrize("mark", "_.=-")
def test_a_blank_that_is_longer_than_a_line_runs_on_with_no_hyphen(mark):
    parts = lines(mark * 90, 150).split("|")
    assert len(parts) > 1
    assert "".join(parts) == mark * 90


def test_a_soft_hyphen_fills_a_line_of_any_length():
    assert "x gegen=|überliegenden" in lines("x " * 24 + "gegen~über~liegenden Feld und dann weiter", 230)


@pytest.mark.parametrize(
    ("text", "language"), [("simultaneously", "fi"), ("simultaneously.example", "en"), ("11111\u201122222", "en")]
)
def test_a_word_that_cannot_be_divided_is_an_error(text, language):
    with pytest.raises(GameError, match="too wide"):
        set_in(text, 45, language=language)


def test_narrow_prose_is_hyphenated_with_restraint():
    settings = [lines(PROSE, width) for width in range(90, 200, 5)]
    assert sum("=" in setting for setting in settings) > len(settings) / 3
    for setting in settings:
        assert setting.replace("=|", "").replace("|", " ") == PROSE
        assert not re.search(r"=\|[^|]*=\||\b\w\w?=|=\|\w\w?\b", setting)


@pytest.mark.parametrize(
    ("text", "style", "widths"),
    [
        (PROSE, BODY, range(200, 300, 5)),
        (PROSE, HEADING, range(90, 200, 5)),
        (PROSE, replace(BODY, align=0.5), range(90, 200, 5)),
        (PROSE.title(), BODY, range(90, 200, 5)),
    ],
    ids=["wide", "heading", "centred", "names"],
)
def test_other_text_keeps_its_words_whole(text, style, widths):
    assert not any("=" in lines(text, width, style) for width in widths)


def test_a_heading_is_hyphenated_if_it_must_be():
    assert lines("Play simultaneously", 45, HEADING) == "Play|simulta=|neously"


def test_a_last_word_is_given_company():
    assert lines("Roll all of the dice and then keep one of them up", 205).endswith("them up")


def test_a_page_break_leaves_two_lines_on_each_side_and_no_half_word():
    box = set_in("aaaaaaa bbbbbbb ccccc~ccccc ddddddd eeeeeee fffffff", 42)
    cuts = [box.cut(count * BODY.leading) for count in range(1, 8)]
    assert [len(cut[0].lines) if cut else 0 for cut in cuts] == [0, 2, 2, 4, 5, 5, 5]


def test_a_german_table_is_hyphenated_and_its_words_read_back_whole():
    table = "|a|b|c|d|e|f|\n|-|-|-|-|-|-|\n" + "|Würfelmeisterschaftsfinale" * 6 + "|"
    data = pdf_bytes(checked(HEAD + "language: de\n" + ONE_MOVE + chapter(table)))
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data))
    joined = re.findall(r"Würfel\w*\ufffe\w+", text)  # PDFium's sign for a word that it has joined up
    assert len(joined) == 6
    assert set(joined) <= {"Würfelmeister\ufffeschaftsfinale", "Würfelmeisterschafts\ufffefinale"}
