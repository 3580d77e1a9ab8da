"""The data folder, shared between windows or out of reach. The nvm bytes are opaque here."""

import pytest

from sim import SimulatorError
from sim.replay.game import Move, Replay
from sim.saves import Saves
from spit import Simulation

GAME = Replay([[3, 1, 4, 1, 5], [2, 7, 1, 8, 2]], 0, [Move(2900, 0, 2, 0)])


class Desk:
    def __init__(self, folder=None):
        self.saves, self.console = Saves(folder), Simulation(1).consoles[0]
        self.saves.attach(self.console, 1)
        self.found = self.console.saved.rstrip(b"\xff")
        self.save, self.close = self.console.parts.on_nvm_write, self.saves.close


def two_windows():
    earlier = Desk()
    earlier.save(b"old")
    earlier.close()
    return Desk(), Desk()


def test_a_second_window_starts_as_a_copy_and_says_so(capsys):
    assert [desk.found for desk in two_windows()] == [b"old", b"old"]
    (line,) = capsys.readouterr().out.splitlines()
    assert "console3.nvm" in line


@pytest.mark.parametrize("winner", [0, 1])
def test_a_win_in_either_window_is_there_next_time(winner):
    desks = two_windows()
    desks[winner].save(b"win")
    for desk in desks:
        desk.close()
    assert [desk.found for desk in (Desk(), Desk())] == [b"win", b"win"]


def test_when_both_windows_save_neither_is_lost(capsys):
    for desk, data in zip(two_windows(), (b"win", b"setting"), strict=True):
        desk.save(data)
        desk.close()
    assert [desk.found for desk in (Desk(), Desk())] == [b"win", b"setting"]
    assert "console3.nvm holds other records" in capsys.readouterr().out


def test_the_files_of_an_open_window_are_left_alone(data_folder):
    first, second = two_windows()
    second.save(b"win")
    first.close()
    assert Desk().found == b"old"
    assert (data_folder / "console3.nvm").read_bytes() == b"win"


def test_too_many_windows_are_refused(monkeypatch):
    monkeypatch.setattr("sim.saves._WINDOWS_MAX", 2)
    _still_open = two_windows()
    with pytest.raises(SimulatorError, match="close one"):
        Desk()


def test_games_that_end_in_the_same_second_keep_their_own_files(data_folder, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "noon")
    for desk in two_windows():
        desk.console.on_game(GAME)
    assert {path.name for path in data_folder.glob("replays/*")} == {"noon.json", "noon_2.json"}


@pytest.mark.parametrize("name", ["file", "file/below", "x" * 300], ids=len)
def test_a_folder_that_cannot_be_entered_is_named_and_nothing_is_called_saved(
    tmp_path, capsys, name
):
    (tmp_path / "file").touch()
    desk = Desk(tmp_path / name)
    desk.save(b"win")
    desk.console.on_game(GAME)
    desk.saves.save_screenshot(b"png")
    out, err = capsys.readouterr()
    assert (out, err.count("cannot save in")) == ("", 2)


def test_records_that_cannot_be_read_are_not_replaced(data_folder, monkeypatch, capsys):
    def refuse(path, *_):
        raise PermissionError(13, "Permission denied", str(path))

    data_folder.mkdir()
    (data_folder / "console1.nvm").write_bytes(b"old")
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.open", refuse)
        desk = Desk()
    desk.save(b"new")
    assert (data_folder / "console1.nvm").read_bytes() == b"old"
    assert "cannot read" in capsys.readouterr().err
