import json

import pytest
from support import HEAD, ONE_MOVE, chapter, checked, errors, opened, page_texts, pdf_bytes

EDITIONS = ["standard", "low-ink", "large-print", "booklet", "press"]
NAME = "Most lanterns hung in one unbroken chain along either bank of the river by nightfall"
HINT = "Two points for every lantern in the chain, and five more if it reaches the old stone bridge"


def game(rows, text="Play."):
    return HEAD + ONE_MOVE + chapter(text) + f"score_sheet: {json.dumps({'rows': json.dumps(rows)})}\n"


def assert_words_stay_in_their_cells(pdf):
    with opened(pdf) as document:
        for page in document.pages:
            for word in page.extract_words():
                crossing = [
                    line
                    for line in page.lines
                    if line["x0"] < word["x1"] and line["x1"] > word["x0"]
                    if line["top"] < word["bottom"] - 1.5 and line["bottom"] > word["top"] + 1.5
                ]
                assert not crossing, word["text"]


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_long_name_and_its_hint_wrap(edition):
    outcome = checked(game({NAME: HINT, "Coins": "One each"}, ":: score-sheet"), editions=[edition], extras=True)
    for name in (next(iter(outcome.layouts)), "score-sheet.pdf"):
        pdf = pdf_bytes(outcome, name)
        assert f"{NAME} {HINT}" in " ".join(page_texts(pdf))
        assert_words_stay_in_their_cells(pdf)


def test_spare_pages_wrap_it_too():
    pdf = pdf_bytes(checked(game([NAME]), editions=["booklet"]), "rulebook-booklet.pdf")
    assert [NAME in text for text in page_texts(pdf)] == [False, True]


def test_a_sheet_too_tall_for_a_page_goes_on_under_its_header():
    rows = {f"{NAME} {number}.": HINT for number in range(26)}
    pdf = pdf_bytes(checked(game(rows), extras=True), "score-sheet.pdf")
    pages = page_texts(pdf)
    assert [("Name" in page, "Total" in page) for page in pages] == [(True, False)] * (len(pages) - 1) + [(True, True)]
    assert len(pages) > 1
    assert [" ".join(pages).count(name) for name in rows] == [1] * 26
    assert_words_stay_in_their_cells(pdf)


def test_spare_pages_never_hold_part_of_a_sheet():
    outcome = checked(game({f"{NAME} {number}.": HINT * 2 for number in range(26)}), editions=["booklet"])
    text = " ".join(page_texts(pdf_bytes(outcome, "rulebook-booklet.pdf")))
    assert (len(outcome.layouts["rulebook-booklet.pdf"].pages), text.count("Notes"), NAME in text) == (4, 3, False)


def test_a_title_of_several_lines_leaves_less_room_for_the_form():
    words = f"words: {{score_sheet: {NAME}, notes: {NAME}}}\n"
    outcome = checked(game(["Coins"]) + words, editions=["booklet"], extras=True)
    assert " ".join(page_texts(pdf_bytes(outcome, "rulebook-booklet.pdf"))).count(NAME) == 3


@pytest.mark.parametrize(
    ("name", "fault"), [("W" * 50, "too wide"), ("word " * 1500, "taller than a page")], ids=range(2)
)
@pytest.mark.parametrize(
    "options", [{"editions": ["booklet"]}, {"editions": ["press"]}, {"extras": True}], ids=range(3)
)
def test_what_cannot_wrap_is_one_error(name, fault, options):
    (error,) = errors(checked(game([name]), **options))
    assert fault in error


def test_one_faulty_extra_does_not_hide_another():
    deck = "components: {deck: {kind: cards, faces: [1, 2], count: 600}}\n"
    assert len(errors(checked(game(["W" * 50]) + deck, extras=True))) == 2


def test_faulty_rows_do_not_hide_a_fault_in_the_book():
    assert len(errors(checked(game(5, "No font has 🎲.")))) == 2
