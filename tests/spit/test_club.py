"""Several consoles, whose owners write programs of their own between deploys."""

import errno
import itertools
import zipfile
from functools import partial

import pytest

from firmware.saves.spare import FILE_BYTES, PATH
from spit.deploy import bundle, command
from spit.paths import ROOT
from tests.spit.drive import OWNERS, contents, deploy, is_cut_off, make_drive, put

GAME = {"firmware/a.py": b"a"} | {
    name: (ROOT / name).read_bytes() for name in ("boot.py", "code.py")
}


@pytest.fixture(autouse=True)
def small_game(release):
    release(GAME)


@pytest.mark.parametrize("has_list", [True, False])
@pytest.mark.parametrize("name", ["code.py", "boot.py", "code.txt"])
def test_the_newest_program_comes_back_and_the_last_line_names_the_rest(
    name, has_list, drive, capsys
):
    for program in (b"print(1)", b"print(2)", b"print(3)"):
        put(drive, {name: program})
        assert deploy(drive) == 0
        if not has_list:
            (drive / "spit-files.json").unlink()
    assert deploy(drive, "--restore") == 0
    assert contents(drive)[name] == b"print(3)"
    assert contents(drive / "spit-backup") == {
        f"edited-1/{name}": b"print(1)",
        f"edited-2/{name}": b"print(2)",
    }
    last = capsys.readouterr().out.splitlines()[-1]
    assert last.endswith(f"in spit-backup/edited-1, spit-backup/edited-2 on {drive}.")


@pytest.mark.parametrize(
    ("name", "edit"),
    [
        ("code.py", GAME["code.py"] + b"print('hello')"),
        ("code.py", b"from firmware.main import main\nmain()"),
        ("code.py", GAME["code.py"][:30]),
        ("code.py", b""),
        ("boot.py", GAME["boot.py"].replace(b"usb_hid.disable()", b"")),
    ],
    ids=["added to", "cut down", "cut short", "emptied", "boot"],
)
def test_an_edit_of_the_games_own_is_kept_but_does_not_come_back(name, edit, drive):
    before = contents(drive)
    deploy(drive)
    put(drive, {name: edit})
    deploy(drive)
    deploy(drive, "--restore")
    assert contents(drive) == before | {f"spit-backup/edited-1/{name}": edit}


@pytest.mark.parametrize("options", [[], ["--restore"]])
def test_a_newer_program_wins_wherever_the_cut_comes(options, tmp_path):
    for steps_allowed in itertools.count():
        drive = make_drive(tmp_path / str(steps_allowed))
        wanted = contents(drive) | {"code.py": b"new"}
        deploy(drive)
        put(drive, {"code.py": b"new"})
        was_cut = is_cut_off(steps_allowed, partial(deploy, drive, *options))
        assert deploy(drive, *options) == deploy(drive, "--restore") == 0
        assert contents(drive) == wanted | {"spit-backup/edited-1/code.py": OWNERS["code.py"]}
        if not was_cut:
            break


def test_six_drives_get_a_line_each_and_one_for_each_file_that_moved(tmp_path, capsys):
    drives = [make_drive(tmp_path / str(number)) for number in range(6)]
    assert deploy(*drives) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 6 * 3 + 1
    assert lines[0].startswith(f"{drives[0]} (PyGamer, CircuitPython 10.2.1): ")
    assert lines[1] == "  saved your code.py as spit-backup/original/code.py"
    assert lines[-1] == (
        "Wrote 6 drives. Eject each, then press reset. "
        "Files of yours are kept in spit-backup/original on each drive."
    )


def test_a_drive_that_is_already_restored_does_not_stop_the_next(drive, tmp_path, capsys):
    other, before = make_drive(tmp_path / "other"), contents(drive)
    deploy(other)
    assert deploy(drive, other, "--restore") == 0
    assert contents(drive) == contents(other) == before
    out = capsys.readouterr().out
    assert f"{drive} (PyGamer, CircuitPython 10.2.1): nothing to restore" in out
    assert out.endswith("Restored 1 of 2 drives. Eject it, then press reset.\n")


def test_a_drive_that_is_unplugged_does_not_stop_the_next(drive, tmp_path, monkeypatch, capsys):
    other, take_step = make_drive(tmp_path / "other"), command.take_step

    def failing(at, step):
        if at == drive:
            raise OSError(errno.EIO, "Input/output error")
        take_step(at, step)

    monkeypatch.setattr(command, "take_step", failing)
    assert deploy(drive, other) == 1
    assert contents(other).items() >= GAME.items()
    assert f"Could not finish {drive}. Wrote 1 of 2 drives." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("error", "status", "advice"),
    [
        (OSError(errno.EIO, "Input/output error"), 1, "plug the console in again"),
        (OSError(errno.ENOSPC, "No space left on device"), 1, "move some files off"),
        (OSError(errno.EACCES, "Permission denied"), 1, "read-only"),
        (KeyboardInterrupt(), 130, "stopped part-way"),
    ],
)
def test_an_unfinished_deploy_says_what_to_do(error, status, advice, drive, monkeypatch, capsys):
    def failing(at, step):
        raise error

    monkeypatch.setattr(command, "take_step", failing)
    assert deploy(drive) == status
    complaint = capsys.readouterr().err
    assert advice in complaint
    assert complaint.endswith("repeat the command to finish\n")


def test_the_owner_is_told_of_a_spare_that_had_been_lost(drive, capsys):
    deploy(drive)
    assert PATH not in capsys.readouterr().out
    (drive / PATH).unlink()
    deploy(drive)
    assert f"remade {PATH}" in capsys.readouterr().out
    assert len(contents(drive)[PATH]) == FILE_BYTES


def test_a_used_spare_outlasts_a_deploy_a_dragged_bundle_and_a_restore(drive, tmp_path, capsys):
    deploy(drive)
    used = contents(drive)[PATH][:-4] + b"used"
    assert len(used) == FILE_BYTES
    put(drive, {PATH: used})
    deploy(drive)
    deploy("--zip", tmp_path / "spit.zip")
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        archive.extractall(drive)
    assert deploy(drive, "--restore") == 0
    assert contents(drive)[PATH] == used
    assert not (drive / "first-time-only").exists()
    assert "the spare copy of the records stays in spit-records" in capsys.readouterr().out


def test_the_command_and_the_bundle_give_the_safe_steps(drive, tmp_path, capsys):
    assert deploy("--zip", tmp_path / "spit.zip") == 0
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        note = archive.read(bundle.NOTE).decode().replace("\r", "")
        archive.extractall(drive)
    assert note in capsys.readouterr().out
    assert note.index("Copy everything") < note.index("Delete") < note.index("Drag code.py")
    deploy(drive, "--restore")
    assert bundle.NOTE not in contents(drive)
