"""Sizes of paper, as they are written."""

from rulebook.source.value_kinds import one_of

PAPER = one_of("letter", "a4")
