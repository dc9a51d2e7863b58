import re

import pytest
import yaml
from pdfminer.pdftypes import resolve1
from support import HEAD, ONE_MOVE, PIG, chapter, checked, errors, opened, page_texts, pdf_bytes, printed

from rulebook.type.shaping import text_width

BLACK = "Lato-Black"
BASE = HEAD + ONE_MOVE


def book(chapters, **keys):
    return BASE + yaml.safe_dump({"book": {**keys, "chapters": chapters}}, allow_unicode=True, sort_keys=False)


@pytest.mark.parametrize("text", ["R&D <Enter> a<b 2*3*4", "Příliš žluťoučký", "Ζάρια Кости", "♠ ♥ ★ ✓ → ×"])
def test_text_prints_as_typed_everywhere(text):
    table = f"## {text}\n\n{text}\n\n| {text} |\n|-|\n| {text} |"
    data = pdf_bytes(checked(book({"one": {"title": text, "text": table}}).replace("Test", f'"{text}"')))
    assert page_texts(data)[0].count(text) == 7  # title block, chapter, heading, body, two cells, footer
    with opened(data) as pdf:
        assert [entry[1] for entry in pdf.doc.get_outlines()] == [text] * 3
        assert text in pdf.metadata["Title"]


def test_bold_and_italic_have_their_own_fonts():
    with opened(pdf_bytes(checked(BASE + chapter("q **x** *z* ***j***")))) as pdf:
        fonts = {char["text"]: char["fontname"].split("+")[1] for char in pdf.pages[0].chars}
    assert [fonts[letter] for letter in "qxzj"] == ["Lato-Regular", "Lato-Bold", "Lato-Italic", "Lato-BoldItalic"]


def test_type_is_kerned_and_still_reads_back():
    assert text_width("To", BLACK, 100) < text_width("T", BLACK, 100) + text_width("o", BLACK, 100) - 5
    assert "To office (first) AVAWAY" in printed(BASE + chapter("To office (*first*) AVAWAY"))


def test_inline_dice_read_as_their_numbers():
    assert "Roll 6 now" in printed(BASE + chapter("Roll {{ die(6) }} now"))


def test_page_numbers_and_links_follow_the_content():
    chapters = {f"c{number}": {"title": f"Part {number}", "text": "Words."} for number in range(1, 13)}
    chapters["c1"]["text"] = "See page {{ page('c12') }}, [this](#c3) and [that](https://example.com/a)."
    data = pdf_bytes(checked(book(chapters)))
    assert "See page 12, this and that." in page_texts(data)[0]
    with opened(data) as pdf:
        numbers = {page.page_obj.pageid: page.page_number for page in pdf.pages}
        links = [annotation["data"] for annotation in pdf.pages[0].annots]
        assert [numbers[resolve1(link["Dest"])[0].objid] for link in links if "Dest" in link] == [12, 3]
        assert [link["uri"] for link in pdf.pages[0].hyperlinks] == ["https://example.com/a"]


def numbered(count, pattern, separator):
    return separator.join(pattern.format(f"w{number}x") for number in range(count))


@pytest.mark.parametrize(
    "text",
    [
        numbered(3000, "{}", " "),
        numbered(150, "1. {}\n   - inner", "\n"),
        "| Head |\n|-|\n" + numbered(120, "| {} |", "\n"),
        "| Head |\n|-|\n| " + numbered(2000, "{}", " ") + " |",
        "::: tip Long\n" + numbered(120, "{}", "\n\n") + "\n:::",
        "::: columns\n" + numbered(200, "{}", "\n\n") + "\n:::",
        "::: columns\n" + numbered(100, "{}", "\n\n") + "\n:: next-column\nShort.\n:::",
    ],
    ids=["paragraph", "list", "table", "tall-row", "callout", "flowing-columns", "set-columns"],
)
def test_nothing_is_lost_or_clipped_across_pages(text):
    data = pdf_bytes(checked(BASE + chapter(text)))
    pages = page_texts(data)
    assert len(pages) > 2
    assert re.findall(r"w\d+x", " ".join(pages)) == re.findall(r"w\d+x", text)
    assert all(("Head" in page) == ("Head" in text) for page in pages)
    with opened(data) as pdf:
        body = [word for page in pdf.pages for word in page.extract_words() if word["text"].startswith("w")]
    assert all(word["x1"] <= 567 and word["bottom"] <= 736 for word in body)


@pytest.mark.parametrize("lines", range(20, 28))
def test_no_heading_is_stranded_at_the_foot_of_a_page(lines):
    text = numbered(lines, "{}", "\n\n") + "\n\n## Heading\n\nFollower.\n\n" + numbered(9, "{}", "\n\n")
    pages = page_texts(pdf_bytes(checked(BASE + chapter(text))))
    assert len(pages) == 2
    assert any("Heading Follower." in page for page in pages)


@pytest.mark.parametrize("theme", ["fete", "sprint"])
@pytest.mark.parametrize("lines", range(17, 25))
def test_a_chapters_head_stays_whole_and_with_its_text(theme, lines):
    second = {
        "title": "Second chapter with a long title",
        "subtitle": "And more below it",
        "text": "Follower.",
        "new_page": False,
    }
    pages = page_texts(
        pdf_bytes(checked(book({"one": {"text": numbered(lines, "{}", "\n\n")}, "two": second}) + f"theme: {theme}"))
    )
    assert any("long title And more below it Follower." in page for page in pages)


def test_the_chapter_that_spills_is_the_one_blamed():
    paragraphs = {"short": 5, "long": 55, "spills": 34}
    chapters = {name: {"title": name, "text": numbered(count, "{}", "\n\n")} for name, count in paragraphs.items()}
    (message,) = errors(checked(book(chapters, pages=4)))
    assert re.match(r"The chapter `spills` is \d+ pt \(about \d lines\) too long for 1 page", message)


def test_a_written_quick_reference_must_fit_its_sheet():
    reference = yaml.safe_dump({"reference": {"text": numbered(60, "{}", "\n\n")}})
    (message,) = errors(checked(BASE + reference))
    assert message.startswith("The quick reference is")


def test_a4_is_a4():
    with opened(pdf_bytes(checked(PIG, paper="a4"))) as pdf:
        assert (round(pdf.pages[0].width), round(pdf.pages[0].height)) == (595, 842)


def test_the_file_id_follows_the_content():
    first, second = (re.search(rb"/ID\s*\[<(\w+)>", pdf_bytes(checked(BASE + chapter(text))))[1] for text in "ab")
    assert first != second
