"""Every output is written whole or not at all, and only over a file of its own kind."""

import errno
import io
import os
import zipfile

import pytest

from sim import SimulatorError
from sim.files import write_whole
from sim.replay.file import to_text
from sim.replay.game import Replay
from spit import main
from tests.spit.drive import contents, put

REPLAY = to_text(Replay([[1] * 5, [5] * 5], 0)).encode()
COMMANDS = {
    "zip": ["deploy", "--zip"],
    "page": ["web", "--out"],
    "gif": ["replay", "game.json", "--gif"],
    "png": ["demo", "--headless", "--seed", "1", "--png"],
    "replay": ["demo", "--headless", "--seed", "1", "--record"],
}


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


LIST = {"spit-files.json": '{"format": 1, "files": {"code.py": []}}', "code.py": ""}
PAGE = b'<title>Spit!</title><script type="importmap">'
SAMPLES = {
    "zip": zipped(LIST),
    "page": PAGE,
    "gif": b"GIF89a...",
    "png": b"\x89PNG\r\n\x1a\n...",
    "replay": REPLAY,
    "program": b"print('mine')",
    "copy of a drive": zipped(LIST | {"mine.py": ""}),
    "other page": b"<!doctype html><title>Our club</title>",
    "other JSON": b'{"format": 1}',
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("spit.web.build.page", lambda: PAGE + b"new")
    put(tmp_path, {"game.json": REPLAY})


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_file_of_another_kind_is_refused_by_name(kind, tmp_path, capsys):
    for other in SAMPLES.keys() - {kind}:
        put(tmp_path, {"precious": SAMPLES[other]})
        assert main([*COMMANDS[kind], "precious"]) == 1, other
        assert "will not replace precious" in capsys.readouterr().err
        assert (tmp_path / "precious").read_bytes() == SAMPLES[other]


@pytest.mark.parametrize("kind", COMMANDS)
def test_its_own_kind_is_replaced_but_stays_whole_on_a_full_disk(
    kind, tmp_path, monkeypatch, capsys
):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    put(tmp_path, {"out": SAMPLES[kind]})
    assert main([*COMMANDS[kind], "out"]) == 0
    before = contents(tmp_path)
    assert before["out"] != SAMPLES[kind]
    monkeypatch.setattr(os, "fsync", full)
    assert main([*COMMANDS[kind], "out"]) == 1
    assert capsys.readouterr().err == "spit: cannot write out: No space left on device\n"
    assert contents(tmp_path) == before


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_a_link_stays_a_link_and_a_private_file_stays_private(tmp_path):
    (tmp_path / "real").touch(0o600)
    (tmp_path / "link").symlink_to("real")
    write_whole(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"
    assert (tmp_path / "real").stat().st_mode & 0o777 == 0o600


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(SimulatorError, match=r"there is no folder .*gone"):
        write_whole(tmp_path / "gone" / "out", b"")
