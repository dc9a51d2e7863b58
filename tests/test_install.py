"""Installed away from the checkout, the command finds its games, templates and fonts."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from support import ROOT, run

PIP = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def call(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="module")
def from_the_checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    assert run("build", "roll-and-clear", "--out", folder).exit_code == 0
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("origin", ["wheel", "git"])
@pytest.mark.thorough
def test_an_installed_copy_builds_the_same_book(origin, tmp_path, from_the_checkout):
    source, environment, elsewhere = tmp_path / "source", tmp_path / "environment", tmp_path / "elsewhere"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "build", "__pycache__"))
    if origin == "wheel":
        call(*PIP, "wheel", *OFFLINE, "--wheel-dir", tmp_path, source, cwd=tmp_path)
        (requirement,) = tmp_path.glob("*.whl")
    else:
        call("git", "init", cwd=source)
        call("git", "add", ".", cwd=source)
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
        call("git", *identity, "commit", "-m", "Source", cwd=source)
        requirement = f"git+{source.as_uri()}"

    # It borrows this environment's libraries. The editable checkout stays out of sight: .pth files do not nest.
    venv.create(environment)
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    call(*PIP, "--python", environment, "install", *OFFLINE, "--ignore-installed", requirement, cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)

    elsewhere.mkdir()
    call(Path(paths["scripts"], "rulebook"), "build", "roll-and-clear", cwd=elsewhere)
    call(Path(paths["scripts"], "rulebook"), "new", "mine", cwd=elsewhere)
    assert Path(paths["purelib"], "rulebook", "seeds").is_dir()
    assert {path.name: path.read_bytes() for path in elsewhere.glob("build/roll-and-clear/*")} == from_the_checkout
