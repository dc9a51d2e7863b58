"""Fills the places on each card of a deck, from its sheet, its looks and its `layout`."""

import re
from collections.abc import Hashable, Iterator
from functools import cached_property

from msgspec.structs import replace

from rulebook.analysis.play.referee import Stock
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem, suggest
from rulebook.document.blocks import Icon, Inlines, Paragraph, Span, plain_text
from rulebook.document.card_blocks import CardFace, words_of
from rulebook.document.chapters.line_parts import BREAK
from rulebook.document.context import Context
from rulebook.language.sameness import signature
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Value
from rulebook.locale.printed_names import printed_cell, printed_value
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.palette import color_named, colors_for
from rulebook.pieces.cards.sides import Front
from rulebook.source.card_layout import USUAL_COLUMNS, CardLayout
from rulebook.source.components import Face
from rulebook.source.node_values import as_color
from rulebook.source.nodes import Scalar
from rulebook.source.sheet_card import SETTING_IN_CELL
from rulebook.source.sheets.header import column_name

_NUMBER = re.compile(r"[-+−×]?[0-9]{1,4}")
_COLOR_COLUMNS = ("color", "colour")
_EMPTY = "none"
Cells = dict[str, Text]


class _Literal(Text):
    """A face's own value, which is never read as markup."""


def designed_faces(context: Context, decks: list[Stock]) -> dict[tuple[str, Hashable], CardFace]:
    faces: dict[tuple[str, Hashable], CardFace] = {}
    for stock in decks:
        with context.problems.caught():
            faces |= {(stock.source.id.value, key): face for key, face in _DeckReader(context, stock).faces()}
    return faces


