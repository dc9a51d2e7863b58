"""Sets a table with the scenes of a picture's other parts."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rulebook.language.expressions import ANY_PLAYER
from rulebook.language.names import PLAYER, PLAYERS, WINNERS
from rulebook.language.values import Player, State
from rulebook.locale.phrases import Phrases
from rulebook.pieces.arrangements import Seats, Stack
from rulebook.pieces.cards.card import Card
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.cards.row import Cards
from rulebook.pieces.counters.kind import Counter
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark, Marking
from rulebook.pieces.part_kind import PartKind
from rulebook.pieces.scene import Scene
from rulebook.pieces.tables.hands import Fan, fan_of
from rulebook.pieces.tables.kinds import TableKind
from rulebook.pieces.tables.lineups import Lineup
from rulebook.pieces.tables.passes import handovers
from rulebook.pieces.tables.table import CardTable, Packet, Seat
from rulebook.pieces.tables.tricks import Trick
from rulebook.pieces.tracks.kind import TrackKind

_MOST_IN_A_LINE = 3  # parts; with more, those that take no part are left out


def set_table(table: TableKind, scenes: Mapping[PartKind, Scene | None], state: State) -> Scene:
    """A guessed table is left out of a panel in which only one seat takes part."""
    context, seated = table.context, table.seated(state)
    is_guessed = not context.program.game.view
    viewer = context.onlooker.outlook.viewer if context.onlooker.outlook else state[PLAYER]
    players = sorted(seated, key=lambda player: player.seat < viewer.seat)
    own: dict[int, list[Scene]] = {player.seat: [] for player in players}
    shared: list[Scene] = []
    for part, scene in scenes.items():
        if isinstance(scene, Seats):
            for seat, each in zip(scene.seats, scene.scenes, strict=True):
                own.get(seat, []).extend([] if _is_an_idle_place(each) else [each])
        elif scene and not (is_guessed and _is_an_idle_place(scene)):
            is_own = _is_the_actors(part) and not isinstance(scene, Trick)
            (own.get(state[PLAYER].seat, shared) if is_own else shared).append(scene)
    if is_guessed:
        own = _without_noughts(own)
    own, shared = _as_they_were_scored(own, shared)
    names = {player.name for player in players}
    trick = next((each for each in shared if isinstance(each, Trick) and names.issuperset(each.players)), None)
    packets = () if trick else _packets(table, players, own)
    if is_guessed and packets:  # their arrows need the middle
        shared = list(filter(_takes_part, shared))
    middle = tuple(scene for scene in shared if scene is not trick)
    seats = tuple(_seat(table, player, own[player.seat], state, trick, packets) for player in players)
    theirs = {player: [_as_theirs(scene, player, context.words) for scene in own[player.seat]] for player in players}
    actor = _only_actor(table, seats, players) if is_guessed and not (trick or packets) else None
    if actor and (theirs[actor] or middle):
        return _lineup(theirs[actor], middle)
    passed = tuple(card for packet in packets if not packet.giver for card in packet.cards)
    everything = Stack((*theirs[players[0]], *middle, *(scene for rival in players[1:] for scene in theirs[rival])))
    detail = _about_to_pass(hand, passed) if (hand := seats[0].hand) and passed and hand.is_marked else everything
    return CardTable(seats, middle, trick, packets, table.label_in(state), detail)


def _takes_part(scene: Scene) -> bool:
    return scene.is_marked or bool(scene.moves(leaving=True))


def _is_an_idle_place(scene: Scene) -> bool:
    return isinstance(scene, Pile) and not (scene.count or scene.leaving)


def _as_they_were_scored(
    own: dict[int, list[Scene]], shared: list[Scene]
) -> tuple[dict[int, list[Scene]], list[Scene]]:
    """Rows that are cleared away as a counter changes are drawn as they last lay, without the pile they went to."""
    scenes = [*shared, *(scene for scenes in own.values() for scene in scenes)]
    rows = [scene for scene in scenes if type(scene) is Cards and all(DEPARTED in each for each in scene.markings)]
    shown = {move for scene in scenes if not isinstance(scene, Pile) for move in scene.moves(leaving=False)}
    rows = [row for row in rows if not row.moves(leaving=True) & shown]
    if not (rows and any(isinstance(scene, Counter) and scene.change for scene in scenes)):
        return own, shared
    cards = {card for row in rows for card in row.pieces}

    def restored(scenes: list[Scene]) -> list[Scene]:
        kept = (scene for scene in scenes if not (isinstance(scene, Pile) and scene.top in cards))
        whole = {id(row): replace(row, markings=(UNMARKED,) * len(row.pieces)) for row in rows}
        return [whole.get(id(scene), scene) for scene in kept]

    return {seat: restored(scenes) for seat, scenes in own.items()}, restored(shared)


def _without_noughts(own: dict[int, list[Scene]]) -> dict[int, list[Scene]]:
    """A counter that is 0 for everyone says nothing."""
    counters = [scene for scenes in own.values() for scene in scenes if isinstance(scene, Counter)]
    telling = {counter.label for counter in counters if counter.value != "0" or counter.change}
    idle = [counter for counter in counters if counter.label not in telling]
    return {seat: [scene for scene in scenes if scene not in idle] for seat, scenes in own.items()}


def _only_actor(table: TableKind, seats: tuple[Seat, ...], players: list[Player]) -> Player | None:
    """The player of all the panel's rules, if they name no rival and change nothing at a rival's seat."""
    outlook, names = table.context.onlooker.outlook, table.context.compiler.names
    if not (outlook and outlook.panel) or any(seat.has_won for seat in seats):
        return None
    actor, first, last = outlook.panel[0].player, outlook.panel[0].before, outlook.panel[-1].middle
    involved = {each for frame in outlook.panel for each in (frame.player, *frame.choices) if isinstance(each, Player)}
    rivals = names.slots_of(names.seat_slots, (player for player in players if player is not actor))
    is_alone = involved == {actor} and all(first[slot] == last[slot] for slot in rivals)
    return actor if is_alone and not seats[players.index(actor)].out_word else None


def _lineup(own: list[Scene], middle: tuple[Scene, ...]) -> Scene:
    """Cards go from left to right: from the deck to the hand, and from there to the table."""
    decks = [scene for scene in middle if isinstance(scene, Pile) and scene.top and scene.top.face_down]
    scenes = (*decks, *own, *(scene for scene in middle if scene not in decks))
    if len(scenes) <= _MOST_IN_A_LINE:
        return Lineup(scenes)
    busy = tuple(filter(_takes_part, scenes))
    return Lineup(busy or tuple(scene for scene in scenes if scene not in decks) or scenes)


def _as_theirs(scene: Scene, player: Player, words: Phrases) -> Scene:
    """Away from its seat, its label must say whose it is."""
    if player.name in (label := getattr(scene, "label", player.name)):
        return scene
    return replace(scene, label=words.plain("own", player=player.name, name=label.lower()) if label else player.name)


def _is_the_actors(part: PartKind) -> bool:
    """It reads a player's variable, and names no other player. A track has everyone's pawns."""
    names_another = ANY_PLAYER in part.reads or re.search(r"\bplayers\b|_of\(|\.", part.source.value.value)
    is_of_another = isinstance(part, TrackKind) or names_another
    return not is_of_another and not part.reads.isdisjoint(part.context.compiler.names.seat_slots)


def _packets(table: TableKind, players: list[Player], own: dict[int, list[Scene]]) -> tuple[Packet, ...]:
    """The viewer sees those that come from a place that they can see."""
    onlooker, places = table.context.onlooker, {player.seat: place for place, player in enumerate(players)}
    packets: dict[tuple[int, int], Packet] = {}
    for each in handovers(table.context.compiler.names, onlooker.outlook.panel if onlooker.outlook else ()):
        if each.giver.seat in places and each.receiver.seat in places:
            ends = places[each.giver.seat], places[each.receiver.seat]
            hands = (scene for scene in own[each.giver.seat] if isinstance(scene, Fan))
            is_turned_down = any(all(card.face_down for card in hand.pieces) for hand in hands)
            is_seen = table.source.reveal or (onlooker.sees(each.before, each.slot) and not is_turned_down)
            cards = tuple(table.card(card, is_down=not is_seen) for card in each.cards)
            packets[ends] = Packet(*ends, packets[ends].cards + cards if ends in packets else cards)
    return tuple(packets.values())


def _seat(
    table: TableKind,
    player: Player,
    scenes: list[Scene],
    state: State,
    trick: Trick | None,
    packets: tuple[Packet, ...],
) -> Seat:
    hand = next((scene for scene in scenes if isinstance(scene, Fan)), None)
    belongings = tuple(scene for scene in scenes if scene is not hand)
    if hand and (trick or packets):
        hand = _without_what_lies_before_it(hand, max((len(packet.cards) for packet in packets), default=0))
    is_out, has_won = table.context.program.is_out, player in state[WINNERS]
    out_word = table.context.words.plain("player_out") if is_out and is_out(state, player) and not has_won else ""
    held = replace(hand, label="") if hand and hand.pieces else None
    teams = table.context.program.game.players.teams or 0
    team = player.seat % teams + 1 if 1 < teams < len(state[PLAYERS]) else 0
    return Seat(player.name, held, belongings, out_word, has_won, team)


def _without_what_lies_before_it(hand: Fan, passed: int) -> Fan:
    """Each card is drawn once. In a hand that has been passed whole, no card is newer than another."""
    gone = [place for place, marking in enumerate(hand.markings) if DEPARTED in marking or place in hand.chosen]
    hand = hand.without(gone)
    if not passed:
        return hand
    is_plain = passed >= len(hand.pieces) or all(card.face_down for card in hand.pieces)
    return replace(hand, markings=tuple(UNMARKED if is_plain else replace(each, move=0) for each in hand.markings))


def _about_to_pass(hand: Fan, passed: tuple[Card, ...]) -> Fan:
    kept = [card for card, marking in zip(hand.pieces, hand.markings, strict=True) if not marking.mark]
    return fan_of([*kept, *passed], (*[UNMARKED] * len(kept), *[Marking(Mark.GONE)] * len(passed)), "")
