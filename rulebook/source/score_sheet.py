"""The keys of `score_sheet`: a table for the whole game, or a sheet for each player that is made of sections."""

from typing import Annotated

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.drawing.artwork import Art
from rulebook.source.fields import Fields, mapping_with
from rulebook.source.keys import Key, keys_of
from rulebook.source.value_kinds import (
    COLOR,
    COUNT,
    EXPRESSION,
    FLAG,
    PICTURE,
    PROSE,
    named_in_order,
    one_of,
)

CROSS, CIRCLE, SHADE, WRITE = "cross", "circle", "shade", "write"
_GOES_WITH = dict.fromkeys(("labels", "count", "across", "mark", "bonus"), "boxes") | {"earned": "bonus"}


class SectionKeys(Record):
    id: Text
    boxes: Annotated[Text | None, Key(EXPRESSION, "What fills its boxes: a number, a list, a map or a board.")] = None
    labels: Annotated[Text | None, Key(EXPRESSION, "A list of what is printed in each box.")] = None
    count: Annotated[Text | None, Key(EXPRESSION, "How many boxes there are, if they have no labels.")] = None
    across: Annotated[int | None, Key(COUNT, "How many boxes stand in one row.")] = None
    mark: Annotated[str | None, Key(one_of(CROSS, CIRCLE, SHADE, WRITE), "What a player does to a box.")] = None
    bonus: Annotated[Text | None, Key(EXPRESSION, "Printed after the boxes. A list has one for each row.")] = None
    earned: Annotated[Text | None, Key(EXPRESSION, "Whether the bonus is circled; by default, when all is full.")] = (
        None
    )
    total: Annotated[Text | None, Key(EXPRESSION, "What is written on a line at its end.")] = None
    label: Annotated[Text | None, Key(PROSE, "Its name.")] = None
    text: Annotated[Text | None, Key(PROSE, "A reminder, which only the blank sheet prints.")] = None
    art: Annotated[Art | None, Key(PICTURE, "Its icon.")] = None
    color: Annotated[str | None, Key(COLOR, "Its colour, in hex.")] = None
    beside: Annotated[bool, Key(FLAG, "It stands to the right of the last section that does not.")] = False

    def names(self, board: str) -> bool:
        """Whether its boxes are that board's spaces."""
        return self.boxes is not None and self.boxes.value.strip() == board


def _build_section(fields: Fields) -> SectionKeys:
    name = fields.name
    if not any(key in fields for key in ("boxes", "total", "text")):
        raise GameError(f"The section `{name.value}` is empty.", name.position, "give it `boxes`, a `total` or `text`")
    for key, needed in _GOES_WITH.items():
        if key in fields and needed not in fields:
            raise GameError(
                f"`{key}` goes with `{needed}`.", fields.keys[key].position, f"add `{needed}`, or delete it"
            )
    if "labels" in fields and "count" in fields:
        raise GameError("The `labels` already give the `count`.", fields.keys["count"].position, "delete this key")
    return fields.build(SectionKeys, id=name)


_SECTIONS = named_in_order(mapping_with(keys_of(SectionKeys), _build_section, "the section `{name}`"))


class ScoreSheetDefinition(Record):
    rows: Annotated[Text | None, Key(EXPRESSION, "A list of the rows' names, or a map from each to a hint.")] = None
    sections: Annotated[
        tuple[SectionKeys, ...], Key(_SECTIONS, "The parts of each player's own sheet, from top to bottom.")
    ] = ()
    title: Annotated[Text | None, Key(PROSE, "At the head of each player's sheet; by default, the game's.")] = None


def _build_score_sheet(fields: Fields) -> ScoreSheetDefinition:
    if "rows" in fields and "sections" in fields:
        hint = "keep `rows` for one table that all share, or `sections` for a sheet each"
        raise GameError("A score sheet has `rows` or `sections`, not both.", fields.keys["rows"].position, hint)
    if "title" in fields and "sections" not in fields:
        raise GameError("`title` goes with `sections`.", fields.keys["title"].position, "delete this key")
    return fields.build(ScoreSheetDefinition)


SCORE_SHEET = mapping_with(keys_of(ScoreSheetDefinition), _build_score_sheet)
