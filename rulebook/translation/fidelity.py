"""Checks that a translation keeps what is not words: its {{ }}, icons, links, heading marks and `::` lines."""

import ast
import re
from collections.abc import Collection, Iterator
from contextlib import suppress

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, spelling_hint
from rulebook.language.parsing import parse_expression
from rulebook.language.text import expression_spans, without_expressions
from rulebook.translation.paragraphs import DIRECTIVE_HEAD, HEADING, ITEM

# A language may word the first argument of these in its own way, and may do without the others altogether.
_WORDING = ("capital", "joined", "listed", "ordinal", "plural", "thousands", "words")
_GRAMMAR = ("noun", "their", "them", "they")
_NAMING = ("card", "cards", "dice", "die", "odds", "page")  # their quoted arguments are not words
ICON = re.compile(r"(?<![:\w]):([^\W\d][\w-]*):(?!:)")
_INNER_ADDRESS = re.compile(r"\]\((#[^\s)]+)")
_TABLE_ROW = re.compile(r"(?m)^.*\|")
_TABLE_RULE = re.compile(r"(?m)^[ |:]*--[-|: ]*$")
_CODE = re.compile(r"(?s)(`+).+?\1")


def check_fidelity(source: Text, translation: Text, icons: Collection[str], held: Collection[str]) -> None:
    """`held` has the words that logic goes by."""
    _check_expressions(source, translation)
    for value in values_in(source, held):
        if value not in values_in(translation, held):
            hint = "leave it as it is here; where it prints, it has an entry of its own"
            raise GameError(f'This translation has lost "{value}", which the rules go by.', translation.position, hint)
    old, new = (_CODE.sub(lambda code: "·" * len(code[0]), without_expressions(text)) for text in (source, translation))
    for found in ICON.finditer(new) if icons else ():
        if found[1] not in icons and found[0] not in old:
            raise GameError(
                f"There is no icon `{found[1]}`.", translation.at(found.start()), spelling_hint(found[1], icons)
            )
    for icon in icons:
        if f":{icon}:" in old and f":{icon}:" not in new:
            raise _lost(f"the icon `:{icon}:`", translation)
    if new.count("![") < old.count("!["):
        raise _lost("a picture", translation)
    if new.count("](") < old.count("]("):
        raise _lost("a link", translation)
    for address in _INNER_ADDRESS.findall(old):
        if address not in _INNER_ADDRESS.findall(new):
            raise _lost(f"the address `{address}`", translation)
    if len(_TABLE_ROW.findall(new)) < len(_TABLE_ROW.findall(old)) and _TABLE_RULE.search(old):
        raise _lost("a row of its table", translation)
    if (item := ITEM.match(old)) and not ITEM.match(new):
        raise _lost(f"its first `{item[0].strip()}`", translation)
    _check_first_marks(old, new, translation)
    if (opening := _left_open(translation.value)) and not _left_open(source.value):
        hint = "close it, or it would take in the text that follows"
        raise GameError(f"This translation leaves {opening} open.", translation.position, hint)


def _left_open(text: str) -> str:
    if text.rfind("<!--") > text.rfind("-->"):
        return "a comment"
    return "a block of code" if len(re.findall(r"(?m)^[ \t>]*(?:```[^`\n]*$|~~~)", text)) % 2 else ""


def _check_first_marks(old: str, new: str, translation: Text) -> None:
    wanted = _marks(old)
    if wanted and _marks(new) != wanted:
        hint = "translate only the words in quotes" if '"' in wanted else "translate only the words after that"
        raise GameError(f"This translation must start with `{wanted}`, as its source does.", translation.position, hint)
    for line in re.finditer(r"\S[^\n]*", new):
        if line.start() and wanted:
            raise GameError("This translation must be one line.", translation.at(line.start()), "join its lines")
        if not wanted and DIRECTIVE_HEAD.match(line[0]):
            raise GameError("The source has no `::` line here.", translation.at(line.start()), "delete this line")


def _marks(text: str) -> str:
    """What makes it a heading or a `::` line."""
    if head := DIRECTIVE_HEAD.match(text):
        return " ".join((head[0] if head[0].startswith(":::") else re.sub('"[^"]*"', '"…"', text)).split())
    return found[1] if (found := HEADING.match(text)) else ""


def _check_expressions(source: Text, translation: Text) -> None:
    wanted: list[tuple[str, ast.AST]] = []
    with suppress(GameError):  # it is the source's fault, or code that is printed as typed
        wanted = list(_expressions(source))
    if "`" in translation.value and not wanted:
        return
    found = list(_expressions(translation))
    present = {ast.dump(node) for _, tree in found for node in _whole_parts(tree)}
    for written, tree in wanted:
        if any(ast.dump(fact) not in present for fact in _facts(tree)):
            new = [words for words, _ in found if words not in dict(wanted)]
            if len(found) < len(wanted) or not new:
                raise _lost(f"`{written}`", translation)
            likeliest = max(new, key=lambda words: len(set(words) & set(written)) / len(set(words) | set(written)))
            where = translation.at(translation.value.find(likeliest))
            hint = "translate only the words in quotes, and leave names as they are"
            raise GameError(f"This is not `{written}`, which the source has.", where, hint)


def values_in(text: Text, held: Collection[str]) -> list[str]:
    """The quoted words in its {{ }} that look something up, and so must stay as logic holds them."""

    def search(node: ast.AST, is_lookup: bool) -> Iterator[str]:
        match node:
            case ast.Constant(value=str(value)) if is_lookup and value in held:
                yield value
            case ast.Dict():
                for key, item in zip(node.keys, node.values, strict=True):
                    yield from (*(search(key, True) if key else ()), *search(item, is_lookup))
                return
            case ast.Call(func=ast.Name(id=function)):
                is_lookup = function not in (*_WORDING, *_GRAMMAR, "page", "odds")
            case ast.Compare() | ast.comprehension():
                is_lookup = True
        for child in ast.iter_child_nodes(node):
            yield from search(child, is_lookup)

    with suppress(GameError):
        return list(dict.fromkeys(value for _, tree in _expressions(text) for value in search(tree, False)))
    return []


def _expressions(text: Text) -> Iterator[tuple[str, ast.AST]]:
    for start, end in expression_spans(text):
        yield text.value[start:end], parse_expression(text.part(start + 2, end - 2), "the translation")[0]


def _facts(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of an expression that every language must keep."""
    function = node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""
    if function in _GRAMMAR:
        return
    if isinstance(node, ast.Call) and function in _WORDING:
        yield from _facts(node.args[0]) if node.args else ()
    elif isinstance(node, ast.expr) and (isinstance(node, ast.Compare) or not has_wording(node)):
        yield node
    else:
        for child in ast.iter_child_nodes(node):
            yield from _facts(child)


def _whole_parts(node: ast.AST) -> Iterator[ast.AST]:
    """`target` is not one of `target * 2`, which prints another number."""
    yield node
    if not isinstance(node, ast.expr) or has_wording(node):
        for child in ast.iter_child_nodes(node):
            yield from _whole_parts(child)


def has_wording(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id=function)) if function in (*_WORDING, *_GRAMMAR, *_NAMING):
            return function not in _NAMING
        case ast.Subscript():
            return has_wording(node.value)
        case ast.Compare():
            return False
        case ast.Constant():
            return isinstance(node.value, str)
    return any(map(has_wording, ast.iter_child_nodes(node)))


def _lost(what: str, translation: Text) -> GameError:
    return GameError(f"This translation has lost {what}.", translation.position, "copy it from the source, `msgid`")
