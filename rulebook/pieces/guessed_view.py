"""A view for a game that has none, guessed from the values that its examples show."""

import re
from collections.abc import Iterator
from contextlib import suppress

from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.engine.program import Program
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.suits import rank_and_suit
from rulebook.language.values import Map, State, Value
from rulebook.locale.casing import printed_id, titled
from rulebook.pieces.cards.sides import Back
from rulebook.pieces.guessed_dice import tidy_dice
from rulebook.pieces.holdings import Family
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import PartKind, seen_by
from rulebook.pieces.variable_usage import Usage
from rulebook.source.view import Part

_MOST_PIECES, _MOST_ROWS, _MOST_COLUMNS, _LONGEST_WORD = 13, 6, 8, 12
_MOST_OF_KIND = {"dice": 3, "pile": 2, "cards": 2, "grid": 1, "sheet": 1, "counter": 4}
_MOST_IN_A_HAND, _MOST_SHEET_ROWS = 20, 21
_THOUSAND, _MOST_SCORES = 1000, 4


def guess_parts(findings: Findings) -> dict[str, Part]:
    """Boards come first, after any sheet. What the sheet shows is not drawn again."""
    program, others = findings.program, _guess_other_parts(findings)
    boards = {name: _board_part(findings, name) for name in program.names.boards}
    parts = boards | {name: part for name, part in others.items() if name not in boards}
    if not (sections := program.game.sheet_sections):
        return parts
    texts = [text.value for section in sections for text in (section.boxes, section.total) if text]
    written, player = set(re.findall(r"\w+", " ".join(texts))), Text("player", sections[0].id.position)
    sheet = Part(Text("score_sheet", player.position), "score_sheet", player)
    return {"score_sheet": sheet} | {name: part for name, part in parts.items() if name not in written}


def _board_part(findings: Findings, name: str) -> Part:
    game, label = findings.program.game, None
    word = Text(name, game.title.position)
    if name in findings.program.names.seat_slots:
        label = game.words["own"].replace("{player}", "{{ player }}").replace("{name}", printed_id(name))
    elif len(findings.program.names.boards) > 1:
        label = titled(name, game.language)
    is_shared = _is_changed_by_others(findings, name)
    return Part(word, "board", word, Text(label, word.position) if label else None, each_player=is_shared)


def _guess_other_parts(findings: Findings) -> dict[str, Part]:
    program, names = findings.program, findings.program.names
    states = list(_states(findings))
    if program.secrets or any(component.sheet for component in program.game.components.values()):
        from rulebook.pieces.tables.guessed_table import guess_table

        if table := guess_table(findings, states):
            return table
    outcomes = (item for replay in findings.shown.values() for frame in replay.frames for item in frame.chance)
    rolled = {value for outcome in outcomes if outcome.kind == "roll" for value in outcome.values}
    die_faces = rolled | set(range(1, 7)) if rolled else set()
    # The player's own variables come first, as only a few of each kind are drawn.
    seen = {name: {state[state[PLAYER].base + slot] for state in states} for name, slot in names.seat_slots.items()}
    seen |= {name: {state[slot] for state in states} for name, slot in names.slots.items() if slot > WINNERS}
    changing = _changed_in_play(findings) - names.boards.keys()
    covered = next((name for name in seen if _are_cells(program, name, seen[name])), "")
    usage = Usage(program)
    parts: dict[str, Part] = {}
    # The roll comes first, so that it adjoins the row that its dice go to.
    for name in sorted(seen, key=lambda name: not usage.is_rolled(name)):
        kind = _kind(program, usage, name, seen[name], die_faces) if name in changing else None
        has_room = kind and sum(part.kind == kind for part in parts.values()) < _MOST_OF_KIND[kind]
        if kind and has_room and not _is_helper(usage, name, kind, seen[name]):
            parts[name] = _part(findings, usage, name, kind, covered, seen[name])
    parts = tidy_dice(parts, program, usage, states)
    return dict(sorted(parts.items(), key=lambda item: list(_MOST_OF_KIND).index(item[1].kind)))


