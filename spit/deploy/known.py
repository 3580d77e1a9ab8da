"""Knows the game's files by their contents, for when the list on the drive is lost or wrong."""

from pathlib import Path

from spit.deploy.compiler import SOURCE_LIST, is_output
from spit.deploy.files import locate, names_in
from spit.deploy.manifest import Manifest

OWNERS_LIBRARIES = "lib/"
_STARTERS = ("boot.py", "code.py")
_MARKS = (b"firmware.main", b"spit --port")  # one is in each, in every release
RELEASED = Path(__file__).with_name("released.json")  # every file of every earlier release
_OLD_LIBRARY = "lib/adafruit_display_text/"
_OLD_LICENCE = _OLD_LIBRARY + "LICENSE.txt"  # Adafruit's own bundle has no such file


def _lines(content: bytes) -> set[bytes]:
    return {line.strip() for line in content.splitlines()} - {b""}


class Known:
    def __init__(self, source: dict[str, bytes]) -> None:
        self._source = source
        self._files = Manifest.load(RELEASED)
        for name, content in source.items():
            self._files.add(name, content)

    def owns(self, name: str, content: bytes) -> bool:
        """A checkout on Windows may have changed the line ends."""
        forms = (content, content.replace(b"\r\n", b"\n"))
        return any(self._files.owns(name, form) for form in forms)

    def is_owners_program(self, name: str, content: bytes) -> bool:
        """Whether the owner wrote this code.py or boot.py afresh, and did not edit the game's."""
        if name not in _STARTERS or self.owns(name, content):
            return False
        ours = self._source.get(name, b"")
        is_cut_short, is_marked = ours.startswith(content), any(mark in content for mark in _MARKS)
        is_mostly_ours = 2 * len(_lines(ours) & _lines(content)) > len(_lines(ours))
        return not (is_cut_short or is_marked or is_mostly_ours)

    def mend(self, manifest: Manifest, drive: Path) -> None:
        """Adds the game's files that are on the drive and not in the list."""
        found = self._found(drive)
        # Release 1.0.0 put its library in lib/, where the very same files could be the owner's.
        if _OLD_LICENCE not in found or _OLD_LICENCE in manifest.hashes:
            found = {name: found[name] for name in found if not name.startswith(OWNERS_LIBRARIES)}
        exact = {name for name, content in found.items() if self.owns(name, content)}
        has_game = any(name.startswith("firmware/") and found[name] for name in exact)
        may_guess = has_game and not manifest.hashes
        for name, content in found.items():
            if name in exact or (may_guess and is_output(name, content)):
                manifest.add(name, content)
            elif may_guess and not name.startswith(OWNERS_LIBRARIES):
                manifest.hashes[name] = []  # changed, so it is to be saved

    def _found(self, drive: Path) -> dict[str, bytes]:
        names = [*self._files.hashes, SOURCE_LIST]
        names += [name.removesuffix(".py") + ".mpy" for name in names if name.endswith(".py")]
        listed = [*_STARTERS, *names_in(drive, "firmware/"), *names_in(drive, _OLD_LIBRARY)]
        there = {name.lower() for name in listed}
        paths = {name: locate(drive, name) for name in names if name.lower() in there}
        return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
