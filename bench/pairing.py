"""Whether a console that runs the source pairs with a compiled one, but not with other rules.

Each of the two cases is the other's planted fault: they are one measure, with opposite budgets.
"""

from dataclasses import replace

from bench import ways
from bench.figures import Figure
from bench.rig import Files, Rig, Setup

_SEARCH_MS = 2500


def _change_the_rules(files: Files, console: int) -> None:
    if console == 1:
        files[min(name for name in files if name.startswith("firmware/game/"))] += b"EDITED = 1\n"


def _count_paired(setup: Setup) -> int:
    rig = Rig(setup.linked)
    rig.wait_for_menus()
    rig.advance(_SEARCH_MS)
    return sum(ways.FRIEND in console.read().text for console in rig.consoles)


def measure(setup: Setup) -> list[Figure]:
    changed = replace(setup, change_files=_change_the_rules)
    return [
        Figure("Consoles that pair with the same rules", _count_paired(setup), least=2),
        Figure("Consoles that pair despite changed rules", _count_paired(changed), most=0),
    ]
