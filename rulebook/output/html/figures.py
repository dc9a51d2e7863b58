"""A game's own pictures, its components and its cards."""

from markupsafe import Markup
from msgspec.structs import replace

from rulebook.document.blocks import Picture, Showcase, Table
from rulebook.document.card_blocks import CardReference, ReferenceEntry
from rulebook.document.figure_blocks import Figure, Setup
from rulebook.layout.cards.reference import card_picture
from rulebook.layout.figures.pictures import described, sized
from rulebook.layout.figures.setup_pictures import marked_picture
from rulebook.layout.text.list_items import counted
from rulebook.output.html.elements import if_any, joined, tag
from rulebook.output.html.page import WebPage
from rulebook.output.html.pictures import DESKTOP
from rulebook.pieces.cards.card import Card
from rulebook.pieces.scene import SMALLEST_SCALE

_CARD, _BARE_CARD = 62, 40  # the short side of a picture, with words beside it and without
_ROW_OF_CARDS, _NAMED_CARDS = 1.9, 1.6  # scales; any smaller, and cards would lose their names
_DISC_TYPE = 1.3  # a setup picture shrinks on a phone, and its letters must still be read


def picture(block: Picture, page: WebPage, is_alone: bool = True) -> Markup:
    drawn = page.pictures.drawing(sized(block, DESKTOP, page.design, is_alone), described(block))
    caption = if_any("figcaption", page.text(block.caption))
    return tag("figure.art.centre" if block.is_centred else "figure.art", drawn, caption)


def figure(block: Figure, page: WebPage) -> Markup:
    own = page.places.claim(f"figure:{block.id}")
    caption = if_any("figcaption", if_any("strong", block.label), " " * bool(block.label), page.text(block.caption))
    pictures = [part for part in block.blocks if isinstance(part, Picture)]
    if len(pictures) == len(block.blocks) > 1:
        content = tag("div.pictures", (picture(part, page, is_alone=False) for part in pictures))
    else:
        with page.inside():
            content = page.blocks(block.blocks)
    is_table = any(isinstance(part, Table) for part in block.blocks)
    is_centred = len(pictures) == len(block.blocks) and all(part.is_centred for part in pictures)
    parts = (caption, content) if is_table else (content, caption)
    return tag("figure.captioned.centre" if is_centred else "figure.captioned", parts, id=own)


def setup(block: Setup, page: WebPage) -> Markup:
    drawing = marked_picture(block, DESKTOP, DESKTOP, replace(page.design, type_scale=_DISC_TYPE))
    drawn = tag("figure.art.centre", page.pictures.drawing(drawing, described(block.picture)))
    with page.inside():
        lead = page.blocks(block.lead)
        steps = [
            tag("li", tag("span.letter", counted(number, "A")), tag("div", page.blocks(step.blocks)))
            for number, step in enumerate(block.steps, 1)
        ]
    return joined(if_any("p.situation", page.text(block.note)), drawn, lead, tag("ol.lettered", steps))


def showcase(block: Showcase, page: WebPage) -> Markup:
    def item(place: int) -> Markup:
        scene, name, description = block.items[place]
        is_row = bool(scene and scene.has_cards)
        is_named = scene and any(
            isinstance(piece, Card) and piece.name and not piece.suit for piece, _ in scene.marked_pieces()
        )
        scale = 0.8 if scene and scene.has_a_board else _ROW_OF_CARDS if is_row else 1
        drawn = page.pictures.scene(scene, description, scale, least=_NAMED_CARDS if is_named else SMALLEST_SCALE)
        return tag("li.row" if is_row else "li", drawn, tag("p", page.text(name)))

    return if_any("ul.showcase", map(item, range(len(block.items))))


def card_reference(block: CardReference, page: WebPage) -> Markup:
    faces = [entry.face for entry in block.entries]
    has_words = any(face.role or face.cost or face.text or face.foot for face in faces)
    scale = (_CARD if has_words or any(face.name for face in faces) else _BARE_CARD) / min(block.size)
    size = block.size[0] * scale, block.size[1] * scale
    return if_any("ul.cards" if has_words else "ul.cards.bare", (_card(each, size, page) for each in block.entries))


def _card(entry: ReferenceEntry, size: tuple[float, float], page: WebPage) -> Markup:
    face = entry.face
    name, text, foot = (page.text(part.text) if part else "" for part in (face.name, face.text, face.foot))
    facts = Markup(" · ").join(page.text(part) for part in (entry.facts, entry.copies) if part)
    words = if_any("p.name", name), if_any("p.facts", facts), if_any("p", text), if_any("p.situation", foot)
    alt = replace(face, role=None, cost=None, text=None, foot=None).description(page.words)
    return tag("li", page.pictures.drawing(card_picture(face, size, page.design).drawing, alt), if_any("div", words))
