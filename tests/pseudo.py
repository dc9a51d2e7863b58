"""Translates a catalogue by accenting every vowel, so that a word which escapes translation stands out."""

import re

import polib

_ACCENTS = str.maketrans("aeiouyAEIOUY", "åéîøüýÅÉÎØÜÝ")
_NOT_WORDS = re.compile(
    r"(?s)(\{\{.*?\}\}|\{[^{}]*\}|:[\w-]+:|^:::+ *\S+|^:: [^\"]*|\]\([^)\s]*"
    r"|\[![A-Z]+\]|\[\^[^\]]*\]|\(at [^)]*\)|<[^>]*>|&\w+;)"
)
_QUOTED = re.compile(r"""((?:\b(?:page|odds|card|die)\(|[=!]= |\w\[| in )?)("[^"]*"|'[^']*')""")


def accented(text, comment=""):
    def in_code(found):
        pieces = re.split(r"(\{[^{}]*\}|\\u\w{4})", found[2])
        return (
            found[0]
            if found[1] or f'"{found[2][1:-1]}"' in comment
            else "".join(p if n % 2 else p.translate(_ACCENTS) for n, p in enumerate(pieces))
        )

    parts = _NOT_WORDS.split(text)
    return "".join(
        part.translate(_ACCENTS) if place % 2 == 0 else _QUOTED.sub(in_code, part) if part[:2] == "{{" else part
        for place, part in enumerate(parts)
    )


def pseudo_translate(path):
    po = polib.pofile(str(path))
    for entry in po:
        if entry.msgctxt != "credit" and not entry.msgctxt.endswith("_names"):
            entry.msgstr = accented(entry.msgid, " ".join(entry.comment.split()))
    po.save()


def unaccented_words(text):
    return {word for word in re.findall(r"[^\W\d_]{3,}", text) if word.isascii() and re.search("(?i)[aeiouy]", word)}
