from functools import cache

import pytest
import yaml
from support import HEAD, ONE_MOVE, PIG, chapter, checked, errors, example

from rulebook.core.memory import remembering
from rulebook.document.blocks import Opening
from rulebook.layout.chapter.block_boxes import column_of
from rulebook.layout.text.setting import TextBox

STEPS = example(title="Three rolls", steps=[{"roll": 2}, {"roll": 3}, {"roll": 4}])


def lines(count):
    return "A line.\n\n" * count


def laid_out(chapters, game=HEAD + ONE_MOVE, **keys):
    book = {
        "cover": {"style": "page"},
        "chapters": {name: {"title": name, "text": text} for name, text in chapters.items()},
    }
    outcome = checked(game + yaml.safe_dump({"book": book | keys}, sort_keys=False))
    assert errors(outcome) == []
    return outcome


def pages_of(outcome):
    return outcome.layouts["rulebook.pdf"].pages[1:]


def texts(box):
    return [each for each in box.descendants() if isinstance(each, TextBox) and each.lines]


def body_sizes(outcome):
    return [texts(page.content)[-1].style.size for page in pages_of(outcome)]


def test_all_chapters_step_down_together_and_only_to_keep_a_promise():
    chapters = {"short": lines(5), "long": lines(60)}
    assert body_sizes(laid_out(chapters, pages=5)) == [12] * 4
    smaller = body_sizes(laid_out(chapters, pages=4))
    assert len(smaller) == 3 and len(set(smaller)) == 1 and 11 <= smaller[0] < 12


def test_a_chapter_steps_down_alone_sooner_than_end_on_a_line_or_two():
    outcome = laid_out({"short": lines(5), "long": lines(30)})
    short, long = body_sizes(outcome)
    assert short == 12 > long
    assert len({texts(page.content)[0].style.size for page in pages_of(outcome)}) == 1


def test_a_last_page_that_cannot_be_saved_is_not_left_nearly_empty():
    outcome = laid_out({"long": lines(32)}, pages=3)
    assert len(texts(pages_of(outcome)[-1].content)) >= 7


def test_a_book_of_pictures_just_short_of_its_promise_is_spread_out_with_a_note():
    chapters = {"one": lines(15) + ":: example one\n" * 3}
    assert len(pages_of(laid_out(chapters, PIG + STEPS))) == 2  # with the quick reference
    outcome = laid_out(chapters, PIG + STEPS, pages=4)
    assert len(pages_of(outcome)) == 3
    assert any(problem.severity == "note" and "spread out" in problem.message for problem in outcome.problems)


FOLLOWERS = {
    "line": "## Heading\n\n---\n\nFollower.",
    "headings": "## Heading\n\n### Lesser\n\nFollower.",
    "nothing": "## Heading\n:: badges\nFollower.",
    "list": "## Heading\n\n- Follower\n- Another",
    "in-list": "- One\n\n    ## Heading\n\nFollower.",
    "table": "## Heading\n\n| Follower |\n|-|\n| 1 |",
    "aside": "## Heading\n::: tip Title\n" + lines(30) + ":::",
    "in-aside": "::: box Title\nWords.\n\n## Heading\n:::\nFollower.",
    "in-columns": "::: columns\nWords.\n\n## Heading\n:: next-column\n## Other\n:::\nFollower.",
    "flowing": "::: columns\n" + "## Heading\n\n---\n\nFollower.\n\n" * 5 + ":::",
    "steps": "## Heading\n:: steps throw lose hold win throw",
    "example": "## Heading\n:: example one one",
}


@cache
def book_of_headings():
    chapters = {name: f"{lines(3)}{text}\n\n{lines(2)}" for name, text in FOLLOWERS.items()}
    return laid_out(chapters, PIG + STEPS).layouts["rulebook.pdf"]


@pytest.mark.parametrize("name", FOLLOWERS)
def test_no_heading_is_stranded_wherever_the_page_ends(name):
    layout = book_of_headings()
    starts = [place for place, block in enumerate(layout.document.blocks) if isinstance(block, Opening)]
    place = list(FOLLOWERS).index(name)
    with remembering():
        column = column_of(layout.document.blocks[starts[place] + 1 : starts[place + 1]], 528, layout.design)
    heads = [parts[0] for room in range(40, int(column.height), 4) if (parts := column.cut(room))]
    assert len({head.height for head in heads}) > 1
    last_texts = [texts(head)[-1] for head in heads]
    assert not [text for text in last_texts if text.tag and text.tag.role == "H"]


def test_headings_that_cannot_all_stay_with_their_text_still_print():
    outcome = checked(HEAD + ONE_MOVE + chapter("## Heading\n\n---\n\n" * 40 + "Follower."))
    assert errors(outcome) == []
    assert len(outcome.layouts["rulebook.pdf"].pages) > 1
