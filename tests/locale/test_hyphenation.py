"""The syllables of words."""

import sys

import pytest

from rulebook.locale.hyphenation import syllable_starts


@pytest.mark.parametrize(
    ("language", "expected"),
    [("en", "knowl-edge"), ("en-GB", "know-ledge"), ("es-MX", "ju-ga-do-res"), ("tlh", "knowledge")],
)
def test_each_language_has_its_own(language, expected):
    word = expected.replace("-", "")
    places = syllable_starts(word, language)
    assert "-".join(word[start:end] for start, end in zip((0, *places), (*places, None), strict=True)) == expected


def test_a_word_that_has_been_looked_up_needs_no_dictionary(monkeypatch):
    places = syllable_starts("tournament", "en")
    monkeypatch.setattr(sys.modules["pyphen"], "Pyphen", None)
    assert syllable_starts("tournament", "en") == places == (4, 6)
