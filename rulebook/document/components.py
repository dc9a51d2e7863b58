"""The pieces in the box: all of them to print, and a few to show."""

from rulebook.document.blocks import Inlines, Span, plain_text
from rulebook.document.context import Context
from rulebook.locale.casing import printed_id
from rulebook.pieces.appearances import FLAT_KINDS
from rulebook.pieces.arrangements import Illustration
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.dice.die import Die
from rulebook.pieces.dice.kind import Dice
from rulebook.pieces.scene import Scene, alt_text
from rulebook.source.components import Component

_MOST_SHOWN, _MOST_PLAIN_TOKENS = 12, 5


def sample_cards(context: Context, component: str | None) -> tuple[Card, ...]:
    if component is None:
        return ()
    stock = context.stocks[component]
    faces = list(dict.fromkeys(stock.faces)) or [""] * min(stock.count(context.state), _MOST_PLAIN_TOKENS)
    return tuple(context.appearances.card(component, face) for face in faces[:: -(-len(faces) // _MOST_SHOWN) or 1])


def sample_dice(context: Context, component: str) -> tuple[Die, ...]:
    stock = context.stocks[component]
    faces = list(dict.fromkeys(stock.faces))
    count = min(stock.count(context.state), _MOST_SHOWN)
    return tuple(context.appearances.die(component, faces[place % len(faces)]) for place in range(count))


def in_the_box(context: Context) -> tuple[tuple[Scene | None, Inlines, str], ...]:
    items: list[tuple[Scene | None, Inlines, str]] = []
    on_sheet = [name for name in context.stocks if context.game.is_on_the_sheet(name)]
    for name, stock in context.stocks.items():
        source = stock.source
        if name in on_sheet and not source.art:
            items += [_sheet(context, source)] if name == on_sheet[0] else []
            continue
        scene: Scene | None = Illustration(art) if (art := context.art(source.art)) else None
        if (board := context.program.names.boards.get(name)) and (not art or context.appearances.board(board).art):
            from rulebook.document.board_pictures import opening_diagram

            scene = opening_diagram(context, name)
        if scene is None and source.kind not in ("board", "other"):
            scene = (
                Cards(sample_cards(context, name)) if source.kind in FLAT_KINDS else Dice(sample_dice(context, name))
            )
        label = context.sentence(source.label, f"the component `{name}`")
        if not label and source.board and not source.count:
            label = (Span(context.words.titled(name)),)
        label = label or (Span(f"{stock.total(context.state)} {printed_id(name)}"),)
        items.append((scene, label, alt_text(scene, context.words) or plain_text(label)))
    return tuple(items)


def _sheet(context: Context, first: Component) -> tuple[Scene, Inlines, str]:
    """It stands for all the boards that are printed on it."""
    from rulebook.pieces.sheets.reading import SheetReader

    sheet = SheetReader(context.for_parts()).sample(context.state)
    label = context.sentence(first.label, f"the component `{first.id.value}`") or context.words("score_sheet")
    return sheet, label, alt_text(sheet, context.words)
