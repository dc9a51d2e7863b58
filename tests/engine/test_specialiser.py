import pytest

from rulebook.engine.constant_folding import CannotSpecialise, Facts, inlinable
from rulebook.engine.specialiser import Abandoned, specialise

PRICES = {"low": 1, "high": 10}


class Dial:
    value = 0


def specialised(function, dial):
    source, values = specialise(inlinable(function), [dial], Facts(changing=[(dial, ())]))
    defined = {}
    exec(source, defined)
    return lambda: defined["run"](*values)


@inlinable
def first_above(dial, limits):
    for limit in limits:
        if limit > dial.value:
            return limit
    return -1


def early_return_from_an_unrolled_loop(dial):
    found = first_above(dial, (1, 3))
    return found * 2


def branches_that_meet(dial):
    bonus, extra = 1, 5
    if dial.value > 1:
        bonus = 7
    elif dial.value:
        extra += bonus
    return bonus + extra


def a_loop_that_is_kept(dial):
    total, last = 0, "none"
    while total < dial.value:
        total += 1
        last = "odd"
        if total % 2:
            continue
        last = "even"
        if total == 4:
            break
    return total, last


def a_lookup_with_an_unknown_key(dial):
    price = PRICES["high" if dial.value > 2 else "low"]
    return price + 1


def a_name_set_inside_an_expression(dial):
    item, total = 9, 0
    items = [item for item in range(dial.value) if (total := total + item) > 1]
    return items, item, total


def lists_that_play_adds_to(dial):
    found = []
    found += [dial.value]
    dial.seen = []
    dial.seen.append(dial.value)
    return found, dial.seen


def short_circuits(dial):
    missing, word = None, "word"
    return missing and missing.value, dial.value or missing or word, word and dial.value and missing and missing.value


@pytest.mark.parametrize(
    "function",
    [
        early_return_from_an_unrolled_loop,
        branches_that_meet,
        a_loop_that_is_kept,
        a_lookup_with_an_unknown_key,
        a_name_set_inside_an_expression,
        lists_that_play_adds_to,
        short_circuits,
    ],
)
def test_it_gives_what_the_original_gives(function):
    dial = Dial()
    run = specialised(function, dial)
    for dial.value in range(6):
        assert run() == function(dial)


def refusing(dial):
    if dial.value:
        raise ValueError("with words")
    return "fine"


def test_an_error_loses_its_words():
    dial = Dial()
    run = specialised(refusing, dial)
    assert run() == "fine"
    dial.value = 1
    with pytest.raises(Abandoned):
        run()


def appending(dial):
    found = []
    found.append(dial.value)


def setting_an_item(dial):
    found = {}
    found[dial.value] = 1


def returning_from_a_kept_loop(dial):
    while dial.value:
        return 1
    return 0


def recovering(dial):
    try:
        return 1 // dial.value
    except ZeroDivisionError:
        return 0


@pytest.mark.parametrize("function", [appending, setting_an_item, returning_from_a_kept_loop, recovering])
def test_what_it_would_get_wrong_is_refused(function):
    with pytest.raises(CannotSpecialise):
        specialised(function, Dial())
