"""A small book with most kinds of block, and a reader for the web page that it makes."""

import tempfile
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

from PIL import Image
from support import PIG, errors, write

from rulebook.cli.pipeline import Options, check

ATTACK = "</style></script><img src=x onerror=alert(1)>\"'&amp;"
SCRIPTED_SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20" onload="alert(2)">'
    '<script>alert(3)</script><circle cx="10" cy="10" r="9" fill="#c00"/></svg>'
)
GAME = (
    PIG
    + """\
icons: {coin: coin.svg}
view: {die: {dice: face}, pot: {counter: pot}}
examples:
  lucky:
    title: A lucky turn
    steps: [roll: 4, roll: 6, hold]
tables:
  gains:
    for: {shown: "numbers(2, 3)"}
    columns: [{heading: You roll, cell: "{{ die(shown) }}"}, {heading: Gain, cell: "{{ shown }}", bar: shown}]
book:
  chapters:
    play:
      title: Playing
      text: |
        Pay 2 :coin:, as in the café (page {{ page("hold") }}). Page {{ page("ending") }} tells more.
        It is on page {{ page("ending") }}.[^why] See [the site](https://example.com/?a=1&b="2").

        [^why]: Because it is.

        :: steps throw lose hold
        :: example lucky
        ::: tip Be brave
        - [x] Roll again.
        :::
        :: table gains
        :: chart gains
        ![A photograph](photo.jpg)
    ending:
      title: The end
      text: |
        :: rule win
        :: score-sheet
"""
)


def built(text, name="game.yaml", **options):
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder), SCRIPTED_SVG, "coin.svg")
        notes = Image.Exif()
        notes[0x010F] = "Maker of the camera"
        Image.linear_gradient("L").resize((60, 40)).save(Path(folder) / "photo.jpg", exif=notes)
        outcome = check(write(Path(folder), text, name), Options(web=True, editions=(), **options))
    assert errors(outcome) == []
    return outcome.web_files["rulebook.html"].decode()


built_once = cache(built)


class _Reader(HTMLParser):
    """It fails on an end tag that closes something else."""

    def __init__(self):
        super().__init__()
        self.tree, self.open = TreeBuilder(), []

    def handle_starttag(self, name, attributes):
        self.tree.start(name, {key: value or "" for key, value in attributes})
        self.open.append(name)
        if name in ("br", "hr", "input", "meta", "link") and not self.get_starttag_text().endswith("/>"):
            self.handle_endtag(name)

    def handle_endtag(self, name):
        assert self.open.pop() == name
        self.tree.end(name)

    def handle_data(self, data):
        self.tree.data(data)


def parsed(html):
    reader = _Reader()
    reader.feed(html.strip().removeprefix("<!DOCTYPE html>\n"))
    return reader.tree.close()


def words_of(element):
    return " ".join("".join(element.itertext()).split())
