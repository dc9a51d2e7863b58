"""Finds the cards that pass from one player to another, by comparing what each holds before and after a rule."""

from collections.abc import Iterator, Sequence

from rulebook.core.records import Record
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS, Names
from rulebook.language.values import Player, State, Value
from rulebook.pieces.faces import as_pieces, holds, without


class Handover(Record):
    giver: Player
    receiver: Player
    cards: tuple[Value, ...]
    before: State
    slot: int  # of the variable that the cards were in


def _lists(names: Names, state: State, player: Player) -> dict[int, tuple[Value, ...]]:
    slots = (player.base + slot for slot in names.seat_slots.values())
    return {slot: as_pieces(state[slot]) for slot in slots if state[slot] and isinstance(state[slot], tuple)}


def cards_held(names: Names, state: State, player: Player) -> list[Value]:
    return [card for cards in _lists(names, state, player).values() for card in cards]


def handovers(names: Names, frames: Sequence[Frame]) -> list[Handover]:
    """A rule that deals passes nothing, though a card may come to another hand."""
    passing = (frame for frame in frames if not frame.chance or frame.rule.move)
    return [handover for frame in passing for handover in _whole_lists(names, frame) or _single_cards(names, frame)]


def _whole_lists(names: Names, frame: Frame) -> list[Handover]:
    """As in a draft. Two hands may have cards in common, which would seem to stay where they were."""
    players: tuple[Player, ...] = frame.before[PLAYERS]
    for slot in names.seat_slots.values():
        before, after = ([state[player.base + slot] for player in players] for state in (frame.before, frame.middle))
        seats = [seat for seat, cards in enumerate(before) if cards and isinstance(cards, tuple)]
        for step in range(1, len(seats) if before != after else 0):
            pairs = list(zip(seats, seats[step:] + seats[:step], strict=True))
            if all(before[one] == after[other] for one, other in pairs):
                return [
                    Handover(
                        players[one], players[other], as_pieces(before[one]), frame.before, players[one].base + slot
                    )
                    for one, other in pairs
                ]
    return []


def _single_cards(names: Names, frame: Frame) -> Iterator[Handover]:
    players: tuple[Player, ...] = frame.before[PLAYERS]
    before, after = ({p: cards_held(names, state, p) for p in players} for state in (frame.before, frame.middle))
    gained = {player: without(after[player], before[player]) for player in players}
    for giver in players:
        lost = without(before[giver], after[giver])
        for receiver in (*players[giver.seat + 1 :], *players[: giver.seat]):
            if cards := without(lost, without(lost, gained[receiver])):
                lost, gained[receiver] = without(lost, cards), without(gained[receiver], cards)
                lists = _lists(names, frame.before, giver)
                left = (slot for slot, held in lists.items() if holds(held, cards[:1]) and frame.middle[slot] != held)
                yield Handover(giver, receiver, tuple(cards), frame.before, next(left))
