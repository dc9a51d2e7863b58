"""The one vocabulary in which a picture tells what happened to its pieces."""

from collections.abc import Iterable
from enum import Flag, auto

from rulebook.core.records import Record
from rulebook.locale.phrases import Phrases


class Mark(Flag):
    """In the order of the key. A piece may have several."""

    NEW = auto()
    EARLIER = auto()  # a die that was kept or placed before
    MOVED = auto()  # the place that a piece has left for another
    SOWN = auto()
    FLIPPED = auto()
    GONE = auto()
    LEGAL = auto()
    ILLEGAL = auto()
    COMPLETE = auto()
    LINE = auto()  # or a chain, on a board
    NOTED = auto()  # the author's highlight

    def word(self, words: Phrases) -> str:
        return words.plain(f"mark_{str(self.name).lower()}")


NO_MARK = Mark(0)
DEPARTED = Mark.MOVED | Mark.GONE
CHANGED = DEPARTED | Mark.NEW
_ALT_PHRASES = {
    Mark.NEW: "alt_new",
    Mark.MOVED: "alt_moved",
    Mark.GONE: "alt_left",
    Mark.ILLEGAL: "alt_illegal",
    Mark.COMPLETE: "alt_complete",
    Mark.NOTED: "alt_marked",
}


class Marking(Record):
    """The marks of one piece."""

    mark: Mark = NO_MARK
    move: int = 0  # a number that a ghost shares with the piece that its arrow leads to
    can_be_spared: bool = False  # it has left, and the tightest pictures may leave it out

    def __contains__(self, marks: Mark) -> bool:
        """Whether it has any of them. It is asked often, and a flag's own operators are slow."""
        return bool(self.mark._value_ & marks._value_)

    def plus(self, mark: Mark) -> "Marking":
        """A highlight adds nothing to a piece that is marked as changed, except that it must be drawn."""
        return Marking(self.mark if mark is Mark.NOTED and CHANGED in self else self.mark | mark, self.move)


UNMARKED = Marking()


def arrow_ends(move: int) -> tuple[str, str]:
    """The names of the anchors at its tail and its tip."""
    return f"from {move}", f"to {move}"


def marks_in_words(pieces: Iterable[tuple[object, Marking]], words: Phrases) -> list[str]:
    """A clause for each mark that is used, as in "new: 1 and 4". Pieces with no names are counted."""
    names: dict[Mark, list[str]] = {}
    for name, marking in pieces:
        for mark in marking.mark:
            names.setdefault(mark, []).append(str(name))
    lists = ((mark, words.plain_list(filter(None, names[mark])) or len(names[mark])) for mark in Mark if mark in names)
    return [
        words.plain(_ALT_PHRASES[mark], pieces=pieces) if mark in _ALT_PHRASES else f"{mark.word(words)}: {pieces}"
        for mark, pieces in lists
    ]
