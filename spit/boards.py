"""The boards that the firmware has a file for."""

import runpy

from spit.paths import ROOT

# Each board's name by its id, with the PyGamer first.
BOARD_NAMES: dict[str, str] = {
    path.stem: runpy.run_path(str(path))["NAME"]
    for path in sorted(ROOT.glob("firmware/hardware/boards/[a-z]*.py"), reverse=True)
}
