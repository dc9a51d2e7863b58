"""The pieces in the box (`components`), and how a position is pictured with them (`view`)."""

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.source.fields import Fields, as_code, as_pairs, as_prose, as_word, one_of
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.source.theme import as_color

COMPONENT_KINDS = ("dice", "cards", "tiles", "tokens", "other")
PART_KINDS = ("dice", "spare_dice", "cards", "pile", "tiles", "tokens", "grid", "track", "sheet", "counter")
# The expressions that only some kinds of part have.
_KINDS_WITH = {
    "slots": ("dice",),
    "dice_on": ("grid",),
    "face_down": ("cards", "pile", "grid"),
    "out_of": ("tiles",),
    "spaces": ("track",),
    "rows": ("sheet",),
    "total": ("sheet",),
}
_PART_EXPRESSIONS = ("when", "highlight", *_KINDS_WITH)


class Face(Record):
    name: Text | None = None
    art: Text | None = None
    color: str | None = None
    symbol: str = ""  # printed in place of its value


class Component(Record):
    id: Text
    kind: str
    label: Text | None
    count: Text | None  # how many dice or plain tokens; or how many copies of each face
    faces: tuple[Node, ...] | Text  # written out, or an expression
    looks: tuple[tuple[Scalar, Face], ...]
    suits: tuple[tuple[Scalar, Face], ...]
    color: str | None
    art: Text | None
    in_play: Text | None


class Part(Record):
    """One thing in a picture, and the expression that it draws."""

    id: Text
    kind: str
    value: Text
    label: Text | None = None
    expressions: tuple[tuple[str, Text], ...] = ()
    component: Text | None = None
    accent: bool = False
    each_player: bool = False
    on_request: bool = False


def read_component(name: Text, node: Node, problems: Problems) -> Component:
    keys = ("kind", "label", "count", "faces", "looks", "suits", "color", "art", "in_play")
    fields = Fields(node, f"the component `{name.value}`", keys, problems)
    kind = fields.need("kind", one_of(*COMPONENT_KINDS))
    if kind in ("cards", "tiles") and "faces" not in fields:
        raise GameError(f"The {kind} `{name.value}` have no `faces`.", name.position, "list them: `faces: [1, 2, 3]`")

    def looks(key: str) -> tuple[tuple[Scalar, Face], ...]:
        return fields.get(key, lambda node: _read_looks(node, problems)) or ()

    return Component(
        id=name,
        kind=kind,
        label=fields.get("label", as_prose),
        count=fields.get("count", as_code),
        faces=fields.get("faces", _read_faces) or (),
        looks=(looks("faces") if isinstance(fields.nodes.get("faces"), Mapping) else ()) + looks("looks"),
        suits=looks("suits"),
        color=fields.get("color", as_color),
        art=fields.get("art", as_word),
        in_play=fields.get("in_play", as_code),
    )


def _read_faces(node: Node) -> tuple[Node, ...] | Text:
    if isinstance(node, Scalar):
        return as_code(node)
    if isinstance(node, Mapping):
        return tuple(key for key, _ in node.pairs)
    for item in node.items:
        if isinstance(item, Mapping):
            raise GameError("A face is a number or a word.", item.position, "to give it a name: `1: {name: Ace}`")
    return node.items


def _read_looks(node: Node, problems: Problems) -> tuple[tuple[Scalar, Face], ...]:
    as_pairs(node)
    looks = []
    for key, value in node.pairs if isinstance(node, Mapping) else ():
        face = Fields(value, "a face", ("name", "art", "color", "symbol"), problems)
        name, art, symbol = face.get("name", as_prose), face.get("art", as_word), face.get("symbol", as_word)
        looks.append((key, Face(name, art, face.get("color", as_color), symbol.value if symbol else "")))
    return tuple(looks)


def read_part(name: Text, node: Node, problems: Problems) -> Part:
    options = ("label", "component", "accent", "each_player", "on_request", *_PART_EXPRESSIONS)
    fields = Fields(node, f"the view's part `{name.value}`", (*PART_KINDS, *options), problems)
    kinds = [kind for kind in PART_KINDS if kind in fields]
    if len(kinds) != 1:
        hint = "give it exactly one of " + ", ".join(f"`{kind}`" for kind in PART_KINDS)
        raise GameError(f"The view's part `{name.value}` must draw one kind of thing.", name.position, hint)
    for key, suited in (*_KINDS_WITH.items(), ("accent", ("dice",))):
        if key in fields and kinds[0] not in suited:
            message = f"`{key}` works only with {' or '.join(f'`{kind}`' for kind in suited)}."
            problems.error(message, fields.keys[key].position, "delete it")
    if kinds == ["track"]:
        fields.need("spaces", as_code)
    return Part(
        id=name,
        kind=kinds[0],
        value=fields.need(kinds[0], as_code),
        label=fields.get("label", as_prose),
        expressions=tuple((key, text) for key in _PART_EXPRESSIONS if (text := fields.get(key, as_code))),
        component=fields.get("component", as_word),
        accent=fields.flag("accent"),
        each_player=fields.flag("each_player"),
        on_request=fields.flag("on_request"),
    )
