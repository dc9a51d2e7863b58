"""Compiles a game's expressions, statements and terms to Python functions, once."""

import ast
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial

from rulebook.core.positions import Text
from rulebook.core.problems import GameError, Problems
from rulebook.core.records import Record
from rulebook.language import syntax_trees
from rulebook.language.expressions import ANY_PLAYER, ExpressionTranslator
from rulebook.language.faults import FAULTS, SNIPPETS, locate
from rulebook.language.functions import FUNCTIONS, SEARCHES
from rulebook.language.limits import meter, weighed
from rulebook.language.names import PLAYER, Names, check_spelling
from rulebook.language.parsing import Snippet, parse_expression, parse_statements, too_deep, usable_name
from rulebook.language.statements import StatementTranslator
from rulebook.language.term_depths import term_depth_errors
from rulebook.language.term_results import keeping_results
from rulebook.language.translations import Translation, Translations
from rulebook.language.values import Player, State, Value
from rulebook.source.game import Term

# Parameters that hold an earlier state, which an expression reads as `before.x` or `last_turn.x`.
BEFORE, LAST_TURN = "before.", "last_turn."

Body = tuple[list[ast.stmt], ExpressionTranslator]


class Code(Record):
    """Compiled code. If it had a fault, that has been reported, and running it raises the same error."""

    run: Callable[..., Value]  # unguarded, for the engine, which meters and guards a whole step at once
    text: Text
    owner: str
    reads: frozenset[str] = frozenset()  # names; `name()` for a built-in function, `name.` for an earlier state
    writes: frozenset[str] = frozenset()
    overwrites: frozenset[str] = frozenset()  # variables that it always sets, and does not itself read
    inline: Callable[[], Body] | None = None  # gives its body, if that is plain enough to stand in another function
    # For a requirement: those of some options that meet it. An option is a list if there are several choices.
    kept: Callable[[State, Sequence[Value]], Sequence[Value]] | None = None

    def __call__(self, state: State, *arguments: Value) -> Value:
        meter.restart()
        try:
            return weighed(self.run(state, *arguments))
        except FAULTS as error:
            raise locate(error, self.owner, self.text.position) from None

    def standalone_lines(self) -> list[ast.stmt]:
        """`inline`, for a function that has `state` and `chance` but no `me`. An expression stays one `return`."""
        assert self.inline
        lines, _ = self.inline()
        match lines:
            case [ast.Return() as result]:
                return [_ReadingPlayerFromState().visit(deepcopy(result))]
        return [_setting_me(), *lines]


class Call(Record):
    word: str
    arguments: tuple[Value, ...]
    result: Value


class _ReadingPlayerFromState(ast.NodeTransformer):
    def visit_Name(self, node: ast.Name) -> ast.expr:
        return _setting_me().value if node.id == "me" else node


def _setting_me() -> ast.Assign:
    return syntax_trees.assign(syntax_trees.store("me"), syntax_trees.index(syntax_trees.load("state"), PLAYER))


