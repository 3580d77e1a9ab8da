"""The files that make up the game on a console."""

import ast
import zipfile
from importlib import metadata
from pathlib import Path

from sim import ROOT, SpitError
from spit.deploy.compiler import compiled
from spit.deploy.manifest import MANIFEST, Manifest

LIBRARIES = "firmware/lib/"  # not lib/, which is the owner's: dragging on a Mac would replace it
_LIBRARY = "adafruit-circuitpython-display-text"
_PACKAGE = "adafruit_display_text"
_FUNCTION = "wrap_text_to_pixels"
_SUFFIXES = (".py", ".bin", ".txt")
_PACKAGE_FILE = "__init__.py"


def _library_licence(library: metadata.Distribution) -> bytes:
    for file in library.files or ():
        if file.name == "LICENSE":
            return Path(file.locate()).read_bytes()
    raise SpitError(f"{_LIBRARY} has lost its licence file: install it again with pip")


def _library(library: metadata.Distribution) -> bytes:
    """The one function that the game calls. A console has no room to compile the whole file."""
    source = Path(str(library.locate_file(f"{_PACKAGE}/{_PACKAGE_FILE}"))).read_text("utf-8")
    found = (node for node in ast.parse(source).body if getattr(node, "name", "") == _FUNCTION)
    notice = source[: source.index('"""')] + f"# Cut down to {_FUNCTION} for Spit!\n\n"
    return f"{notice}{ast.get_source_segment(source, next(found))}\n".encode()


def game_files() -> dict[str, bytes]:
    """By path on the drive, in the order to write them: code.py is last, as it starts the rest."""
    library = metadata.distribution(_LIBRARY)
    folder = f"{LIBRARIES}{_PACKAGE}/"
    files = {
        # A console can read its stick while a module compiles, but not while a package does.
        folder + _PACKAGE_FILE: f"from {_PACKAGE}.wrap import {_FUNCTION}\n".encode(),
        folder + "wrap.py": _library(library),
        folder + "LICENSE.txt": _library_licence(library),
        "firmware/LICENSE.txt": (ROOT / "LICENSE").read_bytes(),
    }
    for path in sorted((ROOT / "firmware").rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        # Our package files hold only docstrings, and would cost a console time and memory.
        is_wanted = path.suffix in _SUFFIXES and path.name != _PACKAGE_FILE
        if is_wanted and "/." not in name and path.is_file():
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
