"""Plants an exception in play, and restarts from the error screen."""

from bench.emulator import MS
from bench.figures import Figure
from bench.rig import Edit, Handheld, Setup, edited_files

CRASH = Edit("firmware/game/match.py", " table.spit()\n", " table.spit(1 // 0)\n")
NO_RESTART = Edit("firmware/screens/trouble.py", "self._core.restart()", "pass")
_TAPS_MAX = 80


def measure(setup: Setup) -> list[Figure]:
    """A restart is a reload, so this also shows that every pin can be claimed a second time."""
    console = Handheld(setup, 0, edited_files([CRASH, *setup.edits], 0))
    shown = False
    for _ in range(_TAPS_MAX):
        for act in (console.press, console.release):
            act("a")
            console.machine.run(200 * MS)
        shown |= "ZeroDivisionError" in console.read().text
        if len(console.logged("spit: deal")) == 2:
            break
    return [
        Figure("Screens that name the error", shown, least=1),
        Figure("Deals after the restart", len(console.logged("spit: deal")[1:]), least=1),
    ]
