"""After any edit, a warm cache gives what an empty one does."""

import pytest
from support import HEAD, checked, errors, example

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
