"""Reads one node as text, code, a number or another plain value."""

import re
from collections.abc import Collection

from rulebook.core.positions import Prose, Text
from rulebook.core.problems import GameError, spelling_hint
from rulebook.locale.spacing import needless_spaces
from rulebook.source.nodes import Mapping, Node, Scalar, Sequence, is_empty, kind_of

# `Roll #1 first` and `the # of dice` are prose; `Roll  # a remark` is a comment.
_LOST_PROSE = re.compile(r"#(?:[^\s#]| of )")


def as_prose(node: Node) -> Prose:
    return Prose(as_text(node).value, node.position)


def as_text(node: Node) -> Text:
    if isinstance(node, Sequence):
        raise GameError("This should be text, but it is a list.", node.position, "put quotes around the text")
    if isinstance(node, Mapping):
        hint = "put quotes around text that holds a colon or starts with {"
        raise GameError(f"This should be text, but it is {kind_of(node)}.", node.position, hint)
    if _LOST_PROSE.match(node.comment):
        hint = "put quotes around the whole text; or, for a comment, put a space after the #"
        raise GameError("The text is cut short here: ` #` starts a comment.", node.position.find("#"), hint)
    if not node.text.value.strip():
        raise GameError("The text is missing here.", node.position, "write it, in quotes if it starts with #")
    return _without_stray_spaces(node.text)


def _without_stray_spaces(text: Text) -> Text:
    """YAML joins typed lines with a space, which Chinese and Japanese do not want."""
    folds = {at for at in needless_spaces(text.value) if text.at(at - 1).line < text.at(at + 1).line}
    if not folds:
        return text
    return Text("".join(character for at, character in enumerate(text.value) if at not in folds), text.position)


def as_word(node: Node) -> Text:
    if not isinstance(node, Scalar) or not node.text.value.strip():
        raise GameError(f"This should be a name, but it is {kind_of(node)}.", node.position, "write one name here")
    return Text(node.text.value.strip(), node.position)


def as_code(node: Node) -> Text:
    """An expression. YAML has already read `[a, b]` as a list, so a list is put back into words."""
    if isinstance(node, Sequence):
        return Text(node.written or f"[{', '.join(as_code(item).value for item in node.items)}]", node.position)
    if isinstance(node, Mapping):
        hint = "put quotes around an expression that holds a colon or starts with {"
        raise GameError(f"This should be an expression, but it is {kind_of(node)}.", node.position, hint)
    if not node.text.value.strip():
        raise GameError("The expression is missing here.", node.position, "write it, or delete the key")
    return node.text


def as_statements(node: Node) -> Text:
    if isinstance(node, Sequence) and node.items:
        lines = [as_code(item) for item in node.items]
        return Text("\n".join(line.value for line in lines), lines[0].position)
    return as_code(node)


def as_number(node: Node) -> int:
    if not isinstance(node, Scalar) or type(node.value) is not int:
        raise GameError(f"This should be a whole number, but it is {kind_of(node)}.", node.position, "use digits only")
    return node.value


def as_count(node: Node) -> int:
    if (number := as_number(node)) < 1:
        raise GameError(f"This cannot be {number}.", node.position, "it must be 1 or more")
    return number


def as_flag(node: Node) -> bool:
    if not isinstance(node, Scalar) or not isinstance(node.value, bool):
        raise GameError(f"This should be true or false, not {kind_of(node)}.", node.position, "write `true` or `false`")
    return node.value


def as_items(node: Node) -> tuple[Node, ...]:
    """A list's items. One item may be written without the list."""
    if isinstance(node, Sequence):
        return node.items
    return () if is_empty(node) else (node,)


def as_pairs(node: Node) -> tuple[tuple[Text, Node], ...]:
    if is_empty(node):
        return ()
    if not isinstance(node, Mapping):
        hint = "write `name: value`, with a space after the colon and no dash before it"
        raise GameError(f"This should be `name: value` pairs, but it is {kind_of(node)}.", node.position, hint)
    return tuple((key.text, value) for key, value in node.pairs)


def as_color(node: Node) -> str:
    written = node.text.value if isinstance(node, Scalar) else ""
    if not re.fullmatch("#([0-9a-fA-F]{3}){1,2}", written):
        raise GameError("This is not a colour.", node.position, 'write it in quotes, as in "#1B6670"')
    return written if len(written) == 7 else "#" + "".join(digit * 2 for digit in written[1:])


def as_one_of(node: Node, words: Collection[str]) -> str:
    word = as_word(node)
    if word.value not in words:
        raise GameError(f"`{word.value}` is not possible here.", word.position, spelling_hint(word.value, words))
    return word.value
