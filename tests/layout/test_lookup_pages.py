"""Page numbers are true: each is read back from the PDF, and compared with where its target is printed."""

import re

import pytest
from support import PIG, chapter, checked, errors, opened, page_texts, pdf_bytes, write

from rulebook.cli.pipeline import Options, check

FILLER = "Each skipper sails, trades and builds until the tide has turned. " * 5
CHAPTERS = range(1, 9)


def long_book():
    """The index comes first, so its length moves every page that it lists."""
    parts = ["---\nbook: {paper: 110x110mm}\n---\n# Tides", ":: contents", ":: index"]
    for number in CHAPTERS:
        parts += [
            f"## Voyage {number}",
            f"Bound for [](#port-{9 - number}) with [[cargo]]. {FILLER}",
            f"### Port {number}",
            f"{FILLER} Load [[crate{number}]].",
        ]
    return "\n\n".join([*parts, "Cargo\n: What a ship carries.", ":: glossary"])


@pytest.mark.parametrize("edition", ["standard", "large-print"])
def test_page_numbers_are_true(edition, tmp_path):
    outcome = check(write(tmp_path, long_book(), "rules.md"), Options(editions=(edition,)))
    data = pdf_bytes(outcome, *outcome.layouts)
    pages = page_texts(data)
    whole = " ".join(pages)

    def holding(words):
        return [number for number, text in enumerate(pages, 1) if re.search(words, text)]

    ports = [holding(rf"Port {number} Each")[0] for number in CHAPTERS]
    assert ports[-1] > 10
    assert [int(page) for page in re.findall(r"Port \d (\d+)", whole)][: len(ports)] == ports
    assert [int(page) for page in re.findall(r"Bound for page (\d+)", whole)] == ports[::-1]
    assert [[int(page)] for page in re.findall(r"Crate\d, (\d+)", whole)] == [holding(rf"crate{n}\.") for n in CHAPTERS]

    defined = holding("What a ship")[0]
    ranges = re.findall(r"(\d+)(?:–(\d+))?", re.search(r"Cargo((?:, [\d–]+)+)", whole)[1])
    listed = [page for first, last in ranges for page in range(int(first), int(last or first) + 1)]
    assert listed == sorted({*holding(r"cargo\."), defined})
    assert re.search(r"carries\. +p\. (\d+)", whole)[1] == str(defined)
    with opened(data) as pdf:
        assert len(pdf.pages[holding(r"Port 1 \d")[0] - 1].annots) > 2


def test_a_mark_is_found_wherever_it_stands():
    text = """\
        ## In a [[heading]]

        | [[header]] | b |
        |-|-|
        | [[cell]] | words[^1] |

        - [[item]]

        ::: tip
        [[tip]]
        :::

        ::: sidebar Aside
        [[sidebar]]
        :::

        ::: figure A [[caption]]
        | a |
        |-|
        | b |
        :::

        :: rules hold

        :: index

        [^1]: A [[note]].
        """
    outcome = checked(PIG.replace("Bank the pot.", "Bank the [[pot]].") + chapter(text))
    assert errors(outcome) == []
    entries = dict(re.findall(r"([a-z]+), (\d+)", " ".join(page_texts(pdf_bytes(outcome))).lower()))
    assert sorted(entries) == ["caption", "cell", "header", "heading", "item", "note", "pot", "sidebar", "tip"]
    assert "0" not in entries.values()
