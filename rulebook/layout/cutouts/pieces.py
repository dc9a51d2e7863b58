"""Pieces, tokens and tiles at playing size, in rows to cut out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import repeat

from rulebook.document.cutouts import PieceSet
from rulebook.document.words import Words
from rulebook.drawing.combining import overlay, pad, row
from rulebook.drawing.nodes import Drawing, Path
from rulebook.drawing.shapes import box_outline
from rulebook.layout.boxes import Box, Column, Drawn
from rulebook.layout.cutouts.sheet_frame import framed_page, printable, sheet_heading
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.fitting import Page, flowed
from rulebook.pieces.boards.board_piece import BoardPiece
from rulebook.pieces.piece import Piece
from rulebook.source.piece_size import MM
from rulebook.source.theme import Theme

USUAL_WIDTH, _GAP = 22 * MM, 6


def piece_pages(sets: Sequence[PieceSet], design: PageDesign, words: Words) -> list[Page]:
    width, height = printable(design.paper)
    boxes = [box for each in sets for box in _boxes(each, design, words)]
    parts = flowed(Column(boxes, width), repeat(height), "A set of pieces", sets[0].position)
    return [framed_page([part], design.paper) for part in parts]


def _boxes(pieces: PieceSet, design: PageDesign, words: Words) -> Iterator[Box]:
    title = words.plain("cutout_set", name=words.with_capital(pieces.name), count=len(pieces.pieces))
    yield sheet_heading(title, design, pieces.position, 12).but(before=16, keep_with_next=True)
    drawn = {piece: _to_cut(piece, pieces.width or USUAL_WIDTH, design.theme) for piece in set(pieces.pieces)}
    across = max(int((printable(design.paper)[0] + _GAP) // (max(each.width for each in drawn.values()) + _GAP)), 1)
    for start in range(0, len(pieces.pieces), across):
        some = pieces.pieces[start : start + across]
        counts = Counter(piece.spoken or pieces.name for piece in some).items()
        alt = words.plain_list(words.plain("cutout_set", name=name, count=count) for name, count in counts)
        yield Drawn(row([drawn[piece] for piece in some], _GAP), alt=alt).but(after=_GAP - 2)


def _to_cut(piece: Piece, width: float, theme: Theme) -> Drawing:
    """A piece that is only a picture gets a ring to cut along. The padding holds the edge that a piece shows."""
    if isinstance(piece, BoardPiece) and piece.art:
        ring = Path(box_outline(width, width, width / 2), 0, 0, None, theme.colors.quiet, 0.5)
        drawing = overlay(Drawing(width, width, (ring,)), piece.draw(width * 0.68, theme))
    else:
        drawing = piece.draw(width, theme)
    return pad(drawing, 0.5, 0.5, width * 0.07, 0.5)
