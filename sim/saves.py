"""What the window keeps in the user's data folder: nvm, keys, replays and screenshots.

Each open window locks a pair of nvm files, so that none overwrites another's. A later window's
consoles start as copies of the first pair, and a `.base` file remembers what was copied. If the
original is still the same when a first window next opens, the copy is newer, and replaces it.
"""

import itertools
import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from sim import SimulatorError, warn
from sim.console import Console
from sim.hardware.parts import NVM_BYTES
from sim.replay.file import to_text
from sim.replay.game import Replay

_WINDOWS_MAX = 16


class Saves:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or platformdirs.user_data_path("spit", appauthor=False)
        self.keys_path = self.folder / "keys.ini"
        self._locks = [FileLock(self.folder / f"window{n + 1}.lock") for n in range(_WINDOWS_MAX)]
        self._last_packs: list[list[int]] = []
        self._last_moves = 0
        self._last_path: Path | None = None

    def attach(self, console: Console, number: int) -> None:
        console.on_game = self._save_replay
        path, original = self._nvm(self._window, number), self._nvm(0, number)
        if path == original:
            self._take_in_copies(number)
        try:
            own = _read(path)
            start = own or _read(original)
        except OSError as error:  # saving now would replace records that we never saw
            warn(f"cannot read {error.filename}, so it is left as it is: {error.strerror}")
            return
        console.saved = start
        if path != original and not own:
            write(path.with_suffix(".base"), start)
        console.parts.on_nvm_write = partial(write, path)

    def close(self) -> None:
        """Free this window's files. The system does so too, however the program ends."""
        for lock in self._locks:
            lock.release()

    def save_screenshot(self, png: bytes) -> None:
        if path := self._save_new("screenshots", ".png", png):
            print(f"Saved {path}")

    @cached_property
    def _window(self) -> int:
        """Locks the first free pair of files. 0 is console1.nvm and console2.nvm."""
        for window, lock in enumerate(self._locks):
            try:
                self.folder.mkdir(parents=True, exist_ok=True)
                lock.acquire(timeout=0)
            except Timeout:
                continue
            except (OSError, NotImplementedError) as error:
                warn(f"cannot lock {self.folder}, so open only one window at a time: {error}")
                return window
            if window:
                names = " and ".join(self._nvm(window, number).name for number in (1, 2))
                print(f"Another window is open, so this one saves to {names}")
            return window
        raise SimulatorError(f"{_WINDOWS_MAX} windows are open, which is the limit: close one")

    def _nvm(self, window: int, number: int) -> Path:
        return self.folder / f"console{2 * window + number}.nvm"

    def _take_in_copies(self, number: int) -> None:
        original = self._nvm(0, number)
        for window in range(1, _WINDOWS_MAX):
            copy = self._nvm(window, number)
            base = copy.with_suffix(".base")
            with suppress(OSError, NotImplementedError):  # in use or out of reach: it can wait
                if not _read(copy):
                    continue
                with self._locks[window].acquire(timeout=0):
                    if _read(base) == _read(original):
                        copy.replace(original)
                        base.unlink()
                    else:
                        print(f"{copy} holds other records, which show in window {window + 1}")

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


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(NVM_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return b""


def write(path: Path, data: bytes) -> bool:
    """A full or locked folder must not end the game."""
    part = path.with_suffix(".part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        part.write_bytes(data)
        part.replace(path)
    except OSError as error:
        warn(f"cannot save {path}: {error.strerror}")
        with suppress(OSError):
            part.unlink()
        return False
    return True
