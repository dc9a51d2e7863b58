"""Rewrites the words that Python cannot read, such as `deal 5 from deck to hand`. Every other word keeps its place."""

import ast
import keyword
import re

DEAL, MOVE, PASS = "deal", "move", "pass"
FORMS = {DEAL: "deal 5 from deck to hand", MOVE: "move card from hand to discard", PASS: "pass hand left"}
CARD_WORDS = "deal, move or pass"  # among the names read, if a `do` has one of these
PASSING = "pass {} {}"  # among them too, with the variable and the direction
# Each sentence, by the name of its call and the number of its arguments.
_WORDINGS = {
    (DEAL, 3): "deal {} from {} to {}",
    (DEAL, 4): "deal {} from {} to {} reshuffling {}",
    (MOVE, 2): "move {} to {}",
    (MOVE, 3): "move {} from {} to {}",
    ("Pass", 2): PASSING,
}
_QUOTED_OR_REMARK = re.compile(r"\"[^\"\n]*\"|'[^'\n]*'|#.*")
SENTENCE_START = re.compile(
    rf"(?:^|(?<=:)) *(?P<verb>{DEAL}|{MOVE}|{PASS}) +(?![-+*/%]*=|if\b|in\b|for\b)(?=\S)", re.MULTILINE
)
_SENTENCE = re.compile(
    rf"{SENTENCE_START.pattern}.+?(?: (?P<from>from) .+?)? (?P<to>to) .+?(?: (?P<more>reshuffling) .+?)?(?= *$)",
    re.MULTILINE,
)
_PASSING = re.compile(r"(?:^|(?<=:)) *(?P<verb>pass) +\w+(?P<gap> +)(?:left|right)(?= *$)", re.MULTILINE)
_KEYWORD_AFTER_DOT = re.compile(rf"(?<=[\w)\]]\.)(?:{'|'.join(word for word in keyword.kwlist if word.islower())})\b")


def masked(source: str) -> str:
    """With its quoted text and remarks hidden."""
    return _QUOTED_OR_REMARK.sub(lambda found: (" " if found[0][0] == "#" else "0") * len(found[0]), source)


def as_python(source: str, has_sentences: bool = True) -> str:
    """A sentence becomes a call, and a column such as `.class` gets a capital.

    >>> as_python('if x: deal 2 from deck to p.hand # to all')
    'if x: deal(2 ,    deck ,  p.hand)# to all'
    """
    letters, bare = list(source), masked(source)
    for word in _KEYWORD_AFTER_DOT.finditer(bare):
        letters[word.start()] = word[0][0].upper()
    sentences = [*filter(_is_whole, _SENTENCE.finditer(bare)), *_PASSING.finditer(bare)] if has_sentences else []
    for sentence in sorted(sentences, key=re.Match.end, reverse=True):
        end = sentence.end()
        letters[end : end + (source[end : end + 1] == " ")] = ")"
        letters[sentence.end("verb")] = "("
        if sentence["verb"] == PASS:
            letters[sentence.start("verb")] = "P"
        for name, joint in sentence.groupdict().items():
            if joint and name != "verb":
                letters[sentence.start(name) : sentence.end(name)] = ",".ljust(len(joint))
    return "".join(letters)


def _is_whole(sentence: re.Match[str]) -> bool:
    return bool(sentence["from"]) if sentence["verb"] == DEAL else sentence["verb"] == MOVE and not sentence["more"]


def is_sentence(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Call(ast.Name(verb), parts, [])):
            return (verb, len(parts)) in _WORDINGS
    return False


class Rewording(ast.NodeTransformer):
    """Undoes `as_python`, for a tree that is about to be written out."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        match node.value:
            case ast.Call(ast.Name(verb), parts) if is_sentence(node):
                return ast.Expr(ast.Name(_WORDINGS[verb, len(parts)].format(*map(ast.unparse, parts))))
        return node
