"""Whether memory lasts through every screen and many games, with some taken away first."""

import random
import textwrap
import time

from bench.emulator.probes import Heap
from bench.figures import Figure, aim
from bench.rig import FirmwareError, Rig, Setup
from bench.ways import Walk
from sim.scripted.bot import Bot

MARGIN_BYTES = 6 * 1024  # for USB, a newer CircuitPython and an owner's edits
_COUNTDOWN_MS = 900  # by when the table has collected its garbage, and counted the heap
_DRIFT_MAX_BYTES = 512
_CARD_MS = (120, 250)
_WARM_UP_GAMES = 1


class _Route:
    def __init__(self, setup: Setup) -> None:
        self._rig = rig = Rig(setup)
        self.walk = Walk(rig, rig.consoles, rig.cable)
        self.walk.at_the_table = self._read_the_heap
        self.readings: list[Heap] = []  # one for each deal
        self.later_games = slice(0, 0)  # of those readings

    def follow(self, games: int, minutes: float, every_screen: bool) -> None:
        rig, walk, rng = self._rig, self.walk, random.Random(1)
        deadline = time.monotonic() + 60 * minutes
        rig.wait_for_menus()
        if every_screen:
            walk.every_screen()
        walk.meet()
        self.later_games = slice(len(self.readings) + _WARM_UP_GAMES, None)
        bots = [Bot(console, console.pixels, rng, _CARD_MS) for console in rig.consoles]
        played = 0
        while played < games or time.monotonic() < deadline:
            if played and not minutes:  # play allocates nothing, so quitting wears the heap alike
                walk.deal_and_quit(rig.consoles)
            else:
                walk.deal(rig.consoles)
                rig.finish(*(bot.play_cards() for bot in bots))
                walk.see_the_result()
            played += 1
        walk.back_to_the_menu(rig.consoles)
        walk.menus(finish_lesson=False)  # a screen needs room to compile in a worn heap too

    def _read_the_heap(self) -> None:
        self._rig.advance(_COUNTDOWN_MS)
        seated = [console.machine for console in self._rig.consoles if console.read().table]
        heaps = [machine.probes.heap for machine in seated if machine.probes.heap.free_bytes]
        if len(heaps) < len(seated):
            raise RuntimeError("the table no longer calls gc.mem_alloc() in its countdown")
        self.readings.append(heap := Heap(*map(min, zip(*heaps, strict=True))))
        self.walk.trail.append(f"({heap.free_bytes} B free, {heap.largest_block_bytes} in a block)")
        for console in self._rig.consoles:
            console.machine.forget_history()
            console.machine.probes.heap = Heap(0, 0)


def measure(
    setup: Setup,
    games: int,
    margin_bytes: int = MARGIN_BYTES,
    minutes: float = 0,
    every_screen: bool = True,
) -> list[Figure]:
    """`games` follow the championship. Given `minutes` of real time, it plays on that long."""
    route, failure = _Route(setup.after(f"MARGIN = bytearray({margin_bytes})")), ""
    try:
        route.follow(games, minutes, every_screen)
    except FirmwareError as error:
        so_far = textwrap.fill("The route so far: " + ", ".join(route.walk.trail), 96)
        failure = f"{so_far}\n{error}"
    figures = [
        Figure("Out of memory, or another error", bool(failure), most=0, details=failure),
        Figure("Deals", len(route.readings)),
    ]
    if route.readings:
        free, block = map(min, zip(*route.readings, strict=True))
        figures.append(Figure("Least free heap in play, less the margin", free / 1024, "KB"))
        figures.append(Figure("Least largest block in play", block / 1024, "KB"))
    later = [heap.free_bytes for heap in route.readings[route.later_games]]
    if half := len(later) // 2:
        lost = max(later[:half]) - max(later[half:])
        figures.append(aim("Free heap lost, earlier games to later", lost, "B", _DRIFT_MAX_BYTES))
    return figures
