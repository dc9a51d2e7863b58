"""Tables that are worked out from the rules, or from a game that an example played."""

from fractions import Fraction

from rulebook.core.positions import Text
from rulebook.core.problems import GameError
from rulebook.core.records import Record
from rulebook.document.blocks import Bar, Chart, Inlines, Table, plain_text
from rulebook.document.chart_description import describe_chart
from rulebook.document.context import Context
from rulebook.language.compiler import BEFORE
from rulebook.language.text import Template
from rulebook.language.values import State, Value, written
from rulebook.source import book

_MOST_LINES = 500


class _Row(Record):
    """What the expressions in one row's cells can read."""

    state: State
    before: State
    bound: dict[str, Value]  # the variable of the table's `for`


class _Column(Record):
    texts: tuple[Inlines, ...]  # from the heading down
    bars: tuple[Bar, ...]


class ComputedTable:
    def __init__(self, source: book.TableDefinition, context: Context) -> None:
        self._source, self._context = source, context
        self._owner = f"the table `{source.id.value}`"

    def blocks(self) -> tuple[Table | None, Chart | None]:
        """The table, and its chart if it has one. Both are None if its example has failed."""
        source = self._source
        if source.example and source.rule:
            replay, rule = self._context.replay(source.example), self._context.rule(source.rule)
            if not replay.ok:
                return None, None
            rows = [_Row(frame.middle, frame.before, {}) for frame in replay.frames if frame.rule is rule]
            if not 0 < len(rows) <= _MOST_LINES:
                message = f"The rule `{rule.id}` fires {len(rows):,} times in the example `{source.example.value}`."
                raise GameError(message, source.rule.position, f"a table takes 1 to {_MOST_LINES} rows")
            whole = _Row(replay.moments[-1].state, replay.start, {})
        else:
            whole = _Row(self._context.state, self._context.state, {})
            rows = [_Row(whole.state, whole.before, bound) for bound in self._bindings(source.loop, whole.state)]
        columns = [worked for column in source.columns for worked in self._columns(column, rows, whole)]
        if not columns:
            raise GameError("This table has no columns.", source.id.position, "list them under `columns`")
        texts = tuple(column.texts for column in columns)
        lines = texts if source.turned else tuple(zip(*texts, strict=True))
        total = ("column" if source.turned else "row") if self._has_total else ""
        aligns = ("left", *["auto"] * (len(lines[0]) - 1))
        return Table(source.id.position, lines, aligns, total), self._chart(columns)

    def _chart(self, columns: list[_Column]) -> Chart | None:
        """Each column with a `bar` is a series. The cells of the first column are the labels."""
        drawn = [column for column in columns if column.bars]
        if not drawn:
            return None
        names = tuple(map(plain_text, columns[0].texts[1 : len(drawn[0].bars) + 1]))
        series = tuple(plain_text(column.texts[0]) for column in drawn)
        bars = tuple(zip(*(column.bars for column in drawn), strict=True))
        description = describe_chart(names, series, bars, self._context.words)
        return Chart(self._source.id.position, names, series, bars, description, axis=plain_text(columns[0].texts[0]))

    @property
    def _has_total(self) -> bool:
        return any(column.total for column in self._source.columns)

    def _bindings(self, loop: tuple[Text, Text] | None, state: State) -> list[dict[str, Value]]:
        if loop is None:
            return [{}]
        name, text = loop
        self._context.program.names.check_unused(name)
        values = self._context.compiler.expression(text, self._owner)(state)
        if not isinstance(values, tuple) or not 0 < len(values) <= _MOST_LINES:
            raise GameError(
                f"`for` gives {written(values)}.", text.position, f"give a list of 1 to {_MOST_LINES} items"
            )
        return [{name.value: value} for value in values]

    def _columns(self, column: book.ColumnDefinition, rows: list[_Row], whole: _Row) -> list[_Column]:
        context, compiler = self._context, self._context.compiler
        bindings = self._bindings(column.loop, whole.state)
        outer, inner = [BEFORE, *bindings[0]], [BEFORE, *bindings[0], *rows[0].bound]
        heading, cell = (
            context.template(column.heading, self._owner, outer),
            context.template(column.cell, self._owner, inner),
        )
        total: Template | None = context.template(column.total, self._owner, outer) if column.total else None
        given = [
            (compiler.setter(target, self._owner, inner), compiler.expression(value, self._owner, inner))
            for target, value in column.given
        ]

        bar = compiler.optional(column.bar, self._owner, inner)

        def worked_out(bound: dict[str, Value]) -> _Column:
            cells, bars = [], []
            for row in rows:
                state, arguments = list(row.state), (row.before, *bound.values(), *row.bound.values())
                for setter, value in given:
                    setter(state, value(state, *arguments), *arguments)
                cells.append(context.line(cell, state, *arguments))
                if bar:
                    if not isinstance(height := bar(state, *arguments), (int, Fraction)):
                        raise GameError(
                            f"{written(height)} is not a height.", bar.text.position, "`bar` needs a number"
                        )
                    bars.append(Bar(float(height), plain_text(cells[-1])))
            top, foot = (
                context.line(text, whole.state, whole.before, *bound.values()) if text else ()
                for text in (heading, total)
            )
            return _Column((top, *cells, foot) if self._has_total else (top, *cells), tuple(bars))

        with context.value_problems.caught():
            return list(map(worked_out, bindings))
        # The error has been recorded. An empty column lets the rest of the table be checked.
        length = len(rows) + (2 if self._has_total else 1)
        return [_Column(((),) * length, ())]
