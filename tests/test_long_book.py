"""The bundled long book, read back from its PDF."""

import re
from functools import cache
from itertools import combinations

import pypdfium2
from support import ROOT, page_texts, pdf_bytes

from rulebook.cli.pipeline import Options, check

BOOK = ROOT / "seeds" / "saltmarsh-harbour"
SOURCE = (BOOK / "rules.md").read_text(encoding="utf-8")


@cache
def built():
    outcome = check(BOOK, Options(strict=True))
    assert outcome.problems == []
    return pdf_bytes(outcome)


def pages_with(words):
    return [number for number, text in enumerate(page_texts(built()), 1) if words.lower() in text.lower()]


def test_it_is_a_long_book_with_no_markup_in_it():
    pages = page_texts(built())
    assert len(pages) >= 16
    assert re.findall(r"\{\{|\{#|\*\*|::|\[|\||\(at |:\w+:", " ".join(pages)) == []


def overlap(one, other):
    """Of two boxes, each given as left, bottom, right and top."""
    return all(min(one[axis + 2], other[axis + 2]) - max(one[axis], other[axis]) > 2 for axis in (0, 1))


def test_no_text_is_off_the_page_or_over_other_text():
    _cover, *pages = pypdfium2.PdfDocument(built())
    for number, page in enumerate(pages, 2):
        text = page.get_textpage()
        runs = [text.get_rect(place) for place in range(text.count_rects())]
        assert min(run[0] for run in runs) > 14 and max(run[2] for run in runs) < page.get_width() - 14
        assert [
            (number, text.get_text_bounded(*one)) for one, other in combinations(runs, 2) if overlap(one, other)
        ] == []


def test_the_contents_gives_each_headings_page():
    pages = page_texts(built())
    titles = re.findall(r"^###? ([\w ,]+)$", re.sub(r"(?s)::: sidebar.*?:::", "", SOURCE), re.MULTILINE)
    assert len(titles) > 25
    for title in titles:
        number = "" if f"# {title}\n" in SOURCE.partition("{#reference}")[2] else r"[\d.]+ "
        heading, page = re.search(rf"({number}{title}) (\d+)", pages[1]).groups()
        assert re.search(rf"(?<![\d.]){re.escape(heading)}", pages[int(page) - 1])


def test_the_index_gives_the_page_where_a_word_is_marked():
    for word in ("solo game", "shipwright", "merchant"):
        *pages, index = pages_with(word)
        listed = re.search(rf"{word}, ([\d, \u2013]+)", page_texts(built())[index - 1], re.IGNORECASE)[1]
        assert int(re.findall(r"\d+", listed)[-1]) == pages[-1]


def test_a_reference_prints_the_number_of_its_rule():
    text = " ".join(page_texts(built()))
    number = re.search(r"([\d.]+) Pass the bell", text)[1]
    assert re.search(rf"he takes the bell \({re.escape(number)}\)", text)


def test_the_table_of_contracts_repeats_its_header_and_adds_up():
    pages = page_texts(built())
    first, last = (pages_with(row)[0] for row in ("Fence posts", "Fresh rigging"))
    assert first < last
    assert all("No. Contract Port Goods Price Reward" in page for page in pages[first - 1 : last])
    prices = {
        good: (int(buy), int(sell)) for good, buy, sell in re.findall(r"\| :(\w+): \w+ \| (\d) \S+ \| (\d)", SOURCE)
    }
    rows = re.findall(r"^\| \d+ \|.*\| (.*) \| (\d+) :coin: \| (\d+) :lamp: \|$", SOURCE, re.MULTILINE)
    assert len(rows) == 30
    for goods, *figures in rows:
        wanted = [prices[good] for count, good in re.findall(r"(\d) :(\w+):", goods) for _ in range(int(count))]
        assert [str(sum(column)) for column in zip(*wanted, strict=True)] == figures


def test_two_builds_give_the_same_bytes():
    assert built.__wrapped__() == built()
