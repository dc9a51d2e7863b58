from functools import cache

import pypdfium2
import pytest
from page_fill import filled_shares
from support import HEAD, ONE_MOVE, ROOT, SEEDS, checked, errors, opened, page_texts, run, write

from rulebook.cli.pipeline import Options, check
from rulebook.source.paper import paper_size

CHAPTER = "  chapters: {one: {title: One, text: Roll the die.}}\n"


@cache
def built(name, paper):
    outcome = check(ROOT / "seeds" / name, Options(paper=paper, draw=True))
    assert errors(outcome) == []
    return outcome.files


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


@pytest.mark.parametrize(
    ("written", "size"),
    [
        ("A5", (419.53, 595.28)),
        ("a5-landscape", (595.28, 419.53)),
        ("US Letter", (612, 792)),
        ("half letter", (396, 612)),
        ("5x8in", (360, 576)),
        ('8" × 5"', (576, 360)),
        ("14,8 x 21 cm", (419.53, 595.28)),
        ("210x148mm-portrait", (419.53, 595.28)),
    ],
)
def test_sizes_are_read_as_people_write_them(written, size):
    assert paper_size(written) == size


@pytest.mark.parametrize(
    ("written", "fault", "hint"),
    [
        ("a9", "is not a size of paper", "half-letter"),
        ("140x140", "is not a size of paper", "140x140mm"),
        ("5x8mm", "too small", "95 mm"),
        ("140x140in", "too large", "305x432mm"),
    ],
)
def test_a_bad_size_is_explained(written, fault, hint, tmp_path):
    result = run("verify", write(tmp_path, HEAD + ONE_MOVE), "--paper", written)
    assert (result.exit_code, fault in result.stderr, hint in result.stderr) == (2, True, True)
    problems = checked(HEAD + ONE_MOVE + f"book:\n  paper: {written}\n").problems
    (problem,) = (each for each in problems if each.severity == "error")
    assert (problem.position.line, fault in problem.message, hint in problem.hint) == (7, True, True)


@pytest.mark.parametrize(
    ("own", "asked", "binds"),
    [("a5", None, True), ("a5", "148x210mm", True), ("a5", "a4", True), ("a5", "b5", False), (None, "a5", False)],
)
def test_a_promise_binds_only_letter_a4_and_the_games_own_paper(own, asked, binds):
    book = "book:\n  pages: 30\n" + (f"  paper: {own}\n" if own else "") + CHAPTER
    faults = errors(checked(HEAD + ONE_MOVE + book, paper=asked))
    assert ["promises 30 pages" in fault for fault in faults] == [True] * binds


@pytest.mark.parametrize(
    ("name", "paper"),
    [
        ("roll-and-clear", "140x140mm"),
        ("pig", "100x100mm"),
        thorough("roll-and-clear", "a5"),
        thorough("run-for-it", "a3-landscape"),
        thorough("roll-and-clear", "95x432mm"),
    ],
)
def test_pages_are_full_and_their_text_is_legible_and_clear_of_the_edge(name, paper):
    width, height = paper_size(paper)
    for data in built(name, paper).values():
        assert min(filled_shares(data)) > 0.55
        with opened(data) as pdf:
            assert {(page.width, page.height) for page in pdf.pages} == {(width, height)}
            chars = [char for page in pdf.pages for char in page.chars if char["matrix"][1] == 0]
        chars = [char for char in chars if char["text"].strip()]
        assert min(char["size"] for char in chars) > 7.95
        assert min(min(char["x0"], char["top"], width - char["x1"], height - char["bottom"]) for char in chars) >= 18


def test_the_pieces_in_the_box_stay_with_their_names():
    (page,) = (text for text in page_texts(built("roll-and-clear", "140x140mm")["rulebook.pdf"]) if "you need" in text)
    assert "72 cards" in page and "Pencil and paper" in page


def test_a_title_block_that_would_crowd_its_page_becomes_a_whole_cover():
    data = built("pig", "100x100mm")["rulebook.pdf"]
    cover, first, *_ = page_texts(data)
    assert "Dare you roll again?" in cover and first.startswith("Get ready")
    image = pypdfium2.PdfDocument(data)[0].render(0.2).to_pil().convert("L")
    assert image.getpixel((1, image.height - 2)) < 100


@pytest.mark.thorough
def test_on_the_smallest_page_each_picture_keeps_its_heading_and_its_caption():
    pages = page_texts(built("roll-and-clear", "100x100mm")["rulebook.pdf"])
    for heading, caption in (("Theo clears a column", "fills the column"), ("Theo gambles", "Theo begins")):
        assert caption in next(page for page in pages if heading in page)


@pytest.mark.thorough
def test_an_example_does_without_its_key_sooner_than_part_from_its_heading():
    pages = page_texts(built("farkle", "100x100mm")["rulebook.pdf"])
    for heading, caption in (("Zoë has hot dice", "Zoë rolls"), ("Theo pushes his luck", "Theo rolls")):
        assert caption in next(page for page in pages if heading in page)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", SEEDS, ids=lambda seed: seed.name)
def test_every_bundled_game_has_room_on_the_smallest_paper(seed):
    assert errors(check(seed, Options(paper="95x95mm"))) == []
