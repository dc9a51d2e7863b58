"""A view for a card game that has none: a table, set with the variables that hold cards."""

import re
from collections.abc import Sequence

from rulebook.analysis.verify import Findings
from rulebook.core.positions import Text
from rulebook.engine.program import Program
from rulebook.language.names import PLAYERS
from rulebook.language.sameness import signature
from rulebook.language.values import Player, State, Value
from rulebook.locale.casing import printed_id, titled
from rulebook.locale.english import is_participle
from rulebook.pieces.faces import as_pieces
from rulebook.pieces.guessed_view import idle_value, is_face, is_suited
from rulebook.pieces.variable_usage import Usage
from rulebook.source.view import Part

_MOST_COUNTERS = 3  # at a seat, and in the middle
_MOST_IN_A_ROW = 8
_PILE_WORDS = re.compile("deck|discard|pile|stock|draw|waste|spent|taken|won|tricks")


def guess_table(findings: Findings, states: Sequence[State]) -> dict[str, Part]:
    """Nothing, unless the players hold cards and roll no dice."""
    program, game, names = findings.program, findings.program.game, findings.program.names
    usage, logic = Usage(program), "\n".join(code.text.value for rule in program.rules.values() for code in rule.logic)
    if "roll(" in logic or not states or any(len(state[PLAYERS]) < 2 for state in states):
        return {}
    variables = (*game.state.player, *game.state.game, *game.state.turn)
    seen = {
        name: {state[slot] for state in states for slot in names.slots_of([name], state[PLAYERS])} for name in variables
    }
    decks = (stock.faces for stock in findings.referee.stocks.values() if stock.source.kind in ("cards", "tiles"))
    rows = (card.name for component in game.components.values() for card in component.sheet)  # even with a count of 0
    faces = {signature(face) for deck in (*decks, rows) for face in deck}
    cards = [name for name in variables if _holds_cards(seen[name], faces, program, usage, name)]
    if not (own := [name for name in cards if name in names.seat_slots]):
        return {}
    hand = max(own, key=lambda name: (_is_chosen_from(program, name), name in program.secrets.audiences))
    trick = next((name for name in cards if name != hand and _is_a_trick(program, logic, name)), None)

    def part(name: str, kind: str, label: str = "", when: str = "", **own_keys: str) -> Part:
        def text(value: str) -> Text:
            return Text(value, game.title.position)

        keys = tuple((key, text(value)) for key, value in own_keys.items())
        each = name in names.seat_slots and kind not in ("hand", "trick")
        lacks_a_noun = each and kind == "cards" and game.language.startswith("en") and is_participle(name)
        title = (
            text(label or titled(f"{name}_cards" if lacks_a_noun else name, game.language)) if kind != "table" else None
        )
        return Part(text(name), kind, text(name), title, keys, each_player=each, when=text(when) if when else None)

    whose = game.words["own"].replace("{player}", "{{ player }}").replace("{name}", printed_id(hand))
    parts = [part("players", "table"), part(hand, "hand", whose)]
    for name in (name for name in cards if name != hand):
        is_dealt_from = re.search(rf"\bdeal\b.*\bfrom {name}\b|\b(?:draw|pick)\( *{name}\b", logic)
        is_long = any(len(as_pieces(value)) > _MOST_IN_A_ROW for value in seen[name])
        is_list = all(isinstance(value, tuple) for value in seen[name])
        is_spare = re.search(rf"\breshuffling {name}\b", logic) or _PILE_WORDS.search(name)
        if name == trick:
            parts.append(part(name, "trick"))
        elif is_list and (is_dealt_from or is_spare or (is_long and (trick or name not in own))):
            is_down = is_dealt_from or (trick and name in own)
            parts.append(part(name, "pile", face_down="true" if is_down else "false"))
        elif name not in program.secrets.audiences or not usage.is_copy(name):
            parts.append(part(name, "cards"))
    amounts = [name for name in variables if name not in cards and _is_an_amount(seen[name], usage, name)]
    amounts.sort(key=lambda name: not usage.decides(name))
    parts += [part(name, "counter") for name in amounts if name in names.seat_slots][:_MOST_COUNTERS]
    rounds = re.findall(r"(?m)^(\w+) *\+= *1 *$", logic)  # such a count is of play, and does not lie on the table
    for name in [name for name in amounts if name not in (*names.seat_slots, *rounds)][:_MOST_COUNTERS]:
        is_idle = (idle := idle_value(program, name)) is not None and name not in program.secrets.audiences
        parts.append(part(name, "counter", when=f"{name} != {idle}" if is_idle else ""))
    return {each.id.value: each for each in parts}


def _holds_cards(values: set[Value], faces: set[object], program: Program, usage: Usage, name: str) -> bool:
    filled = [value for value in values if value]
    items = [item for value in filled for item in as_pieces(value)]
    items = [item[-1] if isinstance(item, tuple) and item and isinstance(item[0], Player) else item for item in items]
    if not items or any(type(value) in (int, bool) for value in filled):
        return False
    known = [item for item in items if signature(item) in faces or is_suited(item)]
    if len(known) == len(items) or (any(type(item) is str for item in known) and all(map(is_face, items))):
        return True  # a card that the rules make up, such as a joker, does not hide the rest
    is_dealt = name in program.secrets.audiences or usage.gathers(name) or _PILE_WORDS.search(name)
    is_list = all(isinstance(value, tuple) for value in values)
    return not faces and is_list and all(map(is_face, items)) and bool(is_dealt or usage.is_mentioned(name))


def _is_chosen_from(program: Program, name: str) -> bool:
    offers = (choice.code for rule in program.rules.values() for choice in rule.choose)
    return any(name in program.compiler.reads_through_terms(code) for code in offers)


def _is_a_trick(program: Program, logic: str, name: str) -> bool:
    """Players add to it in turn, and something happens once all of them have."""
    is_played_to = any(
        rule.move and not rule.everyone and rule.do and name in rule.do.writes for rule in program.rules.values()
    )
    everyone = rf"len\((?:players|still_in)\)|{program.game.players.most}\b"
    is_awaited = re.search(rf"len\({name}\) *(?:==|>=|<) *(?:{everyone})|all\(\w+\.{name} for ", logic)
    return is_played_to and bool(name == "trick" or is_awaited)


def _is_an_amount(values: set[Value], usage: Usage, name: str) -> bool:
    is_plain = all(is_face(value) and type(value) is not bool for value in values)
    return is_plain and any(values) and (usage.is_shown(name) or usage.decides(name))
