"""What a game needs besides its book: spare pages, a score sheet, its deck and player aids."""

from collections.abc import Iterator

from rulebook.document import blocks
from rulebook.document.blocks import Block, Blocks, Opening, RuledLines, ScoreSheet, plain_text
from rulebook.document.context import Context
from rulebook.document.pieces import Pieces
from rulebook.document.scenes import Card
from rulebook.language.values import written
from rulebook.source.problems import GameError
from rulebook.source.records import Record

_USUAL_COLUMNS, _MOST_COLUMNS, _MOST_ROWS = 6, 8, 26


class Extras(Record):
    deck: tuple[tuple[Card, int], ...]  # each card, with its copies
    score_sheet: Blocks
    notes: Blocks
    aid: Blocks
    players: int  # how many sets of aids a full table needs


def gather_extras(context: Context, pieces: Pieces, sheet: Blocks) -> Extras:
    position, allowed = context.game.title.position, context.game.players
    players = min(allowed.most or max(allowed.least, _USUAL_COLUMNS), _MOST_COLUMNS)
    notes = (Opening(position, "spare:notes", context.words("notes")), RuledLines(position))
    return Extras(pieces.deck(), _score_sheet(context, players), notes, tuple(_text_only(sheet)), players)


def _score_sheet(context: Context, players: int) -> Blocks:
    """By default there is one if players have a `score`, with a row for each of any `rounds`."""
    game, words, names = context.game, context.words, context.program.names
    position, rows = game.title.position, tuple[str, ...]()
    if game.score_rows:
        position = game.score_rows.position
        value = context.compiler.expression(game.score_rows, "the score sheet")(context.state)
        if not isinstance(value, tuple) or len(value) > _MOST_ROWS:
            raise GameError(f"`rows` gives {written(value)}.", position, f"give a list of up to {_MOST_ROWS} labels")
        rows = tuple(map(str, value))
    elif "score" not in names.seat_slots:
        return ()
    elif type(rounds := names.settings.get("rounds")) is int and rounds <= _MOST_ROWS:
        rows = tuple(words.plain("round", number=number + 1) for number in range(rounds))
    description = words.plain("alt_score_sheet", columns=players, rows=len(rows) or "…")
    sheet = ScoreSheet(position, players, rows, words.plain("names"), words.plain("total"), description)
    return Opening(position, "spare:scores", words("score_sheet")), sheet


def _text_only(content: Blocks) -> Iterator[Block]:
    """A card has room for neither pictures nor boxes."""
    for block in content:
        match block:
            case blocks.Columns():
                yield from _text_only(tuple(item for column in block.columns for item in column))
            case blocks.Callout():
                yield from [blocks.Heading(block.position, 1, block.title)] if plain_text(block.title) else []
                yield from _text_only(block.blocks)
            case blocks.Heading() | blocks.Paragraph() | blocks.Items() | blocks.Table():
                yield block
