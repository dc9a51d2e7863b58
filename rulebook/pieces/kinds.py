"""The list of the kinds of part that a `view` can have."""

from rulebook.source.keys import Key
from rulebook.source.value_kinds import EXPRESSION, FLAG
from rulebook.source.view import PartKeys


def part_keys() -> tuple[PartKeys, ...]:
    accent = Key(FLAG, "Colours all of its dice.", name="accent")
    slots = Key(EXPRESSION, "Makes a row of dice up to this many with empty places.", name="slots")
    dice_on = Key(EXPRESSION, "The cells of a grid that have a die on them.", name="dice_on")
    face_down = Key(EXPRESSION, "Whether its cards show their backs. For a grid, the cells that do.", name="face_down")
    out_of = Key(EXPRESSION, "All the tiles, if they are not the component's faces.", name="out_of")
    spaces = Key(EXPRESSION, "A track's spaces, as a list or a number.", name="spaces", required=True)
    rows = Key(EXPRESSION, "All the rows of a sheet, filled or not.", name="rows")
    total = Key(EXPRESSION, "A last row for a sheet.", name="total")
    return (
        PartKeys("dice", "Draws these faces as dice.", (accent, slots)),
        PartKeys("spare_dice", "Draws this many dice that are not rolled yet."),
        PartKeys("cards", "Draws these cards in a row.", (face_down,)),
        PartKeys("pile", "Draws these cards as a pile, with the last on top.", (face_down,)),
        PartKeys("tiles", "Draws these tiles standing in a box, and the others lying flat.", (out_of,)),
        PartKeys("tokens", "Draws these tokens, or this many."),
        PartKeys("grid", "Draws these rows of cards.", (dice_on, face_down)),
        PartKeys("track", "Draws each player's pawn on this space, or a map's markers on theirs.", (spaces,)),
        PartKeys("sheet", "Draws this map as a score sheet.", (rows, total)),
        PartKeys("counter", "Draws this number or word."),
    )
