"""The cards, boards and other components of one version."""

from collections import Counter
from collections.abc import Iterator

from rulebook.analysis.board_readings import board_logic
from rulebook.analysis.play.referee import Stock
from rulebook.document.blocks import BlankSheet, Inlines, Paragraph, ScoreSheet, Span
from rulebook.document.card_blocks import CardFace
from rulebook.document.context import Context
from rulebook.document.decks import decks
from rulebook.document.errata.marking import Lines, gist
from rulebook.document.errata.topics import TEXT, Topic, code_lines, plain_lines
from rulebook.document.extras import score_sheet
from rulebook.document.words import Words
from rulebook.language.prose import pieces_of
from rulebook.language.values import Value
from rulebook.locale.casing import titled
from rulebook.source.sheet_card import SheetCard

_PLACES = ("name", "role", "value", "cost", "text", "foot")
_PICTURED = frozenset(map(titled, ("art", "color", "colour")))


def card_topics(context: Context, words: Words) -> Iterator[Topic]:
    found = decks(context)
    for name, deck in found.items():
        rows = {str(row.name): row for row in context.game.components[name].sheet}
        within = (Span(titled(name)),) if len(found) > 1 else ()
        for face in deck.faces:
            key, card = str(face.card.face), face.card
            parts = _card_parts(context, face, rows.get(key), words)
            title = face.name.text if face.name else (Span(card.spoken),)
            text = gist([face.text.text]) if face.text else ()
            columns = tuple(gist(lines) for lines in list(parts.values())[1:]) if key in rows and text else ()
            signs = ((name, key), key, columns)
            yield Topic(
                face.position, key, title, parts, signs, text, within=within, piece=card, pictured_parts=_PICTURED
            )


def _card_parts(context: Context, face: CardFace, row: SheetCard | None, words: Words) -> dict[str, Lines]:
    """A column of its sheet that is printed reads as it does on the card."""
    printed: dict[str, Paragraph] = {place: part for place in _PLACES if (part := getattr(face, place))}
    parts: dict[str, Lines] = {}
    cells = {"name": row.cells["name"]} | row.cells if row else {}
    for column, cell in cells.items():
        texts = [printed.pop(place).text for place, part in list(printed.items()) if part.position == cell.position]
        label = words.plain(f"errata_{column}") if column in _PLACES else titled(column)
        if row and column != "count":
            value = row.name if column == "name" else context.program.names.columns[column][row.name]
            parts[label] = (texts[0],) if texts else plain_lines(_in_words(value))
    parts |= {words.plain(f"errata_{place}"): (part.text,) for place, part in printed.items()}
    return parts | {words.plain("errata_count"): plain_lines(face.copies)}


def _in_words(value: Value) -> str:
    return "".join(map(str, pieces_of(value)))


def component_topics(context: Context, words: Words) -> Iterator[Topic]:
    for name, stock in context.stocks.items():
        source, label = stock.source, context.sentence(stock.source.label, f"the component `{name}`")
        parts: dict[str, Lines] = {words.plain("errata_name"): (label,) if label else ()}
        if source.count or not source.board:
            parts[words.plain("errata_count")] = plain_lines(stock.total(context.state))
        if source.kind != "cards":
            parts[words.plain("errata_faces")] = (_faces(context, stock),) if stock.faces else ()
        model = context.program.names.boards.get(name)
        board = {titled(key): code_lines(text) for key, text in board_logic(model).items()} if model else {}
        parts |= board
        content = (source.kind, *map(gist, parts.values()))
        signs = ((name, content), content, name, gist([label]))
        title = (Span(titled(name)),)
        yield Topic(source.id.position, name, title, parts, signs, gist([label]), code_parts=frozenset(board))
    if isinstance(sheet := score_sheet(context), (ScoreSheet, BlankSheet)):
        rows = [sheet.description] if isinstance(sheet, BlankSheet) else [" ".join(row) for row in sheet.rows]
        lines = tuple((Span(row.strip()),) for row in rows)
        yield from [Topic(sheet.position, "", words("score_sheet"), {TEXT: lines}, (ScoreSheet,) * 4)] if lines else []


def _faces(context: Context, stock: Stock) -> Inlines:
    """Every side of a die. Other pieces are named once, with how many there are if there are several."""
    name, looks = stock.source.id.value, context.appearances
    if stock.source.kind == "dice":
        return (Span(", ".join(looks.die(name, face).text for face in stock.faces)),)
    counts = Counter(looks.card(name, face).spoken for face in stock.faces)
    return (Span(", ".join(f"{face}\u00a0×{count}" if count > 1 else face for face, count in counts.items())),)