class Compiler:
    def __init__(self, names: Names, problems: Problems) -> None:
        self.names = names
        self.problems = problems
        self.faults = set(problems.errors_since(0))  # those found without running anything
        self._snippets: dict[str, Snippet] = {}
        self.translations = Translations(names.signature)
        self._uses: Counter[object] = Counter()
        self._globals: dict[str, Value] = {
            "__builtins__": {},
            SNIPPETS: self._snippets,
            **syntax_trees.HELPERS,
            **{f"function_{name}": function for name, function in FUNCTIONS.items()},
            **{f"setting_{name}": value for name, value in (names.constants | names.settings).items()},
            **{f"column_{name}": column for name, column in names.columns.items()},
        }
        self.terms = {name: self._term(term) for name, term in names.terms.items()}
        self._globals.update({f"term_{name}": self._remembering(name) for name in self.terms})
        for name, error in term_depth_errors(names.terms, {name: code.reads for name, code in self.terms.items()}):
            self._globals[f"term_{name}"] = self._broken([error])

    def expression(self, text: Text, owner: str, parameters: Sequence[str] = ()) -> Code:
        """A function of the state and the parameters."""
        return self._compile(text, owner, (), parameters, lambda: self._returning(text, owner, parameters))

    def hole(self, text: Text, owner: str, parameters: Sequence[str]) -> Code:
        """The expression in a {{ }}."""

        def body() -> Body:
            return self._returning(text, owner, parameters, fills_blanks=True)

        return self._compile(text, owner, (), parameters, body, is_hole=True)

    def optional(self, text: Text | None, owner: str, parameters: Sequence[str] = ()) -> Code | None:
        return self.expression(text, owner, parameters) if text else None

    def requirement(self, text: Text, owner: str, choices: Sequence[str]) -> Code:
        """An expression that can also test all the options of the choices in one call."""
        return self._compile(text, owner, (), choices, lambda: self._returning(text, owner, choices), bool(choices))

    def statements(self, text: Text, owner: str, parameters: Sequence[str] = ()) -> Code:
        """A function of the state, a source of chance and the parameters, which changes the state."""

        def body() -> Body:
            statements, snippet = parse_statements(text, owner)
            translator = StatementTranslator(self.names, snippet, parameters)
            return translator.program(statements), translator

        return self._compile(text, owner, ("chance",), parameters, body)

    def setter(self, target: Text, owner: str, parameters: Sequence[str] = ()) -> Code:
        """A function of the state, a value and the parameters, which puts the value into the target."""

        def body() -> Body:
            tree, snippet = parse_expression(target, owner, parameters)
            translator = StatementTranslator(self.names, snippet, map(_local_name, parameters))
            return translator.setter(tree), translator

        return self._compile(target, owner, ("value",), parameters, body)

    def reads_through_terms(self, code: Code) -> set[str]:
        found, waiting = set(code.reads), list(code.reads)
        while waiting:
            if term := self.terms.get(waiting.pop()):
                waiting += term.reads - found
                found |= term.reads
        return found

    def slots_behind(self, codes: Iterable[Code], players: Iterable[Player]) -> list[int]:
        """Every place in the state that the code can read or set."""
        used = {name for code in codes for name in self.reads_through_terms(code) | code.writes}
        return self.names.slots_of(used | {"player"}, players)

    def define(self, source: str) -> Callable[..., Value]:
        """A function `run` that the engine has written around inlined code."""
        defined: dict[str, Callable[..., Value]] = {}
        exec(compile(source, "<engine>", "exec"), self._globals, defined)
        return defined["run"]

    def answer_odds_with(self, answer: Callable[..., Value]) -> None:
        self._globals["function_odds"] = answer

    def answer_term_with(self, name: str, answer: Callable[..., Value]) -> None:
        """`answer` takes the state, the player and the term's arguments."""
        self._globals[f"term_{name}"] = answer

    @contextmanager
    def watching(self, words: Iterable[str]) -> Iterator[list[Call]]:
        """Lists the calls of these built-in functions or helpers. Meanwhile no term is answered from memory."""
        calls: list[Call] = []

        def watched(word: str, function: Callable[..., Value], *arguments: Value) -> Value:
            calls.append(Call(word, arguments, function(*arguments)))
            return calls[-1].result

        known_as = {word: f"function_{word}" if word in FUNCTIONS else word for word in words}
        stand_ins = {name: partial(watched, word, self._globals[name]) for word, name in known_as.items()}
        stand_ins |= {f"term_{name}": partial(code.run) for name, code in self.terms.items()}
        usual = {name: self._globals[name] for name in stand_ins}
        self._globals.update(stand_ins)
        try:
            yield calls
        finally:
            self._globals.update(usual)

    def _remembering(self, name: str) -> Callable[..., Value]:
        """A term with a loop in it is worked out again only when a variable that it reads has been set."""
        code, names = self.terms[name], self.names
        reads = self.reads_through_terms(code)
        if (code.inline and SEARCHES.isdisjoint(code.reads)) or reads & {ANY_PLAYER, "odds()"}:
            return code.run
        shared = [slot for variable, slot in names.slots.items() if variable in reads]
        seated = [slot for variable, slot in names.seat_slots.items() if variable in reads]
        return keeping_results(code.run, shared, seated, len(names.terms[name].parameters))

    def _returning(self, text: Text, owner: str, parameters: Sequence[str], fills_blanks: bool = False) -> Body:
        tree, snippet = parse_expression(text, owner, parameters)
        translator = ExpressionTranslator(self.names, snippet, map(_local_name, parameters))
        translator.fills_blanks = fills_blanks
        return [ast.copy_location(ast.Return(translator.expression(tree)), tree)], translator

    def _term(self, term: Term) -> Code:
        owner = f"the term `{term.name.value}`"
        parameters = [parameter.value for parameter in term.parameters]

        for parameter in term.parameters:
            if meaning := self.names.meanings.get(parameter.value):
                message = f"The argument `{parameter.value}` hides a name that is {meaning}."
                self.problems.warn(message, parameter.position, "pick another name")

        def body() -> Body:
            for position, parameter in enumerate(term.parameters):
                check_spelling(parameter)
                if parameter.value in parameters[:position]:
                    raise GameError(f"`{parameter.value}` is given twice.", parameter.position, "rename one")
            lines, translator = self._returning(term.body, owner, parameters)
            if translator.read & self.names.terms.keys():  # terms that use terms can multiply without any loop
                lines.insert(0, ast.Expr(syntax_trees.call("spend", ast.Constant(syntax_trees.ticks_for(*lines)))))
            return lines, translator

        return self._compile(term.body, owner, ("me",), parameters, body)

    def _compile(
        self,
        text: Text,
        owner: str,
        leading: tuple[str, ...],
        parameters: Sequence[str],
        body: Callable[[], Body],
        filters: bool = False,
        is_hole: bool = False,
    ) -> Code:
        # Each use of one text is compiled under a file name of its own, by which a fault finds its line.
        written = (text.value, leading, filters, is_hole, *parameters)
        self._uses[written] += 1
        key = repr((written, self._uses[written]))
        if not (done := self.translations.find(key)):
            try:
                lines, translator = body()
                if translator.errors:
                    return self._broken_code(translator.errors, text, owner)
                self.translations.add(key, done := _translation(key, lines, translator, leading, parameters, filters))
            except GameError as error:
                return self._broken_code([error], text, owner)
            except (RecursionError, SyntaxError):
                return self._broken_code([too_deep(Snippet(text, owner, 1))], text, owner)
        self._snippets[done.module.co_filename] = Snippet(text, owner, done.first_line)
        defined: dict[str, Callable[..., Value]] = {}
        exec(done.module, self._globals, defined)
        inline = body if done.is_plain else None
        return Code(defined["run"], text, owner, done.reads, done.writes, done.overwrites, inline, defined.get("kept"))

    def _broken_code(self, errors: list[GameError], text: Text, owner: str) -> Code:
        fail = self._broken(errors)
        return Code(fail, text, owner, kept=fail)

    def _broken(self, errors: list[GameError]) -> Callable[..., Value]:
        for error in errors:
            self.problems.add(error.problem)
            self.faults.add(error.problem)
        problem = errors[0].problem

        def fail(*_: Value) -> Value:
            raise GameError(problem.message, problem.position, problem.hint)

        return fail