def holds_figures(part: PartKind, findings: Findings) -> bool:
    """A row of numbers that never changes its length may be amounts or places, which neither come nor go."""
    rows = {part.pieces(state) for state in _states(findings)}
    lengths = set(map(len, rows))
    return len(lengths) == 1 and min(lengths) > 1 and all(type(item) is int for row in rows for item in row)


def typical_piece(part: PartKind, findings: Findings) -> Value:
    """VEILED if its pieces differ in their backs, since any one of those could be wrong."""
    appearances, by_back = part.context.appearances, dict[Back, Value]()
    for state in _states(findings) if part.family is Family.FLAT else ():
        with suppress(GameError):  # a part need not make sense in a state that is never drawn
            for piece in (piece for player in state[PLAYERS] for piece in part.pieces(seen_by(state, player))):
                by_back.setdefault(appearances.card(part.component, piece).back, piece)
        if by_back and appearances.has_one_back:
            break
    return next(iter(by_back.values())) if len(by_back) == 1 else VEILED


def _is_helper(usage: Usage, name: str, kind: str, values: set[Value]) -> bool:
    if kind == "counter":
        return any(type(value) is bool for value in values) or not usage.is_shown(name)
    if usage.is_copy(name):
        return True
    if kind == "cards" and all(isinstance(value, tuple) and not rank_and_suit(value) for value in values):
        is_named = usage.is_mentioned(name) or usage.decides(name)
        return not (usage.gathers(name) or (is_named and not usage.is_bookkeeping(name)))
    return kind == "cards" and not usage.is_shown(name)


def _part(findings: Findings, usage: Usage, name: str, kind: str, covered: str, values: set[Value]) -> Part:
    """`covered` is a variable that lists cells."""
    program = findings.program
    position, label, options = program.game.title.position, titled(name, program.game.language), {}
    if kind == "counter" and (start := idle_value(program, name)) is not None:
        options["when"] = Text(f"{name} != {start}", position)
    if name in program.names.seat_slots:
        label = program.game.words["own"].replace("{player}", "{{ player }}").replace("{name}", printed_id(name))
    if kind == "grid" and covered:
        options["highlight"] = Text(covered, position)
    if kind == "pile" and _mentions(program, rf"\b(?:draw|pick)\(\s*{name}\b|\b{name} *= *{name}\[\w+:\]"):
        options["face_down"] = Text("true", position)
    shared = kind in ("counter", "cards") and _is_changed_by_others(findings, name)
    shared = shared or (kind == "counter" and usage.decides(name) and _is_won_out_of_turn(findings))
    is_large = all(type(value) is int for value in values) and any(abs(value) >= _THOUSAND for value in values)
    word = Text(name, position)
    value = Text(f"thousands({name})", position) if is_large and "thousands" not in program.compiler.terms else word
    when, highlight = options.pop("when", None), options.pop("highlight", None)
    own = tuple(options.items())
    return Part(word, kind, value, Text(label, position), own, each_player=shared, when=when, highlight=highlight)


def idle_value(program: Program, name: str) -> str | None:
    """As an expression, the value at which a counter says nothing: an empty pot, the first round, no suit named."""
    names = program.names
    state = names.first_state(["anyone"])
    start = state[names.slots_of([name], state[PLAYERS])[0]]
    return '""' if start == "" else str(start) if type(start) is int and name in names.slots else None


def _is_changed_by_others(findings: Findings, name: str) -> bool:
    """Whether a move can take from another player or give to them, so that a picture needs everyone."""
    slot = findings.program.names.seat_slots.get(name)
    return slot is not None and any(
        frame.before[player.base + slot] != frame.middle[player.base + slot]
        for replay in findings.shown.values()
        for frame in replay.frames
        if not any(outcome.kind == "draw" and len(outcome.values) > 1 for outcome in frame.chance)  # that is a deal
        for player in frame.before[PLAYERS]
        if player is not frame.player
    )


