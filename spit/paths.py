"""Where the game's own files are."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent

# The folder with code.py, boot.py, firmware/ and sim/. A wheel keeps those inside this package,
# since their names are too common to install.
ROOT = _HERE / "_files" if (_HERE / "_files").is_dir() else _HERE.parent
