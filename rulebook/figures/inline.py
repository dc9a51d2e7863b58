"""Pieces that stand in a line of text."""

from rulebook.document.scenes import Die
from rulebook.figures.dice import die_figure, shows_pips
from rulebook.figures.figure import Figure
from rulebook.source.theme import Theme


def inline_figure(piece: Die, type_size: float, theme: Theme) -> tuple[Figure, str]:
    """The figure, and what to hide behind it for searching and reading aloud."""
    return die_figure(piece, type_size * 1.12, theme, shadow=False), str(piece.face) * shows_pips(piece)
