"""What a deck says of the two sides of a card."""

from rulebook.core.records import Record
from rulebook.drawing.artwork import Art


class Front(Record):
    """As much of a designed face as shows at every size."""

    title: str = ""
    value: str = ""
    art: Art | None = None
    color: str | None = None  # otherwise it is taken from the art
    is_cropped: bool | None = None  # otherwise the art decides
    cost: str = ""


class Back(Record):
    art: Art | None = None
    color: str | None = None
