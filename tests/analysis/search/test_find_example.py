import pytest
import yaml
from support import HEAD, PIG, PLAYED_SEEDS, for_each, run, write

from rulebook.analysis.search import find_example
from rulebook.cli.pipeline import Options, check, load_program
from rulebook.core.problems import Problems

ONLY_WITH = {("hex", "swap"): ("swap=true",)}


def found(game, tmp_path, *options, settings=()):
    result = run("find", game, *options, *(f"--set={each}" for each in settings))
    assert (result.exit_code, result.stderr) == (0, "")
    (example,) = yaml.safe_load(result.stdout)["examples"].values()
    outcome = check(game, Options(settings, examples=write(tmp_path, result.stdout, "found.yaml"), strict=True))
    assert outcome.ok
    (replay,) = outcome.replays.values()
    return example, replay.frames


@for_each(PLAYED_SEEDS)
def test_every_bundled_rule_is_found(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(find_example, "_EFFORT_TO_IMPROVE", 20_000)
    rules = [rule.id for rule in load_program(seed, (), Problems()).rules.values() if rule.source.at]
    assert rules
    for rule in rules:
        settings = ONLY_WITH.get((seed.name, rule), ())
        example, frames = found(seed, tmp_path, "--rule", rule, settings=settings)
        assert rule in [frame.rule.id for frame in frames]
        assert len(example.get("steps", ())) <= 9


def test_it_is_short_and_gives_only_what_matters(tmp_path):
    example, _ = found(write(tmp_path, PIG), tmp_path, "--rule", "win")
    assert list(example["given"]) == ["Maya.score"]
    assert [step if step == "hold" else next(iter(step)) for step in example["steps"]] == ["roll", "hold", "expect"]


def test_something_rare_is_found(tmp_path):
    game = write(tmp_path, PIG.replace("roll(1)[0]", "most_alike(roll(12))"))
    example, _ = found(game, tmp_path, "--where", "face == 12")
    assert len(set(example["steps"][-2]["roll"])) == 1


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--where", "pot == 1"], 1, "no moment where `pot == 1` holds"),
        (["--where", "pto > 1"], 2, "did you mean `pot`?"),
        (["--rule", "wni"], 2, "did you mean `win`?"),
        ([], 2, "--rule"),
    ],
)
def test_what_cannot_be_found(options, status, message, tmp_path, monkeypatch):
    monkeypatch.setattr(find_example, "_MOST_EFFORT", 50_000)
    result = run("find", write(tmp_path, PIG), *options)
    assert (result.exit_code, result.stdout) == (status, "")
    assert message in result.stderr


def test_the_position_is_one_that_play_reaches(tmp_path):
    game = HEAD + (
        "state: {game: {laid: [], count: 0}, player: {turns: 0}}\n"
        "rules:\n"
        '  lay: {at: turn, move: lay, do: "laid += [player]; count += 1; turns += 1", next: laid}\n'
        "  full: {at: laid, when: len(laid) == 4, next: end game}\n"
        "  pass: {at: laid, next: end turn}\n"
    )
    example, _ = found(write(tmp_path, game), tmp_path, "--rule", "full")
    reached = {"player": "Theo", "laid": ["Maya", "Theo", "Maya"], "count": 3, "Maya.turns": 2, "Theo.turns": 1}
    assert example["given"] == reached
