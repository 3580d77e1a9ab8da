"""Whether an owner can add lines to a screen, and still open every screen and play."""

from collections.abc import Iterable

from bench.figures import Figure
from bench.heap import deal_and_quit, visit_every_screen
from bench.rig import AT_THE_END, Edit, FirmwareError, Rig, Setup
from firmware.navigation import SCREENS
from sim.drive import tour

LINES = 150
_FUNCTION = """
def fill_extra_{n}(page, session, ticks):
    lead_{n} = session.score[0] - session.score[1]
    if ticks % {n} == 0 and lead_{n} > 0:
        page.row(f"You lead round {n} by {{lead_{n}}}", 1)
    for seat in range(2):
        if session.ready[seat] and not session.games:
            page.row("Waiting for player " + str(seat + {n}))
    page.footer("A: extra {n}", "B: back")
    return max(0, min(lead_{n}, ticks // {n}))
"""


def padding(screen: str, lines: int = LINES) -> Edit:
    count = lines // _FUNCTION.count("\n")
    text = "".join(_FUNCTION.format(n=n + 1) for n in range(count))
    return Edit(f"firmware/screens/{screen}.py", AT_THE_END, text)


TOO_MANY = padding("result", 10 * LINES)


def _runs(setup: Setup, screens: Iterable[str]) -> bool:
    rig = Rig(setup.edited(*map(padding, screens)))
    try:
        visit_every_screen(rig)
        deal_and_quit(rig)
        rig.tap(rig.consoles[0], "b")
        tour.visit_every_menu(rig, rig.consoles[0])  # now beside all that a game keeps loaded
    except FirmwareError as error:
        if "MemoryError" not in str(error):
            raise
        return False
    return True


def measure(setup: Setup, screens: tuple[str, ...] = tuple(SCREENS)) -> list[Figure]:
    """Adding to all at once is harder and quicker. Only if that fails is each tried by itself."""
    name = f"Runs with {LINES} lines added to"
    if _runs(setup, screens):
        return [Figure(f"{name} all {len(screens)} screens", True, least=1)]
    return [Figure(f"{name} {screen}", _runs(setup, [screen]), least=1) for screen in screens]
