"""Plurals, lists, numbers, quotes, capitals and spaces in each language. A tilde is any no-break space."""

import os
import re
import subprocess
import sys

import pytest
from support import HEAD, ONE_MOVE, ROOT, checked, compiled, errors

from rulebook.analysis.verify import replay_examples
from rulebook.core.positions import Text
from rulebook.core.problems import Problems
from rulebook.document.blocks import Paragraph, Span, plain_text
from rulebook.document.captions.panel_captions import Captions
from rulebook.document.card_blocks import CardFace
from rulebook.document.context import Context
from rulebook.document.words import Words
from rulebook.language import prose, shares
from rulebook.language.speech import speaking
from rulebook.language.values import Fault
from rulebook.locale import cldr
from rulebook.locale.quotes import curled
from rulebook.pieces.cards.card import Card
from rulebook.source.vocabulary import ENGLISH_WORDS, check_wording, vocabulary_of
from rulebook.type.break_places import break_places

FUNCTIONS = vars(prose) | vars(shares)
POLISH = '"punkt", "punkty", "punktów"'


def shown(text):
    return re.sub("[\u00a0\u202f]", "~", text)


def said(language, expressions, **own):
    with speaking(vocabulary_of(language, own)):
        return shown("; ".join(eval(f"[{expressions}]", FUNCTIONS)))


@pytest.mark.parametrize(
    ("language", "expressions", "expected"),
    [
        ("pl", f"noun(n, {POLISH}) for n in (0, 1, 2, 5, 12, 22)", "punktów; punkt; punkty; punktów; punktów; punkty"),
        ("pl", f'noun(5, {POLISH}, "punktu"), noun(5, "a", "b"), noun(-1, "a", "b")', "punktów; b; a"),
        ("cs", 'noun(n, "bod", "body", "bodů") for n in (1, 4, 5, 22)', "bod; body; bodů; bodů"),
        ("cs", 'noun(5, "bod", "body", "bodu", "bodů"), ordinal(2)', "bodů; 2."),
        ("ru", 'noun(n, "очко", "очка", "очков") for n in (11, 21, 23)', "очков; очко; очка"),
        ("ru", 'noun(2, "евро"), words(2, "feminine"), ordinal(23)', "евро; две; 23-й"),
        ("ar", 'noun(n, *"zotfmx") for n in (0, 1, 2, 3, 11, 100, 103)', "z; o; t; f; m; x; f"),
        ("fr", 'plural(0, "point"), plural(2, "point"), noun(10**6, "dé", "dés")', "0~point; 2~points; dés"),
        ("fr", 'thousands(-12000), percent(1, 8, 1), ordinal(1, "feminine")', "−12~000; 12,5~%; première"),
        ("de", "words(1), words(21), ordinal(7), ordinal(12), thousands(1000)", "eins; 21; siebte; 12.; 1.000"),
        ("de-CH", "decimal(1), words(1, 'feminine')", "1.0; eine"),
        ("tr", 'plural(3, "kart"), percent(1, 1000), capital(words(2)), words(11)', "3~kart; <%1; İki; on bir"),
        (
            "es",
            'listed(("Ana", "Inés")), listed(("agua", "hielo")), listed((7, 8), "o")',
            "Ana e Inés; agua y hielo; 7 u 8",
        ),
        ("es", "thousands(1000), thousands(10000), ordinal(12)", "1000; 10.000; 12.º"),
        ("hi", "thousands(1234567),", "12,34,567"),
        ("ja", 'plural(3, "点"), listed((1, 2, 3)), listed((1, 2), "か")', "3点; 1、2、3; 1か2"),
        ("zh", 'listed((1, 2, 3)), listed((1, 2), "或")', "1、2和3; 1或2"),
        ("eu", "words(3), ordinal(3)", "3; 3."),
        ("qq-XY", 'plural(2, "x"), words(3), listed((1, 2))', "2~xs; three; 1 and 2"),
        ("en", 'plural(0, "point"), words(1, "feminine"), listed((1, 2, 3), "or")', "0~points; one; 1, 2 or 3"),
    ],
)
def test_prose_follows_the_language(language, expressions, expected):
    assert said(language, expressions) == expected


def test_a_games_own_words_win():
    own = {"and": "oraz", "numbers": "zero raz", "ordinal_endings": "-ty", "thousands": "1.000"}
    expressions = "listed((1, 2, 3)), words(1), words(2), ordinal(2), ordinal(15), thousands(1000)"
    assert said("pl", expressions, **own) == "1, 2 oraz 3; raz; 2; drugi; 15-ty; 1.000"


def test_a_game_that_brought_all_its_own_french_gains_no_sentences():
    assert (bool(vocabulary_of("fr", {})["has"]), vocabulary_of("fr", {"and": "et"})["has"]) == (True, "")


def test_english_keeps_in_a_file_what_the_libraries_would_say():
    usual = {**cldr.usual_words("en"), "ordinal_endings": "th st nd rd"}
    assert {name: ENGLISH_WORDS[name] for name in usual} == usual
    assert [prose.ordinal(n) for n in range(11, 125)] == [cldr.ordinal_figure(n, "en") for n in range(11, 125)]


