"""Reading a catalogue, and what a translation must keep."""

import pytest

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.source.decoding import source_file
from rulebook.translation.catalogue import Catalogue
from rulebook.translation.doubts import changed_numbers
from rulebook.translation.fidelity import check_fidelity
from rulebook.translation.paragraphs import excerpts_of

ENTRY = 'msgid "a"\nmsgstr "b"\n'


def text(value):
    return Text(value, Position(SourceFile("text", tuple(value.split("\n")))))


@pytest.mark.parametrize(
    "content, line, message",
    [
        ('msgid "a"\nmsgstr "bc\n', 2, "never closed"),
        ('msgid "a"\nmsgstr "b "c" d"\n', 2, "too early"),
        ('msgid "a"\nmsgstr “b”\n', 2, "straight quotes"),
        ('msgid "a"\nmsgstr "b\\f"\n', 2, "means nothing"),
        ('msgid "a"\nmsgstr "b\x07"\n', 2, "invisible"),
        (ENTRY + "<<<<<<< HEAD\n", 3, "out of place"),
        (ENTRY + 'msgid "c"\n', 3, "no `msgstr`"),
        (ENTRY + "\n" + ENTRY, 5, "twice"),
        ('msgid "a"\nmsgid_plural "as"\nmsgstr[0] "b"\n', 3, "plural forms"),
        (__file__, 1, "out of place"),
    ],
)
def test_a_damaged_catalogue_is_refused_at_its_line(content, line, message):
    with pytest.raises(GameError, match=message) as raised:
        Catalogue(source_file("de.po", content))
    assert raised.value.problem.position.line == line


def test_a_last_comment_loses_no_entry():
    assert Catalogue(source_file("de.po", ENTRY + "# done\n")).entries["", "a"].msgstr == "b"


def test_a_translation_knows_its_lines_and_columns():
    catalogue = Catalogue(source_file("de.po", 'msgid "a"\nmsgstr ""\n"eins\\n"\n"n \\"X\\""\n'))
    found = catalogue.text_of(catalogue.entries["", "a"], "")
    assert str(found.at(found.value.index("X"))) == "de.po:4:6"


@pytest.mark.parametrize(
    "source, translation, message",
    [
        ("Score {{ target }}.", "Punkte.", "lost `{{ target }}`"),
        ("Score {{ target }}.", "{ target } Punkte.", "lost `{{ target }}`"),
        ("Score {{ target }}.", "{{ ziel }} Punkte.", "is not `{{ target }}`"),
        ("Score {{ target }}.", "{{ target Punkte.", "never closed"),
        ('{{ plural(a * b, "card") }}', '{{ plural(a + b, "Karte") }}', "is not"),
        ('{{ page("end") }}', '{{ page("ende") }}', "is not"),
        ('{{ worth("Fox") }}', '{{ worth("Fuchs") }}', 'lost "Fox"'),
        ("Pay :coin:.", "Zahle.", "lost the icon"),
        ("Pay :coin:.", "Zahle :münze:.", "no icon `münze`"),
        ("See [it](#a).", "Siehe dort.", "lost a link"),
        ("See [it](#a).", "Siehe [dort](#b).", "lost the address `#a`"),
        ("Score {{ target }}.", "{{ target * 2 }} Punkte.", "is not `{{ target }}`"),
        ("- Draw.", "Ziehe.", "lost its first `-`"),
        ("| A |\n|---|\n| b |\n| c |", "| A |\n|---|\n| b |", "lost a row"),
        ("![A map](a.png)", "[Eine Karte](a.png)", "lost a picture"),
        ("## Setup", "Aufbau", "start with `##`"),
        ("::: tip Go", "::: tipp Los", "start with `::: tip`"),
        ("::: tip Go", "::: tip Los\n:::", "one line"),
        ("Go.", "Los. <!-- oder?", "a comment open"),
        ("Go.", "Los.\n```", "code open"),
        ("Go.", "Los.\n:: rule win", "no `::` line"),
    ],
)
def test_what_is_not_words_must_be_kept(source, translation, message):
    with pytest.raises(GameError) as raised:
        check_fidelity(text(source), text(translation), ["coin"], {"Fox"})
    assert message in raised.value.problem.message


@pytest.mark.parametrize(
    "source, translation",
    [
        ('{{ plural(n, "card") }}', '{{ plural(n, "karta", "karty", "kart") }}'),
        ("{{ capital(words(n)) }} of {{m}}", '{{ m }}: {{ words(n, "feminine") }}'),
        ('{{ capital(their(player)) }} {{ noun(n, "turn") }}', "Der Zug"),
        ('{{ "won" if p in winners else "" }}', '{{ "Sieg" if p in winners else "" }}'),
        ("At 10:30:00, type `{{`.", "Um 10:30:00 tippe `{{`."),
    ],
)
def test_grammar_is_the_translators_own(source, translation):
    check_fidelity(text(source), text(translation), ["coin"], {"Fox"})


@pytest.mark.parametrize(
    "source, translation, doubts",
    [
        ("Build 3 of 4.", "Baue 5 von 4.", ["This translation has 5 where its source has 3."]),
        ("Build 3 of 4.", "Von 4 baue drei.", []),
        ("Pay 1,000, or 2.", "Payez 1\u202f000, ou \uff12.", []),
        ("![Map](map1.png) {{ words(1) }}", "![Karte](karte2.png) {{ words(1) }}", []),
    ],
)
def test_one_figure_for_another_is_doubted(source, translation, doubts):
    assert [doubt.message for doubt in changed_numbers(text(source), text(translation))] == doubts


def test_a_long_text_is_cut_into_pieces_that_have_words():
    source = """\
## Setup
Deal the
**cards** out.

:: rules deal
::: columns 6 5
::: tip Be bold
- One
  more
- Two
:::
<!-- A remark.

Not printed. -->
{{ 2 * rounds }}

| a | b |
|---|---|

```
x

y
```
"""
    assert [excerpt.source for excerpt in excerpts_of(text(source))] == [
        *("## Setup", "Deal the **cards** out.", "::: tip Be bold", "- One more", "- Two"),
        *("| a | b |\n|---|---|", "```\nx\n\ny\n```"),
    ]
