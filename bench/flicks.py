"""Flicks while the game is loading behind the menu, and while the ready screen opens.

On a board with no stick, the flicks are presses of its D-pad.
"""

from itertools import pairwise

from bench import words
from bench.emulator import MS
from bench.figures import Figure
from bench.rig import FLICK_MS, Edit, Rig, Setup
from bench.stopwatch import stick_unread_ms
from firmware.input.pad import B
from sim.scripted import tour

DEAF = (
    Edit(
        "firmware/loader.py",
        "        try:\n",
        "        __import__('time').sleep(0.15)\n        try:\n",
    ),
    Edit("firmware/loader.py", "= has_stick and", "= False and"),
    Edit("firmware/stage.py", "elif len(self._waiting) < _WAITING_MAX:", f"elif key >= {B}:"),
)
_WINDOW_MS = 3000
_PERIOD_MS = 2 * FLICK_MS  # so two runs, one shifted by a flick, cover every moment
_OPENING_MS = 350
_STEP_MS = 15
_LOOK_MS = 10
_QUIET_MS = 3  # since the last pixel, or a row may be half drawn


def _run(setup: Setup, delay_ms: int) -> tuple[int, float]:
    """Returns how many flicks moved the cursor, and the longest that the stick went unread."""
    rig = Rig(setup)
    console, menu_ms = rig.consoles[0], rig.wait_for_menus()
    seen = [console.read().chosen]
    rig.advance(delay_ms)
    for time_ms in range(0, _WINDOW_MS, _LOOK_MS):
        if time_ms % _PERIOD_MS == 0:
            rig.start(console.flick("down"))
        rig.advance(_LOOK_MS)
        if console.machine.screen.writes[-1].end / MS < rig.now_ms - _QUIET_MS:
            seen.append(console.read().chosen)
    unread_ms = stick_unread_ms(console, menu_ms, menu_ms + _WINDOW_MS)
    rig.advance(500)
    order = []  # learnt at leisure, from where the cursor has come to rest
    for _ in tour.MENU:
        order.append(console.read().chosen)
        rig.tap(console, "down")
    places = [order.index(row) for row in (*seen, order[0]) if row in order]
    return sum((after - before) % len(order) for before, after in pairwise(places)), unread_ms


def _lost_as_ready_opens(setup: Setup) -> Figure:
    rig, delays_ms, lost = Rig(setup), range(_STEP_MS, _OPENING_MS, _STEP_MS), 0
    console = rig.consoles[0]
    rig.wait_for_menus()
    rig.advance(_WINDOW_MS)
    for delay_ms in delays_ms:
        rig.start(console.flick("a"))
        rig.advance(delay_ms)
        rig.start(console.flick("down"))
        tour.wait_for_text(rig, console, words.READY)
        rig.advance(_OPENING_MS)
        lost += not console.read().chosen.startswith(words.SECOND_ROW)
        rig.tap(console, "b")
        tour.wait_for_text(rig, console, tour.ON_THE_MENU)
    return Figure(f"Flicks lost as the ready screen opens, of {len(delays_ms)}", lost, most=0)


def measure(setup: Setup) -> list[Figure]:
    moves, unread_ms = zip(*(_run(setup, delay_ms) for delay_ms in (0, FLICK_MS)), strict=True)
    count = len(moves) * _WINDOW_MS // _PERIOD_MS
    figures = [
        Figure(f"Flicks lost in the menu's first 3 s, of {count}", count - sum(moves), "", 0, 0),
        _lost_as_ready_opens(setup),
    ]
    if setup.board.has_stick:
        figures.append(Figure("Stick unread, longest", max(unread_ms), "ms", most=FLICK_MS))
    return figures
