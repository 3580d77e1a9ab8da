"""What the window keeps in the user's data folder: records, keys, replays and screenshots."""

import itertools
import os
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from firmware.hosted.host import AppHost
from sim import SimulatorError, warn
from sim.console import Console
from sim.files import write_whole
from sim.records import RecordsFile
from sim.replay.file import to_text
from sim.replay.game import Replay

_FOLLOW_MS = 250  # how often to look for what another window has saved
_LEFTOVERS = [f"console{number}.nvm" for number in range(3, 33)]  # from extra windows


class Saves:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or platformdirs.user_data_path("spit", appauthor=False)
        self.keys_path = self.folder / "keys.ini"
        self.files: list[RecordsFile] = []
        self._unfollowed_ms = 0.0
        self._last_packs: list[list[int]] = []
        self._last_moves = 0
        self._last_path: Path | None = None

    def attach(self, console: Console, number: int) -> None:
        """Make it one of the window's consoles, which keeps its records and games here."""
        file = RecordsFile(self.folder / f"console{number}.nvm", console)
        self.files.append(file)
        console.host = AppHost()
        console.on_game = self._save_replay
        console.on_switch_on = file.load
        file.load()

    def advance(self, ms: float) -> None:
        """Keep each change at once, and follow other windows."""
        self._unfollowed_ms += ms
        is_due = self._unfollowed_ms >= _FOLLOW_MS
        if is_due:
            self._unfollowed_ms = 0
        for file in self.files:
            if is_due or file.has_changed():
                file.sync()

    def close(self) -> None:
        for file in self.files:
            file.sync(is_last=True)

    def save_screenshot(self, png: bytes) -> None:
        if path := self._save_new("screenshots", ".png", png):
            print(f"Saved {path}")

    def export(self, file: RecordsFile) -> Path | None:
        if path := self._save_new("exports", f"_{file.path.name}", file.records.export()):
            print(f"Saved {path}")
        return path

    def leftovers_notice(self) -> str:
        """How to use the files that earlier releases made for extra windows. It is given once."""
        note = self.folder / "older-records.txt"
        names = [name for name in _LEFTOVERS if os.path.isfile(self.folder / name)]
        if not names or note.exists():
            return ""
        notice = (
            "All windows now share their records. What extra windows saved before is still in "
            f"{', '.join(names)}, in {self.folder}. To use one of those, drop it on the window."
        )
        write(note, f"{notice}\n".encode(errors="replace"))
        return notice

    def _save_replay(self, replay: Replay) -> None:
        """Both linked consoles report the same game. One may have missed its last card."""
        data = to_text(replay).encode()
        if replay.packs != self._last_packs:
            self._last_path = self._save_new("replays", ".json", data)
            if self._last_path:
                print(f"Replay: {self._last_path}")
        elif len(replay.moves) <= self._last_moves:
            return
        elif self._last_path:
            write(self._last_path, data)
        self._last_packs, self._last_moves = replay.packs, len(replay.moves)

    def _save_new(self, kind: str, suffix: str, data: bytes) -> Path | None:
        try:
            path = _reserve(self.folder / kind, suffix)
        except OSError as error:
            warn(f"cannot save in {self.folder / kind}: {error.strerror}")
            return None
        if write(path, data):
            return path
        with suppress(OSError):
            path.unlink()
        return None


def _reserve(folder: Path, suffix: str) -> Path:
    """Creates the file, so that another window cannot pick its name in the same second."""
    folder.mkdir(parents=True, exist_ok=True)
    stamp, numbers = time.strftime("%Y-%m-%d_%H-%M-%S"), itertools.count(2)
    path = folder / f"{stamp}{suffix}"
    while True:
        try:
            path.touch(exist_ok=False)
            return path
        except FileExistsError:
            path = folder / f"{stamp}_{next(numbers)}{suffix}"


def write(path: Path, data: bytes) -> bool:
    """A full or locked folder must not end the game."""
    with suppress(OSError):  # the write then says what is wrong
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(path, data)
    except SimulatorError as error:
        warn(str(error))
        return False
    return True
