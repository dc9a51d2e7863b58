"""A trick: its cards in the order of play, with who played each, the lead and the winner."""

from collections.abc import Iterator

from msgspec.structs import replace

from rulebook.drawing.combining import column, pad, wrapped
from rulebook.drawing.nodes import Drawing
from rulebook.locale.phrases import Phrases
from rulebook.pieces.cards.card import HEIGHT, Card
from rulebook.pieces.marks import Marking
from rulebook.pieces.piece import Piece
from rulebook.pieces.scene import Scene, sentence_about
from rulebook.pieces.style import PieceStyle
from rulebook.pieces.tables.furniture import order_disc, with_badge, with_tab

PLAYED = 1.38  # a trick is what its picture is about


class Trick(Scene):
    cards: tuple[Card, ...]
    markings: tuple[Marking, ...]
    players: tuple[str, ...]  # who played each
    winner: str
    lead_word: str
    winner_word: str
    label: str = ""
    is_close_up: bool = False

    def describe(self, words: Phrases) -> list[str]:
        plays = [
            words.plain(
                "alt_plays" if place else "alt_leads",
                player=player,
                card=words.plain("alt_a_back") if card.face_down else card.spoken,
            )
            for place, (player, card) in enumerate(zip(self.players, self.cards, strict=True))
        ]
        plays += [words.plain("alt_wins_trick", player=self.winner)] if self.winner else []
        marked = ((card.spoken, marking) for card, marking in self.marked_pieces())
        return [sentence_about(self.label, ", ".join(plays), marked, words)]

    def marked_pieces(self) -> Iterator[tuple[Piece, Marking]]:
        return zip(self.cards, self.markings, strict=True)

    def card_width(self, style: PieceStyle) -> float:
        usual = Card.usual_width(style.ease) * style.scale * (1 if self.is_close_up else PLAYED)
        return max(usual, *(style.width_of(type(card), with_names=True) for card in self.cards))

    def card_drawings(self, style: PieceStyle) -> list[Drawing]:
        theme, width, drawings = style.theme, self.card_width(style), []
        winning = max((place for place, player in enumerate(self.players) if player == self.winner), default=-1)
        for place, card in enumerate(style.with_names_that_fit(self.cards, width)):
            drawing = card.draw_marked(width, theme, self.markings[place])
            leads, wins, radius = place == 0, place == winning, max(width * 0.135, 5.4)
            if leads or wins:
                drawing = with_tab(drawing, self.winner_word if wins else self.lead_word, leads, wins, theme)
            drawings.append(with_badge(drawing, order_disc(place + 1, theme, radius), width * HEIGHT - radius * 1.25))
        return drawings

    def draw(self, style: PieceStyle, room: float) -> Drawing:
        """Away from a table, each card has its player's name beneath."""
        cards = [pad(card, right=4, left=0 if self.is_close_up else 4) for card in self.card_drawings(style)]
        if not self.is_close_up:
            pairs = zip(cards, self.players, strict=True)
            cards = [column([card, style.label(name, card.width)], 4) for card, name in pairs]
        return style.with_heading(self.label, wrapped(cards, 2, room, align=0), room)

    @property
    def is_marked(self) -> bool:
        return bool(self.winner) or super().is_marked

    def close_up(self) -> Scene:
        return replace(self, label="", is_close_up=True)
