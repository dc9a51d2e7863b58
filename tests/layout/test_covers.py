import re

import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image
from support import HEAD, ONE_MOVE, chapter, checked, errors, found, opened, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Opening, Span, plain_text
from rulebook.document.cover_blocks import Cover
from rulebook.layout.cover.styles import cover_box
from rulebook.layout.editions import Edition
from rulebook.layout.page_design import Destinations, PageDesign
from rulebook.layout.pages.heads_and_footers import chapter_head
from rulebook.source.theme import bundled_theme

GAME = HEAD + ONE_MOVE
LONG = "The Long and Winding Tale of the Baron and His Many Friends at Sea"


def rendered(data, index, scale):
    with pypdfium2.PdfDocument(data) as pdf:
        return pdf[index].render(scale=scale).to_pil().convert("L")


def named(title):
    return re.sub("title: .*", f"title: {title}", GAME, count=1)


def with_scene(folder, cover, **options):
    Image.new("RGB", (300, 200), "black").save(folder / "night.png")
    return check(write(folder, GAME + f"book: {{cover: {{scene: night.png, {cover}}}}}"), Options(**options))


@pytest.mark.parametrize(
    ("title", "theme", "style"),
    [("Hare and Hounds", "fete", "page"), ("Hare and Hounds", "sprint", "block"), (LONG, "parlour", "page")],
)
def test_a_lettered_title_extracts_once_as_it_was_written(title, theme, style):
    data = pdf_bytes(checked(named(title) + f"theme: {theme}\nbook: {{cover: {{style: {style}}}}}"))
    with opened(data) as pdf:
        above_the_footer = pdf.pages[0].crop((0, 0, 612, 700))
        assert " ".join(above_the_footer.extract_text().split()).count(title) == 1
        letters = [char for char in above_the_footer.chars if char["top"] < 250 and char["height"] > 25]
    assert "".join(char["text"] for char in letters).strip() == title
    assert all(40 < char["x0"] < 572 for char in letters if char["text"].strip())


def test_a_head_in_capitals_extracts_as_it_was_written():
    book = "theme: sprint\nbook: {chapters: {one: {title: First moves, text: Go.}}}"
    assert "First moves" in page_texts(pdf_bytes(checked(GAME + book)))[0]


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_scene_fills_the_paper_and_its_bleed(paper, tmp_path):
    outcome = with_scene(tmp_path, "lettering: {foot: '#FFF'}", editions=["press"], paper=paper, draw=True)
    page = rendered(outcome.files["rulebook-press.pdf"], 0, 0.5)
    assert all(page.getpixel((x, y)) < 50 for x in (0, page.width - 2) for y in (0, page.height - 2))


def test_a_low_ink_cover_leaves_out_the_scene_and_its_white_words(tmp_path):
    outcome = with_scene(tmp_path, "lettering: {foot: '#FFF'}", editions=["low-ink"], draw=True)
    data = outcome.files["rulebook-low-ink.pdf"]
    assert rendered(data, 0, 0.5).resize((1, 1), Image.Resampling.BOX).getpixel((0, 0)) > 235
    with opened(data) as pdf:
        assert (1, 1, 1) not in {char["non_stroking_color"] for char in pdf.pages[0].chars}


def test_a_cover_does_not_spill_onto_the_page_that_faces_it():
    outcome = checked(GAME + "theme: sprint\n" + chapter("Go."), editions=["booklet"], draw=True)
    sheet = rendered(outcome.files["rulebook-booklet.pdf"], 0, 1)
    fold = sheet.width // 2
    assert sheet.crop((fold - 20, 0, fold - 1, 540)).getextrema()[0] > 250
    assert sheet.getpixel((fold + 3, 20)) < 100


@pytest.mark.parametrize(
    ("keys", "facts"),
    [("age: 8\nminutes: 20-40\n", ["Ages 8+", "20–40 min"]), ("minutes: 15\n", ["15 min"]), ("", [])],
)
def test_age_and_time_are_printed_only_when_given(keys, facts):
    assert re.findall(r"Ages \S+|\S+ min\b", page_texts(pdf_bytes(checked(GAME + keys)))[0]) == facts


def test_a_default_cover_gives_only_settings_that_explain_themselves():
    (cover,) = found(checked(GAME + "settings: {rounds: 3, too_many: 4, target: 50}"), Cover)
    assert [plain_text(fact.text) for fact in cover.badge_facts] == ["3 rounds", "Target: 50"]


def test_a_badge_too_long_for_a_rosette_joins_the_facts():
    badge = "{value: 12, label: thoroughly extraordinary turns for each of the players}"
    cover = page_texts(pdf_bytes(checked(GAME + f"book: {{cover: {{badges: [{badge}]}}}}")))[0]
    assert "12 thoroughly extraordinary turns for each of the players" in cover


@pytest.mark.parametrize(("faces", "are_cubes"), [("[1, 6]", True), ("[1, 8]", False), ("[0, 1]", False)])
def test_only_six_sided_dice_are_drawn_as_cubes(faces, are_cubes):
    (cover,) = found(checked(GAME + f"book: {{cover: {{dice: {faces}}}}}"), Cover)
    assert cover.dice_are_cubes == are_cubes


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("age: 8+", "youngest player"),
        ("minutes: half an hour", "whole number of minutes"),
        ("minutes: 40-20", "runs backwards"),
        ("book: {cover: {lettering: {tilt: 45}}}", "cannot be tilted"),
        ("book: {cover: {scene: lost.svg}}", "lost.svg"),
        ("theme: {mascot: lost.svg}", "lost.svg"),
        ("theme: {fonts: {display: Lobstre}}", "`Lobstre` is not possible"),
    ],
)
def test_a_bad_key_is_named(keys, message):
    (error,) = errors(checked(GAME + keys))
    assert message in error


def test_a_game_chooses_a_bundled_face_by_name():
    with opened(pdf_bytes(checked(GAME + "theme: {fonts: {display: Lobster}}"))) as pdf:
        assert "Lobster" in max(pdf.pages[0].chars, key=lambda char: char["height"])["fontname"]


@pytest.mark.parametrize(("theme", "tallest_head"), [("fete", 57.3), ("sprint", 36.5), ("parlour", 57.3)])
def test_at_their_smallest_heads_take_no_more_room_than_released_books_allow(theme, tallest_head):
    (cover,) = found(checked(GAME + "book: {cover: {style: block}}"), Cover)
    design = PageDesign(bundled_theme(theme), Edition().page, Destinations(), stature=0)
    width = design.paper.text_width
    opening = Opening(cover.position, "one", (Span("Scoring and winning"),), (Span("Who is ahead"),))
    assert chapter_head(opening, width, design).height <= tallest_head
    assert chapter_head(opening, width, replace(design, stature=1)).height > tallest_head
    assert cover_box(cover, width, design).height <= 166
    assert cover_box(replace(cover, style="band"), width, design).height <= 44.8


def test_a_title_block_with_no_facts_has_no_band_and_no_gap(tmp_path):
    page = rendered(pdf_bytes(check(write(tmp_path, "# Tide\n\nSail.", "rules.md"), Options())), 0, 1)
    shades = [page.getpixel((3, y)) for y in range(300)]
    foot = max(y for y, shade in enumerate(shades) if shade < 128)
    assert max(shades[: foot - 8]) < 128
    assert sum(shade < 50 for shade in shades) < 8
