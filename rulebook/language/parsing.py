"""An expression's text to a Python syntax tree, and places in that tree back to the YAML."""

import ast
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress

from rulebook.core.positions import Position, Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.language.names import is_name
from rulebook.language.plain_words import FORMS, SENTENCE_START, as_python, masked

_MOST_CHARACTERS = 50_000
_SLIPS = (
    (r"[“”‘’]", "use straight quotes in an expression"),
    (r"[×÷−–≤≥≠]", "type it with * // - <= >= or !="),
    (r"&&|\|\||!(?!=)", "write `and`, `or` and `not` as words"),
    (r"=>|=<", "write `>=` or `<=`"),
    (r"(?m)^ *shuffle\b", "`deal` takes its cards at random, so a deck needs no shuffling"),
    (
        r"(?m)(?:^|(?<=:)) *(?:draw|discard|give|take|put)(?= +\w)",
        "write `deal 2 from deck to hand`, or `move card from hand to discard`",
    ),
    (r"\+\+", "write `+= 1`"),
    (r"\{\{", "{{ }} is for text; here, write the expression by itself"),
    (r"\belse +if\b", "in `do`, write `elif`"),
    (r"\b0\d", "leave out the 0 at the start of a number"),
)


def usable_name(name: str) -> str:
    """A player may be called `Aunt May`; in an expression that becomes a name of the same length."""
    return name if is_name(name) else re.sub(r"^\d|[^A-Za-z0-9]", "_", name)


class Snippet(Record):
    text: Text
    owner: str  # such as "the rule `deal`"
    first_line: int  # the line of the parsed source on which the text starts

    def offset(self, line: int, byte_column: int) -> int:
        lines = self.text.value.split("\n")
        index = line - self.first_line
        if not 0 <= index < len(lines):
            return 0 if index < 0 else len(self.text.value)
        column = len(lines[index].encode()[:byte_column].decode(errors="ignore"))
        return sum(len(earlier) + 1 for earlier in lines[:index]) + column

    def position(self, node: ast.AST) -> Position:
        return self.text.at(self.offset(getattr(node, "lineno", 0), getattr(node, "col_offset", 0)))


def parse_expression(text: Text, owner: str, names: Iterable[str] = ()) -> tuple[ast.expr, Snippet]:
    source = text.value
    for name in sorted((name for name in names if not is_name(name)), key=len, reverse=True):
        source = re.sub(rf"(?<![\w\"']){re.escape(name)}(?![\w\"'])", usable_name(name), source)
    snippet = Snippet(text, owner, first_line=2)
    tree = _parse(f"(\n{source}\n)", "eval", snippet)  # the brackets let it run over several lines
    assert isinstance(tree, ast.Expression)
    needs_brackets = isinstance(tree.body, ast.GeneratorExp) or getattr(tree.body, "elts", None)
    if tree.body.lineno < snippet.first_line and not needs_brackets:
        raise GameError("This is not a whole expression.", text.position, "check its brackets")
    return tree.body, snippet


def parse_statements(text: Text, owner: str) -> tuple[list[ast.stmt], Snippet]:
    snippet = Snippet(text, owner, first_line=1)
    tree = _parse(text.value, "exec", snippet)
    assert isinstance(tree, ast.Module)
    return tree.body, snippet


def too_deep(snippet: Snippet) -> GameError:
    message = f"This is too long or too deeply nested, in {snippet.owner}."
    return GameError(message, snippet.text.position, "move parts of it into `terms`")


def _parse(source: str, mode: str, snippet: Snippet) -> ast.AST:
    if len(source) > _MOST_CHARACTERS:
        raise too_deep(snippet)
    try:
        with warnings.catch_warnings(action="ignore"):
            source = source.replace("\u00a0", " ").replace("\r", " ")
            with suppress(SyntaxError):
                return ast.parse(source, mode=mode)
            return ast.parse(as_python(source, has_sentences=mode == "exec"), mode=mode)
    except SyntaxError as error:
        raise _explain(error, snippet, mode) from None
    except (RecursionError, MemoryError, ValueError):
        raise too_deep(snippet) from None


def _explain(error: SyntaxError, snippet: Snippet, mode: str) -> GameError:
    text = snippet.text
    if "too many" in error.msg:
        return too_deep(snippet)
    bare = re.sub(r"\"[^\"\n]*\"|'[^'\n]*'|#.*", lambda quoted: " " * len(quoted[0]), text.value)
    here = text.at(snippet.offset(error.lineno or 1, 0) + (error.offset or 1) - 1)
    if "unterminated" in error.msg:
        return GameError("This quote is never closed.", here, "end the text with the same kind of quote")
    if (bracket := _unmatched_bracket(bare)) is not None:
        hint = "add its partner; inside { }, put quotes around an expression that holds a comma"
        return GameError(f"This `{bare[bracket]}` has no partner.", text.at(bracket), hint)
    if isinstance(error, IndentationError):
        return GameError("This line is not indented to fit.", here, "indent the lines under an `if` or `for` alike")
    for pattern, hint in _SLIPS:
        if slip := re.search(pattern, bare):
            return GameError(
                f"`{slip[0].strip()}` cannot be used here.", text.at(slip.end() - len(slip[0].lstrip())), hint
            )
    if mode == "exec" and (sentence := SENTENCE_START.search(masked(as_python(text.value)))):
        hint = f"write it on one line, as in `{FORMS[sentence['verb']]}`"
        return GameError(f"This `{sentence['verb']}` cannot be read.", text.at(sentence.start("verb")), hint)
    if mode == "eval" and as_python(text.value) != as_python(text.value, has_sentences=False):
        return GameError("Cards can be dealt, moved and passed only in `do`.", text.position, "put this line there")
    equals = list(re.finditer(r"(?<![=!<>])=(?!=)", bare))
    if (mode == "eval" and equals) or "'=='" in error.msg:
        where = text.at(equals[0].start()) if mode == "eval" else here
        return GameError("`=` sets a variable, which is not possible here.", where, "to compare, write `==`")
    if "expected ':'" in error.msg:
        return GameError("A colon is missing.", here, "end an `if`, `else` or `for` line with `:`")
    if len(equals) > 1 and "\n" not in text.value.strip():
        return GameError("These statements have run together.", here, "write `do: |`, then one statement to a line")
    hint = "look for a missing operator or comma; text needs quotes"
    return GameError(f"The expression cannot be read from here on, in {snippet.owner}.", here, hint)


def _unmatched_bracket(source: str) -> int | None:
    opened: list[int] = []
    for index, character in enumerate(source):
        if character in "([{":
            opened.append(index)
        elif character in ")]}":
            if not opened:
                return index
            if source[opened[-1]] + character not in ("()", "[]", "{}"):
                return opened[-1]
            opened.pop()
    return opened[-1] if opened else None
