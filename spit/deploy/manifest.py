"""The list, kept on the drive, of the files that are the game's and not the owner's."""

import hashlib
import json
from pathlib import Path, PureWindowsPath

from sim import SpitError

MANIFEST = "spit-files.json"
_FORMAT = 1


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _stays_on_the_drive(name: str) -> bool:
    path = PureWindowsPath(name)  # which knows both kinds of slash
    return bool(path.parts) and not path.anchor and ".." not in path.parts


class Manifest:
    """A path has two hashes while a deploy is under way: the old file's and the new one's."""

    def __init__(self) -> None:
        self.hashes: dict[str, list[str]] = {}

    @classmethod
    def load(cls, drive: Path) -> "Manifest":
        """A missing or damaged list is an empty one, which makes every file the owner's."""
        manifest = cls()
        try:
            fields = json.loads((drive / MANIFEST).read_bytes())
            if fields["format"] > _FORMAT:
                raise SpitError(f"{drive} was set up by a newer Spit!: upgrade, then try again")
            entries = fields["files"].items()
            manifest.hashes = {
                name: list(old) for name, old in entries if _stays_on_the_drive(name)
            }
        except (FileNotFoundError, ValueError, LookupError, TypeError, AttributeError):
            pass
        return manifest

    def add(self, name: str, content: bytes) -> None:
        if not self.owns(name, content):
            self.hashes[name] = [*self.hashes.get(name, ()), _hash(content)]

    def owns(self, name: str, content: bytes) -> bool:
        return _hash(content) in self.hashes.get(name, ())

    def to_bytes(self) -> bytes:
        return json.dumps({"format": _FORMAT, "files": self.hashes}, sort_keys=True).encode()
