"""Notes which cards are drawn in one game, and who plays which."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from rulebook.analysis.play.referee import Stock
from rulebook.core.records import Record
from rulebook.engine.chance import Outcome, Seeded
from rulebook.engine.constant_folding import inlinable
from rulebook.engine.match import Match
from rulebook.engine.playout import CountingMatch
from rulebook.engine.program import Program
from rulebook.engine.rules import Choices, Rule
from rulebook.language.compiler import Code
from rulebook.language.names import PLAYER
from rulebook.language.values import State, Value

# How a move plays a card. A deck is reported by the lowest of these that any of its cards met.
Manner = int
OPENLY = 0
_FROM_THE_TABLE = 1  # the card is chosen from a shared list, as one that is bought is
_UNCHOSEN = 2  # it leaves the player's own lists without being chosen, as when a hand is thrown in
_IN_SECRET = 3  # the move changes only secret variables, as passing does
_BY_NAME = 4  # the card is chosen from no variable, as a guess is


class _Places(Record):
    shared: tuple[int, ...]
    own: tuple[int, ...]  # from the mover's first slot
    table: tuple[int, ...]  # those of the shared that outlast a turn


class _Move(Record):
    manner: Manner
    sources: tuple[_Places, ...]  # for each choice, the variables that it may be taken from
    piles: tuple[int, ...]  # the mover's own variables that it changes
    named: frozenset[Value]  # the cards that its `do` names


class CardLedger:
    def __init__(self, program: Program) -> None:
        self._program = program
        components = program.game.components.items()
        stocks = {name: Stock(component, program) for name, component in components if component.kind == "cards"}
        self.decks = {name: stock for name, stock in stocks.items() if stock.faces}
        self.cards = {card for stock in self.decks.values() for card in stock.faces}
        self._moves = {rule: self._move(rule) for rule in program.rules.values() if rule.move and self.decks}
        self.drawn: list[Value] = []
        self.played: dict[tuple[Manner, Value], list[int]] = defaultdict(list)  # a seat for each time

    def clear(self) -> None:
        self.drawn.clear()
        self.played.clear()

    def note_draws(self, outcomes: list[Outcome]) -> None:
        for outcome in outcomes:
            if outcome.kind != "roll":
                self.drawn += outcome.values

    def note_move(self, rule: Rule, choices: Choices, before: State, after: State) -> None:
        move, player, cards = self._moves[rule], before[PLAYER], self.cards
        if len(choices) == 1 and (card := choices[0]) in cards and _is_in_hand(card, before, move.sources[0]):
            self.played[move.manner, card].append(player.seat)  # the usual case, which every move of most games meets
            return
        played: list[tuple[Manner, Value]] = []
        for choice, sources in zip(choices, move.sources, strict=True):
            for card in choice if isinstance(choice, tuple) and choice not in cards else (choice,):
                if card not in cards:
                    continue
                if _is_held(card, before, sources):
                    played.append((_FROM_THE_TABLE if _is_on_the_table(card, before, sources) else OPENLY, card))
                elif isinstance(card, str):
                    self.played[_BY_NAME, card].append(player.seat)
        if not played:  # the rule itself may say which card goes
            for slot in move.piles:
                old, new = before[player.base + slot], after[player.base + slot]
                if old is not new and isinstance(old, tuple) and isinstance(new, tuple):
                    gone = (card for card in (Counter(old) - Counter(new)).elements() if card in cards)
                    played += [(OPENLY if card in move.named else _UNCHOSEN, card) for card in gone]
        for manner, card in played:
            self.played[max(manner, move.manner), card].append(player.seat)

    def _move(self, rule: Rule) -> _Move:
        names, secret = self._program.names, self._program.secrets.audiences.keys()
        variables = {*names.slots, *names.seat_slots}
        changed = variables.intersection(rule.do.writes if rule.do else ())
        sources = []
        for name, choice in zip(rule.choice_names, rule.choose, strict=True):
            read = self._read_by([choice.code])
            # A choice among all the cards may be narrowed to a hand by `require`.
            read = read & variables or self._read_by(test.code for test in rule.require if name in test.code.reads)
            sources.append(self._places(read))
        lists = [stock.in_play for stock in self.decks.values() if stock.in_play]
        piles = changed & self._read_by(lists) if len(lists) == len(self.decks) else changed
        manner = _IN_SECRET if changed and changed <= secret else OPENLY
        code = rule.do.text.value if rule.do else ""
        named = frozenset(card for card in self.cards if f'"{card}"' in code or f"'{card}'" in code)
        return _Move(manner, tuple(sources), self._places(piles).own, named)

    def _read_by(self, codes: Iterable[Code]) -> set[str]:
        return {name for code in codes for name in self._program.compiler.reads_through_terms(code)}

    def _places(self, variables: set[str]) -> _Places:
        names = self._program.names
        own = (slot for name, slot in names.seat_slots.items() if name in variables)
        shared = tuple(names.slots_of(variables, ()))
        return _Places(shared, tuple(own), tuple(slot for slot in shared if slot < names.turn_slots.start))


def _is_in_hand(card: Value, state: State, places: _Places) -> bool:
    base = state[PLAYER].base
    for slot in places.own:  # noqa: SIM110, since a loop is faster
        if isinstance(value := state[base + slot], tuple) and card in value:
            return True
    return False


def _is_on_the_table(card: Value, state: State, places: _Places) -> bool:
    """A choice that also reads one of the player's lists is taken to be from their hand."""
    if any(isinstance(state[state[PLAYER].base + slot], tuple) for slot in places.own):
        return False
    return any(isinstance(state[slot], tuple) and card in state[slot] for slot in places.table)


def _is_held(card: Value, state: State, places: _Places) -> bool:
    """A variable that is a number is not taken for a card: it is more likely to be a count."""
    base = state[PLAYER].base
    values = [*(state[base + slot] for slot in places.own), *(state[slot] for slot in places.shared)]
    return any(
        (isinstance(value, tuple) and card in value) or (type(value) is not int and card == value) for value in values
    )


class CardMatch(CountingMatch):
    __slots__ = ("ledger",)

    def __init__(self, ledger: CardLedger, program: Program, player_names: Sequence[str], luck: Seeded) -> None:
        super().__init__(program, player_names, luck)
        self.ledger = ledger

    @inlinable
    def do(self, rule: Rule, choices: Choices) -> None:
        if rule.move and (rule.choose or rule.do):
            before = self.state.copy()
            self.do_and_note_draws(rule, choices)
            self.ledger.note_move(rule, choices, before, self.state)
        else:
            self.do_and_note_draws(rule, choices)

    @inlinable
    def do_and_note_draws(self, rule: Rule, choices: Choices) -> None:
        """Chance is logged only where cards may come up, since a log slows the dice."""
        if rule.do and ("draw()" in rule.do.reads or "pick()" in rule.do.reads):
            self.chance.log = []
            Match.do(self, rule, choices)
            self.ledger.note_draws(self.chance.log)
            self.chance.log = None
        else:
            Match.do(self, rule, choices)
