"""A game's decks as pages: sheets to cut up at home, or single cards for a print shop."""

from collections import defaultdict

from rulebook.core.problems import GameError, Problem, Problems
from rulebook.document.assembly import Documents
from rulebook.document.card_blocks import Deck
from rulebook.layout.boxes import Box, Drawn
from rulebook.layout.cards.full_size import back_of, front_of
from rulebook.layout.page_design import PageDesign
from rulebook.layout.pages.cutouts import Size, sheets_to_cut
from rulebook.layout.pages.fitting import Page

_MOST_CARDS = 1000


def home_sheets(documents: Documents, design: PageDesign, sideways: bool, problems: Problems) -> list[Page]:
    """Each sheet of fronts is followed by its backs, for printing on both sides and turning on the long edge."""
    pages = []
    for size, decks in decks_by_size(documents).items():
        cards = [card for deck in decks for card in _sides(deck, documents, design, problems)]
        fronts, backs = (
            sheets_to_cut([card[side] for card in cards], size, design.paper, bool(side), sideways) for side in (0, 1)
        )
        pages += [page for sheet in zip(fronts, backs, strict=True) for page in sheet]
    return pages


def single_cards(decks: list[Deck], documents: Documents, design: PageDesign, problems: Problems) -> list[Page]:
    """Every copy of every card, each followed by its back."""
    sides = (side for deck in decks for card in _sides(deck, documents, design, problems) for side in card)
    return [Page(side, has_margins=False, has_footer=False) for side in sides]


def decks_by_size(documents: Documents) -> dict[Size, list[Deck]]:
    decks = documents.extras.decks
    if (count := sum(face.copies for deck in decks for face in deck.faces)) > _MOST_CARDS:
        message = f"The deck has {count:,} cards; the limit for printing is {_MOST_CARDS:,}."
        raise GameError(message, documents.cover.position, "print fewer")
    found = defaultdict(list)
    for deck in decks:
        found[deck.size].append(deck)
    return found


def _sides(deck: Deck, documents: Documents, design: PageDesign, problems: Problems) -> list[tuple[Box, Box]]:
    """A card whose words do not fit is reported, and so is the next."""
    if deck.unprinted:
        columns = ", ".join(f"`{column}`" for column in deck.unprinted)
        example = f'layout: {{foot: "{{{{ card.{deck.unprinted[0]} }}}}"}}'
        hint = f"give each a place, as in `{example}`; or write `layout: {{}}` if they are only for the rules"
        problems.add(Problem(f"These columns are not printed on the cards: {columns}.", deck.position, hint, "note"))
    back, cards = Drawn(back_of(deck.faces[0].card.back, deck, documents.cover, design)), []
    for face in deck.faces:
        with problems.caught():
            drawing, alt = front_of(face, deck, design), face.description(documents.words)
            cards += [(Drawn(drawing, alt=alt), back) for _ in range(face.copies)]  # each with a tag of its own
    return list(cards)
