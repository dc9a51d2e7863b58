"""Works out the words and the picture of a step or a note."""

from collections.abc import Callable

from msgspec.structs import replace

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, suggest
from rulebook.document.blocks import Anchor, Blocks, Panel, Paragraph, Span, Table, plain_text
from rulebook.document.chapters.directives import ChapterReader, Inserts
from rulebook.document.context import Context
from rulebook.document.turn_blocks import Brief
from rulebook.engine.rules import Rule
from rulebook.source.reference import REFERENCE_OWNER, BriefWording

PictureOf = Callable[[Text], Panel | None]


def rules_of(wording: BriefWording, context: Context) -> list[Rule]:
    name, rules = wording.id, context.program.rules
    if not wording.rules and name.value not in rules:
        hint = suggest(name.value, rules, "name the rules that it stands for, as in `rules: [roll]`")
        raise GameError(f"There is no rule `{name.value}`.", name.position, hint)
    return [context.rule(name) for name in wording.rule_names]


def brief_of(wording: BriefWording, context: Context, picture_of: PictureOf, inserts: Inserts) -> Brief:
    """What the wording leaves out comes from its first rule."""
    rule, position = rules_of(wording, context)[0], wording.id.position
    prompt, title = (context.title(text, REFERENCE_OWNER) for text in (wording.prompt, wording.title))
    if not title:
        title = context.fill(rule.title).as_typed() if rule.title else (Span(context.words.titled(wording.id.value)),)
    picture = None
    with context.problems.caught():
        if wording.picture and (panel := picture_of(wording.picture)):
            picture = bare(panel)
    text = _own_text(wording.text, context, inserts) if wording.text else _opening_of(rule, context)
    if not wording.text and rule.text and not has_brief_opening(rule, context):
        message = f"The rule `{rule.id}` does not open with a paragraph that can stand alone."
        context.problems.error(message, position, "write a few words for it here, under `text`")
    return Brief(position, prompt, title, text, picture)


def bare(panel: Panel) -> Panel:
    return replace(panel, caption=(), title=(), number=None)


def has_brief_opening(rule: Rule, context: Context) -> bool:
    """Whether its first paragraph can stand alone. One that introduces a list or a table cannot."""
    return any(not plain_text(first.text).endswith(":") for first in _opening_of(rule, context))


def _opening_of(rule: Rule, context: Context) -> tuple[Paragraph, ...]:
    if not rule.text:
        return ()
    blocks = ChapterReader(context.fill(rule.text), {}, context.game.folder, context.problems).read()
    return tuple(block for block in blocks[:1] if isinstance(block, Paragraph))


def _own_text(text: Text, context: Context, inserts: Inserts) -> tuple[Paragraph | Table, ...]:
    evaluated = context.fill(context.template(text, REFERENCE_OWNER))
    blocks: Blocks = ChapterReader(evaluated, inserts, context.game.folder, context.problems).read()
    kinds = (Paragraph, Table) if inserts else (Paragraph,)
    for block in blocks:
        if not isinstance(block, (*kinds, Anchor)):
            message = "A note can hold only paragraphs and tables." if inserts else "A step can hold only paragraphs."
            context.problems.error(message, block.position, "move this to the `text` of the reference itself")
    return tuple(block for block in blocks if isinstance(block, (Paragraph, Table)) and isinstance(block, kinds))
