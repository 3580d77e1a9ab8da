"""Plants an exception in the deal, and restarts from the error screen."""

from bench.emulator import MS
from bench.figures import Figure
from bench.rig import Handheld, Setup, deployed

_TAPS_MAX = 80
_HALF_A_TAP_MS = 200


def measure(setup: Setup) -> list[Figure]:
    """A restart is a reload, so this also shows that every pin can be claimed a second time."""
    setup = setup.rigged("crash_at_the_deal()")
    console = Handheld(setup, 0, deployed(setup, 0))
    for _ in range(_TAPS_MAX):
        for act in (console.press, console.release):
            act("a")
            console.machine.run(_HALF_A_TAP_MS * MS)
        deals = len(console.logged("spit: error ZeroDivisionError"))
        if deals == 2:
            break
    return [Figure("Deals reached, before and after a restart", deals, least=2)]
