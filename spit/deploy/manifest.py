"""The list, kept on the drive, of the files that are the game's and not the owner's."""

import hashlib
import json
import re
from contextlib import suppress
from pathlib import Path

from spit.errors import SpitError

MANIFEST = "spit-files.json"
_FORMAT = 1
_MOST_BYTES = 256 * 1024  # a real one is under 10 KB
_MISSING_OR_DAMAGED = (
    FileNotFoundError, ValueError, LookupError, TypeError, AttributeError, RecursionError
)  # fmt: skip
_GAME_NAME = re.compile(
    r"boot\.py|code\.py|(firmware|lib/adafruit_display_text)(/\w[\w .()-]{0,99}){1,8}"
)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Manifest:
    """A path has two hashes while a deploy is under way: the old file's and the new one's."""

    def __init__(self) -> None:
        self.hashes: dict[str, list[str]] = {}

    @classmethod
    def load(cls, path: Path) -> "Manifest":
        """A missing or damaged list is an empty one. No list can claim what no release wrote."""
        manifest = cls()
        with suppress(*_MISSING_OR_DAMAGED):
            with path.open("rb") as file:
                fields = json.loads(file.read(_MOST_BYTES))
            if isinstance(fields["format"], int) and fields["format"] > _FORMAT:
                raise SpitError(
                    f"{path.parent} was set up by a newer Spit!: upgrade, then try again"
                )
            manifest.hashes = {
                name: [each for each in hashes if isinstance(each, str)]
                for name, hashes in fields["files"].items()
                if _GAME_NAME.fullmatch(name)
            }
        return manifest

    def add(self, name: str, content: bytes) -> None:
        if not self.owns(name, content):
            self.hashes[name] = [*self.hashes.get(name, ()), _hash(content)]

    def owns(self, name: str, content: bytes) -> bool:
        return _hash(content) in self.hashes.get(name, ())

    def to_bytes(self) -> bytes:
        return json.dumps({"format": _FORMAT, "files": self.hashes}, sort_keys=True).encode()
