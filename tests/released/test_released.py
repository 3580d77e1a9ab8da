"""What release 1.0.0 stored must still open. README.md says how each sample was made."""

import json
import zipfile
from pathlib import Path

import pytest

from firmware.game.roster import SCHEME
from firmware.opponents.levels import LEVELS
from firmware.saves import player, store
from sim.scripted import tour
from spit import Simulation, main
from spit.deploy import manifest
from spit.deploy.bundle import game_files
from spit.deploy.compiler import compiled
from tests import words
from tests.helpers import on_ladder, records, saved
from tests.spit.drive import contents, deploy, empty_folders, put
from tests.spit.fake_compiler import make_compiler

SAMPLES = Path(__file__).parent
OWNERS_CODE = b'print("mine")\n'
STAND_IN = b"stands in for the file with hash "


def test_a_replay_ends_as_it_did(capsys):
    assert main(["replay", str(SAMPLES / "replay-1.json"), "--result"]) == 0
    then = json.loads((SAMPLES / "replay-1-result.json").read_text())
    assert json.loads(capsys.readouterr().out) == then


def test_settings_and_records_open_whole():
    sample, simulation = (SAMPLES / "nvm-1.bin").read_bytes(), Simulation(1, board="pybadge")
    console = simulation.consoles[0]
    console.saved = sample
    tour.choose(simulation, console, "records")
    assert words.FRIEND_RECORD.format(5, 2) in console.read().text
    tour.pick(simulation, console, words.LEVEL_RECORD.format("Steady", 2, 41.5))
    simulation.tap(console, "b")
    assert console.saved.startswith(sample)

    stored = saved(console)
    first, settings = stored.player(), ("SOUND", "LIGHTS", "SWAP_START", "FLIP_X", "FLIP_Y")
    assert [stored.data[getattr(store, name)] for name in settings] == [3, 1, 1, 0, 1]
    assert (first.number, first.data[SCHEME], LEVELS[first.level()][0]) == (0, 1, "Quick")
    by_name = {row[0]: [first.get(at) for at in on_ladder(n)] for n, row in enumerate(LEVELS)}
    assert {name: row for name, row in by_name.items() if any(row)} == {
        "Steady": [2, 415],
        "Quick": [1, 351],
    }
    others = ("FRIEND_WINS", "FRIEND_LOSSES", "SERIES_WINS", "SERIES_LOSSES", "LONGEST_RUN")
    assert [first.get(getattr(player, name)) for name in others] == [5, 2, 2, 1, 10]


def test_the_first_save_after_that_is_format_2_and_loses_nothing():
    simulation = Simulation(1, board="pybadge")
    console = simulation.consoles[0]
    console.saved = (SAMPLES / "nvm-1.bin").read_bytes()
    before = records(console)
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.CONTROLS, "right", "b")
    assert console.saved.startswith(b"SPIT\x02")
    assert records(console) == before


@pytest.fixture
def drive(tmp_path, monkeypatch):
    """Every file that 1.0.0 deployed. A few are real, and the rest only hash as they did."""
    path, listing = tmp_path / "CIRCUITPY", (SAMPLES / "spit-files-1.json").read_bytes()
    listed = json.loads(listing)["files"]
    put(path, {name: STAND_IN + hashes[-1].encode() for name, hashes in listed.items()})
    put(path, {"spit-files.json": listing, "boot_out.txt": b""})
    with zipfile.ZipFile(SAMPLES / "drive-1.zip") as archive:
        archive.extractall(path)
    real_hash = manifest._hash

    def hash_of(data):
        return data[len(STAND_IN) :].decode() if data.startswith(STAND_IN) else real_hash(data)

    monkeypatch.setattr(manifest, "_hash", hash_of)
    return path


def assert_restores(drive):
    assert deploy(drive, "--restore") == 0
    assert sorted(path.name for path in drive.iterdir()) == ["boot_out.txt", "code.py"]
    assert (drive / "code.py").read_bytes() == OWNERS_CODE


def test_a_drive_restores(drive):
    assert_restores(drive)


@pytest.mark.parametrize("kind", ["source", "compiled", "with a folder gone"])
def test_a_drive_upgrades_with_nothing_stale_and_then_restores(kind, drive, tmp_path, monkeypatch):
    files = game_files()
    if kind == "compiled":
        files = compiled(files, make_compiler(tmp_path))
    elif kind == "with a folder gone":
        files = {name: data for name, data in files.items() if "firmware/link/" not in name}
    monkeypatch.setattr("spit.deploy.command.game_files", lambda: files)
    assert deploy(drive) == 0
    found = contents(drive)
    assert json.loads(found.pop("spit-files.json"))["files"].keys() == files.keys()
    assert found == files | {"boot_out.txt": b"", "spit-backup/original/code.py": OWNERS_CODE}
    assert not empty_folders(drive)
    assert_restores(drive)
