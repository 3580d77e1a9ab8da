"""Tests every part of a real console, and prints one line for a bug report."""

import displayio
from micropython import const

from firmware.draw import index, layout
from firmware.draw.palette import NIGHT, TEST_COLOURS
from firmware.input.pad import A, B
from firmware.screens.screen import TextScreen
from firmware.sound.fanfares import WIN
from firmware.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Device

_KEY_NAMES = ("Left", "Down", "Up", "Right", "B", "A", "Start", "Select")
_TEST_CARD_Y = const(91)
_AS_SENT = (0xF800, 0x07E0, 0x001F, 0xFFFF, 0)  # TEST_COLOURS, in RGB565
_TIMED_CARDS = const(10)  # so that whole milliseconds give tenths
_LIGHT_TICKS = const(5)
_CALM_TICKS = const(20)
_CHASE = (1, 2, 4, 8, 16)


def _show_by_displayio(device: "Device", art: "Art") -> None:
    start, _, width, height, _ = index.SHEETS[index.TEST_CARD]
    pixels = art.read(start, 2 * width * height)
    bitmap = displayio.Bitmap(width, height, len(TEST_COLOURS))
    for at in range(width * height):
        bitmap[at] = _AS_SENT.index(pixels[2 * at] << 8 | pixels[2 * at + 1])
    palette = displayio.Palette(len(TEST_COLOURS) + 1)
    for at, colour in enumerate(TEST_COLOURS + (NIGHT,)):
        palette[at] = colour
    paper = displayio.Bitmap(layout.WIDTH, 1, len(palette))
    paper.fill(len(TEST_COLOURS))
    group = displayio.Group()
    group.append(displayio.TileGrid(paper, pixel_shader=palette, height=layout.HEIGHT))
    group.append(displayio.TileGrid(bitmap, pixel_shader=palette, x=8, y=_TEST_CARD_Y))
    device.display.show(group)
    device.display.refresh()
    device.display.hide()


class Checkup(TextScreen):
    needs = "page pad cues seats longest_ms allocated_bytes device"

    def open(self) -> None:
        started = self.device.now()
        for _ in range(_TIMED_CARDS):
            self.page.art.draw(index.PILE, 0, 0, 0)
        self._card_ms = elapsed(self.device.now(), started) / _TIMED_CARDS
        super().open()
        _show_by_displayio(self.device, self.page.art)
        self.page.open(covered=True)
        self._seen: list[str] = []  # keys, in the order first pressed
        self._last_key = -1
        self._page_ms = self._old_errors = 0
        self.page.art.show(index.TEST_CARD, 0, 88, _TEST_CARD_Y)

    def close(self) -> None:
        self._report()
        self.device.quieten()

    def draw(self, events: int) -> None:
        device = self.device
        started = device.now()
        super().draw(events)
        if self.ticks == 1:
            self._page_ms = elapsed(device.now(), started)
        if self.ticks == _CALM_TICKS:  # opening a screen loses bytes by design
            self._old_errors = self.seats.friend.health()[0]
        if self.ticks % _LIGHT_TICKS == 0:  # this also tests the link against the lights
            step = self.ticks // _LIGHT_TICKS
            device.lights.show(TEST_COLOURS[step // 20 % 4], _CHASE[step // 4 % len(_CHASE)])

    def fill(self) -> None:
        page, pad = self.page, self.pad
        stick = self.device.buttons.stick
        errors, lead = self._link_health()
        held = pad.held | (1 << pad.lean if pad.lean >= 0 else 0)
        names = " ".join(name for key, name in enumerate(_KEY_NAMES) if held >> key & 1)
        page.heading("CHECK-UP")
        page.row("Keys", index.BRIGHT if names else index.PLAIN, names[:20] or "press each")
        page.row("Stick", right=f"x {stick.x()}  y {stick.y()}" if stick else "none")
        clock = f"{errors} bad, clock {lead / 10:+.1f}%"
        page.row("Link", right=clock if self.seats.friend.is_linked else "none")
        page.row(f"Card {self._card_ms:.1f}ms", right=f"Page {self._page_ms}ms")
        nvm = f"nvm {self.device.save_ms}ms" if self.device.save_ms else "nvm -"
        page.row(f"Game {self.longest_ms}ms {self.allocated_bytes}B", right=nvm)
        page.count = layout.ROWS
        page.footer("A: sound, log", "B B: back")

    def handle(self, key: int, time: int) -> None:
        if _KEY_NAMES[key] not in self._seen:
            self._seen.append(_KEY_NAMES[key])
        if key == A:
            self.cues.play(WIN)
            self._report()
        elif key == B and self._last_key == B:
            self.next = "menu"
        self._last_key = key

    def _link_health(self) -> "tuple[int, int]":
        errors, lead = self.seats.friend.health()
        return max(0, errors - self._old_errors), lead

    def _report(self) -> None:
        device, (errors, lead) = self.device, self._link_health()
        stick = device.buttons.stick
        device.heap.collect()
        fields = (
            ("keys", ",".join(self._seen) or "-"),
            ("stick", f"{stick.x()},{stick.y()}" if stick else "-"),
            ("linked", int(self.seats.friend.is_linked)),
            ("link_errors", errors),
            ("clock_per_mille", lead),
            ("card_ms", f"{self._card_ms:.1f}"),
            ("page_ms", self._page_ms),
            ("nvm_ms", device.save_ms),
            ("worst_tick_ms", self.longest_ms),
            ("allocated", self.allocated_bytes),
            ("free", device.heap.mem_free()),
            ("battery_mv", device.battery_mv()),
        )
        details = " ".join(f"{name}={value}" for name, value in fields)
        device.log(f"checkup {device.description} {details}")
