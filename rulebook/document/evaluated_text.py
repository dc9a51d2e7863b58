"""Text whose {{ }} have been worked out and set aside, so that their results are never read as markup."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from msgspec import field
from msgspec.structs import replace

from rulebook.core.positions import Position, Text
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.document.blocks import PLAIN, Blocks, Icon, Inline, Inlines, PageNumber, Span, Style, plain_text
from rulebook.document.words import Words
from rulebook.language.prose import Depicted, PageOf, Piece
from rulebook.language.text import Template
from rulebook.language.values import State, Value
from rulebook.locale.printed_names import ALREADY_TRANSLATED, in_prose
from rulebook.locale.quotes import curled
from rulebook.locale.spacing import unwrapped
from rulebook.pieces.appearances import Appearances
from rulebook.source.files import is_markdown
from rulebook.source.vocabulary import ENGLISH_WORDS

# No game file can hold these code points. A slot is one character; padding keeps every offset where it was.
_FIRST_SLOT = 0xF0000
PADDING, STAR, UNDERSCORE, BRACE = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
SLOT = "\U000f0000-\U0010ffff"
_SLOTS = re.compile(f"([{SLOT}])")
_UNMASK = {ord(PADDING): None, ord(STAR): "*", ord(UNDERSCORE): "_", ord(BRACE): "{"}

Insert = Callable[[], Blocks]


class Surroundings(Record):
    """What a text's markup may refer to in its game."""

    words: Words = Words(ENGLISH_WORDS)
    folder: Path = Path()
    icons: Mapping[str, Icon] = {}
    has_index: bool = False
    examples: frozenset[str] = frozenset()
    chapters: frozenset[str] = frozenset()
    manuscripts: frozenset[Path] = frozenset()
    left_out: frozenset[str] = frozenset()  # the anchors of examples that this variant's book does without


class EvaluatedText(Record):
    text: str
    slots: list[Inlines | Insert]
    locate: Callable[[int], Position]
    game: Surroundings = Surroundings()
    problems: Problems = field(default_factory=Problems)  # for notes on its Markdown
    is_manuscript: bool = False  # it is from a Markdown file, and not from YAML or a template

    @property
    def words(self) -> Words:
        return self.game.words

    def note(self, message: str, offset: int, hint: str) -> None:
        self.problems.add(Problem(self.plain(message), self.locate(offset), hint, "note"))

    def slot(self, character: str) -> Inlines | Insert:
        return self.slots[ord(character) - _FIRST_SLOT]

    def inlines(self, text: str, style: Style = PLAIN) -> Iterator[Inline]:
        """A stretch of this text, with its slots put back."""
        for place, part in enumerate(_SLOTS.split(text.translate(_UNMASK))):
            if place % 2 == 0:
                yield from [Span(part, style)] if part else []
            elif isinstance(slot := self.slot(part), tuple):
                yield from (restyled(inline, style) for inline in slot)

    def with_icons(self, text: str, style: Style = PLAIN) -> Iterator[Inline]:
        icons = self.game.icons
        if not icons or ":" not in text:
            yield from self.inlines(text, style)
            return
        for place, part in enumerate(re.split(f":({'|'.join(map(re.escape, icons))}):", text)):
            yield from [icons[part]] if place % 2 else self.inlines(part, style)

    def plain(self, text: str) -> str:
        return plain_text(tuple(self.inlines(text)))

    def as_typed(self, text: str | None = None) -> Inlines:
        """With no Markdown read, as in a title."""
        line = unwrapped(self.text if text is None else text, self.words.language)
        return tuple(self.with_icons(self.curled(" ".join(line.split()))))

    def curled(self, text: str, before: str = " ") -> str:
        return curled(text, self.words.vocabulary["quotes"], self.words.language, before)


def slot_character(index: int) -> str:
    return chr(_FIRST_SLOT + index)


def restyled(inline: Inline, style: Style) -> Inline:
    if not isinstance(inline, (Span, PageNumber)) or style == PLAIN:
        return inline
    return replace(inline, style=inline.style.within(style))


def fill(
    template: Template,
    game: Surroundings,
    appearances: Appearances,
    problems: Problems,
    state: State,
    *arguments: Value,
) -> EvaluatedText:
    source = template.text
    parts: list[str] = []
    slots: list[Inlines | Insert] = []
    done = 0
    for hole in template.holes:
        parts += [source.value[done : hole.start], slot_character(len(slots)).ljust(hole.end - hole.start, PADDING)]
        slots.append(())
        with problems.caught():
            with in_prose():
                pieces = hole.pieces(state, *arguments)
            slots[-1] = tuple(_inline(piece, hole.code.text, appearances) for piece in pieces)
        done = hole.end
    text = "".join(parts) + source.value[done:]
    return EvaluatedText(text, slots, source.at, game, problems, is_markdown(source.position.file.original))


def _inline(piece: Piece, source: Text, appearances: Appearances) -> Inline:
    if isinstance(piece, Depicted):
        return appearances.depicted(piece, source.position)
    if isinstance(piece, PageOf):
        return PageNumber(source.position, piece.target)
    return Span(piece.replace(ALREADY_TRANSLATED, ""))
