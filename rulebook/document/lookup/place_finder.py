"""Goes through a book once. It names each place that can be led to, and numbers the footnotes and figures."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, zip_longest

from msgspec.structs import replace

from rulebook.core.positions import Position
from rulebook.core.problems import Problems
from rulebook.core.records import Record
from rulebook.document.blocks import (
    Anchor,
    Block,
    Blocks,
    Definitions,
    Document,
    Footnote,
    Heading,
    Inline,
    Inlines,
    Opening,
    Panels,
    Paragraph,
    Picture,
    Span,
    Spot,
    Style,
    plain_text,
)
from rulebook.document.cover_blocks import Cover
from rulebook.document.figure_blocks import Figure
from rulebook.document.links import anchor_name
from rulebook.document.lookup.rewriting import Rewriter, title_of
from rulebook.document.lookup.targets import HEADING_ID, OWN_NAME, TERM, TOP, Target, Targets, slug
from rulebook.document.words import Words
from rulebook.source.book import REFERENCE_NAME
from rulebook.source.files import is_markdown

_RAISED = Style(rise=1)


class DefinedTerm(Record):
    position: Position
    text: Inlines
    meaning: Blocks
    anchor: str


class PlaceFinder(Rewriter):
    def __init__(self, document: Document, words: Words, problems: Problems, labels: dict[Figure, str]) -> None:
        """`labels` are those of the figures met so far, so that a sheet gives a figure its number in the book."""
        self._words, self._problems, self._labels = words, problems, labels
        self.targets = Targets()
        self.terms: list[DefinedTerm] = []
        self.mentions: list[Spot] = []  # for the index
        self._notes: dict[Footnote, str] = {}
        self._number = ""  # of the heading or paragraph that is being read
        self._is_repeating = False  # in the quick reference, which repeats the rules
        self._is_in_figure = False
        self._marked: set[tuple[Position, str]] = set()
        self._own_ids: dict[str, Position] = {}
        self._repeats = Counter[str]()
        named = [item for item, _ in document.contents if isinstance(item, (Heading, Opening)) and item.id]
        self._chapter_ids = {REFERENCE_NAME, *(item.id for item in named if isinstance(item, Opening))}
        self._heading_ids = {item.id for item in named if _has_own_id(item)}
        self._anchors = count()

    def blocks(self, blocks: Blocks) -> Blocks:
        for block, following in zip_longest(blocks, blocks[1:]):
            if isinstance(block, Anchor):
                kind, _, name = block.name.partition(":")
                number = following.number if isinstance(following, Paragraph) else ""
                self.targets.add(kind, name, Target(block.name, number))
        return super().blocks(blocks)

    def block(self, block: Block) -> Block:
        outer = self._number
        self._number = block.number if isinstance(block, (Opening, Heading, Paragraph)) else ""
        match block:
            case Cover():
                block = replace(block, title=self._without_names(block.title, TOP))
                self.targets.add(HEADING_ID, self._new_id(block.title), TOP)
                self.targets.add_title(block.title, block.position.file, TOP)
            case Opening():
                block = self._opening(block)
            case Heading():
                own_id, block = block.id, replace(block, id=self._id_of(block))
                target = Target(f"{HEADING_ID}:{block.id}", block.number)
                self.targets.add(OWN_NAME if own_id else HEADING_ID, block.id, target)
                self.targets.add_title(block.text, block.position.file, target, own_id)
            case Panels():
                for anchor in (episode.anchor for episode in block.episodes):
                    self.targets.add("example", anchor.name.partition(":")[2], Target(anchor.name))
            case Picture(caption=(_, *_)) if not self._is_in_figure:
                block = Figure(block.position, (replace(block, caption=()),), block.caption)
        named = self._figure(block) if isinstance(block, Figure) else super().block(block)
        self._number = outer
        if isinstance(named, Heading):
            return replace(named, text=(Spot(block.position, f"{HEADING_ID}:{named.id}"), *named.text))
        return self._definitions(named) if isinstance(named, Definitions) else named

    def line(self, text: Inlines, position: Position) -> Inlines:
        named: list[Inline] = []
        for part in text:
            if isinstance(part, Spot):
                named += self._spots(part)
            elif isinstance(part, Footnote):
                named += [Span(",", _RAISED)] if named and isinstance(named[-1], Footnote) else []
                named.append(self._footnote(part))
            else:
                named.append(part)
        return tuple(named)

    def _opening(self, opening: Opening) -> Opening:
        self._is_repeating = opening.id == REFERENCE_NAME
        is_named = _has_own_id(opening)
        is_heading = opening.title or is_named
        heading_id, own = self._id_of(opening) if is_heading else "", opening.id
        if is_heading and not own:
            opening = replace(opening, id=f"{heading_id}." if heading_id in self._chapter_ids else heading_id)
        target = Target(anchor_name(opening), opening.number, is_chapter=True)
        self.targets.add_title(opening.title, opening.position.file, target, own if is_named else "")
        self.targets.top = self.targets.top or target
        for kind, name in (("chapter", own), (OWN_NAME if is_named else HEADING_ID, heading_id)):
            self.targets.add(kind, name, target)
        return replace(opening, title=self._without_names(opening.title, target))

    def _without_names(self, title: Inlines, target: Target) -> Inlines:
        """A title may be printed many times, so the names in it go to its chapter."""
        names = [part for part in title if isinstance(part, Spot) and part.name]
        for spot in names:
            self.targets.add(OWN_NAME, spot.name, target)
        return tuple(part for part in title if part not in names)

    def _id_of(self, block: Heading | Opening) -> str:
        if _has_own_id(block):
            self._claim(block.id, block.position)
            return block.id
        return self._new_id(title_of(block))

    def _new_id(self, title: Inlines) -> str:
        name = plain = slug(plain_text(title)) or "-"
        while name in self._heading_ids:
            self._repeats[plain] += 1
            name = f"{plain}-{self._repeats[plain]}"
        self._heading_ids.add(name)
        return name

    def _claim(self, name: str, position: Position) -> None:
        if (first := self._own_ids.setdefault(name, position)) != position:
            hint = f"the first is at line {first.line} of {first.file.name}; give this one another name"
            self._problems.error(f"Two places have the name `{name}`.", position, hint)

    def _figure(self, figure: Figure) -> Block:
        label = ""
        if figure.caption or figure.id:
            label = self._labels.setdefault(figure, self._words.plain("figure", number=len(self._labels) + 1))
        if figure.id:
            self._claim(figure.id, figure.position)
            self.targets.add("figure", figure.id, Target(f"figure:{figure.id}", label))
        outer, self._is_in_figure = self._is_in_figure, True
        named = self.inside(replace(figure, label=label), figure.position)
        self._is_in_figure = outer
        return named

    def _definitions(self, block: Definitions) -> Block:
        entries, position = [], block.position
        for place, (text, meaning) in enumerate(block.entries):
            # A term has no position of its own, but its meaning starts on the next line.
            shared = meaning or next((later for _, later in block.entries[place:] if later), ())
            line = max(meaning[0].position.line - 1, block.position.line) if meaning and place else position.line
            position = replace(block.position, line=line)
            words, anchor = plain_text(text), f"{TERM}:{next(self._anchors)}"
            self.targets.add(TERM, slug(words), Target(anchor))
            self.terms.append(DefinedTerm(position, text, shared, anchor))
            entries.append(((Spot(block.position, anchor), *text), meaning))
        return replace(block, entries=tuple(entries))

    def _spots(self, spot: Spot) -> Iterator[Spot]:
        if spot.name:
            self._claim(spot.name, spot.position)
            self.targets.add(OWN_NAME, spot.name, Target(f"{OWN_NAME}:{spot.name}", self._number))
            yield Spot(spot.position, f"{OWN_NAME}:{spot.name}")
        is_repeat = self._is_repeating and (spot.position, spot.entry) in self._marked
        if spot.entry and not is_repeat:
            self._marked.add((spot.position, spot.entry))
            self.mentions.append(Spot(spot.position, f"mention:{next(self._anchors)}", spot.entry))
            yield self.mentions[-1]

    def _footnote(self, note: Footnote) -> Footnote:
        """Only its first call carries its text."""
        if note in self._notes:
            return Footnote(note.position, self._notes[note], ())
        number = self._notes[note] = str(len(self._notes) + 1)
        return Footnote(note.position, number, self.blocks(note.blocks))


def _has_own_id(block: Heading | Opening) -> bool:
    """Written as `{#id}`, and not the key of a YAML chapter."""
    return bool(block.id) and (isinstance(block, Heading) or is_markdown(block.position.file.original))
