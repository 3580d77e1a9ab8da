"""Whether memory lasts through every screen and many games, with some taken away first."""

import random
import textwrap
import time

from bench.emulator.probes import Heap
from bench.figures import Figure, aim
from bench.friend import RigWithFriend
from bench.rig import FirmwareError, Rig, Setup
from bench.ways import Walk
from sim.scripted.bot import Bot
from tools.tour import Handheld

MARGIN_BYTES = 6 * 1024  # for USB, a newer CircuitPython and an owner's edits
_DRIFT_MAX_BYTES = 512
_CARD_MS = (120, 250)
_WARM_UP_GAMES = 1


class _Route:
    def __init__(self, setup: Setup) -> None:
        self._rig = rig = RigWithFriend(setup) if setup.consoles > 1 else Rig(setup)
        self._players: list[Handheld] = [*rig.consoles]
        self._pixels = [rig.consoles[0].pixels]
        cable = None
        if isinstance(rig, RigWithFriend):
            self._players.append(rig.friend)
            self._pixels.append(rig.friend.parts.panel.pixels)
            cable = rig.friends_cable
        self.walk = Walk(rig, self._players, cable)
        self.walk.at_the_table = self._read_the_heap
        self.readings: list[Heap] = []  # one for each deal
        self.later_games = slice(0, 0)  # of those readings

    def follow(self, games: int, minutes: float, every_screen: bool) -> None:
        rig, walk, players, rng = self._rig, self.walk, self._players, random.Random(1)
        deadline = time.monotonic() + 60 * minutes
        rig.wait_for_menus()
        if every_screen:
            walk.every_screen()
        walk.meet()
        self.later_games = slice(len(self.readings) + _WARM_UP_GAMES, None)
        bots = [Bot(*each, rng, _CARD_MS) for each in zip(players, self._pixels, strict=True)]
        played = 0
        while played < games or time.monotonic() < deadline:
            if played and not minutes:  # play allocates nothing, so quitting wears the heap alike
                walk.deal_and_quit(players)
            else:
                walk.deal(players)
                rig.finish(*(bot.play_cards() for bot in bots))
                walk.see_the_result()
            played += 1
        walk.back_to_the_menu(players)
        walk.menus(finish_lesson=False)  # a screen needs room to compile in a worn heap too

    def _read_the_heap(self) -> None:
        """The table counts the heap at each number of its countdown, for the check-up screen."""
        machine = self._rig.consoles[0].machine
        machine.forget_history()
        machine.probes.heap = Heap(0, 0)
        self._rig.wait_for(lambda: machine.probes.heap.free_bytes)
        self.readings.append(heap := machine.probes.heap)
        self.walk.trail.append(f"({heap.free_bytes} B free, {heap.largest_block_bytes} in a block)")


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
    except (FirmwareError, LookupError, TimeoutError) as error:
        so_far = textwrap.fill("The route so far: " + ", ".join(route.walk.trail), 96)
        failure = f"{so_far}\n{error}"
    is_out = "MemoryError" in failure
    if failure and not is_out:
        raise RuntimeError(failure)
    figures = [
        Figure("Out of memory", is_out, most=0, details=failure if is_out else ""),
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
