"""The pieces in the box, as they are written."""

from typing import Annotated

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import Fields, mapping_of, mapping_with
from rulebook.source.keys import Key, KeyContext, keys_of
from rulebook.source.node_values import as_code, as_pairs, as_word
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.source.sheet_card import SheetCard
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

COMPONENT_KINDS = ("dice", "cards", "tiles", "tokens", "other")
_SYMBOL = printed(plain(lambda node: as_word(node).value, TEXT_SCHEMA))


class Face(Record):
    name: Annotated[Text | None, Key(PROSE, "Printed under its picture.")] = None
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

    return read_deck(as_word(node), context.folder, context.name.value, context.problems)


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
    suits: Annotated[FaceLooks, Key(_LOOKS, "How cards written as [rank, suit] look, by suit.")] = ()
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    art: Annotated[Text | None, Key(printed(WORD), "A picture of it, for the list of components.")] = None
    in_play: Annotated[Text | None, Key(EXPRESSION, "The pieces now in play, which are held to what the box has.")] = (
        None
    )


def _build_component(fields: Fields) -> Component:
    name, kind = fields.name, fields.need("kind")
    if "from" in fields:
        return _from_sheet(fields)
    if kind in ("cards", "tiles") and "faces" not in fields:
        raise GameError(f"The {kind} `{name.value}` have no `faces`.", name.position, "list them: `faces: [1, 2, 3]`")
    component = fields.build(Component, id=name)
    if isinstance(faces := fields.nodes.get("faces"), Mapping):  # each face is written with its look
        with fields.problems.caught():
            return replace(component, looks=_read_looks(faces, fields.context) + component.looks)
    return component


def _from_sheet(fields: Fields) -> Component:
    for key in ("faces", "count"):
        if key in fields:
            raise GameError(
                f"A sheet gives the `{key}`, so they cannot be given here too.",
                fields.keys[key].position,
                "delete this key",
            )
    # The reader is told the component's name, by which it picks a worksheet.
    sheet = _read_sheet(fields.nodes.pop("from"), fields.context)
    component = fields.build(Component, id=fields.name)
    names = [Scalar(card.name, card.cells["name"]) for card in sheet]
    faces = tuple(name for name, card in zip(names, sheet, strict=True) for _ in range(card.count))
    looks = tuple(
        (name, Face(art=card.cells.get("art"))) for name, card in zip(names, sheet, strict=True) if card.count
    )
    return replace(component, sheet=sheet, faces=faces, looks=looks + component.looks)


COMPONENT = mapping_with(keys_of(Component), _build_component, "the component `{name}`")
