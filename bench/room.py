"""Whether an owner can add lines to a screen, and still open every screen and play."""

from bench.figures import Figure
from bench.heap import SHORT_LESSON, deal_and_quit, visit_every_screen
from bench.rig import AT_THE_END, Edit, FirmwareError, Rig, Setup
from firmware.navigation import SCREENS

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


TOO_MANY = padding("ladder", 10 * LINES)
# Only the table stays in memory beside another screen, so the others can all be tried in one run.
GROUPS = {"the table": ["play"], "every other screen": [name for name in SCREENS if name != "play"]}


def measure(setup: Setup, group: str) -> list[Figure]:
    rig = Rig(setup.edited(SHORT_LESSON, *map(padding, GROUPS[group])))
    name = f"Runs with {LINES} lines added to {group}"
    try:
        visit_every_screen(rig)
        deal_and_quit(rig)
    except FirmwareError:
        return [Figure(name, False, least=1), rig.stopped("on the way")]
    return [Figure(name, True, least=1)]
