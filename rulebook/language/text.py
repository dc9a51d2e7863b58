"""Text with {{ expressions }} in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.language.compiler import Code, Compiler
from rulebook.language.faults import FAULTS, locate
from rulebook.language.prose import Piece, pieces_of
from rulebook.language.speech import speaking
from rulebook.language.values import State, Value
from rulebook.source.vocabulary import Vocabulary

_MOST_HOLES = 10_000
_INFLECTING = re.compile(r"""\b(?:plural|noun)\([^"']*["']|\b(?:words|ordinal)\(""")
_TOKEN = re.compile(r"""\"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[{}]""")


class Hole(Record):
    """One {{ }}, by its offsets in the text."""

    start: int
    end: int
    code: Code
    vocabulary: Vocabulary

    def pieces(self, state: State, *arguments: Value) -> tuple[Piece, ...]:
        try:
            with speaking(self.vocabulary):
                return pieces_of(self.code(state, *arguments))
        except FAULTS as error:
            raise locate(error, self.code.owner, self.code.text.position) from None


class Template(Record):
    text: Text
    holes: tuple[Hole, ...]

    def plain(self, state: State, *arguments: Value) -> str:
        parts, done = [], 0
        for hole in self.holes:
            parts += [self.text.value[done : hole.start], *map(str, hole.pieces(state, *arguments))]
            done = hole.end
        return "".join(parts) + self.text.value[done:]

    def value(self, state: State, *arguments: Value) -> Value:
        """The expression's own value if the text is one {{ }} and nothing more; otherwise the text."""
        if len(self.holes) == 1 and self.holes[0].end - self.holes[0].start == len(self.text.value.strip()):
            return self.holes[0].code(state, *arguments)
        return self.plain(state, *arguments)


def compile_text(compiler: Compiler, text: Text, owner: str, parameters: Sequence[str] = ()) -> Template:
    holes: list[Hole] = []
    with compiler.problems.caught():
        for start, end in expression_spans(text):
            if len(holes) == _MOST_HOLES:
                raise GameError(f"One text has more than {_MOST_HOLES:,} {{{{ }}}}.", text.at(start), "split it up")
            code = compiler.hole(written := text.part(start + 2, end - 2), owner, parameters)
            holes.append(Hole(start, end, code, _vocabulary_for(written, compiler)))
    return Template(text, tuple(holes))


def _vocabulary_for(expression: Text, compiler: Compiler) -> Vocabulary:
    """Words that a translation has not reached keep the grammar of their own language."""
    source = compiler.names.source_vocabulary
    if source and not expression.position.file.translates and _INFLECTING.search(expression.value):
        return source
    return compiler.names.vocabulary


def optional_text(compiler: Compiler, text: Text | None, owner: str, parameters: Sequence[str] = ()) -> Template | None:
    return compile_text(compiler, text, owner, parameters) if text else None


def without_expressions(text: Text) -> str:
    """The text with each {{ }} blanked out, and everything else where it was."""
    characters = list(text.value)
    with suppress(GameError):  # compiling it reports an unclosed {{
        for start, end in expression_spans(text):
            characters[start:end] = "·" * (end - start)
    return "".join(characters)


def expression_spans(text: Text) -> Iterator[tuple[int, int]]:
    end = 0
    while (start := text.value.find("{{", end)) >= 0:
        end = _closing(text, start)
        yield start, end


def _closing(text: Text, start: int) -> int:
    """Braces inside quotes, and those of a map, do not close the expression."""
    depth = 0
    for token in _TOKEN.finditer(text.value, start + 2):
        if depth == 0 and text.value.startswith("}}", token.start()):
            return token.start() + 2
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth < 0:
            break
    raise GameError("This {{ is never closed.", text.at(start), 'end it with }}; to print the braces, write {{ "{{" }}')
