"""The pieces in the box, as they are written."""

from typing import Annotated

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem, Problems
from rulebook.core.records import Record
from rulebook.source.boards.board_keys import BoardKeys
from rulebook.source.boards.model import BoardModel
from rulebook.source.card_layout import CARD_BACK, CARD_LAYOUT, CARD_SIZE, POKER, CardLayout
from rulebook.source.fields import Fields, mapping_of, mapping_with
from rulebook.source.keys import Inline, Key, KeyContext, keys_of
from rulebook.source.node_values import as_code, as_pairs, as_word
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence
from rulebook.source.piece_size import as_piece_size
from rulebook.source.sheet_card import A_SHEET, SheetCard
from rulebook.source.value_kinds import (
    COLOR,
    EXPRESSION,
    PROSE,
    TEXT_SCHEMA,
    WORD,
    named,
    one_of,
    plain,
    printed,
    read_with,
)

COMPONENT_KINDS = ("dice", "cards", "tiles", "tokens", "board", "other")
_SYMBOL = printed(plain(lambda node: as_word(node).value, TEXT_SCHEMA))


class Face(Record):
    name: Annotated[Text | None, Key(PROSE, "Printed under its picture.")] = None
    role: Annotated[Text | None, Key(PROSE, "Printed beside a card's name.")] = None
    text: Annotated[Text | None, Key(PROSE, "A card's rules.")] = None
    art: Annotated[Text | None, Key(printed(WORD), "A picture inside the game's folder.")] = None
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    symbol: Annotated[str, Key(_SYMBOL, "Printed in place of its value.")] = ""


FaceLooks = tuple[tuple[Scalar, Face], ...]
_FACE = mapping_of(Face, "a face")


def _read_looks(node: Node, context: KeyContext) -> FaceLooks:
    """Each key is kept as a node, since the face 1 is not the face "1"."""
    as_pairs(node)  # raises unless it is a mapping or empty
    pairs = node.pairs if isinstance(node, Mapping) else ()
    return tuple((key, _FACE.read(value, context)) for key, value in pairs)


def _read_faces(node: Node, _: KeyContext) -> tuple[Node, ...] | Text:
    if isinstance(node, Scalar):
        return as_code(node)
    if isinstance(node, Mapping):
        return tuple(key for key, _ in node.pairs)
    for item in node.items:
        if isinstance(item, Mapping):
            raise GameError("A face is a number or a word.", item.position, "to give it a name: `1: {name: Ace}`")
    return node.items


def _read_sheet(node: Node, context: KeyContext) -> tuple[SheetCard, ...]:
    from rulebook.source.sheets.rows import read_deck

    return read_deck(as_word(node), context.folder, context.name.value, context.problems, context.language)


_SHEET = read_with(_read_sheet, WORD)
_LOOKS = printed(read_with(_read_looks, named(_FACE)))
_FACES = read_with(_read_faces, EXPRESSION, _LOOKS)


class Component(Record):
    id: Text
    kind: Annotated[str, Key(one_of(*COMPONENT_KINDS), "What sort of piece it is.", required=True)]
    label: Annotated[Text | None, Key(PROSE, "Its name among the components.")] = None
    sheet: Annotated[
        tuple[SheetCard, ...], Key(_SHEET, "A CSV, TSV, XLSX or ODS file with a row for each card.", name="from")
    ] = ()
    count: Annotated[
        Text | None, Key(EXPRESSION, "How many dice or plain tokens, or how many copies of each face.")
    ] = None
    faces: Annotated[
        tuple[Node, ...] | Text, Key(_FACES, "Its faces, as a list, an expression, or each with its look.")
    ] = ()
    looks: Annotated[FaceLooks, Key(_LOOKS, "How some of its faces look.")] = ()
    suits: Annotated[FaceLooks, Key(_LOOKS, "How cards look by suit: in a sheet, or written as [rank, suit].")] = ()
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    art: Annotated[Text | None, Key(printed(WORD), "A picture of it, for the list of components.")] = None
    size: Annotated[
        tuple[float, float],
        Key(CARD_SIZE, "The size of its cards; or the width of a token, a tile or a board's space."),
    ] = POKER
    width: float | None = None  # the `size` of anything but cards
    layout: Annotated[CardLayout | None, Key(CARD_LAYOUT, "What goes where on its cards.")] = None
    back: Annotated[Text | None, Key(CARD_BACK, "A picture or a colour for the back of its cards.")] = None
    in_play: Annotated[Text | None, Key(EXPRESSION, "The pieces now in play, which are held to what the box has.")] = (
        None
    )
    board: Annotated[BoardModel | None, Inline(BoardKeys)] = None

    @property
    def is_designed(self) -> bool:
        """Whether its cards carry more than a number, a name and a picture."""
        has_words = any(look.text or look.role for _, look in (*self.looks, *self.suits))
        return self.kind == "cards" and bool(self.sheet or self.layout or has_words)


