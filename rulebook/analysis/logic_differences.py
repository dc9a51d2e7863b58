"""What the rules of two versions of a game do differently, whatever has been renamed between them."""

import re
from collections.abc import Callable, Iterator, Mapping

from rulebook.analysis.approval import logic_of, played_names
from rulebook.analysis.examples.transcript import as_yaml
from rulebook.core.records import Record
from rulebook.engine.program import ENDINGS, SETUP, TURN, Program
from rulebook.language.canonical import canonical
from rulebook.source.lock import Parts

_NAME_OR_STRING = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|\w+""")
_STEP, _MOVE, _RULE, _CODE = "step", "move", "rule", "code"  # each has names of its own
_NAMESPACES = {"at": _STEP, "next": _STEP, "move": _MOVE, "unless": _RULE}
_DEPENDENCY = re.compile(r"(term|setting|secret|\w+ variable) (\w+).*")
_LABEL_WITH_NAME = re.compile(r"(term|setting|secret|\w+ variable|choose|count) (.*)")

_Name = tuple[str, str]  # its namespace, and its spelling


class LogicDifference(Record):
    label: str  # such as `when`, `term worth` or `setting target`
    old: str
    new: str


def dependency_in(label: str) -> str:
    """The term, setting or variable that a label names. Empty for a part of a rule's own code."""
    return found[2] if (found := _DEPENDENCY.fullmatch(label)) else ""


def logic_differences(old: Program, new: Program, rules: Mapping[str, str]) -> dict[str, list[LogicDifference]]:
    """`rules` gives the new name of each rule that both versions have. The result is by those new names."""
    pairs = {after: (_logic(old, before), _logic(new, after)) for before, after in rules.items()}
    renaming = _Renaming(old, new, rules)
    while sum(renaming.learn(*pair) for pair in pairs.values()):  # a renamed term may hold more new names
        pass
    found = {name: list(_differences(*pair, old, new, renaming)) for name, pair in pairs.items()}
    return {name: differences for name, differences in found.items() if differences}


def _logic(program: Program, name: str) -> Parts:
    rule, settings = program.rules[name], program.names.settings
    read = sorted(played_names(program, rule) & settings.keys())
    return logic_of(program, rule) | {f"setting {setting}": as_yaml(settings[setting]) for setting in read}


def _declared(program: Program) -> dict[_Name, str]:
    """With what each name is."""
    steps = program.steps.keys() - {SETUP, TURN, *ENDINGS}
    return {
        **{(_CODE, name): "a choice" for rule in program.rules.values() for name in rule.choice_names},
        **{(_CODE, name): meaning for name, meaning in program.names.meanings.items()},
        **{(_STEP, name): _STEP for name in steps},
        **{(_MOVE, name): _MOVE for name in program.move_names},
    }


def _names_in(label: str, text: str) -> list[_Name]:
    namespace = _NAMESPACES.get(label, _CODE)
    spellings = _NAME_OR_STRING.findall(text) if namespace == _CODE else text.split(", ")
    return [(namespace, spelling) for spelling in dict.fromkeys(spellings) if spelling]


def _respelt(code: str, spelling: Callable[[str], str]) -> str:
    return _NAME_OR_STRING.sub(lambda found: spelling(found[0]), code)


class _Renaming:
    """A name that has gone is taken to be renamed if a new one of its kind stands where it stood."""

    def __init__(self, old: Program, new: Program, rules: Mapping[str, str]) -> None:
        before, after = _declared(old), _declared(new)
        self._gone = {name: meaning for name, meaning in before.items() if name not in after}
        self._fresh = {name: meaning for name, meaning in after.items() if name not in before}
        self._rules, self._spellings = rules, dict[_Name, str]()
        for was, now in rules.items():
            choices = (old.rules[was].choice_names, new.rules[now].choice_names)
            self._match(*([(_CODE, name) for name in names] for names in choices))

    def learn(self, old: Parts, new: Parts) -> bool:
        """True if it has found a new name."""
        known = len(self._spellings)
        for label, text in old.items():
            self._match(_names_in(label, text), _names_in(label, new.get(self.label(label), "")))
        return len(self._spellings) > known

    def _match(self, old: list[_Name], new: list[_Name]) -> None:
        gone, fresh = [name for name in old if name in self._gone], [name for name in new if name in self._fresh]
        if [self._gone[name] for name in gone] == [self._fresh[name] for name in fresh]:
            for was, now in zip(gone, fresh, strict=True):
                self._spellings[was] = now[1]
                del self._gone[was], self._fresh[now]

    def label(self, label: str) -> str:
        return f"{found[1]} {self.code(found[2])}" if (found := _LABEL_WITH_NAME.fullmatch(label)) else label

    def code(self, code: str) -> str:
        return _respelt(code, lambda name: self._spellings.get((_CODE, name), name))

    def part(self, label: str, text: str) -> str:
        """As the new version would write it. Rules that it has lost are left out."""
        if label not in _NAMESPACES:
            return self.code(text)
        names = _names_in(label, text)
        if _NAMESPACES[label] == _RULE:
            return ", ".join(sorted(self._rules[name] for _, name in names if name in self._rules))
        return ", ".join(sorted(self._spellings.get(name, name[1]) for name in names))

    def is_term_of_one(self, label: str) -> bool:
        """Whether it names a term that only one version has."""
        return label.startswith("term ") and (_CODE, dependency_in(label)) in self._gone | self._fresh

    def kept_rules(self, text: str) -> str:
        return ", ".join(name for name in text.split(", ") if name in self._rules.values())


def _differences(was: Parts, now: Parts, old: Program, new: Program, renaming: _Renaming) -> Iterator[LogicDifference]:
    typed = {renaming.label(label): text for label, text in was.items()}
    renamed = {renaming.label(label): renaming.part(label, text) for label, text in was.items()}
    now = now | {"unless": renaming.kept_rules(now.get("unless", ""))}
    for label in now | renamed:
        difference = LogicDifference(label, renamed.get(label, ""), now.get(label, ""))
        if difference.old == difference.new:
            continue
        if difference.old and difference.new:
            before, after = renaming.code(_with_values(typed[label], old)), _with_values(now[label], new)
            if label in _NAMESPACES or canonical(before) != canonical(after):
                yield difference
        # Where a name has only come into use or gone out of it, the code that uses it shows that.
        elif not dependency_in(label) or label.startswith("secret ") or renaming.is_term_of_one(label):
            yield difference


def _with_values(code: str, program: Program) -> str:
    """With its settings written out, since a number that becomes a setting plays as it did."""
    settings = program.names.settings
    return _respelt(code, lambda name: as_yaml(settings[name]) if name in settings else name)