@pytest.mark.parametrize(
    ("language", "expression", "hint"),
    [
        ("pl", 'noun(1, *"abcde")', "3 forms, as for 1, 2 and 5"),
        ("en", 'plural(1, *"abc")', "2 forms, as for 1 and 2"),
        ("fr", 'words(1, "female")', "feminine"),
    ],
)
def test_a_wrong_form_is_refused_with_a_hint(language, expression, hint):
    with pytest.raises(Fault) as caught:
        said(language, expression)
    assert hint in caught.value.hint


def test_the_generators_words_have_plural_forms():
    forms = "{count} karta | {count} karty | {count} kart"
    words = Words(vocabulary_of("pl", {"card_copies": check_wording("card_copies", Text(forms, None), "pl")}))
    assert [words.plain("card_copies", count=5), plain_text(words("card_copies", count=22))] == ["5 kart", "22 karty"]
    assert errors(checked(f"{HEAD}{ONE_MOVE}words: {{card_copies: '{forms}'}}")) == ["`card_copies` has 3 forms."]


def test_a_reports_figures():
    assert shown(Words(vocabulary_of("de", {})).figures("1,200.5 ± 2.0–3.5%")) == "1.200,5 ± 2,0–3,5~%"


@pytest.mark.parametrize(
    ("language", "typed", "before", "expected"),
    [
        ("fr", """dit "oui" à l'"atout".""", " ", "dit «~oui~» à l’«~atout~»."),
        ("pl", '"pas"', " ", "„pas”"),
        ("ru", """"да, 'нет'" """, " ", "«да, „нет“» "),
        ("es", '¿"Sí"?', " ", "¿«Sí»?"),
        ("zh", '说"停"或"走"', " ", "说“停”或“走”"),
        ("zh-TW", '說"停"', " ", "說「停」"),
        ("ja", 'と"', " ", "と「"),
        ("ja", '"と"次"', "止", "」と「次」"),
    ],
)
def test_quotes(language, typed, before, expected):
    assert shown(curled(typed, vocabulary_of(language, {})["quotes"], language, before)) == expected


@pytest.mark.parametrize(
    ("language", "expected"),
    [("cs", "A v ruce |(s kartou) |pole |b |je"), ("de", "50 % |a |b"), ("en", "I |a |hand"), ("pl", "kart |i w ręku")],
)
def test_what_stays_on_one_line(language, expected):
    text = expected.replace("|", "")
    places = break_places(text, language)
    assert "|".join(text[start:end] for start, end in zip([0, *places], places, strict=False)) == expected


@pytest.mark.parametrize("style", ["|", ">"])
def test_japanese_lines_are_joined_with_no_space(style):
    text = f"{style}\n        第1章 を振\n        り、\n        **次**\n        へ{{{{ 1 }}}}\n        点。\n"
    program = compiled(f"{HEAD}language: ja\nrules:\n  end:\n    at: turn\n    next: end game\n    text: {text}")
    context = Context(replay_examples(program, {}, problems := Problems()), problems)
    assert plain_text(context.sentence(program.rules["end"].source.text)) == "第1章 を振り、次へ1点。"


def test_a_japanese_card_is_described_with_no_spaces():
    where = compiled(HEAD + ONE_MOVE).game.title.position
    name, text = Paragraph(where, (Span("狐"),)), Paragraph(where, (Span("二枚\n引く"),))
    face = CardFace(where, Card("狐"), name=name, text=text)
    assert face.description(Words(vocabulary_of("ja", {}))) == "狐。二枚引く。"


@pytest.mark.thorough
def test_the_computers_own_language_never_shows():
    code = "from rulebook.locale.cldr import *; print(spelt(3, 'de'), spelt(3, 'eu'), usual_words('la'))"
    env = os.environ | {"LC_ALL": "de_DE.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env, text=True) == "drei 3 {}\n"


def test_english_loads_no_library_of_languages():
    code = (
        "import sys; from rulebook.language.prose import *; from rulebook.locale.quotes import curled;"
        "from rulebook.source.vocabulary import vocabulary_of; vocabulary_of('en-GB', {});"
        "plural(2, 'x'), listed((1, 2)), words(2), ordinal(22), thousands(1), curled('\"', '1234', 'en');"
        "sys.exit(bool({'icu4py', 'babel', 'docutils'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


@pytest.mark.parametrize(
    ("game", "language", "expected"),
    [
        ("small-draughts", "de", "Maya zieht von b2 nach d4 und entfernt den Stein auf c3."),
        ("four-in-a-row", "de", "Theo wählt: drop c. Er setzt einen Stein auf c6."),
        ("kalah", "fr", "Maya sème de a1 à a5."),
        ("kalah", "it", "Maya chooses to sow a1."),
    ],
)
def test_a_boards_captions(game, language, expected):
    program = compiled((ROOT / f"tests/games/boards/{game}.yaml").read_text("utf-8") + f"\nlanguage: {language}\n")
    findings = replay_examples(program, program.game.examples, problems := Problems())
    captions = Captions(Context(findings, problems), True, ())
    frames = (frame for replay in findings.replays.values() for frame in replay.frames)
    assert any(plain_text(captions.of_frames([frame])).startswith(expected) for frame in frames)
