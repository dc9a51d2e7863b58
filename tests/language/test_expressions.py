import pytest
from support import HEAD, ONE_MOVE, checked, compiled, errors

from rulebook.core.positions import Position, SourceFile, Text
from rulebook.core.problems import GameError
from rulebook.engine.chance import Seeded
from rulebook.language.text import compile_text
from rulebook.language.values import written

GAME = (
    HEAD
    + """
settings: {limit: 10, prizes: {small: 1, big: 5}}
state:
  game: {count: 2, board: [[1, 2], [3, 4]]}
  player: {score: 0, sheet: {ones: 0}}
terms:
  doubled: score * 2
  me: player
  worth(some): sum(some) + score
  lines: 7
  cells(some): len(some)
"""
    + ONE_MOVE
)


def text(source):
    return Text(source, Position(SourceFile("test", tuple(source.split("\n")))))


@pytest.fixture
def program():
    return compiled(GAME)


@pytest.fixture
def state(program):
    state = program.names.first_state(["Maya", "Theo", "Zoë"])
    program.compiler.statements(text("players[1].score = 4"), "a test")(state, None)
    return state


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("7 // 2 + 7 % 2 * -limit", "-7"),
        ("1 < count <= 2 and not false", "true"),
        ("'first' if player else 'never'", '"first"'),
        ("player == 0", "false"),
        ("[p.doubled for p in players]", "[0, 8, 0]"),
        ("left_of(player).me", "Theo"),
        ("right_of(player)", "Zoë"),
        ("players[1].worth([1, 2])", "7"),
        ("count([count, 2, 3], count)", "2"),
        ("[lines, len(lines(board))]", "[7, 4]"),
        ("cells([5, 6])", "2"),
        ("[1, 2] in [[1, 2]] and 'big' in prizes and 3 not in []", "true"),
        ("board[-1][::-1] + [0] * 2", "[4, 3, 0, 0]"),
        ("{name: prizes[name] + 1 for name in prizes}", '{"small": 2, "big": 6}'),
        ("[a + b for a, b in board]", "[3, 7]"),
        ("any(board[row][0] == 1 for row in [0, 99])", "true"),
        ("max([] or [0]) + min(3, 4)", "3"),
        ("sorted([players[2], player])", "[Maya, Zoë]"),
    ],
)
def test_value(program, state, source, expected):
    assert written(program.compiler.expression(text(source), "a test")(state)) == expected


@pytest.mark.parametrize(
    ("statements", "source", "expected"),
    [
        ("sheet['ones'] += 3\nsheet['twos'] = 2", "[sheet, players[1].sheet]", '[{"ones": 3, "twos": 2}, {"ones": 0}]'),
        ("old = board\nboard[1][0] = 9\ncount = old[1][0]", "[board, count]", "[[[1, 2], [9, 4]], 3]"),
        ("player = left_of(player)\nscore += 1", "[player, score]", "[Theo, 5]"),
        ("count, score = score, count", "[count, score]", "[0, 2]"),
        (
            "for p in players:\n  if p.score:\n    winners += [p]\n  else:\n    p.score = 1",
            "[winners, score]",
            "[[Theo], 1]",
        ),
    ],
)
def test_statements(program, state, statements, source, expected):
    program.compiler.statements(text(statements), "a test")(state, None)
    assert written(program.compiler.expression(text(source), "a test")(state)) == expected
    assert isinstance(hash(tuple(state)), int)


def test_chance_in_a_target_happens_once(program, state):
    chance = Seeded(1)
    chance.log = []
    program.compiler.statements(text("board[pick([0, 1])][0] += 1"), "a test")(state, chance)
    assert len(chance.log) == 1


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("__import__('os')", "no function `__import__`"),
        ("limit.__class__", "no `__class__`"),
        ("(lambda: 1)()", "can be called"),
        ("f'{limit}'", "f-string"),
        ("state", "`state` is not known"),
        ("(x := 1)", "not part of the rule language"),
        ("'%9999999999d' % 1", "`%` needs numbers"),
        ("player + 1", "a player and a number"),
        ("card_at(board, [0, 1])", "has no cell [0, 1]"),
        ("board[2]", "no item 2"),
        ("1) + (2", "not a whole expression"),
        ("worth", "takes 1 argument, not 0"),
    ],
)
def test_refused(program, state, source, message):
    with pytest.raises(GameError) as caught:
        program.compiler.expression(text(source), "a test")(state)
    assert message in caught.value.problem.message


def test_a_term_never_sees_its_callers_variables():
    outcome = checked(HEAD + "terms: {inner: x, outer: '[inner for x in [1]]'}\n" + ONE_MOVE)
    assert errors(outcome) == ["`x` is not known in the term `inner`."]


def test_what_an_expression_yields_is_not_read_again(program, state):
    template = compile_text(
        program.compiler, text("{{ '{{ limit }}' }}, {{ {1: {2: 3}}[1][2] }}, {{ players }}"), "a test"
    )
    assert template.plain(state) == "{{ limit }}, 3, Maya, Theo and Zoë"
