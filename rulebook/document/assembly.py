"""Puts the rulebook and the quick reference together."""

from pathlib import Path

from msgspec.structs import replace

from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.core.resources import TEMPLATES
from rulebook.document.blocks import Blocks, Document, Firing, Inlines, Opening, PageNumber, Span, plain_text, walk
from rulebook.document.chapters.directives import ChapterReader
from rulebook.document.context import Context
from rulebook.document.cover import cover_of, naming_variant, player_count
from rulebook.document.cover_blocks import Cover
from rulebook.document.evaluated_text import EvaluatedText, Insert
from rulebook.document.extras import Extras, gather_extras
from rulebook.document.inserts.contents import Contents
from rulebook.document.links import cross_referenced
from rulebook.document.templates import render
from rulebook.document.turn.reference_body import ReferenceBody
from rulebook.document.turn_blocks import TurnDiagram
from rulebook.document.words import Words
from rulebook.source.book import Chapter, HeadedText
from rulebook.source.reference import REFERENCE_OWNER

_MOST_RULES_BESIDE_EXAMPLE = 7  # on a sheet with a picture of the turn
_NO_EXAMPLE = {"short_example": "", "turn_example": ""}


class Documents(Record):
    rulebook: Document
    quick_reference: Document
    shorter_reference: Document | None  # without its example, or else its picture, to keep to one page
    cover: Cover
    extras: Extras
    words: Words
    printed_firings: set[Firing]
    has_reference: bool  # whether there is anything to put on it


class _ChapterValues(Record):
    opening: Opening
    text: Insert | None


def _already_read(opening: Opening, blocks: Blocks) -> _ChapterValues:
    return _ChapterValues(opening, lambda: blocks)


def assemble(
    findings: Findings, problems: Problems, templates: Path | None = None, with_cutouts: bool = False
) -> Documents:
    folders = [templates, TEMPLATES] if templates else [TEMPLATES]
    return _Assembly(Context(findings, problems), folders).documents(with_cutouts)


def with_credit(documents: Documents, credit: Text) -> Documents:
    def credited(document: Document) -> Document:
        return replace(document, credit=" ".join(credit.value.split()))

    shorter = documents.shorter_reference and credited(documents.shorter_reference)
    book, sheet = credited(documents.rulebook), credited(documents.quick_reference)
    return replace(documents, rulebook=book, quick_reference=sheet, shorter_reference=shorter)


