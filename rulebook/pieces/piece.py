"""What every piece has in common: it can be drawn with any mark."""

from typing import ClassVar

from rulebook.core.memory import remembered
from rulebook.core.records import Record
from rulebook.drawing.color import WHITE
from rulebook.drawing.nodes import Drawing, Node
from rulebook.drawing.shapes import rectangle
from rulebook.pieces.mark_drawings import ghost, tipped, with_anchor, with_marks
from rulebook.pieces.marks import Mark, Marking
from rulebook.source.theme import Theme


class Piece(Record):
    """A subclass draws itself plain. This one is a blank, for the key."""

    rounding: ClassVar[float] = 0.14  # of its corners, to a width of 1

    @property
    def text(self) -> str:
        """What is written on it."""
        return ""

    @property
    def spoken(self) -> str:
        return self.text

    def draw(self, size: float, theme: Theme, /) -> Drawing:
        """`size` is its width."""
        area = (0, 0, size * 0.8, size)
        return Drawing(size * 0.8, size, (rectangle(area, size * self.rounding, WHITE, theme.colors.ink, 0.6),))

    def draw_marked(self, size: float, theme: Theme, marking: Marking, turn: int = 0) -> Drawing:
        """`turn` is its place among its neighbours."""
        drawing = _marked(self, size, theme, marking.mark, turn if Mark.GONE in marking else 0)
        return with_anchor(drawing, marking)

    def when_marked(self, marking: Marking, theme: Theme) -> "Piece":
        """Itself, unless a mark changes its look."""
        return self

    def ghost_face(self, drawing: Drawing, theme: Theme) -> Node | str:
        return self.text

    def arrow_color(self, theme: Theme) -> str:
        return theme.colors.primary

    def sample(self) -> "Piece":
        """What stands for it in the key."""
        return Piece()


@remembered
def _marked(plain: Piece, size: float, theme: Theme, mark: Mark, turn: int) -> Drawing:
    piece, radius = plain.when_marked(Marking(mark), theme), size * plain.rounding
    drawing = piece.draw(size, theme)
    if Mark.MOVED in mark:
        drawing = ghost(drawing.width, drawing.height, radius, plain.ghost_face(drawing, theme), theme)
    elif Mark.GONE in mark:
        drawing = tipped(drawing, turn, theme)
    return with_marks(drawing, Marking(mark), theme, radius, is_recolored=piece is not plain)
