"""The position as one seat sees it: what is shared, then what each player has, then what the cards in view say."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from rulebook.cli.commands.play.board_text import board_lines
from rulebook.cli.commands.play.console import wrapped
from rulebook.cli.commands.play.face_down import is_face_down, variable_drawn_by
from rulebook.cli.commands.play.value_text import FACE_DOWN, ValueText
from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.context import Context
from rulebook.language.compiler import Code
from rulebook.language.expressions import ANY_PLAYER
from rulebook.language.names import PLAYER, PLAYERS
from rulebook.language.values import BoardPosition, Map, Player, State, Value
from rulebook.pieces.part_kind import seen_by
from rulebook.source.view import Part

_MARGIN, _BETWEEN = "  ", " · "
_LONGEST_NAME = 20  # cards that have no more than this to say share a line


class _Item(Record):
    """A variable, or a part of the view that is worked out from several."""

    label: str
    kind: str
    value: Code
    is_each_players: bool
    marked: Code | None = None  # the cells of a grid that have dice on them
    when: Code | None = None


class _Shown(Record):
    label: str
    lines: list[str]
    face_up: Value


class PositionText:
    def __init__(self, context: Context, values: ValueText, width: int) -> None:
        self._context, self._program, self._values, self._width = context, context.program, values, width
        game, usage = context.game, context.usage
        variables = (*self._program.names.boards, *game.state.game, *game.state.turn, *game.state.player)
        with_values = (part for part in game.view.values() if part.kind not in ("table", "score_sheet"))
        parts = [(part, variable_drawn_by(part, self._program)) for part in with_values]
        self._logic = "\n".join(code.text.value for code in self._program.logic)
        rolled = (name for name in variables if usage.is_rolled(name) or usage.takes_dice(name))
        self.dice_variables = [part.value.value for part, _ in parts if part.kind == "dice"] or list(rolled)
        marks = {part.expressions["dice_on"].value for part, _ in parts if "dice_on" in part.expressions}
        self._items = [self._worked_out(part) for part, name in parts if not (name or part.on_request)]
        for name in variables:
            drawing = sorted((part for part, drawn in parts if drawn == name), key=lambda part: part.on_request)
            if drawing or not (name in marks or self._is_helper(name)):
                self._items.append(self._variable(name, drawing))
        labels = {item.label for item in self._items}
        self._items += (item for item in self._deciding_terms() if item.label not in labels)

    def lines(self, state: State, viewer: Player, also_named: Sequence[Value] = ()) -> list[str]:
        """The texts of any cards in `also_named` are given too."""
        seen, is_out = self._program.secrets.seen_by(state, viewer), self._program.is_out
        shared = list(self._shown(state, seen))
        lines, in_view = list(self._row("", shared)), [*also_named, *(one.face_up for one in shared)]
        name_width = max(len(player.name) for player in state[PLAYERS])
        for player in state[PLAYERS]:
            own = list(self._shown(state, seen, player))
            with suppress(GameError):  # it may be a secret
                if is_out and is_out(seen, player):
                    own.insert(0, _Shown("", [self._context.words.plain("player_out")], ()))
            lines += self._row(player.name.ljust(name_width + 2), own)
            in_view += (one.face_up for one in own)
        texts = self._values.card_texts(in_view)
        groups = [texts] if all(len(text) <= _LONGEST_NAME for text in texts) else [[text] for text in texts]
        return [*lines, *([""] if texts else []), *(line for group in groups for line in self._packed(group, _MARGIN))]

    def _deciding_terms(self) -> Iterator[_Item]:
        """A score may be a term. Those that the winners are picked by are shown for each player."""
        rules = self._program.rules.values()
        logic = "\n".join(rule.do.text.value for rule in rules if rule.do and "winners" in rule.do.writes)
        for name, term in self._program.names.terms.items():
            if not term.parameters and re.search(rf"\w\.{name}\b", logic):
                yield _Item(self._context.words.titled(name), "", self._code(term.name), is_each_players=True)

    def _is_a_players(self, value: Code) -> bool:
        reads = self._program.compiler.reads_through_terms(value)
        return ANY_PLAYER not in reads and not reads.isdisjoint(self._program.names.seat_slots)

    def _is_helper(self, name: str) -> bool:
        """A view has said what matters. Any other variable must be a secret, or be named in the rules' text."""
        usage = self._context.usage
        if not self._context.game.view or name in (*self._program.secrets.audiences, *self._program.names.boards):
            return False
        return not (usage.is_shown(name) or usage.decides(name))

    def _variable(self, name: str, parts: Sequence[Part]) -> _Item:
        game = self._context.game
        labels = (part.label for part in parts if part.label and "{{" not in part.label.value)
        label = self._values.sentence(self._context.title(next(labels, None))) or self._context.words.titled(name)
        value, is_each_players = self._code(Text(name, game.title.position)), name in self._program.names.seat_slots
        if not parts:
            # A shared 0 that is no count stands for nothing yet, as before there is a leader.
            is_idle_at_0 = not (is_each_players or self._context.usage.is_counted(name))
            when = value if is_idle_at_0 and name not in self._program.secrets.audiences else None
            return _Item(label, self._guessed_kind(name), value, is_each_players, when=when)
        part = parts[0]
        kind = _kind_of(part)
        kind = "hand" if kind == "cards" and name in self._program.secrets.audiences and is_each_players else kind
        return _Item(label, kind, value, is_each_players, self._option(part, "dice_on"))

    def _guessed_kind(self, name: str) -> str:
        if re.search(rf"\b(?:cells|lines|card_at|without_line)\(\s*(?:\w+\.)?{name}\b|\b{name}\[.*?\]\[", self._logic):
            return "grid"
        return "hand" if name in self._context.game.state.player and name in self._program.secrets.audiences else ""

    def _worked_out(self, part: Part) -> _Item:
        is_plain = part.label and "{{" not in part.label.value
        label = (
            self._values.sentence(self._context.title(part.label))
            if is_plain
            else self._context.words.titled(part.id.value)
        )
        value = self._code(part.value)
        is_each_players = part.each_player or self._is_a_players(value)
        return _Item(
            label, _kind_of(part), value, is_each_players, self._option(part, "dice_on"), self._option(part, "when")
        )

    def _code(self, text: Text) -> Code:
        return self._program.compiler.expression(text, "the view")

    def _option(self, part: Part, name: str) -> Code | None:
        return self._code(part.expressions[name]) if name in part.expressions else None

    def _shown(self, state: State, seen: State, owner: Player | None = None) -> Iterator[_Shown]:
        """What is the owner's, or with no owner what is shared."""
        actor = state[PLAYER]
        is_acting, state, seen = owner in (None, actor), seen_by(state, owner or actor), seen_by(seen, owner or actor)
        for item in (item for item in self._items if item.is_each_players == bool(owner)):
            # With no `secret`, the book shows the size of a face-down pile, even one that is worked out from the hands.
            source = state if item.kind == FACE_DOWN and not self._context.game.secret else seen
            with suppress(GameError):  # it is worked out from a secret, or means nothing as yet
                if (item.when and not item.when(seen)) or _is_empty(value := item.value(source)):
                    continue
                is_list = isinstance(value, tuple)
                face_up = () if item.kind == FACE_DOWN else value[-1:] if item.kind == "pile" and is_list else value
                marked = item.marked(seen) if item.marked and is_acting else ()
                if isinstance(value, BoardPosition):
                    lines = board_lines(value, state[PLAYERS], self._values.line)
                else:
                    lines = self._values.lines(value, item.kind, marked if isinstance(marked, (tuple, Map)) else ())
                yield _Shown(item.label, lines, () if item.kind == "dice" else face_up)

    def _row(self, head: str, shown: Sequence[_Shown]) -> Iterator[str]:
        """Something of several lines stands under its label."""
        short = [f"{one.label}: {one.lines[0]}" if one.label else one.lines[0] for one in shown if len(one.lines) == 1]
        margin = _MARGIN + " " * len(head)
        lines = self._packed(short, margin)
        for one in (one for one in shown if len(one.lines) > 1):
            lines += [f"{margin}{one.label}:", *(margin + line for line in one.lines)]
        yield from ((_MARGIN + head + line[len(margin) :]) if not place else line for place, line in enumerate(lines))

    def _packed(self, texts: Sequence[str], margin: str) -> list[str]:
        """Short ones share a line."""
        packed: list[str] = []
        for text in texts:
            if packed and len(margin + packed[-1] + _BETWEEN + text) <= self._width:
                packed[-1] += _BETWEEN + text
            else:
                packed.append(text)
        return [line for text in packed for line in wrapped(text, self._width, margin, margin + _MARGIN)]


def _kind_of(part: Part) -> str:
    return FACE_DOWN if is_face_down(part) else part.kind


def _is_empty(value: Value) -> bool:
    return isinstance(value, (tuple, Map, str)) and not value
