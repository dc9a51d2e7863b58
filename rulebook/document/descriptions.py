"""What a picture shows, in words, for a reader who cannot see it."""

from collections.abc import Iterable

from rulebook.document import scenes
from rulebook.document.blocks import Bar, Span, plain_text
from rulebook.document.scenes import Cell, Scene
from rulebook.document.words import Words


def describe(scene: Scene | None, words: Words) -> str:
    return " ".join(f"{sentence[:1].upper()}{sentence[1:]}." for sentence in _sentences(scene, words) if sentence)


def describe_chart(
    categories: Iterable[str], series: tuple[str, ...], bars: Iterable[tuple[Bar, ...]], words: Words
) -> str:
    groups = (
        f"{name}: " + ", ".join(f"{kind} {bar.label}".strip() for kind, bar in zip(series, group, strict=True))
        for name, group in zip(categories, bars, strict=True)
    )
    return words.plain("alt_chart", bars="; ".join(groups))


def _listed(items: Iterable[object], words: Words) -> str:
    return plain_text(words.listed([(Span(str(item)),) for item in items]))


def _sentences(scene: Scene | None, words: Words) -> list[str]:
    match scene:
        case scenes.Stack() | scenes.Row():
            inner = [sentence for part in scene.scenes for sentence in _sentences(part, words)]
            return [scene.label if isinstance(scene, scenes.Stack) else "", *inner]
        case scenes.Grid():
            return [scene.label, *_grid(scene, words)]
        case scenes.Dice():
            faces = _listed((die.face for die in scene.dice), words)
            text = words.plain(("alt_no_dice", "alt_die", "alt_dice")[min(len(scene.dice), 2)], faces=faces)
            marked = [die.face for die in scene.dice if die.marked]
            return [_row(scene.label, text, marked if len(marked) < len(scene.dice) else [], words)]
        case scenes.Cards():
            return [_cards(scene, words)]
        case scenes.Pile():
            phrase = "alt_face_down" if scene.top and scene.top.face_down else "alt_pile" if scene.top else "none"
            return [_row(scene.label, words.plain(phrase, count=scene.count, card=_name(scene.top)), [], words)]
        case scenes.Track():
            spaces = (*scene.spaces, words.plain("alt_start"))
            pawns = (words.plain("alt_pawn", name=name, space=spaces[space]) for name, space in scene.markers)
            return [_row(scene.label, _listed(pawns, words), [], words)]
        case scenes.Sheet():
            entries = ", ".join(f"{name} {entry}" for name, entry in scene.rows if entry)
            marked_rows = [scene.rows[place][0] for place in sorted(scene.marked)]
            return [
                _row(scene.label, f"{words.plain('score_sheet')}: {entries or words.plain('none')}", marked_rows, words)
            ]
        case scenes.SpareDice():
            return [words.plain("alt_spare_die" if scene.count == 1 else "alt_spare_dice", count=scene.count)]
        case scenes.Counter():
            return [_row(scene.label, scene.value, [], words)]
    return []


def _name(card: scenes.Card | None) -> str:
    return f"{card.face} {card.name}".strip() if card else ""


def _cards(row: scenes.Cards, words: Words) -> str:
    up = [card for card in row.cards if not card.face_down]
    kind, down = row.cards[0].kind if row.cards else "cards", len(row.cards) - len(up)
    parts = [words.plain(f"alt_{kind}", cards=_listed(map(_name, up), words))] if up else []
    if up and not any(map(_name, up)):
        parts = [words.plain("alt_plain_tokens", count=len(up))]
    parts += [words.plain("alt_face_down", count=down)] if down else []
    marked = (name for place in sorted(row.marked) if (name := _name(row.cards[place])))
    return _row(row.label, ", ".join(parts), marked, words)


def _row(label: str, text: str, marked: Iterable[object], words: Words) -> str:
    pieces = _listed(marked, words)
    return f"{label}: " * bool(label) + text + (f"; {words.plain('alt_marked', pieces=pieces)}" if pieces else "")


def _grid(grid: scenes.Grid, words: Words) -> list[str]:
    def cards(cells: frozenset[Cell]) -> str:
        faces = (grid.rows[row - 1][column - 1].face for row, column in sorted(cells))
        return _listed((words.plain("alt_card", face=face) for face in faces), words)

    rows = words.plain("alt_row" if len(grid.rows) == 1 else "alt_rows", count=len(grid.rows))
    parts = [words.plain("alt_grid", player=grid.owner, rows=rows, columns=max(map(len, grid.rows)))]
    if grid.dice_on:
        parts.append(words.plain("alt_die_on" if len(grid.dice_on) == 1 else "alt_dice_on", cards=cards(grid.dice_on)))
    if grid.gone:
        parts.append(words.plain("alt_gone", cards=cards(grid.gone)))
    contents = "; ".join(", ".join(str(card.face) or "?" for card in row) for row in grid.rows)
    marked = words.plain("alt_marked", pieces=cards(grid.marked)) if grid.marked else ""
    return [", ".join(parts), marked, "" if grid.gone else words.plain("alt_contents", rows=contents)]
