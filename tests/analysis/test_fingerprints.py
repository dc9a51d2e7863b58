"""After any edit, a warm cache gives what an empty one does; after an edit to prose, it is still used."""

from copy import copy

import pytest
from msgspec.structs import replace
from support import HEAD, checked, compiled, errors, example

from rulebook.analysis.examples.stage import Stage
from rulebook.analysis.fingerprints import playtest_key, question_key, stretch_key
from rulebook.analysis.odds.question import Asked
from rulebook.analysis.play.referee import Referee
from rulebook.core import cache
from rulebook.core.positions import Text
from rulebook.core.records import Record
from rulebook.source.examples import Example, Question, Simulate
from rulebook.source.game import Game
from rulebook.source.keys import keys_by_field

GAME = (
    HEAD
    + """
state: {game: {face: 0, rolls: 0, held: [1]}}
terms: {likely: 'odds("high") * 2 > 1'}
rules:
  stop: {at: turn, when: rolls == 150, next: end game}
  go: {at: turn, move: go, do: "face = roll(1)[0]; rolls += 1"}
odds: {high: {chance: face >= 6, until: face}}
"""
)


def playing(until, rolls):
    return example(seed=1, steps=[{"simulate": {"until": until}}, {"expect": {"rolls": rolls}}])


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("""invariants: ['face == 0 or odds("high") * 2 < 1']""", "invariant is broken"),
        ("invariants: [face == 0 or not likely]", "invariant is broken"),
        ("components: {die: {kind: dice, count: 0 if face and likely else 1, in_play: held}}", "has only 0"),
        ("components: {die: {kind: dice, in_play: '[7] if face and likely else held'}}", "has no 7"),
        (playing("rolls == (110 if likely else 120)", 120), "but it is 110"),
        ("invariants: [face == 0 or not likely]\n" + playing("end game", 150), "Example `one`, step 1"),
    ],
)
def test_whatever_reads_odds_follows_an_edit_to_the_question(more, message):
    assert errors(checked(GAME + more)) == []
    assert message in " ".join(errors(checked((GAME + more).replace("face >= 6", "face >= 2"))))


