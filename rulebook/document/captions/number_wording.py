"""Says how a game's numbers stand, and how they change."""

from collections.abc import Iterator

from rulebook.core.records import Record
from rulebook.document.blocks import Inlines, Span
from rulebook.document.captions.narration import Sentence
from rulebook.document.context import Context
from rulebook.language.names import PLAYERS, WINNERS
from rulebook.language.values import Player, State
from rulebook.locale.casing import printed_id, with_capital
from rulebook.locale.english import article, is_a_place, is_participle, is_plural, noun_of, singular, word_set
from rulebook.pieces.guessed_view import is_short_and_plain

_LONGEST_NAME = 30
_SCORES = word_set("score points total vp")
_HOLDERS = word_set("bag bank bowl chest jackpot kitty pile pool pot purse reserve stash stock store supply treasury")
_PERIODS = word_set("day deal era hand leg level night round season year")


class Quantity(Record):
    """A number in the state."""

    name: str
    slot: int
    owner: Player | None  # of a player's variable
    lasts: bool  # beyond the turn

    @property
    def noun(self) -> str:
        return noun_of(self.name)

    @property
    def is_score(self) -> bool:
        return bool(self.owner) and self.noun in (*_SCORES, "total score", "victory points")

    @property
    def is_holder(self) -> bool:
        """Whether points go into it."""
        return self.noun.rpartition(" ")[2] in _HOLDERS

    @property
    def is_plural(self) -> bool:
        return is_plural(self.noun) and not self.is_holder

    @property
    def is_theirs(self) -> bool:
        """A turn's numbers belong to whoever is taking it."""
        return bool(self.owner) or not self.lasts

    @property
    def is_period(self) -> bool:
        return self.lasts and not self.owner and self.noun in _PERIODS


def quantities(context: Context, *states: State) -> Iterator[Quantity]:
    """Each variable that is a whole number in all these states. The players' come first."""
    names = context.program.names
    own = (
        Quantity(name, player.base + slot, player, True)
        for player in states[0][PLAYERS]
        for name, slot in names.seat_slots.items()
    )
    shared = (Quantity(name, slot, None, slot < names.turn_slots.start) for name, slot in names.slots.items())
    for quantity in (*own, *shared):
        if quantity.slot > WINNERS and all(type(state[quantity.slot]) is int for state in states):
            yield quantity


