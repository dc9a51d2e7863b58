from xml.etree import ElementTree

from support import PIG, write

EXAMPLES = "examples:\n  right: {steps: [roll: 2]}\n  wrong: {steps: [hold]}\n"


def test_each_example_is_a_test_of_its_own(pytester):
    write(pytester.path, PIG, "game/rules.yaml")
    write(pytester.path, EXAMPLES, "game/examples.yaml")
    write(pytester.path, "site_name: not a game", "mkdocs.yml")
    result = pytester.runpytest_subprocess("--rulebook", "--junitxml=report.xml")
    result.stdout.fnmatch_lines(["*examples.yaml:3:19: error: Example `wrong`, step 1*"])
    cases = ElementTree.parse(pytester.path / "report.xml").iter("testcase")
    passed = {case.get("name"): case.find("failure") is None for case in cases}
    assert passed == {"right": True, "wrong": False, "(rules and book)": True}


def test_an_unreadable_game_fails_rather_than_going_unnoticed(pytester):
    write(pytester.path, PIG + "\tbroken: [")
    pytester.runpytest_subprocess("--rulebook").assert_outcomes(failed=1)


def test_warnings_fail_only_when_strict(pytester):
    write(pytester.path, PIG)
    pytester.runpytest_subprocess("--rulebook").assert_outcomes(passed=1)
    pytester.runpytest_subprocess("--rulebook", "--rulebook-strict").assert_outcomes(failed=1)


def test_without_the_flag_it_collects_and_imports_nothing(pytester):
    write(pytester.path, PIG + EXAMPLES)
    pytester.makepyfile("import sys\ndef test_own(): assert 'rulebook.cli.pipeline' not in sys.modules")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
