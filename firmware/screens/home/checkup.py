"""Tests every part of a real console, and prints one line for a bug report."""

from micropython import const

from firmware.draw.index import BRIGHT, PILE, PLAIN
from firmware.input.pad import KEY_NAMES, START, A, B
from firmware.pages.engine import PageScreen
from firmware.pages.page import Line, Offer, Page
from firmware.screen import Parts
from firmware.screens.fanfares import WIN
from firmware.screens.home.test_pattern import TEST_COLOURS, show_test_patterns
from firmware.ticks import elapsed

_LIGHT_TICKS = const(5)
_CALM_TICKS = const(20)
_TIMED_CARDS = const(10)  # drawing ten gives the time for one to a tenth of a millisecond
_LIGHTS = const(5)


class Checkup(PageScreen):
    allows_reload = True

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        started = parts.device.now()
        for _ in range(_TIMED_CARDS):
            parts.canvas.art.draw(PILE, 0, 0, 0)
        self._card_ms = f"{elapsed(parts.device.now(), started) / _TIMED_CARDS:.1f}"
        self._keys: list[str] = []  # in the order first pressed
        self._page_ms = self._old_errors = 0
        self._last_key = -1

    def describe(self) -> Page:
        pad, device = self.parts.pad, self.parts.device
        stick, (errors, lead) = device.buttons.stick, self._link_health()
        held = pad.held | (1 << pad.lean if pad.lean >= 0 else 0)
        names = " ".join(name for key, name in enumerate(KEY_NAMES) if held >> key & 1)
        link = f"{errors} bad, clock {lead / 10:+.1f}%"
        nvm = f"nvm {device.save_ms}ms" if device.save_ms else "nvm -"
        lines = (
            Line("Keys", BRIGHT if names else PLAIN, names[:20] or "press each"),
            Line("Stick", PLAIN, f"x {stick.x()}  y {stick.y()}" if stick else "none"),
            Line("Link", PLAIN, link if self.parts.seats.friend.is_linked else "none"),
            Line(f"Card {self._card_ms}ms", PLAIN, f"Page {self._page_ms}ms"),
            Line(f"Game {device.longest_ms}ms {device.allocated_bytes}B", PLAIN, nvm),
            None,
            None,
        )
        offers = [Offer(A, "sound, log", self._sound), Offer(B, "back (twice)", self._back)]
        offers.append(Offer(START, "", lambda: None))  # or testing Start would count as A
        return Page("CHECK-UP", lines, (), offers)

    def show(self) -> None:
        show_test_patterns(self.parts.device.display, self.parts.canvas.art)
        self.parts.canvas.blank_bands()

    def press(self, key: int, time: int) -> None:
        if KEY_NAMES[key] not in self._keys:
            self._keys.append(KEY_NAMES[key])
        super().press(key, time)
        self._last_key = key

    def draw(self, events: int) -> None:
        device = self.parts.device
        started = device.now()
        super().draw(events)
        if self.ticks == 1:
            self._page_ms = elapsed(device.now(), started)
        if self.ticks == _CALM_TICKS:  # ignore the frames lost while this screen opened
            self._old_errors = self.parts.seats.friend.health()[0]
        if self.ticks % _LIGHT_TICKS == 0:  # which also shows whether the lights upset the link
            step = self.ticks // _LIGHT_TICKS
            device.lights.show(TEST_COLOURS[step // 20 % 4], 1 << step // 4 % _LIGHTS)

    def hide(self) -> None:
        self._report()
        self.parts.device.quieten()

    def _sound(self) -> None:
        self.parts.cues.play(WIN)
        self._report()

    def _back(self) -> None:
        if self._last_key == B:  # the first press only tests the button
            self.leave()

    def _link_health(self) -> "tuple[int, int]":
        errors, lead = self.parts.seats.friend.health()
        return max(0, errors - self._old_errors), lead

    def _report(self) -> None:
        device, (errors, lead) = self.parts.device, self._link_health()
        stick = device.buttons.stick
        device.heap.collect()
        fields = (
            ("keys", ",".join(self._keys) or "-"),
            ("stick", f"{stick.x()},{stick.y()}" if stick else "-"),
            ("linked", int(self.parts.seats.friend.is_linked)),
            ("link_errors", errors),
            ("clock_per_mille", lead),
            ("card_ms", self._card_ms),
            ("page_ms", self._page_ms),
            ("nvm_ms", device.save_ms),
            ("worst_tick_ms", device.longest_ms),
            ("allocated", device.allocated_bytes),
            ("free", device.heap.mem_free()),
            ("battery_mv", device.battery_mv()),
        )
        details = " ".join(f"{name}={value}" for name, value in fields)
        device.log(f"checkup {device.description} {details}")
