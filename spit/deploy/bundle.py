"""The files that make up the game on a console."""

import zipfile
from importlib import metadata
from pathlib import Path

from spit.deploy.compiler import compiled
from spit.deploy.manifest import MANIFEST, Manifest
from spit.errors import SpitError
from spit.paths import ROOT

LIBRARIES = "firmware/lib/"  # not lib/, which is the owner's: dragging on a Mac would replace it
_LIBRARY = "adafruit-circuitpython-display-text"
_PACKAGE = "adafruit_display_text"
_LABEL_FILES = ("__init__.py", "label.py")  # all that the error screen needs of it
HOSTED = "firmware/hosted/"  # for the window and the page alone
_SUFFIXES = (".py", ".bin", ".txt")
_PACKAGE_FILE = "__init__.py"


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
    for path in sorted((ROOT / "firmware").rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        # Our package files hold only docstrings, and would cost a console time and memory.
        is_wanted = path.suffix in _SUFFIXES and path.name != _PACKAGE_FILE
        if is_wanted and "/." not in name and not name.startswith(HOSTED) and path.is_file():
            files[name] = path.read_bytes()
    return files | {name: (ROOT / name).read_bytes() for name in ("boot.py", "code.py")}


def write_zip(path: Path, mpy_cross: Path | None) -> None:
    files, manifest = game_files(), Manifest()
    if mpy_cross:
        files = compiled(files, mpy_cross)
    for name, content in files.items():
        manifest.add(name, content)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({MANIFEST: manifest.to_bytes()} | files).items():
            archive.writestr(name, content)
