"""What the `::` lines of a chapter insert: rules, examples, tables, components and badges."""

from functools import partial
from itertools import cycle

from msgspec.structs import replace

from rulebook.core.problems import GameError, suggest
from rulebook.document import blocks
from rulebook.document.blocks import Anchor, Block, Blocks
from rulebook.document.chapters.directives import Directive, Inserts
from rulebook.document.components import in_the_box
from rulebook.document.context import Context
from rulebook.document.cover import badges
from rulebook.document.decks import card_references
from rulebook.document.extras import score_sheet
from rulebook.document.inserts.printed_examples import ExampleInserts
from rulebook.document.inserts.printed_rules import RuleInserts
from rulebook.document.inserts.printed_variants import VariantInserts
from rulebook.document.inserts.tables import ComputedTable
from rulebook.document.lookup_blocks import WantedList
from rulebook.document.turn.diagram import TurnPicture
from rulebook.pieces.cards.card import Card


class Contents:
    """Everything is worked out once, printed or not, so that a fault in an unused part is found too."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._tables: dict[str, tuple[Block | None, Block | None]] = dict.fromkeys(context.game.tables, (None, None))
        self._showcase: Blocks = ()
        view, caught = context.view(), context.problems.caught
        for rule in context.program.rules.values():
            with caught():
                view.parts(rule.source.shows)
        self._examples = examples = ExampleInserts(context, view)
        self._rules = rules = RuleInserts(context, examples)
        self.printed_rules, self.printed_firings = rules.printed, examples.printed_firings
        self.rule_title, self.panel_count = rules.title, examples.panel_count
        for name, table in context.game.tables.items():
            with caught():
                own = context.of_example(table.example.value) if table.example else context
                self._tables[name] = ComputedTable(table, own).blocks()
        with caught():
            if items := in_the_box(context):
                self._showcase = (blocks.Showcase(next(iter(context.game.components.values())).id.position, items),)
        self.variants = VariantInserts(context)
        self.first_pictures = examples.first_pictures
        self.turn = TurnPicture(context, examples.small_picture)
        self.portraits = cycle(_cards_with_art(context))

    @property
    def inserts(self) -> Inserts:
        return {
            "rule": lambda directive: self._rules.blocks(directive, named=False),
            "rules": lambda directive: self._rules.blocks(directive, named=True),
            "steps": lambda directive: self._rules.blocks(directive, named=True, numbered=True),
            "example": lambda directive: self._examples.blocks(directive, headed=True),
            "picture": lambda directive: self._examples.blocks(directive, headed=False),
            "table": lambda directive: self._table(directive, as_chart=False),
            "chart": lambda directive: self._table(directive, as_chart=True),
            "variant": partial(self.variants.blocks, named=False),
            "variants": partial(self.variants.blocks, named=True),
            "turn": self.turn.blocks,
            "components": self._components,
            "cards": partial(card_references, self.context),
            "score-sheet": self._score_sheet,
            "badges": lambda directive: (badges(self.context, directive.position),),
            **{kind: partial(_wanted_list, kind) for kind in ("contents", "glossary", "index")},
        }

    @property
    def rules_suit_columns(self) -> bool:
        return self._rules.suit_columns

    def _table(self, directive: Directive, as_chart: bool) -> Blocks:
        for name in directive.names("table"):
            if name.value not in self._tables:
                raise GameError(f"There is no table `{name.value}`.", name.position, suggest(name.value, self._tables))
            if as_chart and not any(column.bar for column in self.context.game.tables[name.value].columns):
                raise GameError(
                    f"The table `{name.value}` has nothing to chart.", name.position, "give a column a `bar`"
                )
        found = ((name, self._tables[name.value][as_chart]) for name in directive.arguments)
        return tuple(
            item for name, block in found for item in (Anchor(name.position, f"table:{name.value}"), block) if item
        )

    def _score_sheet(self, directive: Directive) -> Blocks:
        if not (sheet := score_sheet(self.context)):
            raise GameError("The game has no score sheet.", directive.position, "give it `score_sheet: {rows: …}`")
        return (replace(sheet, fills_page=False) if isinstance(sheet, blocks.ScoreSheet) else sheet,)

    def _components(self, directive: Directive) -> Blocks:
        if not self.context.game.components:
            raise GameError(
                "The game has no `components` to show.", directive.position, "add them, or delete this line"
            )
        return self._showcase


def _wanted_list(kind: str, directive: Directive) -> Blocks:
    if directive.arguments:
        hint = "to give it a title of your own, put a heading above this line"
        raise GameError(f"Nothing can follow `:: {kind}` on its line.", directive.arguments[0].position, hint)
    return (WantedList(directive.position, kind),)


def _cards_with_art(context: Context) -> list[Card]:
    """One for each picture."""
    cards = (
        context.appearances.card(name, face)
        for name, stock in context.stocks.items()
        if stock.source.kind == "cards"
        for face in stock.looks
    )
    return list({card.art: card for card in cards if card.art}.values())
