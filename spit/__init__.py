"""Spit!'s public face: the `spit` command, and consoles that a test can drive.

docs/simulator.md describes these names. All else here, and in `firmware` and `sim`, is private.
"""

import sys
from pathlib import Path

# A wheel keeps those two packages in here, since their names are too common to install.
_INSTALLED = Path(__file__).with_name("_files")
if _INSTALLED.is_dir():
    sys.path.append(str(_INSTALLED))

from sim.simulation import Simulation  # noqa: E402
from spit.cli import main  # noqa: E402

__all__ = ["Simulation", "main"]
