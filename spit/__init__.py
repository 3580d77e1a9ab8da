"""Spit!'s public face: the `spit` command, and consoles that a test can drive.

docs/simulator.md describes these names. All else here, and in `firmware` and `sim`, is private.
"""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import TYPE_CHECKING

from spit.paths import ROOT

if TYPE_CHECKING:
    from sim.simulation import Simulation
    from spit.cli import main

__all__ = ["Simulation", "main"]


class _OurPackages:
    """Has `import` find our two other packages in ROOT, even beside a user's own sim.py."""

    @staticmethod
    def find_spec(name: str, path: object, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(ROOT)]) if name in ("firmware", "sim") else None


sys.meta_path.insert(0, _OurPackages())


def __getattr__(name: str) -> object:
    """Each name is imported when it is asked for, so that deploying never loads the simulator."""
    if name == "Simulation":
        from sim.simulation import Simulation

        return Simulation
    if name == "main":
        from spit.cli import main

        return main
    raise AttributeError(f"module 'spit' has no attribute {name!r}")
