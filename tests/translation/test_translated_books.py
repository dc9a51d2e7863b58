"""`translate`, and books that are built from its catalogue."""

import shutil

import polib
import pytest
from pseudo import pseudo_translate, unaccented_words
from support import HEAD, PIG, ROOT, errors, page_texts, pdf_bytes, run, write

from rulebook.analysis.fingerprints import playtest_key
from rulebook.analysis.play.referee import Referee
from rulebook.cli.language_option import translated_game
from rulebook.cli.pipeline import Options, check, load_program
from rulebook.core.problems import Problems
from rulebook.engine.program import Program
from rulebook.source.files import noting_files
from rulebook.translation.progress import each_gap

WIN = {"The first to": "Wer {{ target }} hat, gewinnt."}
MANUSCRIPT = "---\nsettings: {target: 7}\n---\n# Tides\n\n## Setup\n\n"
MANUSCRIPT += "See [the end](#the-end).\n\nThe end\n---\nStop at {{ target }}.\n"


def printed(outcome):
    return " ".join(" ".join(page_texts(pdf_bytes(outcome))).split())


def test_a_book_prints_what_is_translated_and_lists_the_rest(project):
    pig = project(PIG)
    assert run("approve", pig.folder).exit_code == 0
    entry = pig.translate(**WIN, **{"translator-credits": "Deutsch von Ada"}).find("Bank the pot.")
    assert (entry.msgctxt, entry.occurrences) == ("rules.hold.text", [("game.yaml", "18")])
    outcome = pig.check(settings=["target=33"])
    assert all(words in printed(outcome) for words in ("Wer 33 hat", "Bank the pot.", "Deutsch von Ada", "Personen"))
    messages = [problem.message for problem in outcome.problems]
    assert "The `de` translation of `Bank the pot.` (rules.hold.text) is missing." in messages
    assert not any("approved" in message or "The first to" in message for message in messages)


def test_a_reworded_source_is_stale_before_and_after_an_update(project):
    pig = project(PIG)
    pig.translate(**WIN)
    pig.edit("}} wins.", "}} loses.")
    for _ in range(2):
        outcome = pig.check()
        [stale] = [problem for problem in outcome.problems if "is stale" in problem.message]
        assert "Wer {{ target }}" in stale.position.source_line
        assert "The first to 20 loses." in printed(outcome)
        entry = pig.translate().find("The first to {{ target }} loses.")
        assert (entry.fuzzy, entry.previous_msgid) == (True, "The first to {{ target }} wins.")


def test_an_update_keeps_the_translators_work(project):
    pig = project(PIG)
    po = pig.translate(**WIN, Bank="Sichere den Topf.")
    po.find("Bank the pot.").tcomment, po.metadata["Last-Translator"] = "Or: Pott?", "Ada"
    po.save()
    pig.edit("  win:", "  triumph:")
    pig.edit("    text: Bank the pot.\n", "")
    po = pig.translate()
    moved = po.find("The first to {{ target }} wins.")
    assert (moved.msgctxt, moved.msgstr, moved.fuzzy) == ("rules.triumph.text", WIN["The first to"], False)
    assert [entry.msgstr for entry in po.obsolete_entries()] == ["Sichere den Topf."]
    pig.edit("  hold:\n", "  hold:\n    text: Bank the pot.\n")
    po = pig.translate()
    assert (po.find("Bank the pot.").tcomment, po.metadata["Last-Translator"]) == ("Or: Pott?", "Ada")
    assert not po.obsolete_entries()


def test_a_fault_that_only_compiling_finds_is_at_its_line_in_the_catalogue(project):
    pig = project(PIG)
    pig.translate(Bank="Sichere {{ topf }}.")
    [error] = [problem for problem in pig.check().problems if problem.severity == "error"]
    assert error.position.source_line[error.position.column - 1 :].startswith("topf")


def test_a_manuscript_keeps_its_links_and_may_take_more_pages(project):
    book = project(MANUSCRIPT.replace("7}", "7}\nbook: {pages: 1}"), "rules.md")
    long = "Bei {{ target }} ist Schluss.\n\n" + "Und noch ein Absatz.\n\n" * 70
    book.translate(**{"## The": "## Das Ende", "See": "Siehe [das Ende](#the-end).", "Stop": long})
    outcome = book.check()
    assert "Das Ende Bei 7 ist Schluss." in printed(outcome)
    assert any(problem.severity == "note" and "pages, not 1" in problem.message for problem in outcome.problems)


def test_what_is_not_translated_keeps_its_own_grammar(project):
    forms = '{{ plural(n, "karta", "karty", "kart") }}'
    book = project(
        f"---\nlanguage: pl\nsettings: {{n: 3}}\n---\n# Gra\n\nA {forms}, {{{{ words(n) }}}}.\n\nB {forms}.\n", "a.md"
    )
    book.translate(**{"B {{": 'B {{ plural(n, "Karte", "Karten") }}, {{ words(n) }}.'})
    assert "A 3 karty, trzy. B 3 Karten, drei." in printed(book.check())


def test_a_word_that_only_a_variants_book_prints_is_in_the_catalogue(project):
    keys = "settings: {pace: brisk}\nvariants: {long: {text: Longer., set: {pace: gentle}}}"
    book = project(f"---\n{keys}\n---\n# Tides\n\nPlay is {{{{ pace }}}}.\n", "rules.md")
    book.translate(gentle="sanft")
    assert "Play is sanft." in printed(book.check(variant="long"))


