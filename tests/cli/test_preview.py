"""The preview's server, on a port of its own."""

import io
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import Image
from support import PIG, checked, write

from rulebook.cli.preview.latest_build import LatestBuild
from rulebook.cli.preview.server import serving


def get(address, path="/", host=None):
    connection = HTTPConnection(urlsplit(address).netloc, timeout=30)
    connection.request("GET", path, headers={} if host is None else {"Host": host})
    with connection.getresponse() as response:
        return response.status, response.read()


@pytest.fixture(scope="module")
def good():
    return checked(PIG, draw=True)


@pytest.fixture(scope="module")
def broken():
    return checked(PIG.replace("pot > 0", "'pott > \"<script>\"'"), draw=True)


@pytest.fixture
def latest():
    return LatestBuild("<i>game")


@pytest.fixture
def address(latest):
    with serving(latest, port=0) as address:
        yield address


def test_it_serves_each_file_and_its_pages(latest, address, good):
    latest.show(good)
    assert get(address, "/rulebook.pdf") == (200, good.files["rulebook.pdf"])
    page = get(address, "/?file=quick-reference.pdf")[1].decode()
    picture = re.search(r"(/quick-reference\.pdf/1-700\S+) 541w", page)[1]
    assert Image.open(io.BytesIO(get(address, picture)[1])).size == (541, 700)


def test_it_serves_nothing_else(latest, address, good):
    latest.show(good)
    for path in (
        *("/game.yaml", "/page.html.j2", "/../words/en.yaml", "/%2e%2e/words/en.yaml", "/rulebook.pdf/"),
        *("/rulebook.pdf/0-700.png", "/rulebook.pdf/99-700.png", "/rulebook.pdf/1-9999.png", "/%00%ff"),
    ):
        assert get(address, path)[0] == 404, path


def test_it_answers_only_to_this_machines_names(address):
    assert address.startswith("http://127.0.0.1:")
    assert [get(address, host=host)[0] for host in ("localhost:9000", "127.0.0.1")] == [200, 200]
    for host in ("", "example.test", "localhost.example.test", "127.0.0.1.example.test", "localhost:1@example.test"):
        assert get(address, host=host)[0] == 403, host


def test_an_error_is_text_over_the_last_good_pages(latest, address, good, broken):
    for has_pages in (False, True):
        latest.show(broken)
        page = get(address)[1].decode()
        assert all(part in page for part in ("game.yaml:21:", "did you mean `pot`?", "&lt;script&gt;", "&lt;i&gt;game"))
        assert "<script>" not in page
        assert ("<img" in page) == has_pages
        latest.show(good)
        assert b"did you mean" not in get(address)[1]
    latest.show_failure("Cannot write to <b>.")
    assert b"Cannot write to &lt;b&gt;." in get(address)[1]


def test_a_waiting_page_hears_of_the_next_build(latest, address, good):
    seen = latest.state.id
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(get, address, f"/next-build?after={seen}")
        with pytest.raises(TimeoutError):
            answer.result(0.1)
        latest.show(good)
        assert seen != answer.result()[1].decode() == latest.state.id


def test_a_port_that_is_taken_is_passed_over(latest):
    with socket.create_server(("127.0.0.1", 0)) as taken, serving(latest, taken.getsockname()[1]) as address:
        assert urlsplit(address).port != taken.getsockname()[1]
        assert get(address)[0] == 200


@pytest.mark.thorough
def test_the_command_follows_saves_from_a_first_build_that_fails(tmp_path):
    game = write(tmp_path, PIG.replace("pot > 0", "pott > 0"))
    command = [sys.executable, "-m", "rulebook", "build", game, "--preview", "--out", tmp_path / "out"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http\S+", process.stdout.readline())[0]
            builds = (line for line in process.stderr if line.startswith("Watching"))
            next(builds)
            assert b"game.yaml:21:" in get(address)[1]
            write(tmp_path, PIG, "draft").replace(game)
            next(builds)
            assert get(address, "/rulebook.pdf")[1] == (tmp_path / "out" / "rulebook.pdf").read_bytes()
        finally:
            process.send_signal(signal.SIGINT)
    assert process.returncode == 0
