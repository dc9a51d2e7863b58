"""Sets a table with the scenes of a picture's other parts."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from rulebook.language.names import PLAYER, WINNERS
from rulebook.language.values import Player, State
from rulebook.pieces.arrangements import Seats, Stack
from rulebook.pieces.cards.pile import Pile
from rulebook.pieces.marks import DEPARTED, UNMARKED, Mark
from rulebook.pieces.part_kind import PartKind
from rulebook.pieces.scene import Scene
from rulebook.pieces.tables.hands import Fan, fan_of
from rulebook.pieces.tables.kinds import TableKind
from rulebook.pieces.tables.lineups import Lineup
from rulebook.pieces.tables.passes import handovers
from rulebook.pieces.tables.table import Packet, Seat, Table
from rulebook.pieces.tables.tricks import Trick


def set_table(table: TableKind, scenes: Mapping[PartKind, Scene | None], state: State, may_be_spared: bool) -> Scene:
    """A table that `may_be_spared` is left out of a panel in which only one seat takes part."""
    context, seated = table.context, table.seated(state)
    viewer = context.onlooker.outlook.viewer if context.onlooker.outlook else state[PLAYER]
    players = sorted(seated, key=lambda player: player.seat < viewer.seat)
    own: dict[int, list[Scene]] = {player.seat: [] for player in players}
    shared: list[Scene] = []
    for part, scene in scenes.items():
        if isinstance(scene, Seats):
            for seat, each in zip(scene.seats, scene.scenes, strict=True):
                own.get(seat, []).extend([] if isinstance(each, Pile) and not each.count else [each])
        elif scene:
            is_own = _is_the_actors(part) and not isinstance(scene, Trick)
            (own.get(state[PLAYER].seat, shared) if is_own else shared).append(scene)
    names = {player.name for player in players}
    trick = next((each for each in shared if isinstance(each, Trick) and names.issuperset(each.players)), None)
    middle = tuple(scene for scene in shared if scene is not trick)
    packets = () if trick else _packets(table, players)
    seats = tuple(_seat(table, player, own[player.seat], state, trick, packets) for player in players)
    if may_be_spared and not (trick or packets) and (actor := _only_actor(table, seats, players)):
        return _lineup(table, actor, own[actor.seat], middle)
    hand = next((scene for scene in own[players[0].seat] if isinstance(scene, Fan)), None)
    everything = (*own[players[0].seat], *middle, *(scene for player in players[1:] for scene in own[player.seat]))
    detail = _about_to_pass(hand) if hand and packets else Stack(everything) if everything else None
    return Table(seats, middle, trick, packets, table.label_in(state), detail)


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


def _lineup(table: TableKind, actor: Player, own: list[Scene], middle: tuple[Scene, ...]) -> Scene:
    def as_theirs(scene: Scene) -> Scene:
        label = table.context.words.plain("own", player=actor.name, name=getattr(scene, "label", "").lower())
        return scene if isinstance(scene, Fan) else replace(scene, label=label)

    dealing = [scene for scene in middle if isinstance(scene, Pile) and scene.top and scene.top.face_down]
    scenes = (*dealing, *map(as_theirs, own), *(scene for scene in middle if scene not in dealing))
    return Lineup(scenes)


def _is_the_actors(part: PartKind) -> bool:
    """It reads a player's variable, and names no other player."""
    is_of_another = re.search(r"\bplayers\b|_of\(|\.", part.source.value.value)
    return not is_of_another and not part.reads.isdisjoint(part.context.compiler.names.seat_slots)


def _packets(table: TableKind, players: list[Player]) -> tuple[Packet, ...]:
    """The viewer sees those that come from a place that they can see."""
    onlooker, places = table.context.onlooker, {player.seat: place for place, player in enumerate(players)}
    packets: dict[tuple[int, int], Packet] = {}
    for each in handovers(table.context.compiler.names, onlooker.outlook.panel if onlooker.outlook else ()):
        if each.giver.seat in places and each.receiver.seat in places:
            ends = places[each.giver.seat], places[each.receiver.seat]
            is_seen = table.source.reveal or onlooker.sees(each.before, each.slot)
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
    is_out = table.context.program.is_out
    out_word = table.context.words.plain("player_out") if is_out and is_out(state, player) else ""
    held = replace(hand, label="") if hand and hand.pieces else None
    return Seat(player.name, held, belongings, out_word, player in state[WINNERS])


def _without_what_lies_before_it(hand: Fan, passed: int) -> Fan:
    """Each card is drawn once. In a hand that has been passed whole, no card is newer than another."""
    gone = [place for place, marking in enumerate(hand.markings) if DEPARTED in marking or place in hand.chosen]
    hand = hand.without(gone)
    if not passed:
        return hand
    is_plain = passed >= len(hand.pieces) or all(card.face_down for card in hand.pieces)
    return replace(hand, markings=tuple(UNMARKED if is_plain else replace(each, move=0) for each in hand.markings))


def _about_to_pass(hand: Fan) -> Fan:
    hand = hand.without([place for place, marking in enumerate(hand.markings) if Mark.NEW in marking])
    lifted = fan_of(list(hand.pieces), tuple(replace(marking, move=0) for marking in hand.markings), "")
    return replace(lifted, chosen=lifted.chosen | hand.chosen)
