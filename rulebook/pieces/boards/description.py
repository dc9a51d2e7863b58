"""A diagram in words, for a reader who cannot see it."""

from collections.abc import Collection, Iterator

from rulebook.locale.phrases import Phrases
from rulebook.pieces.boards.looks import BoardLook
from rulebook.pieces.boards.tableau import Standing, Tableau
from rulebook.pieces.marks import DEPARTED, Mark, Marking, marks_in_words
from rulebook.source.boards.model import SpaceName


def described(look: BoardLook, contents: Tableau, window: Collection[SpaceName], words: Phrases) -> Iterator[str]:
    model = look.model
    shown = [name for name in model.named if not window or name in window]
    board = words.plain(f"alt_board_{model.form}", count=len(model.spaces))
    yield words.plain("alt_board_part", board=board, first=shown[0], last=shown[-1]) if window else board
    if links := [_way(link, words) for link in model.links if link[0] in shown]:
        yield words.plain("alt_links", links=words.plain_list(links))
    places: dict[str, list[SpaceName]] = {}
    for each in (each for each in contents.pieces if each.is_a_piece and each.space in shown):
        places.setdefault(_name(each, words), []).append(each.space)
    yield from (words.plain("alt_pawn", name=name, space=words.plain_list(spaces)) for name, spaces in places.items())
    heaps = [heap for heap in contents.heaps if heap.count and heap.space in shown]
    yield words.plain_list(words.plain("alt_pawn", name=heap.count, space=heap.space) for heap in heaps)
    marked: list[tuple[object, Marking]] = [(each.space, Marking(each.mark)) for each in contents.pieces]
    marked += ((each.space, Marking(each.mark)) for each in contents.traces if each.mark & DEPARTED == Mark.GONE)
    marked += ((_way(arrow.ends, words), Marking(arrow.mark)) for arrow in contents.arrows if not arrow.number)
    marked += (
        (space, Marking(Mark.LINE)) for space in dict.fromkeys(space for line in contents.lines for space in line)
    )
    yield "; ".join(marks_in_words(marked, words))
    numbered = [(each.number, str(each.space)) for each in (*contents.pieces, *contents.traces) if each.number]
    numbered += ((arrow.number, _way(arrow.ends, words)) for arrow in contents.arrows if arrow.number)
    yield "; ".join(words.plain("alt_numbered", number=number, move=move) for number, move in sorted(set(numbered)))


def _name(standing: Standing, words: Phrases) -> str:
    piece = standing.piece
    return piece.name or words.plain(
        "own" if standing.owner else "piece", player=standing.owner, name=words.plain("piece")
    )


def _way(ends: tuple[SpaceName, ...], words: Phrases) -> str:
    return words.plain("alt_way", start=ends[0], end=ends[-1])
