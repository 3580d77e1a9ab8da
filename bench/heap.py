"""Free memory in play, once every screen has been opened, and whether it lasts."""

import random
import time

from bench.emulator.probes import Heap
from bench.figures import Figure
from bench.rig import Edit, Rig, Setup
from sim.drive import tour
from sim.drive.bot import Bot

LEAK = Edit(
    "firmware/app.py",
    "        table = self.session.table\n",
    "        self.leak = [getattr(self, 'leak', 0), bytes(2000)]\n"
    "        table = self.session.table\n",
)
_FREE_MIN_KB = 25
_DRIFT_MAX_BYTES = 512
_CARD_MS = (120, 250)
_WARM_UP_GAMES = 2


def _visit_every_screen(rig: Rig) -> None:
    console = rig.consoles[0]
    tour.wait_for_text(rig, console, "Check-up", 12_000)
    rig.advance(1000)  # until the link has loaded, a flick of the stick can be missed
    tour.visit_every_menu(rig, console)
    tour.meet(rig, rig.consoles)
    if rig.cable:
        rig.cable.plugged = False
        for each in rig.consoles:
            tour.wait_for_text(rig, each, "CABLE OUT")
        rig.tap(rig.consoles[1], "start", "down", "a")
        rig.cable.plugged = True
        tour.wait_for_text(rig, console, "LINK ENDED")
        tour.meet(rig, rig.consoles)


def measure(setup: Setup, games: int, minutes: float = 0, revisit: bool = True) -> list[Figure]:
    """Plays `games`, and then more until `minutes` of real time have passed."""
    deadline, rig = time.monotonic() + 60 * minutes, Rig(setup)
    _visit_every_screen(rig)
    first, rng = rig.consoles[0], random.Random(1)
    bots = [Bot(console, console.pixels, rng, _CARD_MS) for console in rig.consoles]
    readings: list[Heap] = []
    while len(readings) < games or time.monotonic() < deadline:
        rig.finish(*(bot.play_game() for bot in bots))
        rig.advance(600)
        readings.append(first.machine.probes.heap)  # the app takes one as each table closes
        for console in rig.consoles:
            console.machine.forget_history()
    if revisit:  # compiling a screen needs room too, and by now the heap is well worn
        tour.wait_for_text(rig, first, "A: ")
        rig.tap(first, "b")
        tour.visit_every_menu(rig, first)
    free, block = zip(*readings[_WARM_UP_GAMES - 1 :], strict=True)
    half = len(free) // 2
    return [
        Figure("Games", len(readings)),
        Figure("Free heap in play, least", min(free) / 1024, "KB", least=_FREE_MIN_KB),
        Figure("Largest free block, least", min(block) / 1024, "KB"),
        Figure("Largest free block, most", max(block) / 1024, "KB"),
        Figure(
            "Free heap lost, first half to second",
            max(free[:half]) - max(free[half:]),
            "B",
            most=_DRIFT_MAX_BYTES,
        ),
        Figure(
            "Largest block lost, first half to second",
            max(block[:half]) - max(block[half:]),
            "B",
            most=_DRIFT_MAX_BYTES,
        ),
    ]
