"""Enough English grammar to make sentences from the names of a game's moves and variables."""

import re

from rulebook.locale.casing import spoken


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Verbs that name moves. Any other is known only if a rule's text uses it as one.
_VERBS = word_set("""
    abandon accept accuse activate add advance aim announce answer ask assign attack bail bake bank bet bid block bluff
    borrow brew build burn bury buy call cancel capture cash cast catch challenge change charge check choose claim clear
    climb close collect combine complete concede continue convert cook count cover craft cross cut dare dash deal
    decide declare decline defend deliver dig discard dismiss dive do dock dodge double doubt draft drag draw drop duel
    end enter escape exchange explore feed fight fill finish fire fish flee flip fly fold follow forage forfeit freeze
    gain gamble gather give go grab guess harvest heal hide hire hit hold hop hunt insure invest join jump keep knock
    land lay lead leave lend lift load lock look loot lose make march mark match meld merge mine move name offer open
    paint pass pay peek pick place plant play pop pour predict press promote pull push put quit race raid raise reach
    recruit refuse release remove repair repeat replace reserve resign rest retreat return reveal ride risk rob roll
    rotate run sail save say score scout search seize select sell send set settle shake shift shoot shop show shuffle
    shut skip slide sneak sow spend spin split stack stand start stash stay steal step stick stop store strike
    summon surface surrender suspect swap swim switch take tap throw tick toss trade train travel try turn twist
    upgrade use visit vote wager wait walk win withdraw write yield
""")
PARTICLES = ("up", "out", "back", "off", "down", "in", "on", "aside", "again", "over", "away")
_IRREGULAR_PLURALS = {"dice": "die", "lives": "life", "men": "man", "leaves": "leaf", "wolves": "wolf", "feet": "foot"}
_UNCOUNTED = word_set("""
    ammo cash coal damage energy fame fish food fuel gold grain health hp iron loot luck mana money ore prestige sheep
    silver stone treasure vp water wheat wood wool xp
""")
_ODD_ENDINGS = {
    "(?<!hu)man": "men",
    "goose": "geese",
    "mouse": "mice",
    r"\bdie": "dice",
    "(sheep|deer|fish)": r"\1",
    "(?<=l)f": "ves",
    "(?<![aeiou])y": "ies",
    "(s|x|z|ch|sh)": r"\1es",
}


def as_verb(name: str, text: str = "") -> list[str]:
    """The words of a name if it starts with a verb, and otherwise none. `text` may show that it is one.

    >>> as_verb("take-back"), as_verb("pickup"), as_verb("reroll"), as_verb("bonus"), as_verb("moor", "Moor your boat.")
    (['take', 'back'], ['pick', 'up'], ['reroll'], [], ['moor'])
    """
    first, *rest = spoken(name).lower().split() or [""]
    if first == "again":
        return ["go", first, *rest]
    if first in ("re", "un") and rest:
        first, *rest = f"{first}-{rest[0]}", *rest[1:]
    if first in _VERBS or re.sub("^(re|un)-?", "", first) in _VERBS:
        return [first, *rest]
    for particle in PARTICLES:
        if first.removesuffix(particle) in _VERBS:
            return [first.removesuffix(particle), particle, *rest]
    word = re.escape(first)
    used = rf"(?:^|[.!?] |, (?:then |or )?){word} (?:the|an?|your|one|any|all|to)\b|\b(?:may|must|can|cannot) {word}\b"
    return [first, *rest] if re.search(used, " ".join(text.replace("*", "").lower().split())) else []


def is_command(sentence: str) -> bool:
    return sentence.partition(" ")[0].lower() in _VERBS


def third_person(verb: str) -> str:
    """
    >>> [third_person(verb) for verb in ("keep", "pass", "go", "try", "play")]
    ['keeps', 'passes', 'goes', 'tries', 'plays']
    """
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search("(s|x|z|ch|sh|[^o]o)$", verb) else f"{verb}s"


def noun_of(name: str) -> str:
    """
    >>> noun_of("number_of_chips"), noun_of("dice_left")
    ('chips', 'dice')
    """
    return re.sub("^(?:n|num|number of|how many) | (?:left|remaining)$", "", spoken(name))


def is_plural(noun: str) -> bool:
    """Whether a number can stand right before it, as in "3 chips" or "3 gold"."""
    return any(word in _UNCOUNTED or singular(word) != word for word in noun.lower().split())


def is_participle(noun: str) -> bool:
    return bool(re.search(r"(\w\w[^e]ed|\b(?:chosen|taken|kept|held|won|lost|spent|drawn|aside))$", noun))


def is_a_place(noun: str) -> bool:
    """
    >>> is_a_place("in hand"), is_a_place("income")
    (True, False)
    """
    return noun.startswith(("at ", "in ", "off ", "on "))


def singular(noun: str) -> str:
    """
    >>> [singular(noun) for noun in ("chips", "rounds won", "lives", "boxes", "rubies", "bonus", "gold")]
    ['chip', 'round won', 'life', 'box', 'ruby', 'bonus', 'gold']
    """
    if " " in noun:
        return " ".join(map(singular, noun.split()))
    if noun in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[noun]
    return re.sub(r"(?<=ss|ch|sh)es$|(?<=x)es$|(?<=\w[^sui])s$", "", re.sub(r"(?<=\w\w)ies$", "y", noun))


def plural(name: str) -> str:
    """
    >>> [plural(name) for name in ("white man", "red fox", "ruby", "wolf", "gold", "chips", "stone", "king of spades")]
    ['white men', 'red foxes', 'rubies', 'wolves', 'gold', 'chips', 'stones', 'kings of spades']
    """
    head, of, tail = name.partition(" of ")
    if singular(head) != head or head in _UNCOUNTED - {"stone"}:  # on a board, stones are counted
        return name
    for ending, many in _ODD_ENDINGS.items():
        if re.search(f"{ending}$", head):
            return re.sub(f"{ending}$", many, head) + of + tail
    return f"{head}s{of}{tail}"


def article(word: object) -> str:
    """
    >>> [article(word) for word in (5, 8, 11, 110, "anchor", "A♠", "unit")]
    ['a', 'an', 'an', 'a', 'an', 'an', 'a']
    """
    return "an" if re.match(r"8|1[18]$|[aeio]|u(?!ni|s)", str(word).lower()) else "a"
