"""Who may see what. Pictures, captions, bots and `best` play all ask here."""

from collections.abc import Iterable
from typing import NoReturn

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.engine.rules import Rule
from rulebook.language.compiler import Code, Compiler
from rulebook.language.expressions import ANY_PLAYER
from rulebook.language.faults import FAULTS, locate
from rulebook.language.limits import meter
from rulebook.language.names import PLAYER, PLAYERS, UNREVEALED
from rulebook.language.values import Fault, Player, State, Value, written
from rulebook.source.game import Game

OWNER, NOBODY = "owner", "nobody"
_MOST_STAND_INS = 4096


class Peek(Fault):
    """A use of something that the viewer cannot see."""

    def __init__(self, secret: str) -> None:
        hint = "only a secret list's length is public; for a peek, have a rule copy it to the player's own variable"
        super().__init__(f"This reads {secret}, which the player cannot see.", hint)
        self.secret = secret


class Unseen:
    """Stands for a hidden value, or for one item of a hidden list. It can be carried about, but any use is a Peek."""

    __slots__ = ("owner", "variable")

    def __init__(self, variable: str, owner: Player | None) -> None:
        self.variable, self.owner = variable, owner

    def _refuse(self, *_: object) -> NoReturn:
        raise Peek(f"{self.owner}'s `{self.variable}`" if self.owner else f"`{self.variable}`")

    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __hash__ = __bool__ = __str__ = __repr__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __pos__ = __index__ = __iter__ = _refuse
    __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse


