import errno
import os
import re
import shutil
import stat
import zipfile
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from spit import source
from spit.deploy import bundle, command, drives
from spit.deploy.bundle import game_files
from tests.spit.drive import OWNERS, contents, deploy, is_cut_off, make_drive, put

SMALL_GAME = {
    "firmware/lib/adafruit_display_text/label.py": b"library",
    "firmware/app.py": b"app",
    "firmware/old/gone.py": b"only in the first release",
    "boot.py": b"boot",
    "code.py": b"start",
}
NEXT_RELEASE = {name: data + b" 2" for name, data in SMALL_GAME.items() if "gone" not in name}


def test_the_game_and_its_library_go_on_with_code_py_last(drive, capsys):
    assert deploy(drive) == 0
    assert capsys.readouterr().out.splitlines()[-1].startswith("Wrote 1 drive. Eject it")
    assert list(game_files())[-1] == "code.py"
    files = contents(drive)
    assert files.items() >= game_files().items()
    assert "firmware/draw/art.bin" in files
    assert "code.txt" not in files
    assert files["settings.toml"] == OWNERS["settings.toml"]
    assert not [name for name in files if "__pycache__" in name]


def test_source_pictures_and_text_go_on_but_nothing_hidden(tmp_path, monkeypatch):
    wanted = {"firmware/a.py", "firmware/draw/b.bin", "firmware/draw/c.txt", "boot.py", "code.py"}
    others = {"firmware/._a.py", "firmware/.old/a.py", "firmware/__pycache__/a.pyc", "LICENSE"}
    put(tmp_path / ".hidden", dict.fromkeys(wanted | others, b""))
    for module in (bundle, source):
        monkeypatch.setattr(module, "ROOT", tmp_path / ".hidden")
    found = {name for name in game_files() if not name.startswith("firmware/lib/")}
    assert found == wanted | {"firmware/LICENSE.txt"}


def test_a_second_deploy_writes_nothing_and_restore_undoes_the_first(drive, monkeypatch):
    before = contents(drive)
    deploy(drive)
    with monkeypatch.context() as patch:
        patch.setattr(command, "take_step", lambda *step: pytest.fail(f"wrote {step}"))
        assert deploy(drive) == 0
    (drive / "firmware" / "._app.py").write_bytes(b"from macOS")
    assert deploy(drive, "--restore") == 0
    assert contents(drive) == before
    assert not (drive / "firmware").exists()


def test_an_upgrade_removes_old_files_and_saves_edits_beside_the_originals(drive, release):
    release(SMALL_GAME)
    deploy(drive)
    for edit in (b"start 2\nmy first edit", b"start 2\nmy second edit"):
        (drive / "code.py").write_bytes(edit)
        (drive / "firmware" / "mine.py").write_bytes(b"a file of my own")
        release(NEXT_RELEASE)
        deploy(drive)
    assert not (drive / "firmware" / "old").exists()
    (drive / "boot.py").write_bytes(b"boot 2\nmy last edit")
    deploy(drive, "--restore")
    files = contents(drive)
    assert files.items() >= OWNERS.items()
    assert {b"start 2\nmy first edit", b"start 2\nmy second edit", b"boot 2\nmy last edit"} <= set(
        files.values()
    )
    assert files["firmware/mine.py"] == b"a file of my own"
    assert not set(NEXT_RELEASE.values()) & set(files.values())


@pytest.mark.parametrize("job", ["first", "upgrade", "restore"])
def test_cut_off_at_any_step_a_second_run_finishes_the_job(job, tmp_path, release):
    options, finished = ["--restore"] if job == "restore" else [], None
    for steps_allowed in range(18, -1, -1):
        drive = make_drive(tmp_path / str(steps_allowed))
        original = contents(drive)
        release(SMALL_GAME)
        if job != "first":
            deploy(drive)
            release(NEXT_RELEASE)
        was_cut = is_cut_off(steps_allowed, partial(deploy, drive, *options))
        assert not (was_cut and steps_allowed >= 18), "the loop must reach every step"
        assert not was_cut or deploy(drive, *options) == 0
        finished = finished or contents(drive)
        assert contents(drive) == finished, steps_allowed
        if job != "restore":
            deploy(drive, "--restore")
        assert contents(drive) == original, steps_allowed


def test_a_dry_run_lists_the_changes_and_makes_none(drive, capsys):
    before = contents(drive)
    assert deploy(drive, "--dry-run") == 0
    out = capsys.readouterr().out
    assert "would save spit-backup/original/code.py" in out
    assert out.splitlines()[-2].endswith("would write code.py")
    assert contents(drive) == before


