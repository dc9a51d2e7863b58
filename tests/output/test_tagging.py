"""The structure that PDF/UA asks for, read back without a validator."""

import re
from functools import cache
from itertools import pairwise

import pytest
from pdfminer.pdftypes import resolve1
from pdfminer.utils import decode_text
from support import HEAD, ONE_MOVE, ROOT, chapter, checked, opened, pdf_bytes

from rulebook.cli.pipeline import Options, check

LONG = "### Deep\n\nSee [this](https://example.com) on page {{ page('one') }}: {{ die(4) }}.\n\n"
LONG += "1. a\n   - b\n\n| H | I |\n|-|-|\n"
LONG += "| x | |\n" * 50 + "\n::: columns\n" + "Left.\n\n" * 45 + ":: next-column\nRight.\n:::\n"


@cache
def document(name):
    if name == "long":
        return pdf_bytes(checked(HEAD + ONE_MOVE + chapter(LONG)))
    edition = "booklet" if "booklet" in name else "standard"
    return pdf_bytes(check(ROOT / "seeds" / "roll-and-clear", Options(editions=[edition])), name)


@cache
def elements(name):
    """Each element in reading order: its role, its parent's, its own text and its entry."""
    found = []
    with opened(document(name)) as pdf:
        texts = {}
        for page in pdf.pages:
            for char in page.chars:
                key = (page.page_obj.pageid, char["mcid"])
                texts[key] = texts.get(key, "") + char["text"]

        def visit(entry, parent):
            kids = [resolve1(kid) for kid in entry["K"]]
            text = "".join(texts.get((kid["Pg"].objid, kid["MCID"]), "") for kid in kids if "MCID" in kid)
            found.append((entry["S"].name, parent, " ".join(text.split()), entry))
            for kid in kids:
                if "S" in kid:
                    visit(kid, entry["S"].name)

        visit(resolve1(resolve1(pdf.doc.catalog["StructTreeRoot"])["K"]), None)
    return found


NAMES = ["rulebook.pdf", "quick-reference.pdf", "long"]


@pytest.mark.parametrize("name", NAMES)
def test_everything_drawn_is_content_or_an_artifact(name):
    with opened(document(name)) as pdf:
        catalog = pdf.doc.catalog
        assert (catalog["Lang"], resolve1(catalog["MarkInfo"])["Marked"]) == (b"en", True)
        assert b"<pdfuaid:part>1<" in resolve1(catalog["Metadata"]).get_data()
        owners = resolve1(resolve1(catalog["StructTreeRoot"])["ParentTree"])["Nums"][1::2]
        for page in pdf.pages:
            drawn = [*page.chars, *page.rects, *page.curves, *page.lines]
            assert all(item["mcid"] is not None or item["tag"] == "Artifact" for item in drawn)
            on_page = owners[page.page_obj.attrs["StructParents"]]
            assert all(
                resolve1(on_page[char["mcid"]])["S"].name == char["tag"]
                for char in page.chars
                if char["mcid"] is not None
            )
            assert page.page_obj.attrs["Tabs"].name == "S"
            assert all(resolve1(owners[link["data"]["StructParent"]])["S"].name == "Link" for link in page.annots)
            assert all(link["data"]["Contents"] for link in page.annots)


@pytest.mark.parametrize("name", NAMES)
def test_headings_lists_tables_and_figures_are_well_formed(name):
    levels = [0, *(int(role[1]) for role, *_ in elements(name) if re.fullmatch(r"H\d", role))]
    assert len(levels) > 3
    assert all(later <= earlier + 1 for earlier, later in pairwise(levels))
    parents = {"LI": "L", "Lbl": "LI", "LBody": "LI", "TR": "Table", "TH": "TR", "TD": "TR"}
    if name != "quick-reference.pdf":  # a picture of the turn needs no list or table
        assert {role for role, *_ in elements(name)} >= set(parents)
    for role, parent, _, entry in elements(name):
        assert parents.get(role, parent) == parent
        assert role != "Figure" or entry["Alt"]
        assert role != "TH" or entry["A"]["Scope"].name == "Column"


def test_what_is_cut_across_pages_is_read_once_and_in_order():
    found = elements("long")
    assert [sum(role == wanted for role, *_ in found) for wanted in ("Table", "TH", "TD")] == [1, 2, 100]
    assert [text for *_, text, _ in found if text in ("Left.", "Right.")] == ["Left."] * 45 + ["Right."]
    assert [text for role, _, text, _ in found if role == "Link"] == ["this", "1"]
    assert any(text.endswith(": 4.") for *_, text, _ in found)


def test_figures_are_described_from_the_game():
    described = [decode_text(entry["Alt"]) for role, *_, entry in elements("rulebook.pdf") if role == "Figure"]
    expected = "Maya’s grid, 3 rows of 4, with dice on the 1 and the 4"
    assert any(text.startswith(expected) for text in described)


def test_a_booklet_reads_in_page_order_not_sheet_order():
    standard, booklet = (
        [text for role, _, text, _ in elements(name) if role == "H2"]
        for name in ("rulebook.pdf", "rulebook-booklet.pdf")
    )
    assert booklet[: len(standard)] == standard


@pytest.mark.parametrize("name", ["rulebook.pdf", "long"])
def test_each_footer_is_a_pagination_artifact(name):
    with opened(document(name)) as pdf:
        for page in pdf.pages[1:]:
            content = resolve1(page.page_obj.contents[0]).get_data()
            (footer,) = re.findall(rb"(?s)/Artifact<</Type/Pagination/Subtype/Footer(.*?)EMC", content)
            assert b"TJ" in footer


@pytest.mark.parametrize("name", [*NAMES, "rulebook-booklet.pdf"])
def test_each_figure_and_table_has_a_box_on_its_page(name):
    with opened(document(name)) as pdf:
        sizes = {page.page_obj.pageid: page.page_obj.mediabox[2:] for page in pdf.pages}
    boxed = [entry for role, *_, entry in elements(name) if role in ("Figure", "Table")]
    assert boxed
    for entry in boxed:
        (left, bottom, right, top), (width, height) = entry["A"]["BBox"], sizes[entry["Pg"].objid]
        assert 0 <= left < right <= width and 0 <= bottom < top <= height


def test_each_font_subset_has_a_tag_of_its_own():
    with opened(document("rulebook.pdf")) as pdf:
        fonts = resolve1(pdf.pages[1].page_obj.resources["Font"]).values()
        tags = [re.match(r"[A-Z]{6}\+", resolve1(font)["BaseFont"].name)[0] for font in fonts]
    assert len(set(tags)) == len(tags) > 2
