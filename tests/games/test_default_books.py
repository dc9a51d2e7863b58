"""Dice games that are not bundled, with no `book`, `view` or `say`."""

import re
from pathlib import Path

import pytest
from support import page_texts, pdf_bytes

from rulebook.cli.pipeline import Options, check

GAMES = sorted(Path(__file__).parent.glob("*.yaml"))
HELPERS = r"(?i)rolls.used|has.sailed|phase|last.roll:|turn.count|: from \d|chooses to"


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_its_book_is_strictly_sound_and_names_no_helper(path):
    text = " ".join(page_texts(pdf_bytes(check(path, Options(strict=True)))))
    assert " rolls " in text
    assert re.findall(HELPERS, text) == []
