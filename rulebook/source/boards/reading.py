"""Makes a board's model from its keys."""

import re
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.source.boards import forms
from rulebook.source.boards.board_keys import AMOUNT, INVISIBLE, PIECE, STACK, BoardKeys
from rulebook.source.boards.model import BoardModel, Region, Space, SpaceList
from rulebook.source.fields import Fields
from rulebook.source.sheet_card import SETTING_IN_CELL

EMPTY_SIGNS = ".·_"
DECORATION = "-|+/\\,:" + "".join(map(chr, range(0x2500, 0x2573)))  # and those for drawing boxes, but not the cross
_FORMS = ("grid", "hexes", "track", "pits", "lines")
_ONLY_FOR = {
    "diagonals": ("grid",),
    "points": ("grid",),
    "loop": ("track",),
    "winding": ("track",),
    "without": ("grid", "hexes"),
}
_USUALLY_HOLDS = {"track": STACK, "pits": AMOUNT}
_RANGE = re.compile(r"([^\s,]+) +to +([^\s,]+)|[^\s,]+")


def read_board(fields: Fields) -> BoardModel:
    """If its size follows a setting, it has no spaces until it is `sized`."""
    form, keys = _form_named(fields), fields.build(BoardKeys)
    fields.need(form)
    _check_pieces(keys)
    board = BoardModel(fields.name, keys, form, keys.holds or _USUALLY_HOLDS.get(form, PIECE), ())
    return board if any("{{" in text.value for text in _shape(board)[:1]) else _with_spaces(board)


def sized(board: BoardModel, settings: Mapping[str, object]) -> BoardModel:
    if board.spaces:
        return board
    size, *rest = _shape(board)

    def number(word: re.Match[str]) -> str:
        if type(settings.get(word[1])) is not int:
            hint = suggest(word[1], settings.keys() - {word[1]}, "give it a number under `settings`")
            raise GameError(f"No setting `{word[1]}` holds a number.", size.at(word.start(1)), hint)
        return str(settings[word[1]])

    filled = Text(SETTING_IN_CELL.sub(number, size.value), size.position)
    if "{{" in filled.value:
        raise GameError("A board's size can quote only a setting.", size.position, "write its name: `{{ size }}`")
    shape = (filled, *rest) if board.form in ("track", "lines") else filled
    return _with_spaces(replace(board, keys=replace(board.keys, **{board.form: shape})))


def _shape(board: BoardModel) -> tuple[Text, ...]:
    written = getattr(board.keys, board.form)
    return written if isinstance(written, tuple) else (written,)


def _with_spaces(board: BoardModel) -> BoardModel:
    keys, laid = board.keys, _laid_out(board)
    if keys.without:
        laid = _cut(
            laid, set(spaces_listed(keys.without, laid.spaces, {region.name: region for region in laid.regions}))
        )
    if not 0 < len(laid.spaces) <= forms.MOST_SPACES:
        position = (*_shape(board), board.id)[0].position
        raise GameError(f"A board has from 1 to {forms.MOST_SPACES:,} spaces.", position, "resize it")
    regions = {region.name: region for region in laid.regions}
    for name, region in keys.regions:
        if forms.space_name(name.value) in {space.name for space in laid.spaces}:
            raise GameError(f"`{name.value}` is already a space.", name.position, "give the region another name")
        by_seat = tuple(spaces_listed(each, laid.spaces, regions) for each in region.each)
        everyone = (*region.spaces, *(text for each in region.each for text in each))
        regions[name.value] = Region(name.value, spaces_listed(everyone, laid.spaces, regions), by_seat)
    links = tuple((_space(start, laid.spaces).name, _space(end, laid.spaces).name) for start, end in keys.links)
    looks = [(name, space) for text, space in keys.spaces for name in spaces_listed([text], laid.spaces, regions)]
    placed = {name: space.at for name, space in looks if space.at}
    spaces = tuple(
        replace(space, x=at[0], y=at[1]) if (at := placed.get(space.name)) else space for space in laid.spaces
    )
    return replace(
        board, spaces=spaces, directions=laid.directions, runs=laid.runs, regions=(*regions.values(),), links=links
    )


