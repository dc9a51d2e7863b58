from fractions import Fraction

import pytest
from support import HEAD, compiled

from rulebook.analysis.odds.answers import work_out
from rulebook.analysis.odds.question import Asked
from rulebook.core.problems import GameError

GUESS = (
    HEAD
    + """
state: {game: {code: 0, right: false, tries: 1, hint: 0}, player: {glimpse: 0}}
secret: {code: nobody, glimpse: owner}
rules:
  hide: {at: turn, do: "code = pick(numbers(1, 5))", next: guessing}
  over: {at: guessing, when: not tries, next: end game}
  guess:
    at: guessing
    move: guess
    choose: {n: "numbers(1, 5)"}
    do: |
      right = n == code
      tries -= 1
odds: {q: {chance: right, until: end game}}
"""
)
HIDE = '{at: turn, do: "code = pick(numbers(1, 5))", next: guessing}'
IN_SETUP = GUESS.replace(HIDE, HIDE.replace("turn", "setup").replace("guessing", "new turn")).replace(
    "guessing", "turn"
)
DOORS = (
    HEAD
    + """
state: {game: {prize: 0, door: 0, opened: 0, won: false}}
secret: {prize: nobody}
rules:
  hide: {at: turn, do: "prize = pick([1, 2, 3])", next: first}
  point: {at: first, move: point, choose: {n: "[1, 2, 3]"}, do: door = n, next: host}
  open: {at: host, do: "opened = pick(without([1, 2, 3], [prize, door]))", next: last}
  take: {at: last, move: take, choose: {n: "[1, 2, 3]"}, do: won = n == prize, next: end game}
odds: {q: {chance: won}}
"""
)
AT_ONCE = (
    HEAD
    + """
state: {player: {coin: 0}}
rules:
  call: {at: turn, move: call, everyone: true, choose: {n: "[1, 2, 3]"}, do: coin = n, next: end game}
odds: {q: {given: {player: Theo}, others: random, chance: Maya.coin == Theo.coin > 0}}
"""
)


def answer(text):
    program = compiled(text)
    return work_out(Asked(program, program.game.odds["q"], {}))


def after_hiding(do):
    return GUESS.replace(HIDE, HIDE.replace("guessing", "look") + f'\n  look: {{at: look, do: "{do}", next: guessing}}')


def forking(odd, even="next: guessing"):
    rules = (
        f"odd: {{at: look, when: code % 2, {odd}}}\n  even: {{at: look, {even}}}\n  on: {{at: aside, next: guessing}}"
    )
    return GUESS.replace(HIDE, f"{HIDE.replace('guessing', 'look')}\n  {rules}")


def hidden_by_theo(*rules):
    text = GUESS.replace(HIDE, "{at: turn, do: player = players[1], next: hiding}\n  " + "\n  ".join(rules))
    back = "  back: {at: hidden, do: 'player = players[0]', next: guessing}\n  over:"
    return (
        text.replace("  over:", back)
        .replace("player = players[1]", "'player = players[1]'")
        .replace("until: end game", "until: end game, others: random")
    )


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (GUESS, "1/5"),
        (GUESS.replace("code: nobody, ", ""), "1"),
        (GUESS.replace("until:", "goal: lowest, until:"), "1/5"),
        (GUESS.replace("tries: 1", "tries: 3"), "3/5"),  # the player remembers the wrong guesses
        (GUESS.replace("tries: 1", "tries: 2").replace("tries -= 1", "tries -= 1\n      hint = n < code"), "3/5"),
        (GUESS.replace("tries -= 1", "tries = roll(1)[0] > 3"), "31/80"),  # (1 + 1/2 + … + 1/16) / 5
        (after_hiding("glimpse = code"), "1"),
        (after_hiding("left_of(player).glimpse = code"), "1/5"),
        (after_hiding("hint = code % 2"), "2/5"),
        (
            IN_SETUP.replace("{q: {", "{q: {at: setup, "),
            "1/5",
        ),
        (
            hidden_by_theo("put: {at: hiding, move: put, choose: {n: '[1, 2, 3, 4]'}, do: code = n, next: hidden}"),
            "1/4",
        ),
        (hidden_by_theo(*(f"r{n}: {{at: hiding, move: m{n}, do: code = {n}, next: hidden}}" for n in (1, 2))), "1/2"),
        (forking("do: left_of(player).glimpse = 1, next: guessing"), "1/5"),
        (forking("next: aside"), "1/5"),
        (forking("do: hint = 1, next: aside"), "2/5"),
        (forking("say: It is odd., next: guessing"), "2/5"),
        (DOORS, "2/3"),
        (DOORS.replace("{chance", "{play: random, chance"), "1/3"),
        (AT_ONCE, "1/3"),
        (AT_ONCE.replace("others: random", "others: high") + "bots: {high: [{move: call, best: n}]}", "1"),
        (
            AT_ONCE.replace("others: random", "others: b") + "bots: {b: [{move: call, best: n > 1, ties: random}]}",
            "1/2",
        ),
    ],
    ids=range(21),
)
def test_best_play_uses_all_that_it_can_see_and_no_more(text, value):
    assert answer(text) == Fraction(value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GUESS.replace("{q: {", "{q: {at: guessing, given: {code: 3}, "), "`code` is fixed"),
        (IN_SETUP.replace("code: 0", "code: 5"), "is fixed"),
        (GUESS.replace("    move: guess\n", "    move: guess\n    require: [n >= code]\n"), "depend on `code`"),
        (GUESS.replace('"numbers(1, 5)"}', '"[code, 0]"}'), "depend on `code`"),
    ],
    ids=range(4),
)
def test_best_play_refuses_what_it_cannot_know(text, message):
    with pytest.raises(GameError, match=message):
        answer(text)
