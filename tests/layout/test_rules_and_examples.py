import re
from collections import Counter
from functools import cache

import pytest
import yaml
from support import PIG, chapter, checked, errors, found, opened, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check
from rulebook.document.blocks import Callout, Panels
from rulebook.document.rule_blocks import Rules

VIEW = "view: {die: {dice: '[face]'}}\n"
EXAMPLES = yaml.safe_dump(
    {
        "examples": {
            "lucky": {
                "title": "Maya banks",
                "situation": "{{ player }} starts on {{ score }}.",
                "given": {"score": 7},
                "steps": [{"roll": 3}, {"roll": 4}],
            },
            "early": {"steps": [{"refused": "hold"}]},
            "unseen": {"show": False, "steps": [{"roll": 2}]},
        }
    }
)
TURN = """\
    :: steps throw lose hold

    ::: warning Careful
    :: rule win
    :::

    :: example lucky early
    """


def game(text=TURN, picture="lucky 1"):
    pictured = f"    picture: {picture}\n" if picture else ""
    return PIG.replace("    move: roll\n", f"    move: roll\n{pictured}") + VIEW + EXAMPLES + chapter(text)


@cache
def data_of(*arguments, edition="standard", **keys):
    name = "rulebook.pdf" if edition == "standard" else f"rulebook-{edition}.pdf"
    return pdf_bytes(checked(game(*arguments, **keys), editions=(edition,)), name)


@cache
def words_of(data):
    """The first of each word."""
    with opened(data) as pdf:
        words = [word for page in pdf.pages for word in page.extract_words(extra_attrs=["size"])]
    return {word["text"]: word for word in reversed(words)}


def test_a_rule_outranks_its_example_even_inside_a_warning():
    sizes = {text: round(word["size"], 1) for text, word in words_of(data_of()).items()}
    assert [sizes[word] for word in ("Throw", "Example:", "loses", "wins.", "starts")] == [20, 15, 12, 12, 10.5]


def test_each_example_has_its_own_heading_and_opens_with_its_situation():
    text = " ".join(page_texts(data_of()))
    assert "Example: Maya banks Maya starts on 7." in text
    assert text.index("Example: Early") < text.index("Not allowed")
    words = words_of(data_of())
    assert words["Early"]["top"] == pytest.approx(words["banks"]["top"])


def test_a_game_keeps_its_own_word_for_an_example():
    assert (
        "Voorbeeld – Maya banks"
        in page_texts(pdf_bytes(checked(game() + "words: {example: 'Voorbeeld – {title}'}")))[0]
    )


def test_short_steps_stand_side_by_side_unless_one_has_a_picture():
    def tops(picture):
        return {round(words_of(data_of(picture=picture))[title]["top"]) for title in ("Throw", "Lose", "Hold")}

    assert (len(tops("")), len(tops("lucky 1"))) == (1, 3)


def test_titles_run_in_where_room_is_short():
    assert "Throw. Roll the die" in page_texts(data_of("::: columns\n:: steps throw\n:: next-column\nBeside.\n:::"))[0]


@pytest.mark.parametrize(
    "text", [":: steps throw", "## Go\n:: rule throw", "::: tip\n:: rules throw\n:::"], ids=range(3)
)
def test_a_rules_picture_is_the_panel_that_it_names(text):
    page = checked(game(text, "[lucky 1, lucky]")).layouts["rulebook.pdf"].pages[0]
    figures = " ".join(box.tag.alt for box in page.content.descendants() if box.tag)
    assert re.search("showing 3.*showing 4", figures)


@pytest.mark.parametrize(
    ("picture", "fault"),
    [
        ("lukcy", "There is no example `lukcy`."),
        ("lucky 3", "has no panel 3"),
        ("lucky 1-2", "from one panel"),
        ("lucky early", "from one panel"),
        ("unseen", "never printed"),
    ],
)
def test_a_faulty_picture_is_reported_at_its_key_even_if_it_is_never_printed(picture, fault):
    text = game("Nothing.", picture)
    (problem,) = [problem for problem in checked(text).problems if problem.severity == "error"]
    assert fault in problem.message and problem.hint
    assert "picture:" in text.splitlines()[problem.position.line - 1]


