"""The boards that the firmware has a file for."""

import re
from pathlib import Path

from spit.paths import ROOT


def _name(path: Path) -> str:
    """The file is not run, or a mistake in it would stop even `spit --help`."""
    found = re.search(r"^NAME = [\"'](.+)[\"']", path.read_text("utf-8", "replace"), re.MULTILINE)
    return found[1] if found else path.stem


# Each board's name by its id, with the PyGamer first.
BOARD_NAMES = {
    path.stem: _name(path)
    for path in sorted(ROOT.glob("firmware/hardware/boards/[a-z]*.py"), reverse=True)
}
