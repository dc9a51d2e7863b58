"""Cuts a game into messages, and puts it together again with their translations."""

import os
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from rulebook.core.positions import Prose, Text
from rulebook.core.problems import GameError
from rulebook.document.lookup.targets import loosely, slug
from rulebook.engine.program import Program
from rulebook.language.parsing import parse_expression
from rulebook.locale.casing import spoken
from rulebook.source.files import is_markdown
from rulebook.source.game import Game, Term
from rulebook.translation.fidelity import ICON, has_wording
from rulebook.translation.messages import VALUE, KeyPath, Message, with_texts
from rulebook.translation.paragraphs import HEADING, excerpts_of, spliced

Translate = Callable[[Message], Text | None]
_QUOTED = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_JOINING = re.compile(r"""["'] *\+|\+ *["']|\b(?:joined|listed|noun|plural)\(""")
_REFERENCE = re.compile(r"""#([^\s)"'>\]|]+)|\[\[#([^\]|]+)|page\(["']([^"']+)""")
_IS_WORDS = re.compile(r"(?!#?[0-9a-fA-F]{6}$|.*\.[a-z]{3,4}$).*?(?:[^\W\d_]{2}|[\u2e80-\ud7ff])", re.DOTALL)
_VALUE_COMMENT = "A value that the rules go by. Only the way that it prints will change."


class GameTexts:
    def __init__(self, program: Program) -> None:
        self.game = program.game
        self.ids: dict[str, Text] = {}  # by their words
        self.values: dict[str, Message] = {}  # the words that logic holds, by their single-spaced text
        self.held: set[str] = set()  # those, and any others that are not words
        self._references: dict[str, str] = {}  # what links may point to, by its loose spelling
        self._words_in_logic: set[str] = set()
        with_texts(replace(self.game, terms=()), self._survey)
        compiler = program.compiler
        played = [*program.logic, *(code for name, code in compiler.terms.items() if name in self._words_in_logic)]
        played_names = self._words_in_logic.union(*map(compiler.reads_through_terms, played))
        self._phrases = {term for term in self.game.terms if term.name.value not in played_names and _is_worded(term)}
        for term in self.game.terms:
            if term not in self._phrases:
                self._survey(term.body, KeyPath())
            self.ids.setdefault(spoken(term.name.value), term.name)
        for name, file in self.game.icons.items():
            self.ids.setdefault(spoken(name), file)
        self._headings = Counter[str]()

    def _survey(self, text: Text, path: KeyPath) -> Text:
        if isinstance(text, Prose):
            for found in _REFERENCE.finditer(text.value):
                name = found[1] or found[2] or found[3]
                self._references.setdefault(loosely(name), slug(name))
        elif path.steps[:1] != ("theme",):
            self.ids.setdefault(spoken(text.value), text)
            if path.is_expression and not path.is_only_printed:
                self._words_in_logic.update(re.findall(r"\w+", text.value))
            if path.steps[:1] == ("examples",) or _is_phrase(text, path):
                return text
            quoted = (text.part(*found.span(found.lastindex or 0)) for found in _QUOTED.finditer(text.value))
            for value in [text] if path.is_value else quoted:
                self.held.add(value.value)
                if _IS_WORDS.match(value.value):
                    comment = path.description if path.steps[-1:] == ("from",) else _VALUE_COMMENT
                    message = Message(VALUE, value.value, value.position, comment)
                    if comment != _VALUE_COMMENT or message.key[1] not in self.values:
                        self.values[message.key[1]] = message
        return text

    def translated(self, translate: Translate) -> Game:
        self._headings.clear()
        game = self.game
        done: dict[int, Text] = {}  # a chapter's file is also its text

        def change(text: Text, path: KeyPath) -> Text:
            if isinstance(text, Prose) and id(text) not in done:
                done[id(text)] = self._prose(text, path, translate)
            elif _is_phrase(text, path):
                return self._phrase(text, ".".join(path.steps), path.description, translate)
            return done.get(id(text), text)

        terms = tuple(self._term(term, translate) if term in self._phrases else term for term in game.terms)
        return replace(with_texts(game, change), terms=terms)

    def _prose(self, text: Text, path: KeyPath, translate: Translate) -> Text:
        file = text.position.file.name
        is_manuscript = is_markdown(file) and path.steps[-1] in ("book", "file", "text") and text.position.column == 1
        context = self.name_in_game(file) if is_manuscript else ".".join(path.steps)
        found = []
        for excerpt in excerpts_of(text, keeps_lines=path.steps[0] == "components"):
            comment = f"Under the heading “{excerpt.heading}”." if excerpt.heading else ""
            comment = comment or ("Markdown." if is_manuscript else path.description)
            source = excerpt.source
            if translation := translate(Message(context, source, text.at(excerpt.start), comment)):
                found.append(
                    (excerpt, replace(translation, value=translation.value + self._anchor(source, translation)))
                )
            if heading := HEADING.fullmatch(source):
                self._headings[loosely(heading[2])] += 1
        return spliced(text, found) if found else text

    def _anchor(self, source: str, translation: Text) -> str:
        """Links name a heading by its words in the source, so its translation takes those as its id."""
        if not (heading := HEADING.fullmatch(source)) or "{#" in translation.value:
            return ""
        if own := re.search(r" *\{#[^{}]*\}$", source):
            return own[0]
        repeats = self._headings[loosely(heading[2])] or ""
        spellings = (f"{loosely(words)}{repeats}" for words in (heading[2], ICON.sub("", heading[2])))
        name = next(filter(None, map(self._references.get, spellings)), None)
        return f" {{#{name}}}" if name else ""

    def _term(self, term: Term, translate: Translate) -> Term:
        about = "A phrase that other texts use by its name."
        return replace(term, body=self._phrase(term.body, f"terms.{term.name.value}", about, translate))

    def _phrase(self, code: Text, context: str, about: str, translate: Translate) -> Text:
        source = f"{{{{ {' '.join(filter(None, map(str.strip, code.value.splitlines())))} }}}}"
        comment = f"{about} Translate the words in quotes, and reorder it as you need."
        translation = translate(Message(context, source, code.position, comment, is_code=True))
        return translation.part(2, len(translation.value) - 2) if translation else code

    def name_in_game(self, file: str) -> str:
        return Path(os.path.relpath(file, self.game.folder)).as_posix()


def _is_worded(term: Term) -> bool:
    with suppress(GameError):
        return _quotes_words(term.body) and has_wording(parse_expression(term.body, "")[0])
    return False


def _is_phrase(text: Text, path: KeyPath) -> bool:
    """Whether it is an expression that only prints, and that joins words of its own to something."""
    is_code = path.is_only_printed and path.is_expression and not isinstance(text, Prose)
    return is_code and bool(_JOINING.search(text.value)) and _quotes_words(text)


def _quotes_words(code: Text) -> bool:
    return any(_IS_WORDS.match(found[0][1:-1]) for found in _QUOTED.finditer(code.value))
