"""The HTML file, and fetching MicroPython for it. test_page.py opens it."""

import html
import re
import sys

import platformdirs
import pytest

from spit import main
from spit.errors import SpitError
from spit.paths import ROOT
from spit.web import build, micropython

CACHED = f"micropython-{micropython.VERSION}.tgz"


def test_the_page_is_one_small_file_with_its_licences(runtime, tmp_path):
    assert main(["web", "--out", str(tmp_path / "spit.html")]) == 0
    page = (tmp_path / "spit.html").read_bytes()
    assert len(page) < 1_000_000
    assert page == build.page()
    text = html.unescape(page.decode())
    assert all(url.startswith("data:") for url in re.findall(r'(?:src|href)="(.*?)"', text))
    assert (ROOT / "LICENSE").read_text() in text
    assert text.count("Permission is hereby granted") == 2
    assert "Damien P. George" in text
    assert not [name for name in build.python_files() if "adafruit" in name]


def test_the_loaders_slow_check_is_left_out(runtime):
    assert b"table mirror" in runtime[micropython.LOADER]
    assert b"table mirror" not in build.page()


@pytest.fixture
def genuine(runtime):
    return platformdirs.user_cache_path("spit", appauthor=False) / CACHED


@pytest.fixture
def npm(genuine, tmp_path, monkeypatch):
    """An empty cache and no npm, until this is called with the code for one."""
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(code):
        (tmp_path / "npm").write_text(f"#!{sys.executable}\n{code}")
        (tmp_path / "npm").chmod(0o755)

    return install


def test_without_node_one_line_says_what_to_do_and_nothing_is_written(npm, tmp_path, capsys):
    assert main(["web", "--out", str(tmp_path / "spit.html")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("install Node.js")
    assert not (tmp_path / "spit.html").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in npm is a script")
class TestFetching:
    @pytest.mark.parametrize(
        ("code", "message"),
        [("raise SystemExit(1)", "go online"), ("open('other.tgz', 'w')", "wrong checksum")],
    )
    def test_a_failed_fetch_names_its_cause_and_keeps_nothing(self, npm, tmp_path, code, message):
        npm(code)
        with pytest.raises(SpitError, match=message):
            micropython.runtime()
        assert not list((tmp_path / "cache").iterdir())

    def test_it_is_fetched_once_and_again_if_damaged(self, npm, genuine, runtime, tmp_path):
        for _ in range(2):
            npm(f"import shutil; shutil.copy({str(genuine)!r}, 'package.tgz')")
            assert micropython.runtime() == runtime
            npm("raise SystemExit(1)")
            assert micropython.runtime() == runtime
            (tmp_path / "cache" / CACHED).write_bytes(genuine.read_bytes()[:1000])
