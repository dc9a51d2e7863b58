"""The web edition, read as a file."""

import hashlib
import io
import re
import subprocess
import sys
from base64 import b64decode, b64encode
from collections import Counter
from importlib import import_module
from itertools import pairwise
from urllib.parse import unquote

import pytest
import yaml
from fontTools.ttLib import TTFont
from support import HEAD, ONE_MOVE, ROOT, chapter, run, write
from tiny_fonts import font_file, tiny_font
from web_page import ATTACK, GAME, built, built_once, parsed, words_of

from rulebook.document.blocks import Block
from rulebook.document.errata_blocks import Correction, MarkedLine
from rulebook.document.lookup_blocks import WantedList
from rulebook.output.html.block_writers import WRITERS
from rulebook.type.typeface import Typeface
from rulebook.type.web_fonts import woff_subset

IN_NO_FINISHED_BOOK = {WantedList, Correction, MarkedLine}  # a placeholder, and the parts of an errata sheet
MANUSCRIPT = """\
# Ferry

:: contents

## Crossing

Pay the [toll](#tolls) (see [](#tolls)). The [[ferry]] waits.

> A saying.

### Tolls

Toll
: One coin.

```
a  <b>
```

::: figure The boat {#boat}
![A boat](coin.svg)
:::

::: setup
![The river](coin.svg)

1. Place the boat. (at 50%, 50%)
:::

::: sidebar Aside
Row hard.
:::

## Quick reference

Cross, then pay.

:: glossary

:: index
"""


@pytest.fixture(scope="module")
def page():
    return parsed(built_once(GAME))


@pytest.fixture(scope="module")
def manuscript():
    return parsed(built_once(MANUSCRIPT, "ferry.md"))


def leads_to(page, link):
    return page.find(f".//*[@id='{unquote(link.get('href')[1:])}']")


def picture_files(page):
    return [b64decode(image.get("href").partition(",")[2]) for image in page.iter("image")]


def assert_sound(page):
    ids = Counter(element.get("id") for element in page.iterfind(".//*[@id]"))
    assert [name for name, count in ids.items() if count > 1] == []
    addresses = {unquote(element.get("href")) for element in page.iterfind(".//*[@href]")}
    assert {address[1:] for address in addresses if address.startswith("#")} - ids.keys() == {"top"}
    levels = [int(element.tag[1]) for element in page.iter() if re.fullmatch(r"h\d", element.tag)]
    assert levels.count(1) == 1 and all(later <= earlier + 1 for earlier, later in pairwise(levels))
    assert all(svg.get("aria-label") or svg.get("aria-hidden") for svg in page.iter("svg"))
    assert page.findall(".//a//a") == []


def test_every_kind_of_block_has_html():
    for path in (ROOT / "rulebook").rglob("*.py"):
        if re.search(r"(?m)^class \w+\(.*\bBlock\b", path.read_text(encoding="utf-8")):
            import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))

    def kinds(base):
        return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}

    assert kinds(Block) - IN_NO_FINISHED_BOOK == set(WRITERS)


def test_links_headings_and_pictures_are_sound(page, manuscript):
    assert_sound(page)
    assert_sound(manuscript)


def test_each_rule_has_an_address_and_a_link_to_it(page):
    for rule in ("throw", "lose", "hold", "win"):
        assert page.find(f".//*[@id='rule-{rule}']/a").get("href") == f"#rule-{rule}"


def test_page_references_become_titles(page):
    paragraph = page.find(".//main//p")
    assert "café (Hold). “The end” tells more. It is under “The end”." in words_of(paragraph)
    assert [link.get("href") for link in paragraph.iter("a")][:2] == ["#rule-hold", "#chapter-ending"]


def test_a_link_with_words_of_its_own_needs_no_page(manuscript):
    paragraph = manuscript.find(".//main//p")
    assert words_of(paragraph) == "Pay the toll (see “Tolls”). The ferry waits."
    assert {words_of(leads_to(manuscript, link)) for link in paragraph.iter("a")} == {"Tolls"}
    assert [words_of(entry) for entry in manuscript.iterfind(".//*[@class='index']//li")] == [
        "Ferry, Crossing",
        "Toll, Tolls",
    ]


def test_the_quick_reference_is_one_tap_away(page, manuscript):
    for each in (page, manuscript):
        assert words_of(leads_to(each, each.find(".//a[@class='to-reference']"))) == "Quick reference"


def test_a_quick_reference_that_the_template_leaves_out_is_added(tmp_path):
    write(tmp_path, "{{ cover }}\n\n:: rules finish\n", "rulebook.md.j2")
    page = parsed(
        built(HEAD + "rules: {finish: {text: Stop., at: turn, move: stop, next: end game}}", templates=tmp_path)
    )
    assert "Stop." in words_of(page.findall(".//section")[-1])
    assert leads_to(page, page.find(".//a[@class='to-reference']")) in list(page.findall(".//section")[-1].iter())


def test_the_contents_are_given_once(manuscript):
    (contents,) = manuscript.findall(".//ol[@class='contents']")
    assert [words_of(link) for link in contents.iter("a")][:3] == ["Crossing", "Tolls", "Quick reference"]


