"""Shares a document's pages out among its sections, and holds it to the page counts that it promises."""

from rulebook.core.problems import Problem, Problems
from rulebook.document.blocks import Block, Blocks, Document, Opening
from rulebook.document.cover_blocks import Cover
from rulebook.layout.boxes import Box
from rulebook.layout.page_design import STATURES, PageDesign
from rulebook.layout.pages.fitting import Page, Section, is_cover_page

_WORTH_FILLING = 0.72  # of a page


def flow(document: Document, design: PageDesign, problems: Problems) -> list[Page]:
    """The pages; none if a fault has been reported."""
    errors = problems.errors_met
    if not document.blocks:  # a PDF with no pages cannot be opened
        hint = "compare your `--templates` with the bundled ones"
        problems.error(f"The template for `{document.title}` prints nothing.", document.title_position, hint)
    if not design.paper.is_standard:
        from rulebook.layout.pages.any_paper import adapted_pages

        return adapted_pages(document, design, problems)
    sections = _sections(document.blocks, design)
    for section in sections:
        section.check(problems)
    if problems.errors_met > errors:
        return []
    counts = _page_counts(sections, document.pages, design)
    fitted = [section.fitted(count) for section, count in zip(sections, counts, strict=True)]
    fitted = _made_up_to_promises(document, sections, fitted, problems)
    _check_promises(document, sections, [len(pages) for pages in fitted], problems)
    if problems.errors_met > errors:
        return []
    room = design.paper.text_height
    return [
        Page(
            page.stretched(room - page.height) if page.height > room * _WORTH_FILLING else page,
            has_footer=not section.is_cover,
        )
        for section, pages in zip(sections, fitted, strict=True)
        for page in pages
    ]


def _sections(blocks: Blocks, design: PageDesign) -> list[Section]:
    groups: list[list[Block]] = []
    for block in blocks:
        previous = groups[-1][-1] if groups else None
        # A title block is never left alone on its page.
        opens = isinstance(block, Opening) and block.new_page and not isinstance(previous, Cover)
        if previous is None or opens or isinstance(block, Cover) or is_cover_page(previous):
            groups.append([])
        groups[-1].append(block)
    return [Section(tuple(group), design) for group in groups]


def _page_counts(sections: list[Section], promised: int | None, design: PageDesign) -> list[int]:
    """Sets the chapters at one stature, so that their pages match: the highest that keeps every promise."""
    counts: list[int] = []
    for stature in (each for each in STATURES if each <= design.stature):
        for section in sections:
            section.start_from(design.stature if section.is_cover else stature)
            if section.is_cover:
                section.step_down_to(1, with_head=True)
        if stature and not all(section.fits(section.promised) for section in sections if section.promised):
            continue
        if stature and promised and _surely_exceed(sections, promised):
            continue
        counts = [section.promised or section.usual_count(may_squeeze=not promised) for section in sections]
        if promised:
            _squeeze(sections, counts, promised)
        if not promised or sum(counts) <= promised:
            break
    return counts


def _surely_exceed(sections: list[Section], promised: int) -> bool:
    """It stops at the first section that shows this, which spares the trials of the rest."""
    spare = promised - sum(section.promised or 1 for section in sections)
    for section in sections:
        if not (section.promised or section.is_reference or section.fits(1)):
            spare -= len(section.tightest) - 1
        if spare < 0:
            return True
    return False


def _squeeze(sections: list[Section], counts: list[int], promised: int) -> None:
    """Takes pages from the sections that only just spill onto them."""
    if sum(counts) <= promised:
        return
    spilling = [place for place, section in enumerate(sections) if counts[place] > 1 and not section.promised]
    for place in sorted(spilling, key=lambda place: sections[place].tightest[-1].height, reverse=True):
        if (excess := sum(counts) - promised) > 0:
            counts[place] = max(min(len(sections[place].tightest), counts[place]), counts[place] - excess)


def _made_up_to_promises(
    document: Document, sections: list[Section], fitted: list[list[Box]], problems: Problems
) -> list[list[Box]]:
    """What falls a little short of its promise is spread out. What falls far short is left to be reported."""
    fitted = [
        (section.promised and len(pages) < section.promised and section.lengthened(section.promised)) or pages
        for section, pages in zip(sections, fitted, strict=True)
    ]
    short = (document.pages or 0) - sum(map(len, fitted))
    longer, waiting = list(fitted), [place for place, section in enumerate(sections) if not section.promised]
    waiting.sort(key=lambda place: -sum(page.height for page in fitted[place]))
    for _ in range(short):
        while waiting and not (pages := sections[waiting[0]].lengthened(len(longer[waiting[0]]) + 1)):
            del waiting[0]
        if not waiting:
            return fitted
        longer[waiting[0]] = pages
        waiting.append(waiting.pop(0))
    if short > 0:
        message = f"The book is spread out to fill the {document.pages} pages that it promises."
        problems.add(Problem(message, document.position, f"it would fit on {sum(map(len, fitted))}", severity="note"))
    return longer


def _check_promises(document: Document, sections: list[Section], counts: list[int], problems: Problems) -> None:
    for section, count in zip(sections, counts, strict=True):
        if section.promised and count > section.promised:
            problems.add(
                section.overflow(section.promised, "allow it more `pages`" if section.opening else "use fewer badges")
            )
        elif section.promised and section.opening and count < section.promised:
            message = f"{section.name} fills {count} of the {section.promised} pages that it promises."
            problems.error(message, section.opening.position, "add to it, or lower its `pages`")
    # A chapter's broken promise is not held against the book too, whether its text or its `pages` is at fault.
    as_promised = sum(section.promised or count for section, count in zip(sections, counts, strict=True))
    totals = sorted((as_promised, sum(counts)))
    if not document.pages or totals[0] <= document.pages <= totals[1]:
        return
    excess = min((total - document.pages for total in totals), key=abs)
    promise = f"raise `pages` at {document.position}" if document.numbered else "leave something to the rulebook"
    # The chapters that only just spill onto another page are the likeliest to have grown.
    spilling = [
        (section, count) for section, count in zip(sections, counts, strict=True) if count > 1 and not section.promised
    ]
    for section, count in sorted(spilling, key=lambda item: item[0].tightest[-1].height):
        if excess > 0:
            allowed = max(count - excess, 1)
            problems.add(section.overflow(allowed, promise))
            excess -= count - allowed
    if excess:
        message = f"The book promises {document.pages} page{'s' * (document.pages != 1)}, but comes to {sum(counts)}."
        hint = "change `pages`, or " + (
            "let a chapter run on with `new_page: false`" if excess > 0 else "add a chapter"
        )
        problems.error(message, document.position, hint)
