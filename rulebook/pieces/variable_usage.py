"""Tells the variables that players would keep track of from those that only help the logic along."""

import re

from rulebook.engine.program import Program
from rulebook.engine.rules import Rule
from rulebook.language.text import without_expressions
from rulebook.locale.casing import spoken
from rulebook.locale.english import is_participle, singular, word_set

_BOOKKEEPING = word_set("copy flag i idx index last mode old phase played prev previous seat seen stage state step")
_BOOKKEEPING |= word_set("temp tmp used")
_COUNT_OF_PLAY = re.compile(
    r"(?:(?:n|num) )?(?:turns|moves|actions|(?:turn|move|roll|throw) (?:count|counter|no|num|number))\b.*"
)
_COUNT_OF_ROLLS = re.compile(r".*\b(?:(?:re)?rolls|throws|tries|attempts)\b.*")
_LONGEST_WHOLE_WORD = 5  # a longer name is found with any ending, as in "Punkten"
_CHANCE = re.compile(r"\b(?:roll|draw|pick)\(")
_LITERAL = re.compile(r"""-?\d+|"[^"]*"|'[^']*'|true|false""", re.IGNORECASE)


def adds_choice(rule: Rule, variable: str, choice: str) -> bool:
    """Whether the rule plainly does so, as in `kept += dice` or `hand = sorted(hand + [card])`."""
    name = re.escape(variable)
    adding = rf"(?m)(?:^|; *){name} *(?:\+=|= *(?:sorted\()?{name} *\+) *\[?{choice}\b"
    return bool(rule.do and re.search(adding, rule.do.text.value))


class Usage:
    """What a game's rules do with each variable, and say about it."""

    def __init__(self, program: Program) -> None:
        self._program, rules = program, program.rules.values()
        self._statements = "\n".join(rule.do.text.value for rule in rules if rule.do)
        texts = [without_expressions(text) for rule in rules for text in (rule.source.title, rule.source.text) if text]
        self._prose = " ".join(singular(word) for word in re.findall(r"\w+", " ".join(texts).lower()))
        deciders = [code for rule in rules if rule.do and "winners" in rule.do.writes for code in rule.logic]
        self._deciding = {name for code in deciders for name in program.compiler.reads_through_terms(code)}

    def is_mentioned(self, name: str) -> bool:
        """A game with no text at all gives no evidence against any name."""
        noun = singular(spoken(name).lower())
        ending = "" if len(noun) > _LONGEST_WHOLE_WORD else " "
        return not self._prose or (f" {noun}{ending}" in f" {self._prose} " and not is_participle(noun))

    def is_counted(self, name: str) -> bool:
        """Whether it is added to or taken from, and not only set."""
        return bool(self._steps(name)) or any(re.search(rf"\b{name}\b", value) for value in self._settings(name))

    def decides(self, name: str) -> bool:
        return name in self._deciding and name in self._program.names.seat_slots

    def is_bookkeeping(self, name: str) -> bool:
        return not _BOOKKEEPING.isdisjoint(spoken(name).lower().split())

    def is_shown(self, name: str) -> bool:
        """For a variable that holds one number or word."""
        if self._counts_play(name) or self._is_flag(name):
            return False
        if self.decides(name) and self.is_counted(name):
            return True
        if self.is_bookkeeping(name):
            return False
        return self.decides(name) or self.is_mentioned(name) or self._is_a_store(name) or self._is_on_the_table(name)

    def gathers(self, name: str) -> bool:
        """Whether a list is dealt, rolled, added to or chosen from, as a list of real pieces is."""
        rules = self._program.rules.values()
        offered = (self._program.compiler.reads_through_terms(choice.code) for rule in rules for choice in rule.choose)
        is_dealt = any(_CHANCE.search(value) for value in self._settings(name))
        return self.is_counted(name) or is_dealt or any(name in reads for reads in offered)

    def is_rolled(self, name: str) -> bool:
        return any(re.search(r"\broll\(", value) for value in (*self._settings(name), *self._steps(name)))

    def takes_dice(self, name: str) -> bool:
        """Whether a choice from among rolled dice is added to it."""
        reads = self._program.compiler.reads_through_terms
        return any(
            adds_choice(rule, name, choice) and any(self.is_rolled(re.escape(read)) for read in reads(offer.code))
            for rule in self._program.rules.values()
            for choice, offer in zip(rule.choice_names, rule.choose, strict=True)
        )

    def is_copy(self, name: str) -> bool:
        """It only remembers another variable, which goes on holding the same pieces."""
        names = self._program.names
        sources = {re.sub(r"sorted\((\w+)\)", r"\1", value) for value in self._settings(name)} - {"[]"}
        if self._steps(name) or len(sources) != 1 or not sources <= {*names.slots, *names.seat_slots}:
            return False
        (source,) = sources
        writers = (rule.do for rule in self._program.rules.values() if rule.do and name in rule.do.writes)
        return not any(re.search(rf"\b{source} *= *\[\]", code.text.value) for code in writers)

    def _settings(self, name: str) -> list[str]:
        return [value.strip() for value in re.findall(rf"\b{name} *=(?!=)([^\n#]*)", self._statements)]

    def _steps(self, name: str) -> list[str]:
        return [step.replace(" ", "") for step in re.findall(rf"\b{name} *([-+*]=[^\n#]*)", self._statements)]

    def _is_flag(self, name: str) -> bool:
        """It is only ever set to one of a few fixed values, as a phase is."""
        settings = self._settings(name)
        fixed = bool(settings) and not self._steps(name) and all(map(_LITERAL.fullmatch, settings))
        return fixed and not self.decides(name)

    def _counts_play(self, name: str) -> bool:
        words = spoken(name).lower()
        if name not in self._program.game.turn_state:
            return bool(_COUNT_OF_PLAY.fullmatch(words)) and not self.decides(name)
        rolling = (rule.do.text.value for rule in self._program.rules.values() if rule.do and "roll()" in rule.do.reads)
        with_each_roll = any(re.search(rf"(?m)^{name} *[-+]= *1 *(#|$)", statements) for statements in rolling)
        return with_each_roll or bool(_COUNT_OF_PLAY.fullmatch(words) or _COUNT_OF_ROLLS.fullmatch(words))

    def _is_a_store(self, name: str) -> bool:
        """Amounts go into it, or it goes into a score. One that only ticks by 1 is likely to be a tally for a rule."""
        scores = "|".join(filter(self.decides, self._deciding))
        is_scored = bool(scores and re.search(rf"\b(?:{scores}) *[-+]=[^\n]*\b{name}\b", self._statements))
        steps = set(self._steps(name))
        if is_participle(spoken(name)):
            return is_scored and bool(steps)
        return is_scored or bool(steps - {"+=1", "-=1"}) or (len(steps) > 1 and name in self._program.names.seat_slots)

    def _is_on_the_table(self, name: str) -> bool:
        """It holds what all must follow: a card that is turned up, or a suit that is named."""
        choices = {choice for rule in self._program.rules.values() for choice in rule.choice_names}
        is_public = any(value in choices or _CHANCE.match(value) for value in self._settings(name))
        return name in self._program.game.game_state and is_public
