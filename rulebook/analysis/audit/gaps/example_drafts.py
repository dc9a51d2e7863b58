"""Writes a sketch out as an example, with the claims that tell the game from its twin."""

from collections.abc import Callable, Iterator
from functools import partial

from rulebook.analysis.audit.gaps.candidate_examples import Pair, perform
from rulebook.analysis.audit.gaps.setting_formulas import Fit, fitted_claim, formula, in_formulas, with_numbers
from rulebook.analysis.examples.transcript import (
    Script,
    as_choice,
    as_given,
    as_word,
    as_yaml,
    move_step,
    variable_slots,
)
from rulebook.analysis.play.walker import Visit, Walker
from rulebook.core.records import Record
from rulebook.language.values import BoardPosition, Map, Value

_LONGEST_CLAIM, _MOST_CLAIMS = 44, 3

Reader = Callable[[Walker, Visit], Value]


class Draft(Record):
    """An example that closes a gap, ready to be written to a file."""

    script: Script
    brittle: tuple[str, ...]  # settings that would make it false if they changed
    fired: tuple[str, ...]  # the rules that its last move fires
    ends_in_refusal: bool


class _Claim(Record):
    expression: str
    written: str
    unfit: set[str]  # settings that its value depends on in a way that no formula gives
    brittle: set[str]  # those of them that can be changed without failing the game's own examples


def draft(result: Fit, pair: Pair) -> Draft:
    sketch, program = result.sketch, pair.game.program
    ours, twins = perform(sketch, pair.game), perform(sketch, pair.twin)
    assert ours
    end, theirs = ours[-1], twins[-1] if twins else None
    slots = variable_slots(program, ours[0].state)
    readers: dict[str, Reader] = {name: partial(_variable, slot) for name, slot in slots.items()}
    readers |= {term: partial(_term, term) for term in pair.readouts}

    def claims(other: Visit, walker: Walker) -> list[_Claim]:
        """The best claim for each variable whose final value differs from that in `other`."""
        ways = (_narrowed(name, read, read(pair.game, end), read(walker, other)) for name, read in readers.items())
        groups = ([_claim(result, pair.game, end, *way) for way in group] for group in ways)
        return sorted((min(group, key=_weakness) for group in groups if group), key=_weakness)

    written = in_formulas(result, program.names.settings)
    steps = [move_step(program.rules[move[0]], move[1], gets) for move, gets in written.steps if move]
    only_one_ends = bool(theirs and theirs.over != end.over)
    telling = claims(theirs, pair.twin)[:1] if theirs and not only_one_ends else []
    # Further claims say what the last move did, which makes the example easier to read.
    others = [
        claim
        for claim in ([] if sketch.refused else claims(ours[-2], pair.game))
        if not claim.unfit and len(claim.written) <= _LONGEST_CLAIM
        if not sketch.seed or claim.expression in ("player", "winners")  # what a seed deals is of no interest
    ]
    expect = {claim.expression: claim.written for claim in [*telling, *others][:_MOST_CLAIMS]}
    if written.refused:
        steps.append(f"refused: {_in_braces(move_step(program.rules[written.refused[0]], written.refused[1], ()))}")
    elif only_one_ends or not expect:
        steps.append(f"legal: [{', '.join(as_word(str(program.rules[name].move)) for name in end.legal)}]")
    script = Script(
        players=[player.name for player in sketch.players],
        at=sketch.at,
        given={
            name: as_given(program, name, written.given[slot], sketch.players)
            for name, slot in slots.items()
            if slot in written.given
        },
        gets=as_yaml(sketch.steps[0][1]) if sketch.steps[0][1] else "",
        seed=sketch.seed,
        steps=steps,
        expect=expect,
        shown=False,
        variant=program.game.variant,
    )
    brittle = {*result.brittle, *(name for claim in telling for name in claim.brittle)}
    return Draft(script, tuple(sorted(brittle)), end.fired, bool(sketch.refused))


def _weakness(claim: _Claim) -> tuple[int, int, bool]:
    return len(claim.brittle), len(claim.unfit), claim.expression != "winners"


def _in_braces(step: str) -> str:
    return f"{{{step}}}" if ": " in step else step


def _variable(slot: int, walker: Walker, visit: Visit) -> Value:
    return visit.state[slot]


def _term(name: str, walker: Walker, visit: Visit) -> Value:
    return walker.read(name, visit)


def _narrowed(expression: str, read: Reader, ours: Value, theirs: Value) -> Iterator[tuple[str, Reader]]:
    """Expressions that differ between the two values: the whole if it is short, or else its length or an item."""
    if ours is None or ours == theirs:
        return
    is_short = len(as_yaml(ours)) <= _LONGEST_CLAIM
    are_alike = any(isinstance(ours, kind) and isinstance(theirs, kind) for kind in (tuple, Map))
    keys = [] if not are_alike else list(ours) if isinstance(ours, Map) else list(range(len(ours)))
    key = next((key for key in keys if _item(ours, key) != _item(theirs, key)), None)
    if is_short or not are_alike:
        yield expression, read
    if are_alike and len(ours) != len(theirs):
        yield (
            f"len({expression})",
            lambda *where: len(value) if isinstance(value := read(*where), (tuple, Map)) else None,
        )
    elif key is not None and not is_short:
        inner = f"{expression}[{as_choice(key) if isinstance(ours, BoardPosition) else as_yaml(key)}]"
        yield from _narrowed(inner, lambda *where: _item(read(*where), key), ours[key], _item(theirs, key))


def _item(container: Value, key: Value) -> Value:
    if isinstance(container, Map):
        return container.get(key)
    return container[key] if isinstance(container, tuple) and isinstance(key, int) and key < len(container) else None


def _claim(result: Fit, walker: Walker, end: Visit, expression: str, read: Reader) -> _Claim:
    value = read(walker, end)
    multiples, unfit = fitted_claim(value, [(variant, read(variant.walker, visit)) for variant, visit in result.ends])
    following, settings = iter(multiples), walker.program.names.settings
    written = as_yaml(with_numbers(value, lambda number: formula(number, next(following), settings)))
    usable = {variant.setting for variant, _ in result.ends if variant.is_usable}
    return _Claim(expression, written, unfit, unfit & usable)