class NumberWording:
    def __init__(self, context: Context) -> None:
        self._context, self._words = context, context.words

    def can_name(self, quantity: Quantity) -> bool:
        """Whether its name is fit to print unasked. A game in another language may keep its names English."""
        is_known = self._words.is_english or self._context.usage.is_mentioned(quantity.name)
        names = (quantity.name, str(quantity.owner))
        return is_known and all(is_short_and_plain(name, _LONGEST_NAME) for name in names)

    def change(self, quantity: Quantity, old: int, new: int, actor: Player) -> Sentence:
        words, player = self._words, quantity.owner or actor
        if not (quantity.lasts or self.can_name(quantity)):
            return Sentence(())
        if words.in_english("gains", "loses", "is_now", "stands_at", "amount"):
            return self._english_change(quantity, old, new, player)
        name, word = words.titled(quantity.name), "is_now"
        if quantity.owner or (quantity.is_theirs and self._context.usage.is_counted(quantity.name)):
            word = "gains" if new > old else "loses"
        figures = {"new": words.figure(new), "change": words.figure(abs(new - old))}
        if words.has(word):
            return Sentence(words(word, player=player.name, name=name, **figures), player)
        if quantity.owner:
            name = words.plain("own", player=player.name, name=printed_id(quantity.name))
        return Sentence(words("becomes", name=name, old=old, new=new) if quantity.lasts else ())

    def _english_change(self, quantity: Quantity, old: int, new: int, player: Player) -> Sentence:
        words, noun, is_counted = self._words, quantity.noun, self._context.usage.is_counted(quantity.name)
        if predicate := self._gain_or_loss(quantity, old, new, player):
            return Sentence((Span(player.name), Span(f" {predicate}.")), player)
        name, step, total = self._the(quantity, player), words.figure(abs(new - old)), words.figure(new)
        if is_counted and new > old and (quantity.is_holder or not quantity.lasts):
            return Sentence(words("gains", player=player.name, change=step, name=name, new=total), player)
        if is_counted and quantity.is_holder and quantity.owner:
            return Sentence(words("loses", player=player.name, name=name, new=total), player)
        if quantity.is_period and new == old + 1:
            return _stated(f"{noun} {total} begins")
        if quantity.is_plural:
            return _stated(f"that {'makes' if new > old else 'leaves'} {self.amount(quantity, new)}")
        name = f"{player}’s {noun}" if quantity.owner else f"The {noun}"
        if is_counted and old:
            return Sentence((Span(f"{name} goes {'up' if new > old else 'down'} by {step}, to {total}."),))
        return Sentence(words("is_now", name=name, new=total) if old else words("stands_at", name=name, number=total))

    def _gain_or_loss(self, quantity: Quantity, old: int, new: int, player: Player) -> str:
        """What a player does, where English has a shorter way to say it than `gains` and `loses`."""
        step, total = self._words.figure(abs(new - old)), self._words.figure(new)
        is_counted, rises = self._context.usage.is_counted(quantity.name), new > old
        outcome = f", which leaves {total if new else 'none'}"
        if rises:
            outcome = f", for a total of {total}" if old else ""
        if quantity.is_score:
            return f"{'scores' if rises else 'loses'} {step}{outcome}"
        is_a_state = is_participle(quantity.noun) or is_a_place(quantity.noun)
        if quantity.is_theirs and (is_a_state or (quantity.is_plural and not is_counted)):
            return f"now has {self.amount(quantity, new)}"
        if quantity.is_theirs and quantity.is_plural:
            return f"{'gains' if rises else 'loses'} {self.amount(quantity, abs(new - old))}{outcome}"
        if is_counted and quantity.is_holder and rises and not old:
            return f"puts {self.amount(quantity, new)}"
        if is_counted and not quantity.lasts and old > 0 == new:
            holder = self._the(quantity, player)
            return f"loses the {step} in {holder}" if quantity.is_holder else f"loses {holder} of {step}"
        if is_counted and not quantity.lasts and rises and not old:
            return f"starts {self._the(quantity, player)} at {step}"
        return ""

    def amount(self, quantity: Quantity, number: int) -> str:
        """What someone has: "a score of 75", "3 chips", "12 in the pot"."""
        noun, figure = quantity.noun, self._words.figure(number)
        if not self._words.in_english("amount"):
            return self._words.plain("amount", number=figure, name=self._words.titled(quantity.name))
        if is_a_place(noun):
            return f"{figure if number else 'none'}\u00a0{noun}"
        if quantity.is_holder:
            holder = self._the(quantity, quantity.owner)
            return self._words.plain("amount", number=figure if number else "nothing", name=holder)
        if is_plural(noun) or is_participle(noun):
            return f"{figure if number else 'no'}\u00a0{singular(noun) if abs(number) == 1 else noun}"
        return f"{article(noun)} {noun} of {figure}"

    def standing(self, quantity: Quantity, number: int) -> Inlines:
        """Of a number that belongs to nobody."""
        words, noun, figure = self._words, quantity.noun, self._words.figure(number)
        if not words.in_english("stands_at", "amount"):
            return words("stands_at", name=words.titled(quantity.name), number=figure) if words.has("stands_at") else ()
        if quantity.is_period:
            return _stated(f"it is {noun} {figure}").text
        if quantity.is_holder:
            return _stated(f"the {noun} holds {figure}").text
        if is_plural(noun):
            verb = "is" if number == 1 or singular(noun) == noun else "are"
            return _stated(f"there {verb} {self.amount(quantity, number)}").text
        return words("stands_at", name=f"The {noun}", number=figure)

    def _the(self, quantity: Quantity, player: Player | None) -> str:
        """A pot is on the table, but a haul or a store is the player's."""
        if not player or not (quantity.owner or (quantity.is_theirs and not quantity.is_holder)):
            return f"the {quantity.noun}"
        pronouns = self._words.pronouns(player)
        return f"{'their' if pronouns.they == player.name else pronouns.their} {quantity.noun}"


def _stated(text: str) -> Sentence:
    return Sentence((Span(f"{with_capital(text)}."),))
