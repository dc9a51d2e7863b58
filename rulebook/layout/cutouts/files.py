"""The pages of the files of boards and of pieces."""

from msgspec.structs import replace

from rulebook.document.assembly import Documents
from rulebook.document.cutouts import Cutouts
from rulebook.layout.cutouts.boards import BoardPrinter
from rulebook.layout.cutouts.pieces import piece_pages
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.fitting import Page
from rulebook.pieces.boards.diagram import ground_for
from rulebook.source.boards.board_keys import AMOUNT
from rulebook.source.piece_size import MM

_SMALLEST_COUNTER = 10 * MM


def board_pages(cutouts: Cutouts, documents: Documents, design: PageDesign) -> list[Page]:
    game, words = documents.rulebook.footer, documents.words
    return [page for board in cutouts.boards for page in BoardPrinter(board, game, design, words).pages()]


def pages_of_pieces(cutouts: Cutouts, documents: Documents, design: PageDesign) -> list[Page]:
    sets = []
    for board in cutouts.boards:
        pitch = BoardPrinter(board, documents.rulebook.footer, design, documents.words).pitch
        width = ground_for(board.look)(board.look, design.theme, pitch).piece_size
        if board.look.model.holds == AMOUNT:  # several must fit in a space
            width = max(pitch * 0.3, _SMALLEST_COUNTER)
        sets += [replace(each, width=width) for each in board.sets]
    sets += cutouts.loose
    return piece_pages(sets, design, documents.words) if sets else []
