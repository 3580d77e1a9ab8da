"""What the window keeps in the user's data folder: each console's nvm, replays and screenshots."""

import itertools
import sys
import time
from pathlib import Path

import platformdirs

from sim.console import Console
from sim.hardware.parts import NVM_BYTES
from sim.replay.file import to_text
from sim.replay.game import Replay


class Saves:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or platformdirs.user_data_path("spit", appauthor=False)
        self._last_packs: list[list[int]] = []
        self._last_moves = 0
        self._last_path = Path()

    def attach(self, console: Console, number: int) -> None:
        path = self.folder / f"console{number}.nvm"
        try:
            console.saved = path.read_bytes()[:NVM_BYTES]
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            print(f"spit: cannot read {path}: {error.strerror}", file=sys.stderr)
        console.parts.on_nvm_write = lambda data: self._write(path, data)
        console.on_game = self._save_replay

    def new_path(self, kind: str, suffix: str) -> Path:
        stamp = time.strftime("%Y-%m-%d_%H-%M-%S")
        names = (f"{stamp}{f'_{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
        return next(path for name in names if not (path := self.folder / kind / name).exists())

    def save_screenshot(self, png: bytes) -> None:
        path = self.new_path("screenshots", ".png")
        self._write(path, png)
        print(f"Saved {path}")

    def _save_replay(self, replay: Replay) -> None:
        """Both linked consoles report the same game. One may have missed its last card."""
        if replay.packs != self._last_packs:
            self._last_path = self.new_path("replays", ".json")
            print(f"Replay: {self._last_path}")
        elif len(replay.moves) <= self._last_moves:
            return
        self._last_packs, self._last_moves = replay.packs, len(replay.moves)
        self._write(self._last_path, to_text(replay).encode())

    def _write(self, path: Path, data: bytes) -> None:
        """A full or locked folder must not end the game."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            part = path.with_suffix(".part")
            part.write_bytes(data)
            part.replace(path)
        except OSError as error:
            print(f"spit: cannot save {path}: {error.strerror}", file=sys.stderr)
