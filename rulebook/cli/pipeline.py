"""Loads a game, verifies it and lays out its pages: the steps that `build`, `verify` and the pytest plugin share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from rulebook.analysis.approval import check_approval
from rulebook.analysis.examples.replay import Replay
from rulebook.analysis.verify import Findings, replay_examples, verifying
from rulebook.cli.set_option import compiled
from rulebook.core.memory import remembering
from rulebook.core.problems import Problem, Problems
from rulebook.core.records import Record
from rulebook.engine.program import Program
from rulebook.locale.printed_names import translating_names
from rulebook.pieces.kinds import part_keys
from rulebook.source.game import game_name, load_game
from rulebook.source.lock import lock_path
from rulebook.source.lone_files import load_examples

if TYPE_CHECKING:
    from rulebook.document.assembly import Documents
    from rulebook.layout.pages.edition_files import Layout
    from rulebook.output.inks import Inks
    from rulebook.translation.translated_game import TranslatedGame


class Options(Record):
    settings: Sequence[str] = ()
    examples: Path | None = None  # replay these, and check nothing further
    strict: bool = False
    paper: str | None = None
    templates: Path | None = None
    editions: Sequence[str] = ("standard",)
    crop_marks: bool = False
    inks: Inks | None = None  # from the printer's own profile
    extras: bool = False
    language: str | None = None
    draw: bool = False  # also make the PDFs
    web: bool = False
    variant: str | None = None


@dataclass
class CheckedGame:
    """Everything that `check` found or made for one game."""

    name: str
    examples: dict[str, bool] = field(default_factory=dict)
    replays: dict[str, Replay] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    layouts: dict[str, Layout] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    web_files: dict[str, bytes] = field(default_factory=dict)
    skipped: list[str] = field(default_factory=list)  # extras that the game has no use for

    @property
    def ok(self) -> bool:
        return all(self.examples.values()) and not any(problem.severity == "error" for problem in self.problems)


def load_program(path: Path, settings: Sequence[str], problems: Problems, variant: str | None = None) -> Program | None:
    """Loads and compiles a game. Returns None if it has an error."""
    game = load_game(path, problems, part_keys())
    program = compiled(game, variant, settings, problems) if game else None
    return None if problems.errors_met else program


@remembering()
def check(path: Path, options: Options) -> CheckedGame:
    """Does all of a build except write files, so that a game which passes here also builds."""
    problems = Problems()
    game = load_game(path, problems, part_keys())
    outside = load_examples(options.examples, problems) if options.examples else None
    checked = CheckedGame(game_name(path), dict.fromkeys(outside or (), False))
    if game:
        program = compiled(game, options.variant, options.settings, problems)
        if outside is None:
            check_approval(program, lock_path(path), problems)
            if options.language in (None, game.language):
                findings = _verify_book(program, options, checked, problems)
            else:
                findings = _verify_translation(program, path, options, checked, problems)
        else:
            findings = replay_examples(program, outside, problems)
        checked.replays = findings.every_replay
        checked.examples = {name: replay.ok for name, replay in checked.replays.items()}
    checked.problems = [
        replace(problem, severity="error") if options.strict and problem.severity == "warning" else problem
        for problem in problems
    ]
    return checked


def _verify_book(
    program: Program,
    options: Options,
    checked: CheckedGame,
    problems: Problems,
    translated: TranslatedGame | None = None,
) -> Findings:
    with verifying(program, problems) as findings:
        documents = _documents(findings, options, problems, translated)
    with problems.caught():
        if documents:
            _make_pages(documents, options, checked, problems, translated)
    for each in (findings, *findings.variants.values()):
        each.program.compiler.translations.keep_on_disk()
    return findings


def _verify_translation(
    source: Program, path: Path, options: Options, checked: CheckedGame, problems: Problems
) -> Findings:
    from rulebook.cli.language_option import translated_game
    from rulebook.translation.progress import each_gap, gaps_in_brief

    with problems.caught():
        translated = translated_game(source, path, str(options.language), problems)
        program = Program(translated.game, problems, source.overrides)
        with translating_names(translated):
            findings = _verify_book(program, options, checked, problems, translated)
        for gap in (gaps_in_brief if options.draw else each_gap)(translated):
            problems.add(gap)
        return findings
    return replay_examples(source, source.game.examples, problems)


def _documents(
    findings: Findings, options: Options, problems: Problems, translated: TranslatedGame | None
) -> Documents | None:
    from rulebook.document.assembly import assemble, with_credit
    from rulebook.output.pdf.printable import check_printable

    with problems.caught():
        documents = assemble(findings, problems, options.templates, options.extras)
        documents = with_credit(documents, translated.credit) if translated and translated.credit else documents
        check_printable(documents.rulebook, problems, documents.extras)
        check_printable(documents.quick_reference, problems)
        return documents
    return None


def _make_pages(
    documents: Documents, options: Options, outcome: CheckedGame, problems: Problems, translated: TranslatedGame | None
) -> None:
    from rulebook.layout.editions import Edition
    from rulebook.layout.pages.edition_files import lay_out, lay_out_extras, lay_out_longer
    from rulebook.layout.pages.imposition import printout_of
    from rulebook.output.pdf.writer import to_pdf

    paper = options.paper or documents.rulebook.paper or "letter"
    for name in options.editions:
        if not problems.errors_met:  # with parts missing, a page count would only mislead
            edition = Edition(name, paper, options.crop_marks)
            outcome.layouts |= (lay_out_longer if translated else lay_out)(documents, edition, problems)
    if options.extras and not problems.errors_met:
        extras = lay_out_extras(documents, next(iter(outcome.layouts.values())), problems)
        outcome.layouts |= {name: layout for name, layout in extras.items() if layout}
        outcome.skipped = [name for name, layout in extras.items() if not layout]
        if "press" in options.editions and extras["cards.pdf"] and not problems.errors_met:
            from rulebook.layout.cards.press_files import lay_out_single_cards

            outcome.layouts |= lay_out_single_cards(documents, Edition("press", paper, options.crop_marks), problems)
    if options.web and not problems.errors_met:
        from rulebook.output.html.writer import to_html

        outcome.web_files = {"rulebook.html": to_html(documents)}
    if options.draw and not problems.errors_met:
        outcome.files = {
            name: to_pdf(printout_of(layout), problems, options.inks) for name, layout in outcome.layouts.items()
        }
