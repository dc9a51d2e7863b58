"""Makes the picture of the turn: the author gives the steps, and play gives the arrows."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from rulebook.analysis.played_turns import PlayedTurn, played_turns
from rulebook.core.positions import Position
from rulebook.core.problems import GameError, Problem
from rulebook.document.blocks import Blocks, Inlines, plain_text
from rulebook.document.chapters.directives import Directive, Inserts
from rulebook.document.context import Context
from rulebook.document.turn.default_steps import likely_steps, only_ends_game
from rulebook.document.turn.flow import Flow, flow_of
from rulebook.document.turn.plan import plan_of
from rulebook.document.turn.wordings import PictureOf, brief_of, has_brief_opening, rules_of
from rulebook.document.turn_blocks import Brief, TurnDiagram
from rulebook.engine.program import END_GAME, END_TURN
from rulebook.engine.rules import Rule
from rulebook.source.reference import REFERENCE_OWNER, BriefWording, TurnStep

_ENDING_WORDS = {END_TURN: "turn_ends", END_GAME: "game_ends"}


class TurnPicture:
    def __init__(self, context: Context, picture: PictureOf) -> None:
        self._context, self._picture = context, picture
        self._reference = context.game.reference
        self._rules, self._problems = context.program.rules, context.problems

    def blocks(self, directive: Directive) -> Blocks:
        """For the line `:: turn`."""
        if directive.arguments:
            raise GameError("Nothing can follow `:: turn`.", directive.arguments[0].position, "delete this")
        if self.diagram:
            return (replace(self.diagram, position=directive.position),)
        if self._reference.turn or self._problems.errors_met:
            return ()
        hint = "list its steps under `turn` in `reference`"
        raise GameError("No picture of the turn can be made from the rules alone.", directive.position, hint)

    @cached_property
    def diagram(self) -> TurnDiagram | None:
        """None if the steps have a fault, or if there are none and the rules give no simple shape."""
        with self._problems.caught():
            if (until := self._reference.until) and not self._context.rule(until).source.at:
                message = f"The rule `{until.value}` is never played, so the picture cannot end with it."
                raise GameError(message, until.position, "name a rule that has `at`")
        return self._as_written() if self._reference.turn else self._from_rules()

    def notes(self, wordings: Sequence[BriefWording], inserts: Inserts) -> tuple[Brief, ...]:
        found = []
        for note in wordings:
            with self._problems.caught():
                found.append(brief_of(note, self._context, self._picture, {"table": inserts["table"]}))
        return tuple(found)

    @cached_property
    def default_steps(self) -> list[TurnStep]:
        """A step for each rule that the picture has when the author lists none."""
        if not self._can_play:
            return []
        told = [rule for rule in self._rules.values() if rule.source.at and has_brief_opening(rule, self._context)]
        choices = []
        for rules in dict.fromkeys(map(tuple, likely_steps(told, self._turns))) if len(told) > 1 else ():
            steps = [TurnStep(rule.source.id) for rule in rules]
            # A move with no words would be missing from the picture, which would then mislead.
            if len(steps) > 1 and self._moves_played <= set(rules) and (plan := plan_of(flow := self._flow(steps))):
                # With no prompt to say that a step is optional, an arrow left out costs more than a step is worth.
                worth = sum(not only_ends_game(rule) for rule in rules) - 1.5 * len(flow.arrows - set(plan.arrows))
                choices.append((worth, steps))
        return max(choices, key=lambda choice: choice[0])[1] if choices else []

    @property
    def _can_play(self) -> bool:
        """After an error, play may be cut short, and a step would only seem never to be reached."""
        return self._context.program.playable and not self._problems.errors_met

    @cached_property
    def _turns(self) -> set[PlayedTurn]:
        return played_turns(self._context.findings)

    @cached_property
    def _moves_played(self) -> set[Rule]:
        fired = {name for turn in self._turns for name in turn.rules}
        return {rule for rule in self._rules.values() if rule.move and rule.id in fired}

    def _flow(self, steps: Sequence[TurnStep]) -> Flow:
        flow = flow_of([_own_rules(step, steps) for step in steps], self._turns, self._rules)
        return replace(flow, endings=frozenset()) if self._reference.until else flow  # turns end all along it

    def _from_rules(self) -> TurnDiagram | None:
        steps = self.default_steps
        briefs = [brief_of(step, self._context, self._picture, {}) for step in steps]
        return self._diagram(briefs, self._flow(steps), self._context.game.title.position) if steps else None

    def _as_written(self) -> TurnDiagram | None:
        steps, briefs = self._reference.turn, []
        for step in steps:
            with self._problems.caught():
                brief = brief_of(step, self._context, self._picture, {})
                briefs.append(replace(brief, repeat=self._context.title(step.repeat, REFERENCE_OWNER)))
                self._check_rules(step)
        if not self._can_play:
            return None
        flow = self._flow(steps)
        for step in (steps[number] for number in sorted(set(range(len(steps))) - flow.reached)):
            message = f"No turn in the examples or in trial games comes to the step `{step.id.value}`."
            hint = "add an example that plays up to it from the start of a turn, or move it to `notes`"
            self._problems.warn(message, step.id.position, hint)
        diagram = self._diagram(briefs, flow, self._reference.id.position)
        self._note_doubts(diagram, flow)
        return diagram

    def _check_rules(self, step: TurnStep) -> None:
        played = {rule.id for rule in rules_of(step, self._context) if rule.source.at}
        if not played:
            message = f"The step `{step.id.value}` stands for no rule that is played, so no arrow can lead to it."
            raise GameError(message, step.id.position, "add a rule that has `at` to its `rules`, or move it to `notes`")
        if played.isdisjoint(_own_rules(step, self._reference.turn)):
            message = f"The step `{step.id.value}` shares all its played rules with other steps."
            raise GameError(message, step.id.position, "join the steps into one, or give each a rule of its own")

    def _note_doubts(self, diagram: TurnDiagram, flow: Flow) -> None:
        def note(message: str, position: Position, hint: str) -> None:
            self._problems.add(Problem(message, position, hint, "note"))

        steps = self._reference.turn
        if not diagram.plan and len(flow.reached) == len(steps):
            hint = "join some steps into one that has several `rules`, or move some to `notes`"
            note("These steps do not form an entry, a loop and exits, so they are listed.", steps[0].id.position, hint)
        for number, step in enumerate(steps):
            if step.repeat and diagram.plan and not diagram.plan.is_in_loop(number):
                hint = "move `repeat` to a step of the loop"
                note(f"The step `{step.id.value}` is in no loop of the picture.", step.repeat.position, hint)
        told = {name.value for wording in self._reference.wordings for name in wording.rule_names}
        for rule in self._rules.values():
            if rule in self._moves_played and rule.id not in told:
                hint = "give it a step, or add it to the `rules` of a step or a note"
                note(f"The picture of the turn leaves out the move `{rule.id}`.", steps[0].id.position, hint)

    def _diagram(self, briefs: list[Brief], flow: Flow, position: Position) -> TurnDiagram:
        words, steps = self._context.words, []
        for number, brief in enumerate(briefs):
            following = sorted({*flow.after(number), *({number} & flow.repeats)})
            onward = self._either([briefs[later].title for later in following])
            ending = words(_ENDING_WORDS[flow.ending(number)]) if flow.ending(number) else ()
            steps.append(replace(brief, onward=onward, ending=ending, description=self._leads(brief.title, onward)))
        opening, first = words("your_turn"), self._either([briefs[start].title for start in sorted(flow.starts)])
        # Words for the loop say enough, and an arrow from a disc to itself would only crowd them.
        plan = plan_of(flow, shows_every_repeat=not any(brief.repeat for brief in briefs))
        return TurnDiagram(position, opening, tuple(steps), plan, description=self._leads(opening, first))

    def _leads(self, step: Inlines, onward: Inlines) -> str:
        words = self._context.words
        return words.plain("alt_leads_to", step=plain_text(step), next=plain_text(onward)) if onward else ""

    def _either(self, names: list[Inlines]) -> Inlines:
        return self._context.words.listed(names, self._context.words.plain("or"))


def _own_rules(step: TurnStep, steps: Sequence[TurnStep]) -> set[str]:
    """A rule that several steps share, such as the scoring after either of two exits, draws no arrow."""
    shared = {name.value for other in steps if other is not step for name in other.rule_names}
    return {name.value for name in step.rule_names} - shared
