"""A game's decks, to print and to look up."""

from collections import Counter

from msgspec.structs import replace

from rulebook.core.problems import GameError
from rulebook.document.blocks import Blocks, Paragraph, Span
from rulebook.document.card_blocks import CardFace, CardReference, Deck, ReferenceEntry
from rulebook.document.chapters.directives import Directive
from rulebook.document.context import Context
from rulebook.language.sameness import signature
from rulebook.language.values import Value
from rulebook.source.card_layout import USUAL_COLUMNS, CardLayout
from rulebook.source.components import Component


def decks(context: Context) -> dict[str, Deck]:
    """Those that have any cards."""
    found = {name: _deck(context, name) for name, stock in context.stocks.items() if stock.source.kind == "cards"}
    return {name: deck for name, deck in found.items() if deck.faces}


def card_references(context: Context, directive: Directive) -> Blocks:
    """For `:: cards`. With no names, it has every deck."""
    found = decks(context)
    names = [context.appearances.component(("cards",), name) for name in directive.arguments] or list(found)
    if not names:
        raise GameError("The game has no cards to show.", directive.position, "add them under `components`")
    return tuple(_reference(context, found[name], directive) for name in names if name in found)


def _deck(context: Context, name: str) -> Deck:
    stock = context.stocks[name]
    source, each, copies = stock.source, stock.count(context.state), Counter(map(signature, stock.faces))
    values = {signature(value): value for value in stock.faces} if each else {}
    faces = tuple(replace(_face(context, source, value), copies=copies[key] * each) for key, value in values.items())
    return Deck(source.id.position, faces, source.size, source.layout or CardLayout(), _unprinted(source, faces))


def _face(context: Context, source: Component, value: Value) -> CardFace:
    card, position = context.appearances.card(source.id.value, value), source.id.position
    if designed := context.designed_faces.get((source.id.value, signature(value))):
        return replace(designed, card=card)
    if card.suit and not card.art:
        return CardFace(position, card)
    front, look = card.as_front(context.game.theme), context.stocks[source.id.value].looks.get(value)
    position = look.name.position if look and look.name else position
    texts = front.title, card.text_besides(front), front.value
    name, role, number = (Paragraph(position, (Span(text),)) if text else None for text in texts)
    return CardFace(position, replace(card, front=front), name, role, number)


def _unprinted(source: Component, faces: tuple[CardFace, ...]) -> tuple[str, ...]:
    """A game that gives a `layout` has chosen for itself."""
    if source.layout or not source.sheet or not any(face.card.front for face in faces):
        return ()
    columns = source.sheet[0].values
    placed = {next(filter(columns.__contains__, usual), "") for usual in USUAL_COLUMNS.values()} | {"count"}
    return tuple(name for name in columns if name not in placed and any(name in row.cells for row in source.sheet))


def _reference(context: Context, deck: Deck, directive: Directive) -> CardReference:
    words, has_copies, entries = context.words, any(face.copies > 1 for face in deck.faces), []
    for face in deck.faces:
        role, cost = face.role.text if face.role else (), words("card_cost", cost=face.cost.text) if face.cost else ()
        facts = (*role, Span(" · "), *cost) if role and cost else role or cost
        copies = words("card_copy" if face.copies == 1 else "card_copies", count=face.copies) if has_copies else ()
        entries.append(ReferenceEntry(face, facts, copies))
    return CardReference(directive.position, tuple(entries), deck.size, deck.shows_copies)