class _Assembly:
    def __init__(self, context: Context, folders: list[Path]) -> None:
        self.context, self.folders = context, folders
        self.game, self.words = context.game, context.words
        self.keeps_promises = not self.game.variant  # which were made of the standard game's book
        self.contents = Contents(context)
        self.reference = ReferenceBody(context, self.contents)

    def documents(self, with_cutouts: bool) -> Documents:
        game, problems = self.game, self.context.problems
        errors = problems.errors_met
        cover, chapters = self.with_manuscripts(cover_of(self.context))
        front, cover = naming_variant(cover, self.context)
        name = " · ".join(plain_text(part) for part in (cover.title, cover.subtitle) if part)
        values = self.template_values(cover, chapters) | {"cover": front}
        is_written, turn = game.reference.is_written, self.default_turn(values["short_example"])
        # A picture that the author did not ask for must not break a promise of pages.
        is_promised = game.book.pages or any(chapter.pages for chapter in game.book.chapters)
        book = Document(
            title=self.words.plain("rulebook_title", game=name),
            title_position=game.title.position,
            footer=name,
            language=game.language,
            theme=game.theme,
            blocks=self.run("rulebook.md.j2", values if is_promised else values | turn),
            pages=game.book.pages if self.keeps_promises else None,
            position=game.book.position,
            numbered=True,
            page_plan=game.book.page_plan,
            paper=game.book.paper,
        )
        sheet_blocks = self.sheet(values | turn)
        sheet = replace(
            book,
            title=self.words.plain("sheet_title", game=name),
            footer=self.sheet_footer(name, sheet_blocks),
            blocks=sheet_blocks,
            pages=1 if is_written else None,
            position=game.reference.id.position,
            numbered=False,
            page_plan=None,
        )
        shorter = None
        if not is_written and (values["short_example"] or turn):
            plain = self.sheet(values | (turn if turn.get("turn_example") else {}) | _NO_EXAMPLE)
            shorter = replace(sheet, blocks=plain, footer=self.sheet_footer(name, plain))
        book, sheet, *others = cross_referenced(
            [book, sheet, *filter(None, [shorter])], game.book, self.words, problems
        )
        shorter = others[0] if others else None
        for rule in self.context.program.rules.values() if problems.errors_met == errors else ():
            if rule.text and rule.id not in self.contents.printed_rules:
                hint = f"add the line `:: rule {rule.id}` to a chapter"
                problems.warn(f"The book never prints the rule `{rule.id}`.", rule.position, hint)
        if problems.errors_met == errors:
            self.contents.variants.note_unprinted()
        extras = gather_extras(self.context, sheet.blocks, with_cutouts)
        firings = self.contents.printed_firings | self.reference.firings
        has_reference = is_written or bool(game.rules)
        return Documents(book, sheet, shorter, front, extras, self.words, firings, has_reference)

    def with_manuscripts(self, cover: Cover) -> tuple[Cover, list[_ChapterValues]]:
        """The chapters that their headings start, and the cover with the title that they give."""
        book = self.game.book
        if not book.manuscripts:
            return cover, []
        from rulebook.document.manuscript_chapters import chapters_of

        errors = self.context.problems.errors_met
        blocks = [block for text in book.manuscripts for block in self.read(self.evaluated(text, "the book"))]
        own, chapters = chapters_of(blocks, cover if self.game.has_title else replace(cover, title=()), book)
        if not (book.chapters or self.game.rules or any(text.value.strip() for text in book.manuscripts)):
            hint = "if it was exported from another program, export it again"
            self.context.problems.error("This file has no text to print.", book.manuscripts[0].position, hint)
        elif not own.title and self.context.problems.errors_met == errors:
            message = f"The book has no `#` heading, so its title is `{self.game.title.value}`."
            self.context.problems.add(
                Problem(message, cover.position, "begin it with a line such as `# My Game`", "note")
            )
        values = [_already_read(opening, blocks) for opening, blocks in chapters]
        return replace(own, title=own.title or cover.title), values

    def evaluated(self, text: Text, owner: str) -> EvaluatedText:
        return self.context.fill(self.context.template(text, owner))

    def sheet(self, values: dict[str, object]) -> Blocks:
        blocks = self.run("quick-reference.md.j2", values)
        for place, block in enumerate(blocks):
            if isinstance(block, TurnDiagram) and place and isinstance(blocks[0], Cover):
                return (*blocks[:place], replace(block, is_first=True), *blocks[place + 1 :])
            if not isinstance(block, Cover) and not (isinstance(block, Opening) and not block.title):
                break
        return blocks

    def sheet_footer(self, name: str, blocks: Blocks) -> str:
        """The usual one explains page numbers, which brief wordings do without."""
        kinds = {type(part) for part, _ in walk(blocks, self.game.title.position)}
        return name if TurnDiagram in kinds and PageNumber not in kinds else self.words.plain("sheet_footer", game=name)

    def default_turn(self, example: object) -> dict[str, object]:
        """The template values that put a picture of the turn in place of the plain list, if one can be made."""
        diagram, told = self.reference.default
        has_room = len(told) <= _MOST_RULES_BESIDE_EXAMPLE
        return {"turn": diagram, "rules_in_turn": told, "turn_example": example if has_room else ""} if diagram else {}

    def run(self, template: str, values: dict[str, object]) -> Blocks:
        return self.read(render(template, self.folders, values, self.game.title.position))

    def read(self, evaluated: EvaluatedText, brief: bool = False) -> Blocks:
        contents, problems = self.contents, self.context.problems
        return ChapterReader(evaluated, contents.inserts, self.game.folder, problems, contents.portraits).read(brief)

    def template_values(self, cover: Cover, chapters: list[_ChapterValues]) -> dict[str, object]:
        game, rules = self.game, self.context.program.rules.values()
        reference = self.chapter(game.reference, brief=True)
        reference = replace(reference, text=self.reference.around(reference.text))
        title, is_written = reference.opening.title or self.words("reference"), bool(reference.text)
        opening = replace(reference.opening, title=title, new_page=is_written, fills_page=is_written)

        def examples_of(findings: Findings) -> list[str]:
            return [name for name in findings.replays if self.contents.panel_count(name)]

        findings = self.context.findings
        short = [name for name in examples_of(findings) if self.contents.panel_count(name) <= 4]

        def plain_opening(name: str, title: str | Inlines = (), new_page: bool = False) -> Opening:
            return Opening(
                game.title.position, name, title if isinstance(title, tuple) else (Span(title),), (), new_page
            )

        return {
            "words": game.words,
            "band": replace(cover, style="band", kicker=title, footnote=cover.footnote or player_count(self.context)),
            "chapters": [*chapters, *map(self.chapter, game.book.chapters)],
            "reference": replace(reference, opening=opening),
            "sheet_opening": replace(opening, title=(), subtitle=(), new_page=False, fills_page=True),
            "opening": plain_opening,
            "rules": [{"id": rule.id, "title": self.contents.rule_title(rule)} for rule in rules if rule.text],
            "examples": examples_of(findings),
            "variants": [
                {"id": name, "examples": examples_of(findings.variants[name]) if findings.variants else []}
                for name in self.contents.variants.names
            ],
            "short_example": max(short, key=lambda name: self.contents.panel_count(name) > 1, default=""),
            "rules_suit_columns": self.contents.rules_suit_columns,
            "turn": None,
            "rules_in_turn": (),
            "turn_example": "",
            "tables": list(game.tables),
            "has_components": bool(game.components),
            "decks": list(dict.fromkeys(name for (name, _), face in self.context.designed_faces.items() if face.text)),
        }

    def chapter(self, chapter: HeadedText, brief: bool = False) -> _ChapterValues:
        context, name = self.context, chapter.id.value
        owner = REFERENCE_OWNER if brief else f"the chapter `{name}`"
        title, subtitle = context.title(chapter.title, owner), context.title(chapter.subtitle, owner)
        opening = Opening(chapter.id.position, name, title, subtitle)
        if isinstance(chapter, Chapter):
            new_page = self.game.book.has_new_pages if chapter.new_page is None else chapter.new_page
            opening = replace(opening, new_page=new_page, pages=chapter.pages if self.keeps_promises else None)
            if chapter.file:
                from rulebook.document.manuscript_chapters import one_chapter

                return _already_read(*one_chapter(opening, self.read(self.evaluated(chapter.file, owner))))
        if not chapter.text:
            return _ChapterValues(opening, None)
        evaluated = self.evaluated(chapter.text, owner)
        return _ChapterValues(opening, lambda: self.read(evaluated, brief))
