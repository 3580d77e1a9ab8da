"""Notices when the firmware's source is saved."""

from contextlib import suppress
from pathlib import Path


class Watcher:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._seen = self._look()

    def has_changed(self) -> bool:
        before, self._seen = self._seen, self._look()
        return before != self._seen

    def _look(self) -> dict[Path, tuple[int, int]]:
        seen = {}
        for path in (self._root / "boot.py", *(self._root / "firmware").rglob("*")):
            if path.suffix in (".py", ".bin", ".txt"):
                with suppress(OSError):  # an editor may be swapping it this instant
                    seen[path] = (path.stat().st_mtime_ns, path.stat().st_size)
        return seen
