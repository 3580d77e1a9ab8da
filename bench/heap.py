"""Free memory in play, whatever screens came first, and whether it lasts."""

import random
import time
from collections.abc import Iterator

from bench import words
from bench.emulator.probes import Heap
from bench.figures import Figure
from bench.rig import DEAL_MS, Edit, FirmwareError, Rig, Setup
from sim.scripted import tour
from sim.scripted.bot import Bot

LEAK = Edit(
    "firmware/stage.py",
    "        if events & DEALT:\n",
    "        if events & DEALT:\n"
    "            self.leak = [getattr(self, 'leak', 0), [bytes(500) for _ in range(8)]]\n",
)
HOARD = Edit(
    "firmware/screens/rulebook.py",
    "        super().open()\n",
    "        super().open()\n        self.page.hoard = [bytes(500) for _ in range(30)]\n",
)
# What loads behind the menu, or for the first game, stays for good. So each order, from its own
# power-on, has that happen beside a large screen, or in the holes that one has left.
AWKWARD_ORDERS = (
    ("rulebook", "checkup", "play"),
    ("checkup", "lesson", "rulebook", "play"),
    ("play", "rulebook", "play", "checkup", "play"),
)
SHORT_LESSON = Edit(
    "firmware/screens/lesson.py", "if not self._steps:", "if len(self._steps) < 13:"
)
_OPENING_MS = 500  # for any screen to take presses
_COUNTDOWN_MS = 900  # by when the firmware has collected what it will
_FREE_MIN_KB = 25
_DRIFT_MAX_BYTES = 512
_CARD_MS = (120, 250)
_WARM_UP_GAMES = 1


def _visit_the_menus(rig: Rig) -> None:
    console = rig.consoles[0]
    rig.wait_for_menus()
    for item, keys in words.DEEPEST_WAYS.items():
        rig.hurry_to(item)
        if item == "lesson":
            tour.aim(rig, console, "left", "b")
            tour.wait_for_text(rig, console, words.GRADUATION)
            rig.advance(4 * _OPENING_MS)  # the link may be loading
        for key in keys:
            rig.advance(_OPENING_MS)
            rig.tap(console, key)
        tour.wait_for_text(rig, console, tour.ON_THE_MENU)


def _lose_the_friend(rig: Rig) -> None:
    assert rig.cable
    first, other = rig.consoles
    rig.cable.plugged = False
    for console in rig.consoles:
        tour.wait_for_text(rig, console, words.CABLE_OUT)
    rig.tap(other, "start", "down", "a")
    rig.cable.plugged = True
    tour.wait_for_text(rig, first, words.LINK_ENDED)
    tour.wait_for_text(rig, first, "A: ")
    rig.tap(first, "a")


def _crown_a_champ(rig: Rig) -> None:
    """From the ready screen of a championship of three, in which the first console always quits."""
    first = rig.consoles[0]
    for headings in (words.AFTER_A_ROUND, words.AFTER_THE_LAST_ROUND):
        if headings == words.AFTER_THE_LAST_ROUND:  # it is under way, so leaving asks first
            for heading in (words.GIVE_UP, words.AFTER_A_ROUND[-1]):
                rig.tap(first, "b")
                tour.wait_for_text(rig, first, heading)
        deal_and_quit(rig)
        for heading in headings:
            for console in rig.consoles:
                rig.tap(console, "a")
            tour.wait_for_text(rig, first, heading)
            tour.wait_for_text(rig, first, "A: ")


def visit_every_screen(rig: Rig) -> None:
    """From power-on, with `SHORT_LESSON`, to a ready screen. If linked, it is a championship's."""
    first = rig.consoles[0]
    _visit_the_menus(rig)
    tour.meet(rig, rig.consoles)
    tour.pick(rig, first, "Who plays", "a")
    tour.wait_for_text(rig, first, "A: done")
    rig.tap(first, "a")
    if rig.cable:
        _lose_the_friend(rig)
        tour.meet(rig, rig.consoles)
        tour.pick(rig, first, "Championship", "right")
        _crown_a_champ(rig)


def deal_and_quit(rig: Rig) -> Heap:
    """From the ready or result screen, to the result. Play allocates nothing, so this will do."""
    for console in rig.consoles:
        rig.tap(console, "a")
    rig.wait_for(lambda: all(console.read().table for console in rig.consoles), DEAL_MS)
    rig.advance(_COUNTDOWN_MS)
    tour.quit_game(rig, rig.consoles[0])
    tour.wait_for_text(rig, rig.consoles[-1], words.RESULT_FOOTER)
    return _last_reading(rig)


def _last_reading(rig: Rig) -> Heap:
    """The firmware takes one as each table closes."""
    return min(console.machine.probes.heap for console in rig.consoles)


def _least(readings: list[Heap], when: str) -> list[Figure]:
    free, block = zip(*readings, strict=True)
    return [
        Figure(f"Free heap in play, {when}", min(free) / 1024, "KB", least=_FREE_MIN_KB),
        Figure(f"Largest free block, {when}", min(block) / 1024, "KB"),
    ]


def _follow(rig: Rig, order: tuple[str, ...]) -> Iterator[Heap]:
    console = rig.consoles[0]
    rig.wait_for_menus()
    for item in order:
        rig.hurry_to(item)
        if item == "play":
            yield deal_and_quit(rig)
        else:
            rig.advance(1500)  # for whatever is still to load
        rig.tap(console, *words.WAYS_OUT.get(item, ("b",)))
        tour.wait_for_text(rig, console, tour.ON_THE_MENU)


def after_awkward_orders(setup: Setup) -> list[Figure]:
    figures = []
    for order in AWKWARD_ORDERS:
        rig = Rig(setup)
        try:
            figures += _least(list(_follow(rig, order)), f"{order[0]} first")
        except FirmwareError:
            figures.append(rig.stopped("in " + ", ".join(order)))
    return figures


def measure(setup: Setup, games: int, minutes: float = 0) -> list[Figure]:
    """Deals `games`. Given `minutes` of real time to last, it plays them out, and more."""
    deadline, rig = time.monotonic() + 60 * minutes, Rig(setup.edited(SHORT_LESSON))
    visit_every_screen(rig)
    first, rng = rig.consoles[0], random.Random(1)
    readings = [_last_reading(rig)] if rig.cable else []  # the championship's
    if rig.cable:
        tour.pick(rig, first, "Championship", "left")
    bots = [Bot(console, console.pixels, rng, _CARD_MS) for console in rig.consoles]
    warm_up = len(readings) + _WARM_UP_GAMES
    while len(readings) < warm_up + games or time.monotonic() < deadline:
        if minutes:
            rig.finish(*(bot.play_game() for bot in bots))
            tour.wait_for_text(rig, first, words.RESULT_FOOTER)
            readings.append(_last_reading(rig))
        else:
            readings.append(deal_and_quit(rig))
        for console in rig.consoles:
            console.machine.forget_history()
    if minutes:  # compiling a screen needs room too, and by now the heap is well worn
        rig.tap(first, "b")
        tour.wait_for_text(rig, first, tour.ON_THE_MENU)
        _visit_the_menus(rig)
    free, block = zip(*readings[warm_up:], strict=True)
    half = len(free) // 2
    return [
        Figure("Games", len(readings)),
        *_least(readings, "after every screen"),
        *(
            Figure(
                f"{name} lost, first half to second",
                max(sizes[:half]) - max(sizes[half:]),
                "B",
                most=_DRIFT_MAX_BYTES,
            )
            for name, sizes in (("Free heap", free), ("Largest block", block))
        ),
    ]
