"""Times screens from outside: how long each takes to open, and how well it listens."""

from collections.abc import Sequence
from itertools import pairwise

from bench.emulator import MS, Rect
from bench.figures import Figure
from bench.rig import FLICK_MS, Handheld, Rig, Setup
from firmware.draw.layout import HEIGHT, WIDTH
from sim.scripted.timeline import Script

Seen = tuple[str, bool]  # a heading, and whether the table is up
TABLE: Seen = ("", True)
_BLANK: Seen = ("", False)
_LAST_STRIP = Rect(0, HEIGHT - 8, WIDTH, 8)  # of a picture that fills the screen
_LOOK_MS = 10
_SETTLED_MS = 100  # a screen that reads the same for this long is fully drawn
_GIVE_UP_MS = 8000


def changes_ms(console: Handheld, since_ms: float) -> list[float]:
    """When pixels changed colour."""
    writes = console.machine.screen.writes
    return [write.end / MS for write in writes if write.changed and write.end > since_ms * MS]


def full_picture_ms(console: Handheld, since_ms: float) -> float | None:
    """When the next full-screen picture was whole: the first picture, or the shuffle's cloth."""
    ends = (write.end / MS for write in console.machine.screen.writes if write.rect == _LAST_STRIP)
    return next((end for end in ends if end > since_ms), None)


def longest_gap_ms(times_ms: Sequence[float], start_ms: float, end_ms: float) -> float:
    inside = (time for time in times_ms if start_ms < time < end_ms)
    return max(later - earlier for earlier, later in pairwise((start_ms, *inside, end_ms)))


def stick_unread_ms(console: Handheld, start_ms: float, end_ms: float) -> float:
    return longest_gap_ms([time / MS for time in console.machine.stick_reads], start_ms, end_ms)


def game_wait_budget_s(setup: Setup) -> float:
    return 0.2 if setup.compiled else 0.4


def _which_screen(console: Handheld) -> Seen:
    reading = console.read()
    return reading.heading, reading.table is not None


def drawn_ms(rig: Rig, consoles: Sequence[Handheld], leaving: Seen | None = None) -> float:
    """Wait for other screens than those that are up. Returns when the last was fully drawn."""
    times_ms: list[float] = []

    def watch(console: Handheld) -> Script:
        old = leaving or _which_screen(console)
        while _which_screen(console) in (old, _BLANK):
            yield _LOOK_MS
        reading, changed_ms = None, rig.now_ms
        while reading != console.read() or rig.now_ms < changed_ms + _SETTLED_MS:
            if reading != console.read():
                reading, changed_ms = console.read(), changes_ms(console, 0)[-1]
            yield _LOOK_MS
        times_ms.append(changed_ms)

    rig.finish(*map(watch, consoles), timeout_ms=_GIVE_UP_MS)
    return max(times_ms)


class Stopwatch:
    """Keeps the worst time for each name. The stick is that of the first console."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self.waits_ms: dict[str, float] = {}
        self.unread_ms: dict[str, float] = {}
        self._up: tuple[str, float] | None = None  # the screen that flicks are for, and since when

    def press(self, name: str, key: str, *watched: Handheld) -> None:
        """Time the screen that a key on the first console opens, there or on those `watched`."""
        first = self._rig.consoles[0]
        self._rig.start(first.flick(key))
        self.time(name, *(watched or (first,)))

    def time(self, name: str, *watched: Handheld) -> None:
        """Time a screen whose cause is now."""
        cause_ms = self.leave()
        end_ms = drawn_ms(self._rig, watched)
        self.note(name, end_ms - cause_ms)
        self._up = name, cause_ms

    def listen_from_now(self) -> None:
        self._up = self._up and (self._up[0], self._rig.now_ms)

    def leave(self) -> float:
        """The screen that is up need listen no longer. Returns the time."""
        now_ms = self._rig.now_ms
        if self._up:
            name, since_ms = self._up
            unread_ms = stick_unread_ms(self._rig.consoles[0], since_ms, now_ms)
            self.unread_ms[name] = max(unread_ms, self.unread_ms.get(name, 0))
        self._up = None
        return now_ms

    def note(self, name: str, wait_ms: float) -> None:
        self.waits_ms[name] = max(wait_ms, self.waits_ms.get(name, 0))

    def take_waits(self, title: str, most_s: float) -> list[Figure]:
        waits_ms, self.waits_ms = self.waits_ms, {}
        return [
            Figure(f"{title}: {name}", ms / 1000, "s", most=most_s) for name, ms in waits_ms.items()
        ]

    def stick_figures(self) -> list[Figure]:
        """The worst, and any other that is long enough to hide a flick."""
        worst_ms = max(self.unread_ms.values())
        return [
            Figure(f"Stick unread, from {name}", ms, "ms", most=FLICK_MS)
            for name, ms in self.unread_ms.items()
            if self._rig.consoles[0].machine.board.has_stick and ms >= min(worst_ms, FLICK_MS)
        ]
