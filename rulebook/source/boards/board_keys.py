"""The keys of a component whose kind is `board`."""

import re
from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import mapping_of
from rulebook.source.keys import Key, KeyContext
from rulebook.source.node_values import as_items, as_word
from rulebook.source.nodes import Mapping, Node
from rulebook.source.value_kinds import (
    ANY_VALUE,
    COLOR,
    COUNT,
    FLAG,
    PROSE,
    WORD,
    list_of,
    named_in_order,
    one_of,
    plain,
    printed,
    read_with,
)

PIECE, STACK, AMOUNT = "piece", "stack", "count"
INVISIBLE = "\u200b\ufe0e\ufe0f"  # characters that come along with a pasted ⚫
_NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]+)?")


def _read_point(node: Node) -> tuple[float, float]:
    numbers = [as_word(item).value.removesuffix("%") for item in as_items(node)]
    if len(numbers) != 2 or not all(map(_NUMBER.fullmatch, numbers)):
        raise GameError("`at` is two numbers: across, and down.", node.position, "write `at: [20, 35]`")
    return float(numbers[0]), float(numbers[1])


def _read_line(node: Node) -> Text:
    points = [as_word(item) for item in as_items(node)] or [as_word(node)]
    return Text(", ".join(point.value for point in points), points[0].position)


_POINT = printed(plain(_read_point, {"type": "array", "minItems": 2, "maxItems": 2}))
_SPACES = list_of(WORD)
_LINES = list_of(plain(_read_line, {"type": ["string", "array"]}))
_ART = printed(WORD)


class SpaceKeys(Record):
    at: Annotated[tuple[float, float] | None, Key(_POINT, "Where it lies: across, and down.")] = None
    label: Annotated[Text | None, Key(PROSE, "Printed on it.")] = None
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    art: Annotated[Text | None, Key(_ART, "A picture that is printed on it.")] = None


class RegionKeys(Record):
    spaces: Annotated[tuple[Text, ...], Key(_SPACES, "Spaces, other regions, and ranges such as `a1 to c3`.")] = ()
    each: Annotated[tuple[tuple[Text, ...], ...], Key(list_of(_SPACES), "The spaces of each player, by seat.")] = ()
    label: Annotated[Text | None, Key(PROSE, "Its name in pictures.")] = None
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None


class PieceKeys(Record):
    player: Annotated[int | None, Key(COUNT, "Whose it is: 1 for the first player.")] = None
    kind: Annotated[Node | None, Key(ANY_VALUE, "What it is, where pieces differ by more than their owner.")] = None
    name: Annotated[Text | None, Key(PROSE, "What captions call it.")] = None
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    art: Annotated[Text | None, Key(_ART, "A picture of it.")] = None
    count: Annotated[int | None, Key(printed(COUNT), "How many are printed to cut out.")] = None


_SPACE, _REGION, _PIECE = mapping_of(SpaceKeys), mapping_of(RegionKeys), mapping_of(PieceKeys, "the piece `{name}`")


def _read_region(node: Node, context: KeyContext) -> tuple[Text, RegionKeys]:
    keys = _REGION.read(node, context) if isinstance(node, Mapping) else RegionKeys(_SPACES.read(node, context))
    return context.name, keys


def _read_piece(node: Node, context: KeyContext) -> tuple[Text, PieceKeys]:
    return Text(context.name.value.strip(INVISIBLE), context.name.position), _PIECE.read(node, context)


_NAMED_SPACES = named_in_order(read_with(lambda node, context: (context.name, _SPACE.read(node, context)), _SPACE))
_NAMED_PIECES = named_in_order(read_with(_read_piece, _PIECE))
_REGIONS = named_in_order(read_with(_read_region, _SPACES, _REGION))
_LINKS = named_in_order(read_with(lambda node, context: (context.name, as_word(node)), WORD))


class BoardKeys(Record):
    grid: Annotated[Text | None, Key(WORD, "A board of squares: columns by rows, as in `8 x 8`.")] = None
    hexes: Annotated[Text | None, Key(WORD, "A rhombus of hexes, as in `11 x 11`; or a hexagon, by its side.")] = None
    track: Annotated[tuple[Text, ...], Key(_SPACES, "A path: how many spaces it has, or their names.")] = ()
    pits: Annotated[Text | None, Key(WORD, "Two rows of so many pits, each with a store.")] = None
    lines: Annotated[tuple[Text, ...], Key(_LINES, "Points and lines: the points on each line, in order.")] = ()
    diagonals: Annotated[bool, Key(FLAG, "Squares that meet at a corner are joined too.")] = False
    points: Annotated[bool, Key(printed(FLAG), "The grid is drawn as lines, with pieces where they cross.")] = False
    loop: Annotated[bool, Key(FLAG, "The track's last space leads to its first.")] = False
    winding: Annotated[int | None, Key(COUNT, "The track winds upwards, in rows of so many spaces.")] = None
    first_row: Annotated[str, Key(one_of("top", "bottom"), "Where row 1 is.")] = "top"
    without: Annotated[tuple[Text, ...], Key(_SPACES, "Spaces that are cut out of the grid.")] = ()
    links: Annotated[tuple[tuple[Text, Text], ...], Key(_LINKS, "Ladders and the like: where a space leads.")] = ()
    spaces: Annotated[tuple[tuple[Text, SpaceKeys], ...], Key(_NAMED_SPACES, "How some spaces look.")] = ()
    regions: Annotated[tuple[tuple[Text, RegionKeys], ...], Key(_REGIONS, "Sets of spaces, by name.")] = ()
    holds: Annotated[str | None, Key(one_of(PIECE, STACK, AMOUNT), "What one space holds.")] = None
    pieces: Annotated[
        tuple[tuple[Text, PieceKeys], ...], Key(_NAMED_PIECES, "Each piece, under the character that stands for it.")
    ] = ()
    start: Annotated[Node | None, Key(ANY_VALUE, "The opening position.")] = None
    each: Annotated[bool, Key(FLAG, "Each player has a board of their own.")] = False
