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
_LIBRARY_FILES = ("adafruit_display_text/__init__.py", "adafruit_display_text/label.py")
_SUFFIXES = (".py", ".bin", ".txt")


def _library_licence(library: metadata.Distribution) -> bytes:
    for file in library.files or ():
        if file.name == "LICENSE":
            return Path(file.locate()).read_bytes()
    raise SpitError(f"{_LIBRARY} has lost its licence file: install it again with pip")


def _slimmed(source: bytes) -> bytes:
    """Without its docstrings, for which a console has no room while it compiles."""
    lines: list[bytes | None] = list(source.splitlines())
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            first, last = node.body[0].lineno - 1, node.body[0].end_lineno or 0
            stand_in = b" " * node.body[0].col_offset + b"pass" if len(node.body) == 1 else None
            lines[first:last] = [stand_in] + [None] * (last - first - 1)
    return b"".join(line + b"\n" for line in lines if line is not None)


def game_files() -> dict[str, bytes]:
    """By path on the drive, in the order to write them: code.py is last, as it starts the rest."""
    library = metadata.distribution(_LIBRARY)
    files = {
        LIBRARIES + name: _slimmed(Path(str(library.locate_file(name))).read_bytes())
        for name in _LIBRARY_FILES
    }
    files[LIBRARIES + "adafruit_display_text/LICENSE.txt"] = _library_licence(library)
    files["firmware/LICENSE.txt"] = (ROOT / "LICENSE").read_bytes()
    for path in sorted((ROOT / "firmware").rglob("*")):
        name = path.relative_to(ROOT).as_posix()
        if path.suffix in _SUFFIXES and "/." not in name and path.is_file():
            files[name] = path.read_bytes()
    return files | {name: (ROOT / name).read_bytes() for name in ("boot.py", "code.py")}


def write_zip(path: Path, mpy_cross: Path | None = None) -> None:
    files, manifest = game_files(), Manifest()
    if mpy_cross:
        files = compiled(files, mpy_cross)
    for name, content in files.items():
        manifest.add(name, content)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({MANIFEST: manifest.to_bytes()} | files).items():
            archive.writestr(name, content)