class _DeckReader:
    def __init__(self, context: Context, stock: Stock) -> None:
        self.context, self.stock, self.source = context, stock, stock.source
        self.owner, self.layout = f"the component `{self.source.id.value}`", self.source.layout or CardLayout()
        self.values = {signature(value): value for value in stock.faces}
        self.rows = {signature(row.name): row.cells for row in self.source.sheet}
        self.columns = {"name", "role", "value", "text", "art", "color"}
        if self.source.sheet:
            self.columns = set(self.source.sheet[0].values).union(*map(self._cells, self.values))
        self.unknown_colors: set[str] = set()
        self.sources = {place: self._source(place) for place in USUAL_COLUMNS}

    def faces(self) -> Iterator[tuple[Hashable, CardFace]]:
        for key in self.values:
            with self.context.problems.caught():
                yield key, self._face(key)

    def _source(self, place: str) -> str | Text:
        """A column's name, or a text to fill."""
        written: Text | None = getattr(self.layout, place)
        if not written:
            return next((column for column in USUAL_COLUMNS[place] if column in self.columns), "")
        if "{{" in written.value:
            return written
        if (column := column_name(written.value)) not in self.columns | {_EMPTY}:
            hint = suggest(column, sorted(self.columns), kind="column")
            raise GameError(f"These cards have no column `{written.value}`.", written.position, hint)
        return column

    def _plain_card(self, key: Hashable) -> Card:
        return self.context.appearances.card(self.source.id.value, self.values[key])

    def _cells(self, key: Hashable) -> Cells:
        """A look stands in for a row, or corrects one."""
        value, position = self.values[key], self.source.id.position
        suit = self.stock.suits.get(value[1]) if isinstance(value, tuple) and len(value) == 2 else None
        cells: Cells = {}
        for look in filter(None, (suit, self.stock.looks.get(value))):
            cells |= {name: text for name in ("name", "role", "text", "art") if (text := getattr(look, name))}
            cells |= {"color": Text(look.color, position)} if look.color else {}
        card = self._plain_card(key)
        if key in self.rows:
            return self.rows[key] | cells | ({"value": _Literal(card.symbol, position)} if card.symbol else {})
        front = card.as_front(self.context.game.theme)
        own = {"name": front.title, "value": front.value, "role": card.text_besides(front)}
        return {name: _Literal(text, position) for name, text in own.items() if text} | cells

    def _face(self, key: Hashable) -> CardFace:
        cells, card = self._cells(key), self._plain_card(key)
        parts = {place: self._part(place, key, cells) for place in ("name", "role", "value", "cost", "text", "foot")}
        position = next(filter(None, parts.values()), self.source.id).position
        group = self._word("color", key, cells)
        suit = self._suit_look(group)
        art = self.context.art(self._word("art", key, cells) or suit.art)
        suit_word = cells["suit"].value if "suit" in cells and self.sources["value"] != "points" else ""
        suited = (card.rank, card.suit) if card.suit else rank_and_suit((words_of(parts["value"]), suit_word))
        if suited and suited[0] and not (art or parts["text"] or parts["cost"] or parts["foot"]):
            return CardFace(position, replace(card, rank=suited[0], suit=suited[1]))
        name = words_of(parts["name"])
        is_index = (card.suit and name == card.text) or (not parts["value"] and _NUMBER.fullmatch(name))
        if (is_index and not self.layout.value) or name == words_of(parts["value"]):
            parts["name"], parts["value"] = None, parts["name"]
        if group and not _is_hex(group) and not self.layout.role:
            parts["role"] = self._role_with(group, parts)
        color = self._color(key, cells, group, suit, has_art=bool(art))
        name, value, cost = words_of(parts["name"]), _figure(parts["value"]), _figure(parts["cost"])
        front, symbol = Front(name, value, art, color, self.layout.crop, cost), "" if key in self.rows else card.symbol
        face = CardFace(position, Card(card.face, card.name, art, color, symbol, front=front))
        return replace(face, **parts)

    def _role_with(self, group: Text, parts: dict[str, Paragraph | None]) -> Paragraph | None:
        """What a colour stands for is also put in words, for a grey printer or a colour-blind player."""
        role, shown = parts["role"], [words_of(parts[place]).lower() for place in ("name", "role", "value")]
        word = printed_value(group.value)
        if word.lower() in shown or (role and self.sources["color"] in _COLOR_COLUMNS):
            return role
        return Paragraph(group.position, (*role.text, Span(f" · {word}")) if role else (Span(word),))

    def _part(self, place: str, key: Hashable, cells: Cells) -> Paragraph | None:
        source = self.sources[place]
        if isinstance(source, Text):
            text, inlines = source, self._lines(source, card=self.values[key])
        elif source in cells:
            text = cells[source]
            is_cell = text is self.rows.get(key, {}).get(source)
            if is_cell and not set(SETTING_IN_CELL.findall(text.value)) <= self.context.program.names.settings.keys():
                return None  # it has been reported, and a cell never runs as code
            text = printed_cell(text) if is_cell else text
            inlines = (Span(text.value),) if isinstance(text, _Literal) else self._lines(text)
        else:
            return None
        return Paragraph(text.position, inlines) if plain_text(inlines) else None

    def _lines(self, text: Text, **given: Value) -> Inlines:
        """A line that ends in a cell ends on the card."""
        lines = (text.part(*found.span()) for found in re.finditer(r"[^\n]+", text.value) if found[0].strip())
        templates = (self.context.template(line, self.owner, tuple(given)) for line in lines)
        read = (self.context.line(template, None, *given.values()) for template in templates)
        return tuple(inline for line in read for inline in (BREAK, *line))[1:]

    def _word(self, place: str, key: Hashable, cells: Cells) -> Text | None:
        """For what is not printed, and so is not Markdown."""
        source = self.sources[place]
        if not isinstance(source, Text):
            return cells.get(source)
        word = self.context.template(source, self.owner, ("card",)).plain(self.context.state, self.values[key]).strip()
        return Text(word, source.position) if word else None

    def _suit_look(self, group: Text | None) -> Face:
        looks = (look for name, look in self.source.suits if group and name.text.value.lower() == group.value.lower())
        return next(looks, Face())

    @cached_property
    def _group_colors(self) -> dict[str, str]:
        groups = (self._word("color", key, self._cells(key)) for key in self.values)
        return colors_for([group.value.lower() for group in groups if group and not _is_hex(group)])

    def _color(self, key: Hashable, cells: Cells, group: Text | None, suit: Face, has_art: bool) -> str | None:
        for written in (cells.get("color"), group):
            if written and _is_hex(written):
                return _hex_color(written)
        if not group:
            return self.source.color or (None if has_art else self._card_colors[key])
        if color := suit.color or color_named(group.value):
            return color
        if self.sources["color"] in _COLOR_COLUMNS and group.value not in self.unknown_colors:
            self.unknown_colors.add(group.value)
            message = f"`{group.value}` is not the English name of a colour, so one has been chosen for it."
            hint = f'write it in hex, or give the deck `suits: {{{group.value}: {{color: "#A8262F"}}}}`'
            self.context.problems.add(Problem(message, group.position, hint, "note"))
        return self._group_colors[group.value.lower()]

    @cached_property
    def _card_colors(self) -> dict[Hashable, str]:
        return colors_for(list(self.values))


def _is_hex(written: Text) -> bool:
    return bool(re.fullmatch(r"#.*|(?=.*[0-9])[0-9a-fA-F]{6}", written.value))


def _hex_color(written: Text) -> str:
    try:
        return as_color(Scalar(None, Text(f"#{written.value.removeprefix('#')}", written.position)))
    except GameError:
        raise GameError(f"`{written.value}` is not a colour.", written.position, "write it as in #1B6670") from None


def _figure(part: Paragraph | None) -> str:
    """For a small card, which has no room for icons."""
    return plain_text(tuple(inline for inline in part.text if not isinstance(inline, Icon))) if part else ""