def _form_named(fields: Fields) -> str:
    given = [name for name in _FORMS if name in fields]
    if len(given) != 1:
        position = fields.keys[given[1]].position if given else fields.name.position
        message = f"The board `{fields.name.value}` needs one shape, and has {len(given) or 'none'}."
        raise GameError(message, position, "give it `grid: 8 x 8`, `hexes`, `track`, `pits` or `lines`")
    for key, wanted in _ONLY_FOR.items():
        if key in fields and given[0] not in wanted:
            raise GameError(f"`{key}` goes with `{wanted[0]}`.", fields.keys[key].position, "delete this key")
    return given[0]


def _laid_out(board: BoardModel) -> forms.BoardForm:
    written, keys = _shape(board), board.keys
    match board.form:
        case "grid":
            return forms.square_grid(written[0], keys)
        case "hexes":
            return forms.hex_grid(written[0], keys)
        case "track":
            return forms.track(written, keys)
        case "pits":
            return forms.pits_and_stores(written[0])
    return forms.points_and_lines(written, keys)


def _cut(laid: forms.BoardForm, gone: set[str | int]) -> forms.BoardForm:
    return forms.BoardForm(
        tuple(space for space in laid.spaces if space.name not in gone),
        tuple(
            replace(way, steps=tuple(step for step in way.steps if gone.isdisjoint(step))) for way in laid.directions
        ),
        regions=tuple(Region(each.name, tuple(n for n in each.spaces if n not in gone)) for each in laid.regions),
    )


def spaces_listed(written: Iterable[Text], spaces: tuple[Space, ...], regions: Mapping[str, Region]) -> SpaceList:
    """The spaces that some names, regions and ranges stand for, each once."""
    found: list[str | int] = []
    for text in (part for whole in written for part in forms.between_commas(whole)):
        if text.value in (space.name for space in spaces):  # a name may have several words
            found.append(text.value)
            continue
        for item in _RANGE.finditer(text.value):
            if item[1]:
                first, last = (_space(text.part(*item.span(end)), spaces) for end in (1, 2))
                if type(first.name) is int and type(last.name) is int and first.name > last.name:
                    hint = f"write `{last.name} to {first.name}`; or, to go round a loop, two ranges"
                    raise GameError("This range runs backwards.", text.at(item.start()), hint)
                found += _range(first, last, spaces)
            elif item[0] in regions:
                found += regions[item[0]].spaces
            else:
                found.append(_space(text.part(*item.span()), spaces, regions).name)
    return tuple(dict.fromkeys(found))


def _range(first: Space, last: Space, spaces: tuple[Space, ...]) -> list[str | int]:
    """A rectangle, where spaces have columns and rows; or else a stretch of the track."""
    if first.column and last.column:
        (left, right), (least, most) = sorted((first.column, last.column)), sorted((first.row, last.row))
        return [space.name for space in spaces if left <= space.column <= right and least <= space.row <= most]
    start, end = sorted((spaces.index(first), spaces.index(last)))
    return [space.name for space in spaces[start : end + 1]]


def _space(word: Text, spaces: tuple[Space, ...], regions: Iterable[str] = ()) -> Space:
    for space in spaces:
        if str(space.name) == word.value or (space.column and space.name == word.value.lower()):
            return space
    known = [*regions, *(name for space in spaces if isinstance(name := space.name, str) and not space.column)]
    hint = suggest(word.value, known, f"its spaces run from {spaces[0].name} to {spaces[-1].name}" if spaces else "")
    raise GameError(f"The board has no space `{word.value}`.", word.position, hint)


def _check_pieces(keys: BoardKeys) -> None:
    for sign, piece in keys.pieces:
        if len(sign.value) != 1 or sign.value in EMPTY_SIGNS + DECORATION + INVISIBLE:
            hint = "use one letter or digit, as in `X: {player: 1, name: black disc}`"
            raise GameError(f"`{sign.value}` cannot stand for a piece in a typed position.", sign.position, hint)
        if piece.player is None and piece.kind is None:
            raise GameError(f"Nothing says what `{sign.value}` is.", sign.position, "give it `player: 1`, or a `kind`")
