"""The data folder, shared between windows or out of reach."""

import pytest
from filelock import FileLock

from firmware.hosted.records_file import parse, whose
from firmware.saves.store import NEWS, SOUND, UNREADABLE, Store
from sim.replay.game import Move, Replay
from sim.saves import Saves
from spit import Simulation
from tests.helpers import stored
from tools import tour

GAME = Replay([[3, 1, 4, 1, 5], [2, 7, 1, 8, 2]], 0, [Move(2900, 0, 2, 0)])
ANN = stored("ANN").to_bytes()


class Desk:
    def __init__(self, folder=None):
        self.saves, self.simulation = Saves(folder), Simulation(1)
        self.console = self.simulation.consoles[0]
        self.saves.attach(self.console, 1)
        self.found = Store(self.console.saved)
        self.simulation.advance(500)

    @property
    def store(self):
        return self.console.loop.stage.parts.store

    def mute(self):
        self.store.data[SOUND] = 0
        self.saves.advance(0)


@pytest.fixture
def nvm(data_folder):
    data_folder.mkdir()
    return data_folder / "console1.nvm"


def test_a_setting_is_kept_while_its_screen_is_still_up(nvm):
    desk = Desk()
    tour.choose(desk.simulation, desk.console, "settings")
    tour.pick(desk.simulation, desk.console, "Sound", "left", "left")
    desk.saves.advance(0)
    assert parse(nvm.read_bytes()).data[SOUND] == 0


def test_two_windows_follow_each_other_over_one_file(nvm):
    one, two = Desk(), Desk()
    one.store.player(1).data[:] = stored("ANN", "BOB").player(1).data
    one.saves.advance(0)
    two.mute()
    one.saves.advance(250)
    for desk in (one, two, Desk()):
        assert (desk.store.player(1).name(), desk.store.data[SOUND]) == ("Bob", 0)
    assert list(nvm.parent.glob("*.nvm")) == [nvm]


def test_a_change_waits_for_another_windows_write_and_outlasts_a_restart(nvm):
    desk = Desk()
    with FileLock(nvm.with_suffix(".lock")):
        desk.mute()
        assert not nvm.exists()
    desk.console.restart()
    desk.simulation.advance(500)
    assert desk.store.data[SOUND] == parse(nvm.read_bytes()).data[SOUND] == 0


def test_a_file_with_one_flipped_bit_is_kept_and_the_player_is_told(nvm, capsys):
    damaged = ANN[:40] + bytes([ANN[40] ^ 1]) + ANN[41:]
    nvm.write_bytes(damaged)
    desk = Desk()
    desk.mute()
    (kept,) = nvm.parent.glob("console1-kept-*.nvm")
    assert (kept.read_bytes(), desk.found.data[NEWS]) == (damaged, UNREADABLE)
    assert str(kept) in capsys.readouterr().err


def test_the_files_of_extra_windows_are_kept_and_named_once(nvm):
    assert not Saves().leftovers_notice()
    leftover = nvm.with_name("console3.nvm")
    leftover.write_bytes(ANN)
    assert "console3.nvm" in Desk().saves.leftovers_notice()
    assert not Saves().leftovers_notice()
    assert whose(parse(leftover.read_bytes())) == ["Ann (0 games)"]


def test_games_that_end_in_the_same_second_keep_their_own_files(data_folder, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "noon")
    for desk in (Desk(), Desk()):
        desk.console.on_game(GAME)
    assert {path.name for path in data_folder.glob("replays/*")} == {"noon.json", "noon_2.json"}


@pytest.mark.parametrize("name", ["file", "file/below", "x" * 300], ids=len)
def test_a_folder_that_cannot_be_entered_is_named_and_nothing_is_called_saved(
    tmp_path, capsys, name
):
    (tmp_path / "file").touch()
    desk = Desk(tmp_path / name)
    desk.mute()
    desk.console.on_game(GAME)
    desk.saves.save_screenshot(b"png")
    assert "console1.nvm" in desk.saves.files[0].trouble
    out, err = capsys.readouterr()
    assert (out, err.count("cannot save in")) == ("", 2)


def test_records_that_cannot_be_read_are_not_replaced(data_folder, monkeypatch, capsys):
    def refuse(path, *arguments, **options):
        if path.suffix != ".nvm":
            return usual(path, *arguments, **options)
        raise PermissionError(13, "Permission denied", str(path))

    usual = type(data_folder).open
    data_folder.mkdir()
    (data_folder / "console1.nvm").write_bytes(b"old")
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.open", refuse)
        desk = Desk()
        desk.mute()
    assert (data_folder / "console1.nvm").read_bytes() == b"old"
    assert "cannot read" in capsys.readouterr().err
