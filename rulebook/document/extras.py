"""What a game needs besides its book: spare pages, a score sheet, its deck and player aids."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import TYPE_CHECKING

from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document import blocks
from rulebook.document.blocks import BlankSheet, Block, Blocks, Opening, RuledLines, ScoreSheet, plain_text
from rulebook.document.card_blocks import Deck
from rulebook.document.context import Context
from rulebook.document.decks import decks
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.document.rule_blocks import Rules
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.language.speech import speaking
from rulebook.language.values import Map, written
from rulebook.pieces.faces import face_of
from rulebook.pieces.scene import alt_text

if TYPE_CHECKING:
    from rulebook.document.cutouts import Cutouts

_USUAL_COLUMNS, _MOST_COLUMNS, _MOST_ROWS = 6, 8, 26
SCORES, NOTES = "spare:scores", "spare:notes"


class Extras(Record):
    decks: tuple[Deck, ...]
    score_sheet: Blocks
    notes: Blocks
    aid: Blocks
    players: int  # how many sets of aids a full table needs
    cutouts: "Cutouts | None" = None  # gathered only when they are to be printed


def gather_extras(context: Context, reference: Blocks, with_cutouts: bool) -> Extras:
    position, sheet, cards = context.game.title.position, None, tuple[Deck, ...]()
    with context.problems.caught():
        sheet = score_sheet(context)
    with context.problems.caught():
        cards = tuple(decks(context).values())
    notes = (Opening(position, NOTES, context.words("notes")), RuledLines(position))
    scores = (Opening(sheet.position, SCORES, context.words("score_sheet")), sheet) if sheet else ()
    cutouts, players = None, _full_table(context)
    if with_cutouts:
        from rulebook.document.cutouts import gather_cutouts

        cutouts = gather_cutouts(context, players)
    return Extras(cards, scores, notes, tuple(_text_only(reference)), players, cutouts)


def _full_table(context: Context) -> int:
    allowed = context.game.players
    return min(allowed.most or max(allowed.least, _USUAL_COLUMNS), _MOST_COLUMNS)


def score_sheet(context: Context) -> ScoreSheet | BlankSheet | None:
    """By default there is one if players have a `score`, with a row for each of any `rounds`."""
    game, words, names = context.game, context.words, context.program.names
    position, rows, players = game.title.position, tuple[tuple[str, str], ...](), _full_table(context)
    if game.sheet_sections:
        from rulebook.pieces.sheets.reading import SheetReader

        sheet = SheetReader(context.for_parts()).blank(context.state)
        return BlankSheet(game.sheet_sections[0].id.position, sheet, alt_text(sheet, words))
    if game.score_rows:
        position = game.score_rows.position
        with speaking(game.words):
            value = context.compiler.expression(game.score_rows, "the score sheet")(context.state)
        if not isinstance(value, (tuple, Map)) or len(value) > _MOST_ROWS:
            raise GameError(f"`rows` gives {written(value)}.", position, f"give a list of up to {_MOST_ROWS} labels")
        hints = value if isinstance(value, Map) else {}
        rows = tuple((str(face_of(name)), str(face_of(hints.get(name, "")))) for name in value)
    elif "score" not in names.seat_slots:
        return None
    elif type(rounds := names.settings.get("rounds")) is int and rounds <= _MOST_ROWS:
        rows = tuple((words.plain("round", number=number + 1), "") for number in range(rounds))
    description = words.plain("alt_score_sheet", columns=players, rows=len(rows) or "…")
    return ScoreSheet(position, players, rows, words.plain("names"), words.plain("total"), description)


def _text_only(content: Blocks) -> Iterator[Block]:
    """A card has room for neither pictures nor boxes."""
    for block, following in zip_longest(content, content[1:]):
        match block:
            case blocks.Heading() if isinstance(following, (blocks.Panels, blocks.Showcase)):
                pass
            case blocks.Columns():
                yield from _text_only(tuple(item for column in block.columns for item in column))
            case blocks.Callout() | blocks.Sidebar():
                yield from [blocks.Heading(block.position, 1, block.title)] if plain_text(block.title) else []
                yield from _text_only(block.blocks)
            case Figure() if inside := tuple(_text_only(block.blocks)):
                yield from [blocks.Heading(block.position, 2, block.caption)] if block.caption else []
                yield from inside
            case Setup():
                yield from _text_only(block.lead)
                yield blocks.Items(block.position, tuple(step.blocks for step in block.steps), 1, "A")
            case Rules():
                yield from block.as_text
            case TurnDiagram():
                yield block.as_list()
            case blocks.Heading() | blocks.Paragraph() | blocks.Items() | blocks.Table():
                yield block
            case blocks.Quotation() | blocks.Definitions() | blocks.Verbatim():
                yield block
