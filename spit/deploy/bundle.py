"""The files that make up the game on a console."""

import io
import json
import zipfile
from importlib import metadata
from pathlib import Path

from sim.files import Kind, check_output, write_whole
from spit.deploy import spare
from spit.deploy.compiler import compiled
from spit.deploy.manifest import MANIFEST, Manifest
from spit.errors import SpitError
from spit.paths import ROOT
from spit.source import read_source, source_names

LIBRARIES = "firmware/lib/"  # not lib/, which is the owner's: dragging on a Mac would replace it
_LIBRARY = "adafruit-circuitpython-display-text"
_PACKAGE = "adafruit_display_text"
_LABEL_FILES = ("__init__.py", "label.py")  # all that the error screen needs of it
HOSTED = "firmware/hosted/"  # for the window and the page alone
_PACKAGE_FILE = "/__init__.py"
NOTE = "READ-BEFORE-COPYING-SPIT.txt"
STEPS = """\
Dragging replaces code.py and boot.py, and keeps no copy. So go in this order:

1. Copy everything on the CIRCUITPY drive to a folder on your computer.
2. Delete the drive's firmware folder, code.txt and boot.txt, if it has them.
3. Unzip the bundle on your computer.
4. If the drive has no spit-records folder, drag on the one in first-time-only.
   Never replace one that is there: it holds the spare copy of your records.
5. Drag the firmware folder, spit-files.json and boot.py onto the drive.
6. Drag code.py on last, since it starts the game.
7. Eject the drive, then press reset.

To go back, delete the files of steps 5 and 6 from the drive. Then copy on your own
from step 1, but not spit-records."""
_FIRST_TIME = "first-time-only/"


def _library_licence(library: metadata.Distribution) -> bytes:
    for file in library.files or ():
        if file.name == "LICENSE":
            return Path(file.locate()).read_bytes()
    raise SpitError(f"{_LIBRARY} has lost its licence file: install it again with pip")


def game_files() -> dict[str, bytes]:
    """By path on the drive, in the order to write them: code.py is last, as it starts the rest."""
    library = metadata.distribution(_LIBRARY)
    files = {
        f"{LIBRARIES}{name}": Path(str(library.locate_file(name))).read_bytes()
        for name in (f"{_PACKAGE}/{file}" for file in _LABEL_FILES)
    }
    files[f"{LIBRARIES}{_PACKAGE}/LICENSE.txt"] = _library_licence(library)
    files["firmware/LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    for name in source_names():
        # Our package files hold only docstrings, and would cost a console time and memory.
        if not name.endswith(_PACKAGE_FILE) and not name.startswith(HOSTED):
            files[name] = read_source(name)
    return files


def extras() -> dict[str, bytes]:
    """The rest of a bundle. The spare is set apart, so that dragging cannot replace a used one."""
    blanks = {_FIRST_TIME + name: content for name, content in spare.blank_files().items()}
    return {NOTE: f"{STEPS}\n".replace("\n", "\r\n").encode()} | blanks


def _is_bundle(content: bytes) -> bool:
    """A zip of a whole drive has the list too, but also files that are not on it."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            listed = json.loads(archive.read(MANIFEST))["files"]
            return set(archive.namelist()) <= {*listed, MANIFEST, *extras()}
    except Exception:  # zipfile has many ways to say that a file is damaged or locked
        return False


_BUNDLE = Kind("a Spit! bundle", _is_bundle)


def write_zip(path: Path, mpy_cross: Path | None) -> None:
    check_output(path, _BUNDLE)
    files, manifest = game_files(), Manifest()
    if mpy_cross:
        files = compiled(files, mpy_cross)
    for name, content in files.items():
        manifest.add(name, content)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (extras() | {MANIFEST: manifest.to_bytes()} | files).items():
            archive.writestr(name, content)
    write_whole(path, packed.getvalue(), _BUNDLE)