def _translation(
    key: str,
    lines: list[ast.stmt],
    translator: ExpressionTranslator,
    leading: tuple[str, ...],
    parameters: Sequence[str],
    filters: bool,
) -> Translation:
    from rulebook.language import hoisting  # a rebuild seldom translates anything

    start, names = [] if "me" in leading else [_setting_me()], _python_names(parameters)
    others: list[ast.stmt] = []
    match lines:
        case [*before, ast.Return(ast.expr() as value)]:
            if filters:
                loop = hoisting.filter_lines(value, names)
                others = syntax_trees.function("kept", ["state", "options"], [*start, *loop]).body
            if translator.has_loops and translator.read & translator.names.terms.keys():
                lines = [*before, *hoisting.with_terms_hoisted(value)]
    tree = syntax_trees.function("run", ["state", *leading, *names], [*start, *lines])
    tree.body += others
    with warnings.catch_warnings(action="ignore"):
        module = compile(tree, f"<game code {key!a}>", "exec")
    writes = overwrites = frozenset[str]()
    if isinstance(translator, StatementTranslator):
        writes, overwrites = frozenset(translator.written), translator.overwritten
    return Translation(
        module, translator.snippet.first_line, frozenset(translator.read), writes, overwrites, _is_plain(translator)
    )


def _is_plain(translator: ExpressionTranslator) -> bool:
    """A local that is set only sometimes could keep a value from an earlier run, and a loop gains nothing."""
    return not translator.has_loops and not (
        isinstance(translator, StatementTranslator) and translator.has_conditional_locals
    )


def _local_name(parameter: str) -> str:
    return parameter if parameter in (BEFORE, LAST_TURN) else usable_name(parameter)


def _python_names(parameters: Sequence[str]) -> list[str]:
    names = [
        f"state_{name[:-1]}" if name in (BEFORE, LAST_TURN) else f"local_{usable_name(name)}" for name in parameters
    ]
    # Of two parameters with one name, the later counts.
    return [f"unused_{place}" if name in names[place + 1 :] else name for place, name in enumerate(names)]
