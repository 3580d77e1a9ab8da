"""Where the game's own files are, and whether a command can write where it was asked to."""

from pathlib import Path

from spit.errors import SpitError

_HERE = Path(__file__).resolve().parent

# The folder with code.py, boot.py, firmware/ and sim/. A wheel keeps those inside this package,
# since their names are too common to install.
ROOT = _HERE / "_files" if (_HERE / "_files").is_dir() else _HERE.parent


def check_output(path: Path | None) -> None:
    """Before the work, so that none is lost."""
    if path and path.is_dir():
        raise SpitError(f"cannot write {path}: it is a folder")
    if path and not path.parent.is_dir():
        raise SpitError(f"cannot write {path}: there is no folder {path.parent}")
