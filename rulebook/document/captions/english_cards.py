"""Cards that change places, as English: "Theo draws two cards.", "The haul is discarded."."""

from collections.abc import Iterator, Sequence

from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.choices import ChoiceReader
from rulebook.document.captions.narration import Sentence
from rulebook.document.captions.sight import Sight
from rulebook.document.captions.transfers import MOST_NAMED, Holder, Transfer, holders_in, in_runs, merged
from rulebook.document.context import Context
from rulebook.engine.trace import Frame
from rulebook.language.names import PLAYERS
from rulebook.language.plain_words import PASSING
from rulebook.language.values import Player, Value
from rulebook.locale.casing import spoken, with_capital
from rulebook.locale.english import is_participle, singular, word_set

_DISCARDS = word_set("discard discarded graveyard junk spent trash waste")

Part = str | Inlines


class CardSentences:
    def __init__(self, context: Context, reader: ChoiceReader, sight: Sight) -> None:
        self._context, self._words, self._reader, self._sight = context, context.words, reader, sight

    def of(self, frame: Frame, transfers: Sequence[Transfer]) -> list[Sentence]:
        """Transfers that differ only in whose piles they are share a sentence."""
        told = []
        for alike in in_runs(transfers):
            kind = alike[0].kind
            if kind == "reshuffle":
                source, target = self._pile(alike[0].source, alike[0].target.owner), self._pile(alike[0].target)
                told.append(_stated(f"{target} runs out, so {source} {_is(source)} shuffled to refill it"))
            else:
                told += self._dealing(frame, alike) if kind == "deal" else self._moving(frame, alike)
        return [*told, *self._passing(frame)]

    def peeks(self, frame: Frame) -> Iterator[Sentence]:
        """A peek is a copy of what the player could not see, in a secret variable of their own."""
        program, player = self._context.program, frame.player
        holders, theirs = holders_in(frame.before, program), Sight(program, player)
        for slot, copy in holders.items() if program.secrets.audiences else ():
            value = frame.middle[slot]
            if copy.owner is not player or copy.name not in program.secrets.audiences or value is frame.before[slot]:
                continue
            for place, original in holders.items():
                is_copied = isinstance(value, tuple) and value and frame.before[place] is value is frame.middle[place]
                if is_copied and not theirs.sees(frame.before, original):
                    is_named = self._sight.sees(frame.middle, copy) and len(value) <= MOST_NAMED
                    yield _done(player, "sees ", self._reader.cards(value) if is_named else self._pile(original))
                    break

    def _dealing(self, frame: Frame, deals: list[Transfer]) -> Iterator[Sentence]:
        receivers = merged(deals)
        sizes = {len(deal.cards) for deal in receivers}
        if len(receivers) > 1 and len(sizes) == 1 and len({deal.source for deal in deals}) == 1:
            who = self._each([deal.target.owner for deal in receivers], frame)
            yield _stated(
                f"{who} {'is' if who == 'each player' else 'are each'} dealt ", self._reader.counted(sizes.pop())
            )
            for deal in receivers:
                if deal.target.owner and self._is_named(frame, deal):
                    yield _done(deal.target.owner, "gets ", self._reader.cards(deal.cards))
            return
        for deal in receivers:
            cards, source, target = self._cards(frame, deal), deal.source, deal.target
            if source.owner and source.owner is not target.owner:
                if target.owner:
                    yield _done(target.owner, "takes ", cards, f" at random from {source.owner}")
                else:
                    yield _done(source.owner, "loses ", cards, " at random")
            elif target.owner:
                yield _done(target.owner, "draws ", cards)
            elif not self._sight.sees(frame.middle, target) or len(deal.cards) > MOST_NAMED or _is_discard(target):
                yield _stated(cards, f" {_are(deal.cards)} dealt to {self._pile(target)}")
            elif frame.rule.move:
                yield _done(frame.player, "turns up ", cards)
            else:
                yield _stated(cards, f" {_are(deal.cards)} turned up")

    def _moving(self, frame: Frame, moves: list[Transfer]) -> Iterator[Sentence]:
        givers = list(dict.fromkeys(move.source.owner for move in moves))
        gathered, *others = merged(moves)
        if len(givers) > 1 and not others and gathered.target.owner:
            yield _done(gathered.target.owner, "takes ", self._cards(frame, gathered, moves))
        elif len(givers) > 1 and all(move.empties and move.target.owner in (None, move.source.owner) for move in moves):
            who, pile = self._each(givers, frame), _noun(gathered.source.name)
            target = f"their {_noun(gathered.target.name)}" if others else self._pile(gathered.target)
            verb, rest = ("discard", "") if _is_discard(gathered.target) else ("add", f" to {target}")
            yield _stated(f"{who} {verb}{'s' if who == 'each player' else ''} their {pile}{rest}")
        else:
            yield from (self._move(frame, move) for move in moves)

    def _move(self, frame: Frame, move: Transfer) -> Sentence:
        cards, giver, taker = self._cards(frame, move), move.source.owner, move.target.owner
        source, target = self._pile(move.source, giver), self._pile(move.target, giver)
        is_whole = move.empties and len(move.cards) > 1
        if is_whole and not self._is_named(frame, move):
            cards = (Span(self._pile(move.source, giver if giver is frame.player or not taker else None)),)
        if giver and taker and giver is not taker:
            if giver is frame.player:
                return _done(giver, "gives ", cards, f" to {taker}")
            return _done(
                taker, "takes ", cards, f" from {giver}" if self._is_named(frame, move) or not is_whole else ""
            )
        if giver:
            return _done(
                giver, *(("discards ", cards) if _is_discard(move.target) else ("adds ", cards, f" to {target}"))
            )
        if taker:
            return _done(taker, "takes ", *((source,) if is_whole else (cards, f" from {source}")))
        subject, verb = (source, _is(source)) if is_whole else (cards, _are(move.cards))
        return _stated(subject, f" {verb} {'discarded' if _is_discard(move.target) else f'added to {target}'}")

    def _passing(self, frame: Frame) -> Iterator[Sentence]:
        """Which way it went is read from where each player's now is."""
        code, slots = frame.rule.do, self._context.program.names.seat_slots
        for name, slot in slots.items() if code else ():
            ways = [way for way in ("left", "right") if code and PASSING.format(name, way) in code.reads]
            was = [frame.before[player.base + slot] for player in frame.before[PLAYERS]]
            now = [frame.middle[player.base + slot] for player in frame.before[PLAYERS]]
            if ways and was != now:
                old, new = list(filter(None, was)), list(filter(None, now))
                way = ways[0] if new == old[-1:] + old[:-1] else ways[-1]
                yield _stated(f"everyone passes their {_noun(name)} to the {way}")

    def _is_named(self, frame: Frame, transfer: Transfer) -> bool:
        return len(transfer.cards) <= MOST_NAMED and self._sight.sees_cards(frame, transfer)

    def _cards(self, frame: Frame, transfer: Transfer, parts: Sequence[Transfer] = ()) -> Inlines:
        is_seen = all(self._sight.sees_cards(frame, part) for part in parts or (transfer,))
        is_named = is_seen and len(transfer.cards) <= MOST_NAMED
        return self._reader.cards(transfer.cards) if is_named else self._reader.counted(len(transfer.cards))

    def _pile(self, holder: Holder, subject: Player | None = None) -> str:
        if not holder.owner:
            return f"the {_noun(holder.name)}"
        pronouns = self._words.pronouns(holder.owner)
        own = "their" if pronouns.they == holder.owner.name else pronouns.their
        return f"{own if holder.owner is subject else f'{holder.owner}’s'} {_noun(holder.name)}"

    def _each(self, players: Sequence[Player | None], frame: Frame) -> str:
        if len(players) == len(frame.before[PLAYERS]):
            return "each player"
        *others, last = map(str, players)
        return f"{', '.join(others)} and {last}"


def _noun(name: str) -> str:
    noun = spoken(name)
    return "discard pile" if noun in ("discard", "discards") else f"{noun} cards" if is_participle(noun) else noun


def _is_discard(holder: Holder) -> bool:
    return not _DISCARDS.isdisjoint(singular(spoken(holder.name)).split())


def _is(pile: str) -> str:
    noun = pile.rpartition(" ")[2]
    return "is" if singular(noun) == noun else "are"


def _are(cards: Sequence[Value]) -> str:
    return "is" if len(cards) == 1 else "are"


def _joined(parts: Sequence[Part]) -> Inlines:
    return tuple(
        inline for part in (*parts, ".") if part for inline in ((Span(part),) if isinstance(part, str) else part)
    )


def _done(player: Player, verb: str, *rest: Part) -> Sentence:
    return Sentence(_joined((player.name, f" {verb}", *rest)), player)


def _stated(*parts: Part) -> Sentence:
    first, *rest = _joined(parts)
    return Sentence((Span(with_capital(first.text)) if isinstance(first, Span) else first, *rest))