def test_a_faulty_situation_is_reported():
    (message,) = errors(checked(game().replace("on {{ score }}", "on {{ scroe }}")))
    assert "scroe" in message


def test_a_page_names_each_mark_once():
    view = "view: {die: {dice: '[face]', highlight: '[face]'}}\n"
    pages = page_texts(pdf_bytes(checked(game(":: example lucky\n" * 5).replace(VIEW, view))))
    with_examples = [page for page in pages if "Example:" in page]
    assert max(page.count("Example:") for page in with_examples) > 1
    assert [page.count("look here") for page in with_examples] == [1] * len(with_examples)


def test_alternatives_are_joined_by_a_word_and_not_numbered():
    outcome = checked(game(":: example lucky alternatives"))
    assert [panel.number for panel in found(outcome, Panels)[0].panels] == [None, None]
    assert Counter(page_texts(pdf_bytes(outcome))[0].split())["or"] == 1


def test_on_a_small_page_each_picture_of_a_row_follows_its_own_rule():
    data = data_of(":: rules throw hold\n:: picture lucky 1 early across=2", picture="", edition="large-print")
    assert re.search("Throw.*Maya rolls.*Hold.*Not allowed", " ".join(page_texts(data)))


def is_tint(shape):
    return shape["fill"] and min(shape["non_stroking_color"]) > 0.85


def bands_on(page):
    return [
        shape
        for shape in page.rects + page.curves
        if shape["width"] >= page.width and is_tint(shape) and 60 < shape["height"] < 700
    ]


def test_neighbouring_examples_share_a_band_which_goes_on_over_the_page_and_takes_no_ink_in_low_ink():
    text = ":: example lucky\n" * 7
    with opened(data_of(text)) as pdf, opened(data_of(text, edition="low-ink")) as light:
        assert [sum(band["top"] > 5 for band in bands_on(page)) for page in pdf.pages[:2]] == [1, 1]
        assert not bands_on(light.pages[1])


def test_asides_take_portraits_from_the_cards_in_turn(tmp_path):
    for name in "ab":
        write(
            tmp_path, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>', f"{name}.svg"
        )
    deck = "components: {folk: {kind: cards, count: 1, faces: {1: {art: a.svg}, 2: {art: b.svg}}}}\n"
    outcome = check(write(tmp_path, PIG + deck + chapter("::: tip A\nWords.\n:::\n" * 3)), Options())
    assert [aside.portrait.face for aside in found(outcome, Callout)[:3]] == [1, 2, 1]


def test_the_default_book_pictures_each_rule_from_its_first_firing():
    (block,) = found(checked(PIG + VIEW + EXAMPLES), Rules)
    assert [len(rule.pictures) for rule in block.rules] == [1, 0, 0, 0]
    assert "showing 3" in block.rules[0].pictures[0].description


def test_a_chart_names_its_axis():
    columns = [{"heading": "Pot so far", "cell": "{{ n }}"}, {"heading": "Gain", "cell": "{{ n }}", "bar": "n"}]
    table = yaml.safe_dump({"tables": {"gains": {"for": {"n": "[1, 2]"}, "columns": columns}}})
    assert "Pot so far" in page_texts(pdf_bytes(checked(game(":: chart gains") + table)))[0]


def test_a_long_rule_with_a_picture_goes_on_over_pages_and_loses_nothing():
    words = [f"w{number}x" for number in range(700)]
    pages = page_texts(pdf_bytes(checked(game().replace("Roll the die, and add it to the pot.", " ".join(words)))))
    assert "w699x" not in pages[0]
    assert re.findall(r"w\d+x", " ".join(pages))[:700] == words
