"""Works out who played each card of a trick, and who won it, from the example so far."""

from collections.abc import Sequence

from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import Player, State, Value
from rulebook.pieces.faces import holds, without
from rulebook.pieces.onlooker import VEILED
from rulebook.pieces.part_kind import Snapshot, undrawable
from rulebook.pieces.tables.kinds import TrickKind
from rulebook.pieces.tables.passes import cards_held
from rulebook.pieces.tables.tricks import Trick


def gathering(part: TrickKind, frames: Sequence[Frame]) -> Frame | None:
    """The frame in which the trick is taken, unless another is begun after it."""
    if frames and not part.size(frames[-1].middle):
        return next((frame for frame in reversed(frames) if part.size(frame.before)), None)
    return None


def trick_in(part: TrickKind, snapshot: Snapshot) -> Trick | None:
    """A trick that has just been taken is drawn as it last lay."""
    outlook, words = part.context.onlooker.outlook, part.context.words
    history, taking = (outlook.history, gathering(part, outlook.panel)) if outlook else ((), None)
    state = taking.before if taking else snapshot.state
    if not (plays := part.plays(state)):
        return None
    if taking:
        history = history[: next(place for place, frame in enumerate(history) if frame is taking)]
    players = _players(part, [player for player, _ in plays], history, state)
    cards = [card for _, card in plays]
    if taking and taking.player not in players:  # one rule may play the last card and take the trick
        held = cards_held(part.context.compiler.names, state, taking.player)
        for card in [choice for choice in taking.choices if choice in held][:1]:
            players, cards = [*players, taking.player], [*cards, VEILED if VEILED in cards else card]
    winner = part.option("winner", taking.middle if taking else state, None) or (taking and _taker(part, taking))
    if winner and not isinstance(winner, Player):
        raise undrawable(part.options["winner"], winner, "a player, or 0 while nobody has won")
    is_down = bool(part.option("face_down", state, False))
    return Trick(
        tuple(part.card(card, is_down) for card in cards),
        snapshot.markings(cards),  # the discs tell which cards are new
        tuple(player.name for player in players),
        winner.name if winner else "",
        words.plain("trick_lead"),
        words.plain("trick_winner"),
        snapshot.label,
    )


def _players(part: TrickKind, named: list[Player | None], history: Sequence[Frame], state: State) -> list[Player]:
    """Cards that were there before the example began were played in turn, up to the first whose player is known."""
    known, next_to_play = list(named), state[PLAYER]
    with part.context.onlooker.having(None):
        for frame in reversed(history):
            before, after = part.pieces(frame.before), part.pieces(frame.middle)
            if len(after) < len(before) or not after:
                break
            for place in range(len(before), min(len(after), len(known))):
                known[place] = known[place] or _giver(part, frame, after[place])
            next_to_play = frame.player
    players, is_out = [], part.context.program.is_out
    for player in reversed(known):
        if player is None:
            seats = (state[PLAYERS][next_to_play.seat - back] for back in range(1, len(state[PLAYERS]) + 1))
            player = next((seat for seat in seats if not (is_out and is_out(state, seat))), next_to_play)
        players.append(next_to_play := player)
    return players[::-1]


def _giver(part: TrickKind, frame: Frame, card: Value) -> Player:
    names = part.context.compiler.names
    for player in (frame.player, *frame.before[PLAYERS]):
        if holds(without(cards_held(names, frame.before, player), cards_held(names, frame.middle, player)), [card]):
            return player
    return frame.player


def _taker(part: TrickKind, frame: Frame) -> Player | None:
    """The one who gains its cards; or else the one whose number grows; or else the one who is made to lead."""
    names, before, after = part.context.compiler.names, frame.before, frame.middle
    players: tuple[Player, ...] = before[PLAYERS]

    def has_grown(player: Player, kind: type) -> bool:
        pairs = ((before[player.base + slot], after[player.base + slot]) for slot in names.seat_slots.values())
        sizes = (pair if kind is int else map(len, pair) for pair in pairs if all(type(each) is kind for each in pair))
        return any(old < new for old, new in sizes)

    named = {after[slot] for slot in names.slots.values() if after[slot] != before[slot]}
    growing = ([player for player in players if has_grown(player, kind)] for kind in (tuple, int))
    for found in (*growing, [player for player in players if player in named]):
        if len(found) == 1:
            return found[0]
    return None
