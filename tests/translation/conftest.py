import polib
import pytest
from support import run, write

from rulebook.cli.pipeline import Options, check


class Project:
    """A game in a folder, and its German catalogue."""

    def __init__(self, folder, text, name):
        self.folder, self.file, self.path = folder, write(folder, text, name), folder / "translations" / "de.po"

    def translate(self, **by_start):
        """Updates the catalogue. Each entry whose source starts with a key gets that translation."""
        result = run("translate", self.folder, "--language", "de")
        assert result.exit_code == 0, result.output
        po = polib.pofile(str(self.path))
        for entry in po:
            entry.msgstr = next(
                (text for start, text in by_start.items() if entry.msgid.startswith(start)), entry.msgstr
            )
        po.save()
        return po

    def edit(self, old, new):
        text = self.file.read_text(encoding="utf-8")
        assert old in text
        self.file.write_text(text.replace(old, new), encoding="utf-8")

    def check(self, **options):
        return check(self.folder, Options(language="de", **options))


@pytest.fixture
def project(tmp_path):
    return lambda text, name="game.yaml": Project(tmp_path, text, name)
