"""What a rule did to a board, in the generator's own words. They name no piece, and so need no grammar."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rulebook.document.blocks import Span
from rulebook.document.captions.narration import Sentence
from rulebook.document.context import Context
from rulebook.engine.trace import Frame
from rulebook.language.values import BoardPosition, Value
from rulebook.pieces.boards.changes import calls_in, changes_between
from rulebook.pieces.faces import face_of
from rulebook.pieces.sheets.sections import pen_for
from rulebook.source.boards.board_keys import AMOUNT
from rulebook.source.boards.model import SpaceName
from rulebook.source.score_sheet import WRITE, SectionKeys

_MOST_LISTED = 12

_Deed = tuple[str, Sequence[SpaceName], dict[str, Value]]  # its word, its list of spaces, and its other blanks


def board_sentences(frame: Frame, slot: int, context: Context) -> tuple[list[Sentence], list[Value]]:
    """Also the spaces and entries that they name."""
    words, after = context.words, frame.middle[slot]
    section = next((each for each in context.game.sheet_sections if each.names(after.model.id.value)), None)
    deeds = _of_the_pen(section, frame.before[slot], after) if section else _of_pieces(frame, slot, context)
    sentences, named = [], list[Value]()
    for name, spaces, blanks in deeds:
        if len(spaces) <= _MOST_LISTED:
            listed = words.listed([(Span(str(space)),) for space in spaces])
            text = words(name, player=frame.player.name, spaces=listed, count=len(spaces), **blanks)
            sentences.append(Sentence(text, frame.player))
            named += [*spaces, *blanks.values(), tuple(blanks.values())]
    return sentences, named


def _of_the_pen(section: SectionKeys, before: BoardPosition, after: BoardPosition) -> Iterator[_Deed]:
    entries = {space: entry for space, entry in after.items() if entry and entry != before[space]}
    for entry in dict.fromkeys(entries.values()):
        spaces = [space for space in entries if entries[space] == entry]
        is_written = pen_for(section, entry) == WRITE
        yield ("enters", spaces, {"entry": face_of(entry)}) if is_written else ("ticks", spaces, {})


def _of_pieces(frame: Frame, slot: int, context: Context) -> Iterator[_Deed]:
    after = frame.middle[slot]
    changes = changes_between(frame.before[slot], after, frame.choices, calls_in(frame, context.compiler))
    if after.model.holds == AMOUNT:
        if changes.sown:
            yield "sows", (), {"start": changes.sown[0], "end": changes.sown[-1]}
        return
    for journey in changes.moved:
        yield from (("shifts", (), {"start": start, "end": end}) for start, end in pairwise(journey.stops))
    for name, lying in (("places", changes.placed), ("flips", changes.flipped), ("removes", changes.gone)):
        if lying:
            yield name, [space for space, _ in lying], {}
