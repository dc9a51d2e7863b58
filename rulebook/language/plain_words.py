"""Rewrites the words that Python cannot read, such as `deal 5 from deck to hand`. Every other word keeps its place."""

import keyword
import re

DEAL, MOVE = "deal", "move"
FORMS = {DEAL: "deal 5 from deck to hand", MOVE: "move card from hand to discard"}
_QUOTED_OR_REMARK = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|#.*")
SENTENCE_START = re.compile(
    rf"(?:^|(?<=:)) *(?P<verb>{DEAL}|{MOVE}) +(?![-+*/%]*=|if\b|in\b|for\b)(?=\S)", re.MULTILINE
)
_SENTENCE = re.compile(
    rf"{SENTENCE_START.pattern}.+?(?: (?P<from>from) .+?)? (?P<to>to) .+?(?: (?P<more>reshuffling) .+?)?(?= *$)",
    re.MULTILINE,
)
_KEYWORD_AFTER_DOT = re.compile(rf"(?<=[\w)\]]\.)(?:{'|'.join(word for word in keyword.kwlist if word.islower())})\b")


def masked(source: str) -> str:
    """With its quoted text and remarks hidden."""
    return _QUOTED_OR_REMARK.sub(lambda found: (" " if found[0][0] == "#" else "0") * len(found[0]), source)


def as_python(source: str) -> str:
    """A sentence becomes a call, and a column such as `.class` gets a capital.

    >>> as_python('if x: deal 2 from deck to p.hand # to all')
    'if x: deal(2 ,    deck ,  p.hand)# to all'
    """
    letters, bare = list(source), masked(source)
    for word in _KEYWORD_AFTER_DOT.finditer(bare):
        letters[word.start()] = word[0][0].upper()
    for sentence in reversed(list(_SENTENCE.finditer(bare))):
        if (sentence["verb"] == DEAL and not sentence["from"]) or (sentence["verb"] == MOVE and sentence["more"]):
            continue
        end = sentence.end()
        letters[end : end + (source[end : end + 1] == " ")] = ")"
        letters[sentence.end("verb")] = "("
        for name in ("from", "to", "more"):
            if sentence[name]:
                letters[sentence.start(name) : sentence.end(name)] = ",".ljust(len(sentence[name]))
    return "".join(letters)
