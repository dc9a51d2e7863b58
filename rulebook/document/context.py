"""What every part of a document needs to hand: the game, its words, and a way to work its text out."""

import re
from collections.abc import Hashable, Sequence
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from rulebook.analysis.examples.misspelt_names import blame_misspelt_name
from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.examples.stage import Stage, bare_state
from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems, suggest
from rulebook.document.blocks import Icon, Inlines, Span, plain_text
from rulebook.document.card_blocks import CardFace
from rulebook.document.chapters.markup import read_inlines
from rulebook.document.evaluated_text import EvaluatedText, Surroundings, fill
from rulebook.document.quoted_cells import QuotedCells
from rulebook.document.words import Words
from rulebook.drawing.art_files import read_art
from rulebook.drawing.artwork import Art
from rulebook.engine.rules import Rule
from rulebook.language.text import Template, compile_text
from rulebook.language.values import State, Value
from rulebook.locale.casing import printed_id
from rulebook.pieces.appearances import Appearances
from rulebook.pieces.onlooker import Onlooker
from rulebook.pieces.part_kind import PartContext
from rulebook.pieces.variable_usage import Usage
from rulebook.pieces.view import View
from rulebook.source.examples import Start
from rulebook.source.files import art_named, is_markdown


class Context:
    def __init__(self, findings: Findings, problems: Problems) -> None:
        self.findings, self.problems = findings, problems
        self.program = program = findings.program
        self.game = program.game
        self.compiler = program.compiler
        self.words = Words(self.game.words)
        self.surroundings = self._surroundings()
        self._quoted_cells = QuotedCells(self.game, self.compiler, self.sentence)
        # Text outside examples reads a game that has just been set up for the fewest players.
        self.state: State = bare_state(program)
        # If that cannot be done, names are still checked, but what goes wrong with their values is no news.
        self.value_problems = problems if program.is_only_text else Problems()
        with problems.caught():
            if program.playable:
                self.state = Stage(program, Start(self.game.players.position), "the book").match.state
                self.value_problems = problems
        if problems.errors_met and blame_misspelt_name(findings, problems):
            self.value_problems = Problems()

        self.stocks = findings.referee.stocks
        self.appearances = Appearances(
            {}, self._face_name, self.art
        )  # enough for the faces' own names, which are only text
        seats = self.game.players.most
        self.appearances = Appearances(self.stocks, self._face_name, self.art, most_players=seats)
        self.designed_faces: dict[tuple[str, Hashable], CardFace] = {}
        if decks := [stock for stock in self.stocks.values() if stock.source.is_designed]:
            from rulebook.document.designed_decks import designed_faces

            self.designed_faces = designed_faces(self, decks)
            cards = {key: face.card for key, face in self.designed_faces.items()}
            self.appearances = Appearances(self.stocks, self._face_name, self.art, cards, seats)

    def _surroundings(self) -> Surroundings:
        game, book, icons = self.game, self.game.book, {}
        for name, file in game.icons.items():
            with self.problems.caught():
                art = read_art(art_named(file, game.folder)).art
                icons[name] = Icon(file.position, art, printed_id(name))
        texts = [*book.manuscripts, *(chapter.text for chapter in book.chapters if chapter.text)]
        has_index = any(re.search(r":: *index\b", text.value) for text in texts)
        chapters = frozenset(chapter.id.value for chapter in book.chapters)
        files = [*book.manuscripts, *(chapter.file for chapter in book.chapters if chapter.file)]
        manuscripts = frozenset(Path(text.position.file.original).resolve() for text in files)
        left_out = frozenset(f"example:{name}" for name in self.findings.left_out)
        examples = frozenset(game.examples)
        return Surroundings(self.words, game.folder, icons, has_index, examples, chapters, manuscripts, left_out)

    @cached_property
    def variants(self) -> dict[str, "Context"]:
        """For each variant, the context in which its own text and examples are worked out."""
        return {name: Context(each, each.problems) for name, each in self.findings.variants.items()}

    def of_example(self, name: str) -> "Context":
        return next((each for each in self.variants.values() if name in each.findings.replays), self)

    @cached_property
    def variant_title(self) -> Inlines:
        """Of the variant that the game is played as."""
        variant = self.game.variants[self.game.variant]
        return self.title(variant.title, variant.owner) or (Span(self.words.titled(variant.id.value)),)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self.program)

    def _face_name(self, text: Text | None) -> str:
        return plain_text(self.title(text, "the components"))

    def view(self) -> View:
        return View(self.findings, self.for_parts())

    def for_parts(self) -> PartContext:
        def label_text(template: Template, state: State) -> str:
            return plain_text(self.fill(template, state).as_typed())

        return PartContext(
            self.program, self.problems, self.appearances, self.words, label_text, Onlooker(self.program)
        )

    def template(self, text: Text, owner: str, parameters: Sequence[str] = ()) -> Template:
        if is_markdown(text.position.file.original):
            from rulebook.document.chapters.manuscript_text import with_code_as_typed

            text = with_code_as_typed(text)
        return compile_text(self.compiler, text, owner, parameters)

    def fill(self, template: Template, state: State | None = None, *arguments: Value) -> EvaluatedText:
        evaluated = fill(
            template,
            self.surroundings,
            self.appearances,
            self.value_problems,
            self.state if state is None else state,
            *arguments,
        )
        self._quoted_cells.restore(template, evaluated)
        if not evaluated.is_manuscript or evaluated.text.isascii():
            return evaluated
        from rulebook.document.chapters.manuscript_text import with_printable_emoji

        text = with_printable_emoji(evaluated.text, template.text, self.game.theme.fonts, self.problems)
        return replace(evaluated, text=text)

    def line(self, template: Template, state: State | None = None, *arguments: Value) -> Inlines:
        """A caption or a cell, with its emphasis."""
        return read_inlines(self.fill(template, state, *arguments))

    def title(self, text: Text | None, owner: str = "the book") -> Inlines:
        return self.fill(self.template(text, owner)).as_typed() if text else ()

    def sentence(self, text: Text | None, owner: str = "the book") -> Inlines:
        return self.line(self.template(text, owner)) if text else ()

    def art(self, name: Text | None) -> Art | None:
        with self.problems.caught():
            return art_named(name, self.game.folder) if name else None
        return None

    def rule(self, name: Text) -> Rule:
        if name.value not in self.program.rules:
            raise GameError(f"There is no rule `{name.value}`.", name.position, suggest(name.value, self.program.rules))
        return self.program.rules[name.value]

    def replay(self, name: Text) -> Replay:
        replays = self.findings.every_replay
        if name.value in self.findings.left_out:
            return Replay(self.game.examples[name.value], left_out=True)
        if name.value not in replays:
            raise GameError(f"There is no example `{name.value}`.", name.position, suggest(name.value, replays))
        return replays[name.value]
