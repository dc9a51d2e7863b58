import re
import shutil
from pathlib import Path

import pytest
import reportlab
from PIL import Image
from support import HEAD, ONE_MOVE, PIG, ROOT, chapter, checked, errors, example, opened, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.core.problems import Problems
from rulebook.document.blocks import Panel, walk
from rulebook.drawing.color import contrast
from rulebook.locale.phrases import BLANK
from rulebook.pieces.kinds import part_keys
from rulebook.source.game import load_game
from rulebook.source.theme import bundled_theme, faint_pairs
from rulebook.source.vocabulary import bundled_words, words_to_translate

OTHER_FONTS = Path(reportlab.__file__).parent / "fonts"


def warnings(outcome):
    return [problem.message for problem in outcome.problems if problem.severity == "warning"]


def test_a_games_own_fonts_art_and_colours_are_used(tmp_path):
    for name in ("Vera.ttf", "VeraBd.ttf"):
        shutil.copy(OTHER_FONTS / name, tmp_path)
    Image.new("RGB", (300, 200), "green").save(tmp_path / "cover.jpg")
    Image.new("RGBA", (90, 30), "blue").save(tmp_path / "logo.png")
    theme = """theme:
  colors: {primary: "#402060"}
  fonts: {regular: Vera.ttf, bold: VeraBd.ttf, display: VeraBd.ttf}
  cover_art: cover.jpg
  logo: logo.png
"""
    data = pdf_bytes(check(write(tmp_path, HEAD + ONE_MOVE + theme + chapter("q **x** Ж ♠")), Options()))
    with opened(data) as pdf:
        page = pdf.pages[0]
        fonts = {char["text"]: char["fontname"] for char in page.chars}
        assert [image["srcsize"] for image in page.images] == [(300, 200), (90, 30)]
        assert page.rects[0]["non_stroking_color"] == pytest.approx((0x40 / 255, 0x20 / 255, 0x60 / 255), abs=1e-3)
    expected = {"q": "VeraSans-Roman", "x": "VeraSans-Bold", "O": "VeraSans-Bold", "Ж": "Lato", "♠": "Noto"}
    assert all(name in fonts[character] for character, name in expected.items())


def test_two_fonts_with_one_name_stay_apart(tmp_path):
    regular = (ROOT / "fonts" / "Lato-Regular.ttf").read_bytes()
    (tmp_path / "mine.ttf").write_bytes(regular + b"\0\0\0\0")
    data = pdf_bytes(
        check(write(tmp_path, HEAD + ONE_MOVE + "theme: {fonts: {bold: mine.ttf}}\n" + chapter("q **x**")), Options())
    )
    with opened(data) as pdf:
        assert len({char["fontname"] for char in pdf.pages[0].chars if char["text"] in "qx"}) == 2


@pytest.mark.parametrize(
    ("name", "text", "base"),
    [
        ("rules.md", "---\n{}\n---\n# Ferry\n\nRow across.\n", "harbour"),
        ("game.yaml", HEAD + ONE_MOVE + "{}\n", "fete"),
    ],
)
def test_changes_start_from_the_default_theme_of_the_kind_of_file(tmp_path, name, text, base):
    path = write(tmp_path, text.replace("{}", 'theme: {colors: {primary: "#402060"}}'), name)
    colors = load_game(path, Problems(), part_keys()).theme.colors
    assert (colors.primary, colors.accent) == ("#402060", bundled_theme(base).colors.accent)


def test_contrast():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.478, abs=1e-3)
    assert all(faint_pairs(bundled_theme(path.stem).colors) == [] for path in ROOT.glob("templates/themes/*.yaml"))
    (message,) = [text for text in warnings(checked(PIG + 'theme: {colors: {ink: "#999"}}')) if "contrast" in text]
    assert message.startswith("Text in `ink`")


@pytest.mark.parametrize("path", sorted(ROOT.glob("templates/words/*.yaml")), ids=lambda path: path.stem)
def test_every_language_has_every_word_with_the_same_blanks(path):
    english, other = (
        {name: set(BLANK.findall(text)) for name, text in bundled_words(tag).items()} for tag in ("en", path.stem)
    )
    assert other == {name: english[name] for name in words_to_translate(path.stem)}


GERMAN = """
format: 1
title: Würfelglück
language: de
players: {min: 2, max: 4}
words: {not_allowed: "So nicht!"}
state: {player: {score: 0}, turn: {wurf: []}}
view: {wurf: {dice: wurf, label: Wurf}}
rules:
  werfen:
    text: Wirf {{ words(3) }} Würfel. "Gut" sind {{ [1, 2, 3] }}; geht's {{ ordinal(12) }}, {{ decimal(1) }}, {{ [] }}?
    at: turn
    move: werfen
    require: [not wurf]
    do: wurf = roll(3)
  siegen: {at: turn, move: siegen, require: [wurf], do: "winners = [player]", next: end game}
"""


def test_a_german_book_has_no_english_in_it():
    steps = [{"werfen": [1, 2, 3]}, {"refused": "werfen"}, "siegen"]
    outcome = checked(
        GERMAN + example(title="Ein Zug", steps=steps), editions=["press"], extras=True, draw=True, strict=True
    )
    text = " ".join(page for data in outcome.files.values() for page in page_texts(data))
    assert "Wirf drei Würfel. „Gut“ sind 1, 2 und 3; geht’s 12., 1,0, keine?" in text
    assert "So nicht!" in text
    book = outcome.layouts["rulebook-press.pdf"].document
    described = " ".join(item.description for item, _ in walk(book.blocks, book.position) if isinstance(item, Panel))
    english, german = (
        set(re.findall(r"[a-z]{3,}", BLANK.sub("", " ".join(bundled_words(tag).values())).lower()))
        for tag in ("en", "de")
    )
    assert "Würfel mit" in described
    assert set(re.findall(r"\w+", f"{text} {described} {book.title}".lower())) & (english - german) == set()
    assert b"/Lang (de)" in outcome.files["rulebook-press.pdf"]


def test_a_language_with_no_bundled_words_lists_those_to_give():
    (problem,) = [
        item
        for item in checked(PIG + "language: cs\nwords: {example: 'Příklad: {title}'}").problems
        if "English" in item.message
    ]
    assert "not_allowed" in problem.hint
    assert " example," not in problem.hint
    assert "blank" in errors(checked(PIG + "words: {example: 'See {titel}'}"))[0]
