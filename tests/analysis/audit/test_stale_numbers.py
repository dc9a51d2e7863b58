import pytest
from support import HEAD, PIG, chapter, compiled

from rulebook.analysis.audit.stale_numbers import stale_numbers


def rule(text, logic):
    return (
        HEAD
        + "settings: {target: 50, dice: 6, rounds: 5, rows: 3, prizes: {1: 100, 5: 70}}\n"
        + "state: {player: {score: 0, hand: []}}\nterms: {done: score >= target}\n"
        + f"rules:\n  it: {{text: '{text}', at: turn, {logic}, next: end game}}\n"
    )


def found(game):
    return [problem.message for problem in stale_numbers(compiled(game))]


@pytest.mark.parametrize(
    ("text", "logic", "message"),
    [
        ("First to 30 points wins.", "when: score >= target", '"First to 30 points", but the rule `it` uses `target`'),
        ("Go on. First to **thirty** wins.", "when: done", '"First to thirty wins"'),
        ("Reach 1,000.", "when: score >= target", '"Reach 1,000"'),
        ("First to 5 wins.", "when: score >= target", "`target`, which is 50"),
        ("Gain 7 points.", "do: score += 10", "the rule `it` has 10 in its logic"),
        ("First to 49 wins.", "when: score >= target", "`target`, which is 50"),
        ("Score 3 more.", "do: score += rounds", "`rounds`, which is 5"),
        ("A 3 loses.", "when: score == 2", "has 2 in its logic"),
        ("Roll eight dice.", "do: hand = roll(dice)", "`dice`, which is 6"),
        ("Roll four dice.", "do: hand = roll(dice)", "`dice`, which is 6"),
        ("Bank.", "move: go, require: [{that: score >= target, else: You need 40.}]", '"You need 40"'),
    ],
)
def test_a_number_that_the_logic_no_longer_has(text, logic, message):
    (problem,) = found(rule(text, logic))
    assert message in problem


@pytest.mark.parametrize(
    ("text", "logic"),
    [
        ("First to {{ target }} wins, say with 53.", "when: score >= target"),
        ("First to 50 wins.", "when: score >= target"),
        ("With more than 49, you win.", "when: score >= target"),
        ("First to {{ 30 }} wins.", "when: score >= target"),
        ("Hold three cards or more.", "when: len(hand) > 2"),
        ("Deal 18 cards.", "do: score = rows * dice"),
        ("A 5 is worth 70.", "do: 'score = prizes[5] + target'"),
        ("Roll a 6-sided die.", "do: hand = roll(1)"),
        ("Roll all your dice. Two dice alike are good.", "do: hand = roll(dice)"),
        ("Of the two teams, the first one home wins.", "when: score >= target"),
        ("Join your two edges.", "when: len(hand) == rounds"),
        ("You win: see step 2.", "when: score >= target"),
        ("Score 0.", "when: score >= target"),
    ],
)
def test_numbers_that_are_fair(text, logic):
    assert found(rule(text, logic)) == []


@pytest.mark.parametrize(
    ("prose", "stale"),
    [
        ("Play 7 rounds.", True),
        ("The first to 30 wins.", True),
        ("Play {{ 7 }} rounds; Maya has 30.", False),
        ("Stop at the end of round {{ rounds }}. Score at the end of round 2.", False),
        ("Stop at the end of round {{ rounds }}. Score at the end of round 7.", True),
        ("| a | b |\n|---|---|\n| x | {{ rounds }} |\n| x | 9 |", False),
    ],
)
def test_a_chapter_is_judged_by_the_words_around_its_numbers(prose, stale):
    game = PIG.replace("{target: 20}", "{target: 20, rounds: 5}") + chapter(prose)
    assert len(found(game)) == stale


def test_it_is_a_finding_at_the_number(audit):
    game = PIG.replace("{{ target }}", "30")
    (problem,) = [problem for problem in audit(game) if "The text says" in problem["message"]]
    assert game.splitlines()[problem["line"] - 1][problem["column"] - 1 :] == "30 wins."
    assert problem["hint"].startswith("if it is that number, write {{ target }};")
