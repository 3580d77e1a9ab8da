"""Knows the game's files by their contents, for when the list on the drive is lost or wrong."""

from pathlib import Path

from spit.deploy.compiler import SOURCE_LIST, is_output
from spit.deploy.files import locate, names_in
from spit.deploy.manifest import Manifest

OWNERS_LIBRARIES = "lib/"
RELEASED = Path(__file__).with_name("released.json")  # every file of every earlier release
_OLD_LIBRARY = "lib/adafruit_display_text/"
_OLD_LICENCE = _OLD_LIBRARY + "LICENSE.txt"  # Adafruit's own bundle has no such file


class Known:
    def __init__(self, source: dict[str, bytes]) -> None:
        self._files = Manifest.load(RELEASED)
        for name, content in source.items():
            self._files.add(name, content)

    def owns(self, name: str, content: bytes) -> bool:
        """A checkout on Windows may have changed the line ends."""
        forms = (content, content.replace(b"\r\n", b"\n"))
        return any(self._files.owns(name, form) for form in forms)

    def mend(self, manifest: Manifest, drive: Path, originals: list[str]) -> None:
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
            elif may_guess and (name.startswith("firmware/") or name in originals):
                manifest.hashes[name] = []  # an edit: to be saved, but never restored

    def _found(self, drive: Path) -> dict[str, bytes]:
        names = [*self._files.hashes, SOURCE_LIST]
        names += [name.removesuffix(".py") + ".mpy" for name in names if name.endswith(".py")]
        listed = ["boot.py", "code.py"]
        listed += names_in(drive, "firmware/") + names_in(drive, _OLD_LIBRARY)
        there = {name.lower() for name in listed}
        paths = {name: locate(drive, name) for name in names if name.lower() in there}
        return {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