def test_a_card_prints_translated_while_logic_keeps_its_name(project):
    game = project(
        HEAD
        + """\
components: {cast: {kind: cards, from: cards.csv}}
state: {game: {hand: [Poison, Gift]}}
terms: {praise(c): '"good" if c == "Gift" else "bad"'}
rules:
  end:
    text: "Hold {{ listed(hand) }}: {{ hand[0].text }} {{ praise(hand[1]) }}, {{ 'no ' + hand[1] }}"
    at: turn
    move: end
    require: hand[0] == "Poison"
    next: end game
"""
    )
    write(game.folder, "name,text\nPoison,**Lose** it.\nGift,Win it.\n", "cards.csv")
    praise = '{{ "gut" if c == "Gift" else "schlecht" }}'
    game.translate(Poison="Gift", Gift="Geschenk", **{"**Lose": "**Weg** damit.", '{{ "good': praise})
    assert "Hold Gift und Geschenk: Weg damit. gut, no Geschenk" in printed(game.check())
    source = load_program(game.folder, (), Problems())
    german = Program(translated_game(source, game.folder, "de", Problems()).game, Problems())
    assert playtest_key(german, Referee(german)) == playtest_key(source, Referee(source))


def test_cards_that_a_translation_changes_are_pointed_out(project):
    game = project(PIG + "components: {cast: {kind: cards, from: cards.csv}}\n")
    write(game.folder, "name,text\nHare,Draw 2.\nRabbit,Hide.\n", "cards.csv")
    game.translate(Hare="Hase", Rabbit="Hase", Draw="Ziehe 3.")
    assert {problem.message for problem in game.check().problems} >= {
        "The cards `Hare` and `Rabbit` are both translated as `Hase`.",
        "This translation has 3 where its source has 2.",
    }


def test_a_copy_has_the_pictures_that_only_a_translation_names(project, tmp_path_factory):
    book, copy = project("# Tides\n\n![Map](en.svg)\n", "rules.md"), tmp_path_factory.mktemp("copy")
    for name in ("en.svg", "de.svg"):
        write(book.folder, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>', name)
    book.translate(**{"![Map": "![Karte](de.svg)"})
    assert run("new", copy, "--from", book.folder).exit_code == 0
    assert sorted(path.name for path in copy.glob("*.svg")) == ["de.svg", "en.svg"]


@pytest.mark.parametrize("language, is_told", [("he", True), ("sr-Latn", False)])
def test_a_language_that_cannot_be_printed_is_told_of_at_the_start(language, is_told, tmp_path):
    result = run("translate", write(tmp_path, "# Tides\n", "tides.md"), "--language", language)
    assert (result.exit_code, "right to left" in result.output) == (0, is_told)


def test_a_single_file_has_its_catalogue_beside_it_which_is_watched_and_copied(tmp_path):
    game = write(tmp_path, MANUSCRIPT, "tides.md")
    with noting_files() as named:
        missing = run("verify", game, "--language", "pt_br")
    assert missing.exit_code == 2 and "rulebook translate" in missing.output
    assert run("translate", game, "--language", "pt_br").exit_code == 0
    assert list(named) == [tmp_path / "tides.pt-BR.po"]
    assert run("new", tmp_path / "copy", "--from", game).exit_code == 0
    assert (tmp_path / "copy/translations/pt-BR.po").read_bytes() == (tmp_path / "tides.pt-BR.po").read_bytes()


def test_a_catalogue_stays_inside_its_game_and_a_damaged_one_is_not_replaced(project, tmp_path_factory):
    book = project(MANUSCRIPT, "rules.md")
    assert run("translate", book.folder, "--language", "../de").exit_code == 2
    write(book.folder, 'msgid "a', "translations/de.po")
    assert run("translate", book.folder, "--language", "de").exit_code == 1
    assert book.path.read_text() == 'msgid "a'
    book.path.unlink()
    book.path.symlink_to(write(tmp_path_factory.mktemp("outside"), "", "de.po"))
    assert errors(book.check()) == ["`translations/de.po` is outside the game's folder."]
    assert run("translate", book.folder, "--language", "de").exit_code == 2


@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_flagships_catalogues_keep_up_with_it(language):
    folder, problems = ROOT / "seeds/roll-and-clear", Problems()
    translated = translated_game(load_program(folder, (), problems), folder, language, problems)
    assert [*problems, *each_gap(translated)] == []


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["de", "fr"])
def test_the_flagship_is_wholly_translated_and_says_by_what(language):
    outcome = check(ROOT / "seeds/roll-and-clear", Options(language=language))
    assert outcome.problems == []
    book, po = (
        outcome.layouts["rulebook.pdf"],
        polib.pofile(str(ROOT / f"seeds/roll-and-clear/translations/{language}.po")),
    )
    assert len(book.pages) == 9 and "language model" in po.header
    assert po.find("translator-credits").msgstr in page_texts(pdf_bytes(outcome))[1]


@pytest.mark.thorough
@pytest.mark.parametrize("name", ["night-market", "saltmarsh-harbour"])
def test_no_word_of_a_bundled_game_escapes_its_catalogue(name, tmp_path):
    folder = shutil.copytree(ROOT / "seeds" / name, tmp_path / name)
    assert run("translate", folder, "--language", "de").exit_code == 0
    pseudo_translate(folder / "translations/de.po")
    outcome = check(folder, Options(language="de", extras=True))
    words = unaccented_words(
        " ".join(page for file in outcome.layouts for page in page_texts(pdf_bytes(outcome, file)))
    )
    players = {"Kenji", "Lena", "Maya", "Omar", "Theo"}
    assert words <= players | {"und", "drei", "sechs", "Erste", "Zweite", "Dritte", "Vierte"}  # CLDR's own
