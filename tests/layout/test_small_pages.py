"""Tall pictures in booklets and large print."""

from functools import cache

import pytest
from support import ROOT, page_texts, pdf_bytes

from rulebook.cli.pipeline import Options, check
from rulebook.core.positions import Position
from rulebook.layout.boxes import Box, Column
from rulebook.layout.examples.bands import Band
from rulebook.layout.pages.floats import with_an_example_floated
from rulebook.layout.pages.page_breaks import PageBreaker

RULE, EXAMPLE, TIP = (Position("game.yaml", line, 1) for line in (1, 2, 3))


def setting(*heights, heading=False):
    rule, picture, tip = (Box(100, height) for height in heights)
    boxes = (rule.but(keep_with_next=heading), Band(picture, (0, 0, 0, 0)), tip)
    return Column([box.but(position=place) for box, place in zip(boxes, (RULE, EXAMPLE, TIP), strict=True)], 100)


def heights(pages):
    return [[box.height for box in page.children()] for page in pages]


@pytest.mark.parametrize(("rule", "expected"), [(35, [[35, 60]]), (70, [[70], [70]])])
def test_pictures_are_squeezed_only_to_mend_a_bare_page(rule, expected):
    usual, squeezed = (Column(setting(rule, picture, 0).boxes[:2], 100) for picture in (70, 60))
    assert heights(PageBreaker([usual], (), 100, 100, squeezed=squeezed).best()) == expected


@pytest.mark.parametrize(
    ("asides", "heading", "expected"), [({TIP}, False, [[[40, 45], [90]]]), (set(), False, []), ({TIP}, True, [])]
)
def test_an_example_floats_only_past_asides_and_never_from_its_heading(asides, heading, expected):
    pages = PageBreaker([setting(40, 90, 45)], (), 100, 100).best()
    assert heights(pages) == [[40], [90], [45]]
    breaker = PageBreaker([setting(40, 90, 45, heading=heading)], (), 100, 100)
    assert [heights(each.best()) for each in with_an_example_floated(breaker, pages, asides)] == expected


@cache
def large_print(name):
    outcome = check(ROOT / "seeds" / name, Options(editions=("large-print",)))
    return page_texts(pdf_bytes(outcome, "rulebook-large-print.pdf"))


def page_with(name, words):
    return next(page for page in large_print(name) if words in page)


@pytest.mark.thorough
def test_a_trick_is_told_card_by_card_under_its_table():
    page = page_with("hearts", "The fifth trick")
    assert all(step in page for step in ("1 Theo leads", "2 Zoë follows", "3 Omar has no", "4 Maya follows"))


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "heading", "caption"),
    [
        ("hearts", "Maya takes them all", "Maya wins with"),
        ("night-market", "The same night ends", "The last cards are cleared"),
        ("night-market", "The thief gets away", "Lena wins"),
    ],
)
def test_a_tall_table_keeps_its_heading_and_its_caption(name, heading, caption):
    assert caption in page_with(name, heading)