def _build_component(fields: Fields) -> Component:
    kind = fields.need("kind")
    width = None
    if kind in ("board", "tokens", "tiles") and "size" in fields:
        with fields.problems.caught():
            width = as_piece_size(fields.nodes.pop("size"))
    return replace(_component_of_kind(fields, kind), width=width)


def _component_of_kind(fields: Fields, kind: str) -> Component:
    name = fields.name
    if "size" in fields and kind != "cards":
        message = "Only cards, tiles, tokens and boards have a `size`."
        raise GameError(message, fields.keys["size"].position, "delete this key")
    for key in ("layout", "back"):
        if key in fields and kind != "cards":
            raise GameError(f"Only cards have a `{key}`.", fields.keys[key].position, "delete this key")
    if kind == "board":
        from rulebook.source.boards.reading import read_board

        return fields.build(Component, id=name, board=read_board(fields))
    for key in (key.name for key in keys_of(BoardKeys) if key.name in fields):
        raise GameError(
            f"Only a board has `{key}`.", fields.keys[key].position, "delete this key, or write `kind: board`"
        )
    if "from" in fields:
        return _from_sheet(fields)
    if kind in ("cards", "tiles") and "faces" not in fields:
        raise GameError(f"The {kind} `{name.value}` have no `faces`.", name.position, "list them: `faces: [1, 2, 3]`")
    component = fields.build(Component, id=name)
    if isinstance(faces := fields.nodes.get("faces"), Mapping):  # each face is written with its look
        with fields.problems.caught():
            component = replace(component, looks=_read_looks(faces, fields.context) + component.looks)
    if isinstance(component.faces, tuple):
        drawn: set[object] = {key.value for key, look in component.looks if look.symbol}
        _note_changed_spellings(component.faces, drawn, fields.problems)
    return component


def _note_changed_spellings(faces: tuple[Node, ...], with_symbols: set[object], problems: Problems) -> None:
    """YAML reads `+2` and `02` as the number 2."""
    for face in faces:
        if isinstance(face, Sequence):
            _note_changed_spellings(face.items, set(), problems)
        elif isinstance(face, Scalar) and type(face.value) is int:
            typed = face.text.value.strip()
            if typed != str(face.value) and face.value not in with_symbols:
                message = f"The face `{typed}` is the number {face.value}, and is printed so."
                hint = f'put it in quotes, as "{typed}"; or, to keep it a number, give it `symbol: "{typed}"`'
                problems.add(Problem(message, face.position, hint, "note"))


def _from_sheet(fields: Fields) -> Component:
    for key in ("faces", "count"):
        if key in fields:
            raise GameError(
                f"A sheet gives the `{key}`, so they cannot be given here too.",
                fields.keys[key].position,
                "delete this key",
            )
    # The reader is told the component's name, by which it picks a worksheet.
    try:
        sheet = _read_sheet(fields.nodes.pop("from"), fields.context)
    except GameError as error:
        fields.problems.unread(A_SHEET, error.problem)  # so that its columns are not reported as unknown
        raise
    component = fields.build(Component, id=fields.name)
    names = [Scalar(card.name, card.cells["name"]) for card in sheet]
    faces = tuple(name for name, card in zip(names, sheet, strict=True) for _ in range(card.count))
    looks = tuple(
        (name, Face(art=card.cells.get("art"))) for name, card in zip(names, sheet, strict=True) if card.count
    )
    return replace(component, sheet=sheet, faces=faces, looks=looks + component.looks)


COMPONENT = mapping_with(keys_of(Component), _build_component, "the component `{name}`")
