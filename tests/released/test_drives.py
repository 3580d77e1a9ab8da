"""A drive that any release set up must upgrade and restore. README.md describes the samples."""

import json
import zipfile
from pathlib import Path

import pytest

from spit.deploy import manifest, spare
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from tests.spit.drive import contents, deploy, empty_folders, put
from tests.spit.fake_compiler import make_compiler

SAMPLES = Path(__file__).parent
OWNERS_CODE = b'print("mine")\n'
STAND_IN = b" stands in for the file with hash "


def stand_in(name, file_hash):
    """It starts as the real file does, wherever a deploy goes by that."""
    if name.endswith("/sources.txt"):
        return b"7eef9e0c=5d187069\n"
    start = "C\6" + name.replace(".mpy", ".py") if name.endswith(".mpy") else name
    return start.encode() + STAND_IN + file_hash.encode()


@pytest.fixture(params=["1", "2", "2-compiled"])
def listed_drive(request, tmp_path, monkeypatch):
    """Every file that the release deployed. Most are stand-ins, which only hash as they did."""
    path = tmp_path / "CIRCUITPY"
    listing = (SAMPLES / f"spit-files-{request.param}.json").read_bytes()
    listed = {name: hashes[-1] for name, hashes in json.loads(listing)["files"].items()}
    files = {name: stand_in(name, file_hash) for name, file_hash in listed.items()}
    put(path, files | {"spit-files.json": listing, "boot_out.txt": b""})
    put(path, {"spit-backup/original/code.py": OWNERS_CODE})
    if request.param == "1":
        with zipfile.ZipFile(SAMPLES / "drive-1.zip") as archive:
            archive.extractall(path)
    hashes, real_hash = {files[name]: listed[name] for name in files}, manifest._hash
    monkeypatch.setattr(manifest, "_hash", lambda data: hashes.get(data) or real_hash(data))
    return path


@pytest.fixture(params=["with its list", "with its list lost"])
def drive(request, listed_drive):
    if request.param == "with its list lost":
        (listed_drive / "spit-files.json").unlink()
    return listed_drive


@pytest.fixture(scope="module")
def todays_files(tmp_path_factory):
    files = game_files()
    return {
        "source": files,
        "compiled": compiled(files, make_compiler(tmp_path_factory.mktemp("compiler"))),
        "with a folder gone": {name: files[name] for name in files if "firmware/game/" not in name},
    }


def assert_restores(drive):
    assert deploy(drive, "--restore") == 0
    assert sorted(path.name for path in drive.iterdir()) == ["boot_out.txt", "code.py"]
    assert (drive / "code.py").read_bytes() == OWNERS_CODE


def test_a_drive_restores(drive):
    assert_restores(drive)


@pytest.mark.parametrize("kind", ["source", "compiled", "with a folder gone"])
def test_a_drive_upgrades_with_nothing_stale_and_then_restores(
    kind, drive, todays_files, monkeypatch
):
    files = todays_files[kind]
    monkeypatch.setattr("spit.deploy.command.game_files", lambda: files)
    assert deploy(drive) == 0
    found = contents(drive)
    assert json.loads(found.pop("spit-files.json"))["files"].keys() == files.keys()
    assert found == files | spare.blank_files() | {
        "boot_out.txt": b"",
        "spit-backup/original/code.py": OWNERS_CODE,
    }
    assert not empty_folders(drive)
    assert_restores(drive)


def test_an_upgrade_saves_an_edit_and_nothing_else(drive):
    put(drive, {"firmware/game/rules.py": b"# my rules"})
    assert deploy(drive) == 0
    assert contents(drive / "spit-backup") == {
        "original/code.py": OWNERS_CODE,
        "edited-1/firmware/game/rules.py": b"# my rules",
    }
