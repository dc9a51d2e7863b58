"""What `:: variant` and `:: variants` insert."""

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problem
from rulebook.document.blocks import Anchor, Blocks
from rulebook.document.chapters.directives import ChapterReader, Directive
from rulebook.document.context import Context
from rulebook.document.rule_blocks import PrintedRule, Rules
from rulebook.source.variants import variant_named


class VariantInserts:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._printed: set[str] = set()
        # The book of one variant tells of no other, whose words start from the standard game.
        self._contexts = {context.game.variant: context} if context.game.variant else context.variants
        self._texts = {name: _text(own) for name, own in self._contexts.items()}

    @property
    def names(self) -> list[str]:
        return list(self._contexts)

    def blocks(self, directive: Directive, named: bool) -> Blocks:
        variants = self._context.game.variants
        if not (variants or directive.arguments):
            raise GameError("The game has no `variants` to print.", directive.position, "add one, or delete this line")
        every = tuple(Text(name, directive.position) for name in variants)
        wanted = directive.arguments or every if named else directive.names("variant")
        entries = tuple(
            self._entry(name, named) for name in wanted if variant_named(name, variants).id.value in self._texts
        )
        # A reference to one that is left out still leads here.
        anchors = (Anchor(name.position, f"variant:{name.value}") for name in wanted if name.value not in self._texts)
        if entries and named and not directive.brief:
            return (*anchors, Rules(directive.position, entries))
        return (*anchors, *(block for entry in entries for block in entry.run_in))

    def _entry(self, name: Text, named: bool) -> PrintedRule:
        self._printed.add(name.value)
        own = self._contexts[name.value]
        title = own.words("this_variant" if own is self._context else "variant", title=own.variant_title)
        blocks = (Anchor(name.position, f"variant:{name.value}"), *self._texts[name.value])
        return PrintedRule(name.position, title if named else (), blocks)

    def note_unprinted(self) -> None:
        for name in (name for name in self._contexts if name not in self._printed):
            variant = self._context.game.variants[name]
            hint = f"add the line `:: variants {name}` to a chapter"
            self._context.problems.add(
                Problem(f"The book never prints {variant.owner}.", variant.id.position, hint, "note")
            )


def _text(context: Context) -> Blocks:
    variant = context.game.variants[context.game.variant]
    if not variant.text:
        return ()
    evaluated = context.fill(context.template(variant.text, variant.owner))
    return ChapterReader(evaluated, {}, context.game.folder, context.problems).read()