def _is_won_out_of_turn(findings: Findings) -> bool:
    """If so, the acting player's score would not show why."""
    frames = [frame for replay in findings.shown.values() for frame in replay.frames]
    is_small = all(len(frame.before[PLAYERS]) <= _MOST_SCORES for frame in frames)
    return is_small and any(frame.middle[WINNERS] and frame.player not in frame.middle[WINNERS] for frame in frames)


def _changed_in_play(findings: Findings) -> set[str]:
    """Leaves out what only the setup touches, such as a roll for first player."""
    names = findings.program.names
    changed = set()
    for replay in findings.shown.values():
        changed |= {target.value.rpartition(".")[2] for target, _ in replay.example.start.given}
        for frame in replay.frames:
            slots = names.slots | {name: frame.player.base + slot for name, slot in names.seat_slots.items()}
            changed |= {name for name, slot in slots.items() if frame.before[slot] != frame.middle[slot]}
    return changed


def _states(findings: Findings) -> Iterator[State]:
    for replay in findings.shown.values():
        if replay.ok:
            yield replay.start
            yield from (moment.state for moment in replay.moments)
            yield from (state for frame in replay.frames for state in (frame.before, frame.middle))


def _kind(program: Program, usage: Usage, name: str, values: set[Value], die_faces: set[Value]) -> str | None:
    if all(is_face(value) for value in values):
        return "dice" if _mentions(program, rf"(?m)^\s*{name} *= *roll\(1\b[^\n]*\[0\] *$") else "counter"
    if all(isinstance(value, Map) and len(value) <= _MOST_SHEET_ROWS for value in values):
        entries = (pair for value in values for pair in value.items())
        return "sheet" if all(is_face(row, 2 * _LONGEST_WORD) and is_face(entry) for row, entry in entries) else None
    if any(map(rank_and_suit, values)) and all(rank_and_suit(value) or not value for value in values):
        return "cards"
    if not all(isinstance(value, tuple) for value in values):
        return None
    items = [item for value in values for item in value]
    if _is_used_as_grid(program, name):
        fits = all(len(value) <= _MOST_ROWS for value in values) and all(
            isinstance(row, tuple)
            and len(row) <= _MOST_COLUMNS
            and all(is_face(card) and len(str(card)) <= 6 for card in row)
            for row in items
        )
        return "grid" if fits else None
    if not all(is_face(item) or is_suited(item) for item in items):
        return None
    longest = max(map(len, values))
    if name in program.game.game_state and (longest > _MOST_PIECES or any(map(is_suited, items))):
        return "pile"
    if longest > _MOST_IN_A_HAND:
        return None
    if not (die_faces and die_faces.issuperset(items)):
        return "cards"
    return "dice" if name in program.game.turn_state or usage.is_rolled(name) or usage.takes_dice(name) else "cards"


def is_face(value: Value, longest: int = _LONGEST_WORD) -> bool:
    return isinstance(value, (int, str)) and is_short_and_plain(str(value), longest)


def is_suited(value: Value) -> bool:
    """A card such as "7♠" or [7, "red"], but not a hand of two."""
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(is_face, value)) and str in map(type, value)
    return (is_pair and not any(rank_and_suit(part) and len(part) > 1 for part in value)) or bool(rank_and_suit(value))


def _are_cells(program: Program, name: str, values: set[Value]) -> bool:
    if _is_used_as_grid(program, name) or not all(isinstance(value, tuple) for value in values):
        return False
    items = [item for value in values for item in value]
    return bool(items) and all(isinstance(item, tuple) and list(map(type, item)) == [int, int] for item in items)


def _is_used_as_grid(program: Program, name: str) -> bool:
    return _mentions(program, rf"\b(?:cells|lines|card_at|without_line)\(\s*(?:\w+\.)?{name}\b")


def _mentions(program: Program, pattern: str) -> bool:
    codes = [*program.compiler.terms.values(), *(code for rule in program.rules.values() for code in rule.logic)]
    return any(re.search(pattern, code.text.value) for code in codes)


def is_short_and_plain(text: str, longest: int) -> bool:
    """Whether it is safe to print unasked. The fonts have nothing from the Asian scripts and emoji onwards."""
    return len(text) <= longest and max(text, default="") < "\u2c00"