class Secrets:
    """A viewer of None is an onlooker, who sees only what all the players do."""

    def __init__(self, game: Game, compiler: Compiler) -> None:
        self.game = game
        self._compiler, self._names = compiler, compiler.names
        self.audiences: dict[str, Code | str] = {}  # for each secret variable: OWNER, NOBODY, or who sees it
        self._stand_ins: dict[tuple[str, Player | None, int | None], Value] = {}
        for variable, audience in game.secret:
            with compiler.problems.caught():
                self._check_variable(variable)
                self.audiences[variable.value] = self._audience(variable.value, audience)

    def __bool__(self) -> bool:
        """Whether anything is ever hidden."""
        return bool(self.audiences) or UNREVEALED in self._names.slots

    def can_see(self, state: State, viewer: Player | None, variable: str, owner: Player | None = None) -> bool:
        """For a player's variable, `owner` says whose. As in an expression, it is the current player's by default."""
        audience = self.audiences.get(variable)
        if audience is None:
            return True
        if owner is None or variable not in self._names.seat_slots:
            owner = state[PLAYER]
        if isinstance(audience, str):
            return audience == OWNER and viewer is owner
        seers = _listed_by(audience, state, owner)
        return viewer in seers if viewer else set(seers) == set(state[PLAYERS])

    def hidden_slots(self, state: State, viewer: Player | None) -> list[tuple[int, str, Player | None]]:
        """Each place in the state that the viewer cannot see, with its variable and, for a player's, its owner."""
        slots, seat_slots = self._names.slots, self._names.seat_slots
        return [
            (owner.base + seat_slots[variable] if owner else slots[variable], variable, owner)
            for variable in self.audiences
            for owner in (state[PLAYERS] if variable in seat_slots else (None,))
            if not self.can_see(state, viewer, variable, owner)
        ]

    def seen_by(self, state: State, viewer: Player | None) -> State:
        """A copy with each hidden value, or each item of a hidden list, Unseen. Code that uses one raises a Peek."""
        seen = state.copy()
        for slot, variable, owner in self.hidden_slots(state, viewer):
            seen[slot] = self._stand_in(variable, owner, len(state[slot]) if isinstance(state[slot], tuple) else None)
        if (pending := self._names.slots.get(UNREVEALED)) and state[pending]:
            seen[pending] = tuple(
                move if move[0] is viewer else (move[0], *self._stand_in("move", move[0], 2)) for move in state[pending]
            )
        return seen

    def is_done_openly(self, rule: Rule, state: State, viewer: Player | None) -> bool:
        """Whether a rule, fired by the current player, is seen with its choices: it must set nothing hidden."""
        if not rule.do:
            return True
        return not any(variable in rule.do.writes for _, variable, _ in self.hidden_slots(state, viewer))

    def may_peek(self, codes: Iterable[Code]) -> bool:
        """False if it is plain that the code reads nothing that is hidden from the current player."""
        reads = {name for code in codes for name in self._compiler.reads_through_terms(code)}
        return any(
            variable in reads and (audience != OWNER or ANY_PLAYER in reads)
            for variable, audience in self.audiences.items()
        )

    def check_options(self, rule: Rule, seen: State) -> None:
        """Raises if a move's options depend on what is Unseen, since a list of them would give that away."""
        try:
            meter.restart()
            for choices in rule.legal_choices(seen):
                hash(choices)  # an option may itself be Unseen
        except Peek as peek:
            message = f"The options of {rule.owner} depend on {peek.secret}, which the player cannot see."
            hint = "to take a card unseen, `deal` it; and test a guess in `do`, not in `require`"
            raise GameError(message, locate(peek, rule.owner, rule.position).problem.position, hint) from None
        except FAULTS as error:
            raise locate(error, rule.owner, rule.position) from None

    def _stand_in(self, variable: str, owner: Player | None, length: int | None) -> Value:
        """The same objects each time, since terms remember their results by the identity of what they read."""
        if (key := (variable, owner, length)) not in self._stand_ins:
            if len(self._stand_ins) > _MOST_STAND_INS:  # every match has players of its own
                self._stand_ins.clear()
            items = tuple(Unseen(variable, owner) for _ in range(1 if length is None else length))
            self._stand_ins[key] = items[0] if length is None else items
        return self._stand_ins[key]

    def _check_variable(self, name: Text) -> None:
        state = self.game.state
        variables = [*state.game, *state.player, *state.turn, *self._names.boards]
        if name.value in variables:
            return
        if meaning := self._names.meanings.get(name.value):
            hint = "only what is declared under `state` can be; a term is as secret as the variables that it reads"
            raise GameError(f"`{name.value}` is {meaning}, so it cannot be secret.", name.position, hint)
        hint = suggest(name.value, variables, "declare it under `state`")
        raise GameError(f"There is no variable `{name.value}` to keep secret.", name.position, hint)

    def _audience(self, variable: str, audience: Text) -> Code | str:
        word, has_owner = audience.value.strip(), variable in self._names.seat_slots or variable in self.game.state.turn
        if word == NOBODY or (word == OWNER and has_owner):
            return word
        known = [*self._names.meanings, *self._names.terms]
        if word.isidentifier() and word not in known:
            if word == OWNER:
                message = f"`{variable}` belongs to the whole game, so it has no owner."
                raise GameError(message, audience.position, "write `nobody`, or list the players who see it")
            hint = suggest(
                word, [OWNER, NOBODY, *known], "write `owner`, `nobody`, or an expression that lists players"
            )
            raise GameError(f"`{word}` does not say who sees `{variable}`.", audience.position, hint)
        parameter = OWNER if has_owner and OWNER not in self._names.meanings else "_owner"
        code = self._compiler.expression(audience, f"the secret `{variable}`", [parameter])
        if "odds()" in self._compiler.reads_through_terms(code):
            raise GameError(
                f"The odds come from the rules, so {code.owner} cannot use `odds`.",
                audience.position,
                "use it only in text",
            )
        return code


def _listed_by(audience: Code, state: State, owner: Player) -> tuple[Player, ...]:
    """It is read as the owner's term would be, so `team` is the owner's team."""
    try:
        value = audience.run([owner, *state[PLAYER + 1 :]], owner)
    except FAULTS as error:
        raise locate(error, audience.owner, audience.text.position) from None
    seers = value if isinstance(value, tuple) else (value,)
    if not all(isinstance(seer, Player) for seer in seers):
        message = f"In {audience.owner}: this gives {written(value)}, which is not a list of players."
        raise GameError(message, audience.text.position, "list those who see it, as in `players if shown else [owner]`")
    return seers
