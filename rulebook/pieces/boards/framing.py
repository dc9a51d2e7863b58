"""What an example asks of a diagram, besides the position."""

from rulebook.core.positions import Text
from rulebook.core.records import Record
from rulebook.engine.rules import Choices, Rule
from rulebook.language.compiler import Call

LINE_WORDS = ("in_a_row", "chain")  # what they find is drawn as a band


class Framing(Record):
    crop: tuple[Text, ...] = ()
    is_numbered: bool = False
    offered: tuple[Rule, ...] = ()  # the moves whose legal spaces are marked
    tried: Choices = ()  # of a move that is refused
    highlight: Text | None = None  # of a `show` step
    calls: tuple[Call, ...] = ()  # that the highlight made
