"""The spare copy's logic, over a folder. bench/power_cuts.py cuts the power on the emulator."""

import re

import pytest

from firmware.saves import spare, store
from firmware.saves.store import SIZE, Store
from sim import ROOT
from sim.hardware.modules import standing_in
from sim.hardware.parts import NVM_BYTES
from sim.hardware.standins import make_modules
from spit import Simulation
from spit.deploy import spare as deploying
from tests.firmware.saves.test_store import FORMAT_1
from tests.helpers import stored

ANN, BOB = stored("ANN").to_bytes(), stored("BOB").to_bytes()
NEWER = b"SPIT\x03" + ANN[5:]
FOREIGN = b"another program's " * 400
SECTOR_BYTES, BLOCK_BYTES = 4096, 512


def block(data):
    return data.ljust(NVM_BYTES, b"\xff")


def with_news(data, news):
    saved = Store(data)
    saved.data[store.NEWS] = news
    return saved.to_bytes()


class Handheld:
    def __init__(self, drive):
        self.drive, self.file, self.modes = drive, drive / spare.PATH, []
        (drive / "code.py").write_bytes((ROOT / "code.py").read_bytes())
        self.deploy()

    def deploy(self):
        for name, content in deploying.files_to_write(self.drive).items():
            (self.drive / name).parent.mkdir(parents=True, exist_ok=True)
            (self.drive / name).write_bytes(content)

    def open(self, name, mode):
        self.modes.append(mode)
        return (self.drive / name).open(mode)

    def switch_on(self, nvm, battery_mv=4000):
        """Runs boot.py, and returns what nvm then holds."""
        parts = Simulation(1).consoles[0].parts
        parts.nvm[:], parts.battery_mv = block(nvm), battery_mv
        modules = make_modules(parts)
        modules["storage"].getmount = lambda path: self
        self.modes.clear()
        with standing_in(modules):
            exec((ROOT / "boot.py").read_text(), {})
        return bytes(parts.nvm)

    @property
    def records(self):
        return self.file.read_bytes()[spare.RECORDS_AT :][:SIZE]

    @property
    def kept(self):
        apart = [path.read_bytes() for path in self.drive.glob("spit-unreadable-*.bin")]
        inside = self.file.read_bytes()[spare.UNREADABLE_AT :] if self.file.exists() else b""
        return {each.rstrip(b"\xff") for each in (*apart, inside)} - {b""}


@pytest.fixture
def handheld(tmp_path):
    return Handheld(tmp_path)


@pytest.mark.parametrize("records", [BOB, FORMAT_1], ids=["2", "1"])
def test_whole_records_are_copied_and_come_back_with_news(handheld, records):
    handheld.switch_on(ANN)
    assert handheld.switch_on(records) == block(records)
    assert handheld.switch_on(b"") == block(with_news(records, store.RESTORED))
    assert handheld.file.stat().st_size == spare.FILE_BYTES
    assert not handheld.kept


@pytest.mark.parametrize("records", [ANN, with_news(ANN, store.RESTORED), FORMAT_1], ids=range(3))
def test_nothing_is_written_if_only_the_news_has_changed(handheld, records):
    handheld.switch_on(with_news(records, 0))
    handheld.switch_on(records)
    assert handheld.modes == ["rb"]


def test_every_unreadable_nvm_is_kept_once(handheld):
    handheld.switch_on(ANN)
    for unreadable in (FOREIGN, FOREIGN, BOB[:500] + b"!", BOB[:500] + b"!"):
        assert handheld.switch_on(unreadable)[:SIZE] == with_news(ANN, store.RESTORED)
    assert handheld.kept == {FOREIGN, BOB[:500] + b"!"}
    assert len(list(handheld.drive.glob("*.bin"))) == 1


@pytest.mark.parametrize("name", ["code.py", "main.py"])
def test_a_program_that_took_the_games_place_keeps_its_nvm(handheld, name):
    (handheld.drive / "code.py").unlink()
    (handheld.drive / name).write_bytes(b"import microcontroller")
    handheld.switch_on(ANN)
    assert handheld.switch_on(FOREIGN) == block(FOREIGN)
    assert (handheld.records, handheld.kept) == (ANN, set())


@pytest.mark.parametrize("content", [None, b"", b"?" * spare.FILE_BYTES], ids=range(3))
def test_a_missing_or_ruined_spare_changes_no_nvm_and_unreadable_bytes_are_kept(handheld, content):
    handheld.file.unlink()
    if content is not None:
        handheld.file.write_bytes(content)
    for nvm in (b"", FOREIGN, ANN):
        assert handheld.switch_on(nvm) == block(nvm)
    assert FOREIGN in handheld.kept


def test_a_newer_format_is_never_written_over(handheld):
    handheld.switch_on(ANN)
    assert (handheld.switch_on(NEWER), handheld.records) == (block(NEWER), ANN)
    handheld.file.write_bytes(handheld.file.read_bytes().replace(ANN, NEWER))
    for nvm in (BOB, b""):
        assert (handheld.switch_on(nvm), handheld.records) == (block(nvm), NEWER)


@pytest.mark.parametrize("nvm", [BOB, b"", FOREIGN], ids=range(3))
def test_nothing_is_written_on_a_failing_battery(handheld, nvm):
    handheld.switch_on(ANN)
    assert handheld.switch_on(nvm, battery_mv=3399) == block(nvm)
    assert not handheld.modes


def test_boot_and_the_game_agree_on_a_failing_battery():
    def figures(name):
        return re.findall(r"(BATTERY_\w+_MV) = \D*(\d+)", (ROOT / name).read_text())

    assert figures("boot.py") == figures("firmware/hardware/device.py") != []


@pytest.mark.parametrize("name", ["PATH", "BLANK", "PADDING_BYTES", "FILE_BYTES"])
def test_a_deploy_and_the_console_agree_on_the_file(name):
    assert getattr(deploying, name) == getattr(spare, name)


def test_a_deploy_and_a_restore_leave_a_used_spare_alone(handheld):
    assert deploying.names_to_remove(handheld.drive) == list(deploying.blank_files())
    handheld.switch_on(ANN)
    assert not deploying.files_to_write(handheld.drive)
    assert not deploying.names_to_remove(handheld.drive)


def test_a_deploy_mends_a_spare_that_was_cut_short(handheld):
    handheld.switch_on(ANN)
    handheld.file.write_bytes(handheld.file.read_bytes()[:6000])
    handheld.deploy()
    assert handheld.switch_on(b"") == block(with_news(ANN, store.RESTORED))


@pytest.mark.parametrize("start", range(0, SECTOR_BYTES, BLOCK_BYTES))
def test_wherever_the_spare_lies_each_erased_sector_holds_only_one_part(start):
    def sectors(at, size):
        return set(range(at // SECTOR_BYTES, (at + size - 1) // SECTOR_BYTES + 1))

    padding, content = deploying.blank_files().values()
    folder = SECTOR_BYTES + start + len(padding)
    file = folder + 1024
    parts = [
        sectors(0, SECTOR_BYTES + start),
        sectors(folder, 1024),
        sectors(file + spare.RECORDS_AT, SIZE),
        sectors(file + spare.UNREADABLE_AT, NVM_BYTES),
        sectors(file + len(content), 1),
    ]
    assert len(set().union(*parts)) == sum(map(len, parts))