def test_solving_does_not_count_against_the_game_that_reads_the_answer(monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    monkeypatch.setattr("rulebook.analysis.play.autoplay.MOST_WORK", 20_000)
    costly = GAME.replace("face >= 6", "'sum(n for n in numbers(1, 9000)) and face >= 6'").replace('"high"', "name")
    outcome = checked(costly + "settings: {name: high}\ninvariants: [face == 0 or not likely]")
    assert [problem.message for problem in outcome.problems if "operations" in problem.message] == []
    assert errors(outcome) == []


def test_a_stretch_of_play_knows_a_subset_from_a_list():
    game = GAME.replace("rules:", "rules:\n  take: {at: turn, move: take, choose: {some: '[held]'}}")
    game += "bots: {roller: [{move: go}]}\n"
    steps = [{"simulate": {"bot": "roller", "until": "rolls == 120"}}, {"take": [2, 1]}]
    assert errors(checked(game + example(seed=1, given={"held": "{{ subsets([1, 2])[-1] }}"}, steps=steps))) == []
    assert "forbids it" in errors(checked(game + example(seed=1, given={"held": [1, 2]}, steps=steps)))[0]


WHOLE = (
    HEAD
    + """
settings: {length: 150, minutes: 5}
state: {game: {face: 0, rolls: 0}, player: {score: 0}, turn: {pot: 0}}
terms: {over: rolls == length, blurb: minutes * 2}
rules:
  stop: {text: Stop in the end., at: turn, when: over, next: end game}
  go:
    at: turn
    move: go
    choose: {size: {from: '[1]', else: Only one.}}
    require: [{that: size > 0, else: Too few.}]
    do: face = roll(1)[0]; rolls += size
    say: [{when: face > 3, text: High.}, Low.]
    highlight: face
  remark: {text: Have fun.}
invariants: [{that: rolls >= 0, else: Never negative.}]
bots: {steady: [{move: go}]}
components: {die: {kind: dice, label: a die, faces: {1: {name: one}, 2: , 3: , 4: , 5: , 6: }}}
view: {rolled: {counter: face, label: Last roll}}
odds: {high: {chance: face >= n, until: face, play: steady, for: {n: '[5, 6]'}}}
examples:
  one: {title: A long game, seed: 1, steps: [{simulate: {until: rolls == 120}}, {show: So far.}]}
book:
  cover: {tagline: Roll on.}
  chapters: {one: {title: Play, text: 'About {{ blurb }} minutes; {{ percent(odds("high", 6)) }}.'}}
"""
)
# These count only where they are used, which the tests further down cover.
NOT_READ_OFF_THE_RECORD = {(Game, "settings"), (Game, "terms"), (Question, "loop")}
# These are never cached: an example is replayed every time.
NOT_READ_OFF_THE_RECORD |= {(Example, field) for field in ("steps", "shown", "meant", "when", "variant")}


def each_change(value, decides_play=True):
    """For each key in or below the value: its record and field, whether it decides play, and a changed copy."""
    if isinstance(value, dict):
        for name, item in value.items():
            for *key, changed in each_change(item, decides_play):
                yield *key, value | {name: changed}
    elif isinstance(value, tuple):
        for place, item in enumerate(value):
            for *key, changed in each_change(item, decides_play):
                yield *key, (*value[:place], changed, *value[place + 1 :])
    elif isinstance(value, Record):
        keys = keys_by_field(type(value))
        for field in value.__struct_fields__:
            old = getattr(value, field)
            decides = decides_play and (field not in keys or keys[field].kind.decides_play)
            if field in keys:
                new = {} if old and isinstance(old, dict) else Text("changed", None)
                yield (type(value), field), decides, replace(value, **{field: new})
            for *key, changed in each_change(old, decides):
                yield *key, replace(value, **{field: changed})


def changed_copy(original, **attributes):
    changed = copy(original)
    vars(changed).update(attributes)
    return changed


def fingerprints(program, game):
    """With the definitions of `game` in place of the program's. They are not compiled, so any value will do."""
    referee, asked = Referee(program), Asked(program, program.game.odds["high"], {"n": 6})
    stage = Stage(program, program.game.examples["one"].start, "a test")
    rules = {name: changed_copy(program.rules[name], source=rule) for name, rule in game.rules.items()}
    changed = changed_copy(program, game=game, rules=rules)
    found = [playtest_key(changed, referee)]
    for question in game.odds.values():
        found.append(
            question_key(changed_copy(asked, source=question, stage=changed_copy(asked.stage, program=changed)))
        )
    for one in game.examples.values():
        found.append(
            stretch_key(changed_copy(stage, program=changed, start=one.start), referee, one.steps[0].action, None)
        )
    return found


def test_a_key_changes_a_fingerprint_if_and_only_if_it_decides_play():
    program = compiled(WHOLE.replace("  remark: {text: Have fun.}\n", ""))
    before = fingerprints(program, program.game)
    changes = [change for change in each_change(program.game) if change[0] not in NOT_READ_OFF_THE_RECORD]
    assert [key for key, decides, game in changes if (fingerprints(program, game) != before) != decides] == []
    deciding = {key for key, decides, _ in changes if decides}
    assert (Simulate, "gets") in deciding
    assert len(deciding) > 40


@pytest.fixture
def renewed_by(monkeypatch, tmp_path):
    """Which kinds of result are worked out again after an edit to WHOLE."""
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path))
    monkeypatch.setattr("rulebook.analysis.fingerprints.key_for", lambda *facts: f"{facts[0]}-{cache.key_for(*facts)}")
    assert errors(checked(WHOLE)) == []
    kept = set(tmp_path.glob("*-*"))
    assert {path.name.split("-")[0] for path in kept} == {"odds", "playtest", "stretch"}

    def renewed(edits):
        text = WHOLE
        for old, new in edits.items():
            assert old in text
            text = text.replace(old, new)
        assert errors(checked(text)) == []
        return {path.name.split("-")[0] for path in set(tmp_path.glob("*-*")) - kept}

    return renewed


def test_editing_prose_and_pictures_keeps_every_result(renewed_by):
    edits = {
        "title: Test": "\n# A remark moves every line.\ntitle: Trial\ntheme: {colors: {tip: '#FFFFFF'}}",
        "rolls: 0}, player: {score: 0}, turn: {pot: 0}}": "rolls: 0}, player: {score: 0}, turn: {pot: 0  # more\n  }}",
        "minutes: 5": "minutes: 6",
        "minutes * 2": "minutes * 3",
        "remark: {text: Have fun.}": "advice: {text: Be kind.}",
        "face > 3": "face > 4",
        "highlight: face": "highlight: rolls\n    panel: join",
        "counter: face": "counter: rolls",
        "{name: one}": "{name: ace, color: '#000'}",
        "[5, 6]": "[6]",
        **dict.fromkeys(("Stop in the end.", "Only one.", "Too few.", "Never negative.", "So far."), "Other words."),
        **dict.fromkeys(("a die", "A long game", "Roll on.", "About"), "Other words"),
    }
    assert renewed_by(edits) == set()


@pytest.mark.parametrize(
    ("old", "new", "renewed"),
    [
        ("length: 150", "length: 151", {"odds", "playtest", "stretch"}),
        ("rolls == length", "rolls >= length", {"odds", "playtest", "stretch"}),
        ("rolls >= 0", "rolls > -1", {"playtest", "stretch"}),
        ("6: }", "6: , 7: }", {"playtest", "stretch"}),
        ("face >= n", "face == n", {"odds"}),
        ("seed: 1", "seed: 2", {"stretch"}),
    ],
)
def test_editing_logic_renews_only_the_results_that_it_decides(old, new, renewed, renewed_by):
    assert renewed_by({old: new}) == renewed


def test_each_case_of_a_question_has_its_own_key():
    program = compiled(WHOLE)
    assert len({question_key(Asked(program, program.game.odds["high"], {"n": n})) for n in (5, 6)}) == 2
