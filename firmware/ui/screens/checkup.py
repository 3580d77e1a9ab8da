"""Tests every part of a real console, and prints one line for a bug report."""

import displayio
from micropython import const

from firmware.ticks import elapsed
from firmware.ui import art, tunes
from firmware.ui.colours import GREEN, GREY, WHITE
from firmware.ui.pad import A, B
from firmware.ui.screen import TextScreen
from firmware.ui.text import spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

TEST_COLOURS = (0xF80000, 0x00FC00, 0x0000F8, 0xF8FCF8, 0x000000)
_KEY_NAMES = ("Left", "Down", "Up", "Right", "B", "A", "Start", "Select")
_TEST_CARD_Y = const(91)
_BAR_WIDTH = const(11)
_TIMED_CARDS = const(10)  # so that whole milliseconds give tenths
_LIGHT_TICKS = const(5)
_CALM_TICKS = const(20)
_CHASE = (1, 2, 4, 8, 16)


def test_card_colour(x: int, y: int) -> int:
    """Red, green, blue and white bars, then an arrow to the top right. Indexes TEST_COLOURS."""
    if x < 4 * _BAR_WIDTH:
        return x // _BAR_WIDTH
    x -= 4 * _BAR_WIDTH
    inside = 2 < x < 18 and 1 < y < 17
    return 3 if inside and (x - y > 7 or abs(x + y - 19) < 2) else 4


class Checkup(TextScreen):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        width, height, _ = art.SHEETS[art.TEST_CARD]
        bitmap = displayio.Bitmap(width, height, len(TEST_COLOURS))
        palette = displayio.Palette(len(TEST_COLOURS))
        for index, colour in enumerate(TEST_COLOURS):
            palette[index] = colour
        for index in range(width * height):
            bitmap[index] = test_card_colour(index % width, index // width)
        self.page.group.append(
            displayio.TileGrid(bitmap, pixel_shader=palette, x=8, y=_TEST_CARD_Y)
        )
        self.page.pictures.append((art.TEST_CARD, 0, 88, _TEST_CARD_Y))
        self._seen: list[str] = []  # keys, in the order first pressed
        self._last_key = -1
        self._calm_at = _CALM_TICKS
        self._page_ms = self._nvm_ms = 0
        started = app.device.now()
        for _ in range(_TIMED_CARDS):
            app.art.draw(art.PILE, 0, 0, 0)
        self._card_ms = elapsed(app.device.now(), started) / _TIMED_CARDS

    def close(self) -> None:
        self._report()
        self.page.group.pop()
        self.app.device.quieten()

    def draw(self, events: int) -> None:
        device = self.app.device
        started = device.now()
        super().draw(events)
        if self.ticks == 1:
            self._page_ms = elapsed(device.now(), started)
        if self.ticks == self._calm_at:  # opening a screen or writing nvm loses bytes by design
            self.app.players.link.errors = 0
        if self.ticks % _LIGHT_TICKS == 0:  # this also tests the link against the lights
            step = self.ticks // _LIGHT_TICKS
            device.lights.show(TEST_COLOURS[step // 20 % 4], _CHASE[step // 4 % len(_CHASE)])

    def fill(self) -> None:
        app, page = self.app, self.page
        pad = app.pad
        link, stick = app.players.link, app.device.buttons.stick
        held = pad.held | (1 << pad.lean if pad.lean >= 0 else 0)
        names = [name for key, name in enumerate(_KEY_NAMES) if held >> key & 1]
        page.heading("CHECK-UP")
        page.row(spread("Keys", " ".join(names) or "press each"), GREEN if names else WHITE)
        position = f"x {stick.x():<6} y {stick.y():<6}" if stick else "none"
        page.row(spread("Stick", position))
        clock = f"{link.errors} bad, clock {link.pacer.clock_lead_per_mille() / 10:+.1f}%"
        page.row(spread("Link", clock if app.players.is_linked() else "none"))
        page.row(spread(f"Card {self._card_ms:.1f}ms", f"Page {self._page_ms}ms"))
        nvm = f"nvm {self._nvm_ms}ms" if self._nvm_ms else "nvm -"
        page.row(spread(f"Game {app.worst_tick_ms}ms {app.allocated_bytes}B", nvm))
        page.footer("A: sound, log   B B: back", GREY)

    def handle(self, key: int, time: int) -> None:
        app = self.app
        if _KEY_NAMES[key] not in self._seen:
            self._seen.append(_KEY_NAMES[key])
        if key == A:
            if not self._nvm_ms:  # once a visit, since it wears the flash
                started = app.device.now()
                app.device.save(app.store.to_bytes())
                self._nvm_ms = max(1, elapsed(app.device.now(), started))
                self._calm_at = self.ticks + _CALM_TICKS
            app.cues.play(tunes.WIN)
            self._report()
        elif key == B and self._last_key == B:
            app.go("menu")
        self._last_key = key

    def _report(self) -> None:
        app = self.app
        device, link = app.device, app.players.link
        stick = device.buttons.stick
        device.heap.collect()
        fields = (
            ("keys", ",".join(self._seen) or "-"),
            ("stick", f"{stick.x()},{stick.y()}" if stick else "-"),
            ("linked", int(app.players.is_linked())),
            ("link_errors", link.errors),
            ("clock_per_mille", link.pacer.clock_lead_per_mille()),
            ("card_ms", f"{self._card_ms:.1f}"),
            ("page_ms", self._page_ms),
            ("nvm_ms", self._nvm_ms),
            ("worst_tick_ms", app.worst_tick_ms),
            ("allocated", app.allocated_bytes),
            ("free", device.heap.mem_free()),
            ("battery_mv", device.battery_mv()),
        )
        details = " ".join(f"{name}={value}" for name, value in fields)
        device.log(f"checkup {device.description} {details}")