def test_an_icon_stays_with_its_quantity(page):
    whole = page.find(".//span[@class='whole']")
    assert (whole.text, whole[0].get("aria-label"), whole[0].tail) == ("2 ", "coin", ",")


def test_a_footnote_leads_there_and_back(page):
    call = page.find(".//sup/a")
    note = leads_to(page, call)
    assert words_of(note).endswith("Because it is.") and leads_to(page, note[0]) is call


def test_each_picture_is_there_once_without_the_cameras_notes(manuscript, page):
    assert len(manuscript.findall(".//image")) == 1
    assert [b"Maker of the camera" in file for file in picture_files(page)] == [False, False]


def test_fonts_hold_the_letters_of_the_page_and_few_more(page):
    regular = re.search(
        r"BookText;font-weight:400;font-style:normal;src:url\([^,]*,([^)]*)", page.find(".//style").text
    )
    letters = set(map(chr, TTFont(io.BytesIO(b64decode(regular[1]))).getBestCmap()))
    assert set(words_of(page.find(".//main"))) <= letters and "é" in letters and "ö" not in letters


@pytest.mark.parametrize("kind", [{}, {"postscript": True}, {"variable": True}])
def test_a_games_own_font_keeps_only_the_letters_wanted(tmp_path, kind):
    face = Typeface(font_file(tmp_path, tiny_font(**kind)))
    kept, *others = sorted(TTFont(io.BytesIO(face.data)).getBestCmap())
    assert others and list(TTFont(io.BytesIO(woff_subset(face, {chr(kept)}))).getBestCmap()) == [kept]


def test_the_policy_allows_only_the_pages_own_style_and_script(page):
    policy = page.find(".//meta[@http-equiv='Content-Security-Policy']").get("content")
    sources = dict(part.strip().split(" ", 1) for part in policy.split(";"))
    for name in ("style", "script"):
        (element,) = page.iter(name)
        assert (
            sources.pop(f"{name}-src")
            == f"'sha256-{b64encode(hashlib.sha256(element.text.encode()).digest()).decode()}'"
        )
    assert sources["default-src"] == "'none'" and set(sources.values()) == {"'none'", "data:"}


def test_an_authors_words_addresses_and_art_stay_what_they_are(page):
    value = "{{ attack }}"
    text = (
        f"### {value}\n\n{value} ![{value}](coin.svg)\n\n| {value} |\n|---|\n| `{value}` |\n\n::: tip {value}\nA\n:::"
    )
    more = {"title": ATTACK, "settings": {"attack": ATTACK}, "words": dict.fromkeys(("web_step", "web_search"), ATTACK)}
    hostile = parsed(built(HEAD.replace("title: Test\n", "") + ONE_MOVE + yaml.safe_dump(more) + chapter(text)))
    assert words_of(hostile.find(".//main")).count("<img src=x onerror=alert(1)>") == 5
    for each in (hostile, page):
        assert Counter(element.tag for element in each.iter() if element.tag in ("script", "style", "img")) == {
            "script": 1,
            "style": 1,
        }
        assert [name for element in each.iter() for name in element.attrib if name.startswith("on")] == []
        assert "alert" not in each.find(".//script").text + each.find(".//style").text
    assert [b"alert" in file for file in picture_files(page)] == [False, False]
    assert 'https://example.com/?a=1&b="2"' in [link.get("href") for link in page.iter("a")]


def test_a_script_is_no_address():
    page = parsed(built('# Ferry\n\n[Go](javascript:alert(1)) <a href="data:text/html,x">on</a>', "ferry.md"))
    assert words_of(page.find(".//main")) == "Go on" and page.find(".//main//a") is None


def test_the_page_speaks_the_books_language():
    text = "Mehr steht auf Seite {{ page('one') }}."
    page = parsed(built(HEAD + "language: de\n" + ONE_MOVE + chapter(text)))
    assert (page.get("lang"), words_of(page.find(".//button[@id='find']"))) == ("de", "Suchen")
    assert words_of(page.find(".//main//p")) == "Mehr steht unter „One“."


@pytest.mark.thorough
def test_the_command_repeats_itself_and_costs_other_builds_nothing(tmp_path):
    game = write(tmp_path, "# Ferry\n\n## Crossing\n\nRow.", "ferry.md")
    assert "rulebook.html" in run("build", game, "--web", "--png", "--out", tmp_path / "a").output
    script = (
        "import sys; from rulebook.cli.main import main\n"
        "for more in ([], ['--web']):\n"
        "    main(['build', *sys.argv[1:], *more], standalone_mode=False)\n"
        "    print('loaded', 'rulebook.output.html' in sys.modules)"
    )
    command = [sys.executable, "-c", script, game, "--out", tmp_path / "b"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert re.findall(r"loaded (\w+)", output) == ["False", "True"]
    assert (tmp_path / "a" / "rulebook.html").read_bytes() == (tmp_path / "b" / "rulebook.html").read_bytes()