def write_protect(drive, patch):
    """As on Windows, where the folder's permissions show nothing."""
    write_bytes = Path.write_bytes

    def refusing(path, data):
        if drive in path.parents:
            raise OSError(errno.EACCES, "The media is write protected")
        return write_bytes(path, data)

    patch.setattr(Path, "write_bytes", refusing)


SPOILERS = {
    "is not a console": lambda path, patch: (path / "boot_out.txt").unlink(),
    "another board (feather_m4)": lambda path, patch: make_drive(path, board="feather_m4"),
    "10.1.4, which is too old": lambda path, patch: make_drive(path, version="10.1.4"),
    "is read-only": lambda path, patch: write_protect(path, patch),
    "where a folder must go": lambda path, patch: (path / "firmware").touch(),
    "a newer Spit!": lambda path, patch: (path / "spit-files.json").write_text('{"format": 2}'),
    "is too full": lambda path, patch: patch.setattr(
        shutil, "disk_usage", lambda at: SimpleNamespace(free=100_000 if at == path else 1 << 23)
    ),
}


@pytest.mark.parametrize("cause", SPOILERS)
def test_one_bad_drive_is_refused_in_a_line_before_any_is_written(
    cause, drive, tmp_path, monkeypatch, capsys
):
    bad = make_drive(tmp_path / "CIRCUITPY1")
    SPOILERS[cause](bad, monkeypatch)
    before = contents(tmp_path)
    assert deploy(drive, bad) == 1
    error = capsys.readouterr().err
    assert cause in error
    assert error.count("\n") == 1
    assert contents(tmp_path) == before


def test_restore_needs_no_room(drive, release, monkeypatch):
    release(SMALL_GAME)
    before = contents(drive)
    deploy(drive)
    put(drive, {"boot.py": b"boot\nmy edit"})
    monkeypatch.setattr(shutil, "disk_usage", lambda at: SimpleNamespace(free=0))
    monkeypatch.setattr(
        os,
        "fsync",
        lambda handle: stat.S_ISDIR(os.fstat(handle).st_mode) or pytest.fail("wrote a file"),
    )
    assert deploy(drive, "--restore") == 0
    assert contents(drive) == before | {"spit-backup/edited-1/boot.py": b"boot\nmy edit"}


def test_a_manifest_cannot_name_files_off_the_drive(drive, tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    (drive / "spit-files.json").write_text('{"format": 1, "files": {"../diary.txt": []}}')
    assert deploy(drive) == 0
    assert (tmp_path / "diary.txt").exists()


def test_every_console_is_found_where_linux_and_macos_mount_them(
    tmp_path, monkeypatch, release, capsys
):
    release(SMALL_GAME)
    patterns = [str(tmp_path) + pattern for pattern in drives._MOUNT_PATTERNS]
    monkeypatch.setattr(drives, "_MOUNT_PATTERNS", patterns)
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="linux"))
    assert deploy() == 1
    assert re.search("no console found.* mount ", capsys.readouterr().err)
    names = ("Volumes/CIRCUITPY 1", "media/me/CIRCUITPY", "run/media/me/CIRCUITPY1")
    consoles = [make_drive(tmp_path / name, board="pybadge") for name in names]
    other = make_drive(tmp_path / "media/me/CIRCUITPY2", board="qtpy_m0")
    assert deploy() == 0
    assert all((console / "boot.py").exists() for console in consoles)
    assert not (other / "boot.py").exists()
    assert "Skipping" in capsys.readouterr().out


def test_every_console_is_found_on_a_stand_in_windows(monkeypatch):
    kernel = SimpleNamespace(kernel32=SimpleNamespace(SetErrorMode=lambda mode: None))
    monkeypatch.setattr(drives, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(drives, "ctypes", SimpleNamespace(windll=kernel))
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "isfile", lambda path: path[0] in "EG")
        found = drives.find()
    assert [str(path)[:2] for path in found] == ["E:", "G:"]


def test_the_zip_has_the_licences_and_counts_as_deployed(drive, tmp_path, capsys):
    assert deploy("--zip", tmp_path / "spit.zip") == 0
    (drive / "code.txt").unlink()
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        assert b"Adafruit" in archive.read("firmware/lib/adafruit_display_text/LICENSE.txt")
        folders = {name.split("/")[0] for name in archive.namelist() if "/" in name}
        assert folders == {"firmware", "first-time-only"}
        archive.extractall(drive)
    (drive / "first-time-only/spit-records").rename(drive / "spit-records")
    assert deploy(drive) == 0
    assert "Already up to date" in capsys.readouterr().out
