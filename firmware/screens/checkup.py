"""Tests every part of a real console, and prints one line for a bug report."""

from micropython import const

from firmware.draw import index, layout
from firmware.draw.palette import TEST_COLOURS
from firmware.draw.test_card import show_test_cards
from firmware.input.pad import A, B
from firmware.screens.readings import Readings
from firmware.screens.screen import TextScreen
from firmware.sound.fanfares import WIN
from firmware.ticks import elapsed

_KEY_NAMES = ("Left", "Down", "Up", "Right", "B", "A", "Start", "Select")
_LIGHT_TICKS = const(5)
_CALM_TICKS = const(20)
_CHASE = (1, 2, 4, 8, 16)


class Checkup(TextScreen):
    needs = "page pad cues seats longest_ms allocated_bytes device"

    def open(self) -> None:
        self._readings = Readings(self.device, self.page.art, self.seats)
        show_test_cards(self.device.display, self.page.art)
        self.page.open(covered=True)
        self._last_key = -1

    def close(self) -> None:
        self._readings.report(self.longest_ms, self.allocated_bytes)
        self.device.quieten()

    def draw(self, events: int) -> None:
        device = self.device
        started = device.now()
        super().draw(events)
        if self.ticks == 1:
            self._readings.page_ms = elapsed(device.now(), started)
        if self.ticks == _CALM_TICKS:  # opening a screen loses bytes by design
            self._readings.old_errors = self.seats.friend.health()[0]
        if self.ticks % _LIGHT_TICKS == 0:  # this also tests the link against the lights
            step = self.ticks // _LIGHT_TICKS
            device.lights.show(TEST_COLOURS[step // 20 % 4], _CHASE[step // 4 % len(_CHASE)])

    def fill(self) -> None:
        page, pad = self.page, self.pad
        stick = self.device.buttons.stick
        errors, lead = self._readings.link_health()
        held = pad.held | (1 << pad.lean if pad.lean >= 0 else 0)
        names = " ".join(name for key, name in enumerate(_KEY_NAMES) if held >> key & 1)
        page.heading("CHECK-UP")
        page.row("Keys", index.BRIGHT if names else index.PLAIN, names[:20] or "press each")
        page.row("Stick", right=f"x {stick.x()}  y {stick.y()}" if stick else "none")
        clock = f"{errors} bad, clock {lead / 10:+.1f}%"
        page.row("Link", right=clock if self.seats.friend.is_linked else "none")
        page.row(f"Card {self._readings.card_ms}ms", right=f"Page {self._readings.page_ms}ms")
        nvm = f"nvm {self.device.save_ms}ms" if self.device.save_ms else "nvm -"
        page.row(f"Game {self.longest_ms}ms {self.allocated_bytes}B", right=nvm)
        page.count = layout.ROWS
        page.footer("A: sound, log", "B B: back")

    def handle(self, key: int, time: int) -> None:
        if _KEY_NAMES[key] not in self._readings.keys:
            self._readings.keys.append(_KEY_NAMES[key])
        if key == A:
            self.cues.play(WIN)
            self._readings.report(self.longest_ms, self.allocated_bytes)
        elif key == B and self._last_key == B:
            self.next = "menu"
        self._last_key = key
