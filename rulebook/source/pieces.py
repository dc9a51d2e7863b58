"""The pieces in the box (`components`), and how a position is pictured with them (`view`)."""

from rulebook.source.fields import Fields, as_code, as_prose, as_word, one_of
from rulebook.source.nodes import Mapping, Node, Scalar
from rulebook.source.positions import Text
from rulebook.source.problems import GameError, Problems
from rulebook.source.records import Record
from rulebook.source.theme import as_color

PART_KINDS = ("dice", "spare_dice", "cards", "grid", "counter")


class Face(Record):
    value: Scalar
    name: Text | None = None
    art: Text | None = None
    color: str | None = None


class Component(Record):
    id: Text
    kind: str  # dice, cards or other
    label: Text | None
    count: Text | None  # how many dice; or how many copies of each card
    faces: tuple[Face, ...]
    art: Text | None
    in_play: Text | None


class Part(Record):
    """One thing in a picture, and the expression that it draws."""

    id: Text
    kind: str
    value: Text
    label: Text | None = None
    when: Text | None = None
    component: Text | None = None
    dice_on: Text | None = None
    highlight: Text | None = None
    slots: Text | None = None
    accent: bool = False
    each_player: bool = False
    on_request: bool = False


def read_component(name: Text, node: Node, problems: Problems) -> Component:
    keys = ("kind", "label", "count", "faces", "art", "in_play")
    fields = Fields(node, f"the component `{name.value}`", keys, problems)
    kind = fields.need("kind", one_of("dice", "cards", "other"))
    faces = fields.get("faces", lambda node: _read_faces(node, problems)) or ()
    if kind == "cards" and "faces" not in fields:
        raise GameError(f"The cards `{name.value}` have no `faces`.", name.position, "list them: `faces: [1, 2, 3]`")
    return Component(
        id=name,
        kind=kind,
        label=fields.get("label", as_prose),
        count=fields.get("count", as_code),
        faces=faces,
        art=fields.get("art", as_word),
        in_play=fields.get("in_play", as_code),
    )


def _read_faces(node: Node, problems: Problems) -> tuple[Face, ...]:
    if isinstance(node, Scalar):
        raise GameError("`faces` should be a list.", node.position, "list them: `faces: [1, 2, 3]`")
    if not isinstance(node, Mapping):
        return tuple(Face(_as_face_value(item)) for item in node.items)
    faces = []
    for key, value in node.pairs:
        face = Fields(value, "a face", ("name", "art", "color"), problems)
        name, art, color = face.get("name", as_prose), face.get("art", as_word), face.get("color", as_color)
        faces.append(Face(key, name, art, color))
    return tuple(faces)


def _as_face_value(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise GameError("A face is a number or a word.", node.position, "to give it a name: `1: {name: Ace}`")
    return node


def read_part(name: Text, node: Node, problems: Problems) -> Part:
    options = ("label", "when", "component", "dice_on", "highlight", "slots", "accent", "each_player", "on_request")
    fields = Fields(node, f"the view's part `{name.value}`", (*PART_KINDS, *options), problems)
    kinds = [kind for kind in PART_KINDS if kind in fields]
    if len(kinds) != 1:
        hint = "give it exactly one of " + ", ".join(f"`{kind}`" for kind in PART_KINDS)
        raise GameError(f"The view's part `{name.value}` must draw one kind of thing.", name.position, hint)
    for key, kind in (("dice_on", "grid"), ("slots", "dice"), ("accent", "dice")):
        if key in fields and kinds != [kind]:
            problems.error(f"`{key}` works only with `{kind}`.", fields.keys[key].position, "delete it")
    return Part(
        id=name,
        kind=kinds[0],
        value=fields.need(kinds[0], as_code),
        label=fields.get("label", as_prose),
        when=fields.get("when", as_code),
        component=fields.get("component", as_word),
        dice_on=fields.get("dice_on", as_code),
        highlight=fields.get("highlight", as_code),
        slots=fields.get("slots", as_code),
        accent=fields.flag("accent"),
        each_player=fields.flag("each_player"),
        on_request=fields.flag("on_request"),
    )
