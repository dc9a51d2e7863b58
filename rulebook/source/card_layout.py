"""The size of a deck's cards, and what goes where on them."""

import re
from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.source.fields import mapping_of
from rulebook.source.keys import Key
from rulebook.source.node_values import as_color, as_number, as_prose, as_text, as_word
from rulebook.source.nodes import Node, is_empty
from rulebook.source.value_kinds import COLOR, FLAG, TEXT_SCHEMA, UNTRANSLATED, one_of, plain, printed

POKER = (180.0, 252.0)
# The columns that fill each place unless the layout says otherwise: the first that the sheet has.
USUAL_COLUMNS = {
    "name": ("name",),
    "role": ("role", "type", "suit"),
    "value": ("value", "rank", "points"),
    "cost": ("cost",),
    "text": ("text",),
    "foot": ("flavor", "flavour"),
    "art": ("art",),
    "color": ("color", "colour", "suit", "type"),
}
_SIZES = {
    "poker": "2.5x3.5in",
    "bridge": "2.25x3.5in",
    "tarot": "2.75x4.75in",
    "mini": "1.75x2.5in",
    "jumbo": "3.5x5.5in",
}
_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72, '"': 72}
_MEASURES = re.compile(r'(\d+(?:\.\d+)?)(mm|cm|in|")?[x×](\d+(?:\.\d+)?)(mm|cm|in|")')
_SHORTEST, _WIDEST, _LONGEST = 30, 190, 260  # mm: the largest fits on US Letter and on A4
_LEAST_PICTURE, _MOST_PICTURE = 20, 85


def _as_size(node: Node) -> tuple[float, float]:
    written = as_word(node).value
    name = "".join(written.lower().replace(",", ".").split())
    upright = name.removesuffix("landscape").rstrip("-.")
    if not (measures := _MEASURES.fullmatch(_SIZES.get(upright, upright))):
        hint = f"write {', '.join(_SIZES)}, or a width and height such as 63x88mm; add -landscape to turn it"
        raise GameError(f"`{written}` is not a size of card.", node.position, hint)
    across, first_unit, down, unit = measures.groups()
    width, height = round(float(across) * _POINTS[first_unit or unit], 2), round(float(down) * _POINTS[unit], 2)
    short, long = sorted(round(side / _POINTS["mm"]) for side in (width, height))
    if short < _SHORTEST or short > _WIDEST or long > _LONGEST:
        hint = f"keep it between {_SHORTEST}x{_SHORTEST}mm and {_WIDEST}x{_LONGEST}mm"
        raise GameError(
            f"A card of `{written}` is too {'small' if short < _SHORTEST else 'large'}.", node.position, hint
        )
    return (max(width, height), min(width, height)) if name.endswith("landscape") else (width, height)


def _as_back(node: Node) -> Text:
    """An unquoted colour is a comment, which leaves the key empty."""
    is_color = is_empty(node) or as_word(node).value.startswith("#")
    return Text(as_color(node), node.position) if is_color else as_word(node)


def _as_percent(node: Node) -> int:
    if not _LEAST_PICTURE <= (percent := as_number(node)) <= _MOST_PICTURE:
        hint = f"give a percentage from {_LEAST_PICTURE} to {_MOST_PICTURE}"
        raise GameError(f"The picture cannot take {percent}% of a card.", node.position, hint)
    return percent


def _as_place(node: Node) -> Text:
    """Without a {{ }}, it names a column."""
    return as_prose(node) if "{{" in as_text(node).value else as_text(node)


_PLACE = printed(plain(_as_place, TEXT_SCHEMA))
_PERCENT = plain(_as_percent, {"type": "integer"})


class CardLayout(Record):
    """Each place on a card names a column, or is a text in which `card` is the card."""

    name: Annotated[Text | None, Key(_PLACE, "What goes on the band.")] = None
    role: Annotated[Text | None, Key(_PLACE, "What goes beside the name.")] = None
    value: Annotated[Text | None, Key(_PLACE, "What goes on the pennant, at the top left.")] = None
    cost: Annotated[Text | None, Key(_PLACE, "What goes on the disc, at the top right.")] = None
    text: Annotated[Text | None, Key(_PLACE, "What goes under the band.")] = None
    foot: Annotated[Text | None, Key(_PLACE, "What goes at the foot, in italics.")] = None
    art: Annotated[Text | None, Key(UNTRANSLATED, "What names its picture's file.")] = None
    color: Annotated[
        Text | None, Key(UNTRANSLATED, "What gives its colour: in hex, by name, or by a word such as a suit.")
    ] = None
    picture: Annotated[int | None, Key(_PERCENT, "The percentage of the card that its picture takes, at most.")] = None
    crop: Annotated[bool | None, Key(FLAG, "Whether art is cropped to fill its place, or shown whole.")] = None
    align: Annotated[str, Key(one_of("center", "left"), "How its text is set.")] = "center"
    border: Annotated[str | None, Key(COLOR, "The colour of its edge, in hex, in place of white.")] = None


CARD_SIZE = printed(plain(_as_size, {"type": "string", "examples": [*_SIZES, "poker-landscape", "63x88mm"]}))
CARD_BACK = printed(plain(_as_back, TEXT_SCHEMA))
CARD_LAYOUT = printed(mapping_of(CardLayout, "a card's layout"))
