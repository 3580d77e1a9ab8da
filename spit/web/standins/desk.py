"""The consoles on the page, as its JavaScript sees them.

Only numbers and strings cross over intact, so bytes go as hexadecimal and pixels in a file.
Each call must be short, since MicroPython collects garbage only between calls.
"""

import json
from binascii import hexlify, unhexlify

from firmware.ticks import elapsed
from spit.web.pointing import glance
from spit.web.pointing.fingers import FAR, NEAR
from spit.web.standins.console import Console
from spit.web.standins.touches import Touches

_BOARD = "pybadge"  # its D-pad suits keys and thumbs
_PIXELS_FILE = "/pixels"


def _urandom(count: int) -> bytes:
    with open("/dev/urandom", "rb") as file:  # the browser's crypto.getRandomValues
        return file.read(count)


class _Handheld:
    def __init__(self, nvm: bytes, log_prefix: str) -> None:
        self.console = console = Console(_BOARD, _urandom, lambda line: print(log_prefix + line))
        console.nvm[: len(nvm)] = nvm
        self.touches = (Touches(console, NEAR), Touches(console, FAR))
        self._saved = bytes(console.nvm)
        self._tone = (0, 0)
        self._notes: list[tuple[int, int, list[int]]] = []
        console.start()

    def run_a_millisecond(self) -> None:
        console, sound = self.console, self.console.sound
        for touches in self.touches:
            touches.run_a_millisecond()
        console.run_a_millisecond()
        peak = max(sound.samples) if sound.rate_hz else 0
        if sound.rate_hz != self._tone[0] or peak != self._tone[1]:
            self._tone = (sound.rate_hz, peak)
            self._notes.append((console.time, sound.rate_hz, list(sound.samples)))

    def look(self) -> "dict[str, object]":
        console, display = self.console, self.console.display
        news = {
            "brightness": display.brightness,
            "lights": list(console.lights),
            "notes": [
                {"ageMs": elapsed(console.time, time), "rateHz": rate_hz, "samples": samples}
                for time, rate_hz, samples in self._notes
            ],
        }
        self._notes.clear()
        if display.has_changed:
            display.has_changed = False
            news["drawn"] = {"sides": glance.sides(display.pixels)}
            with open(_PIXELS_FILE, "wb") as file:
                file.write(display.pixels)
        if console.nvm != self._saved:
            self._saved = bytes(console.nvm)
            news["nvm"] = hexlify(self._saved).decode()
        return news


_handhelds: "list[_Handheld]" = []
_sent = bytearray()  # by a console that is alone on the page


def switch_on(nvm: str) -> None:
    """Add a console. A second is joined to the first by a cable."""
    _handhelds.append(_Handheld(unhexlify(nvm), "[2] " if _handhelds else ""))
    _plug_in()


def switch_off() -> None:
    """Take away the second console."""
    _handhelds.pop()
    _plug_in()


def _plug_in() -> None:
    first, last = _handhelds[0].console.wire, _handhelds[-1].console.wire
    last.send = first.receive
    first.send = _sent.extend if first is last else last.receive


def run(ms: int) -> str:
    """Returns what was sent to a friend elsewhere."""
    for _ in range(ms):
        for handheld in _handhelds:
            handheld.run_a_millisecond()
    sent = hexlify(_sent).decode()
    _sent[:] = b""
    return sent


def receive(data: str) -> None:
    """From a friend elsewhere."""
    _handhelds[0].console.wire.receive(unhexlify(data))


def set_key(number: int, name: str, pressed: bool) -> None:
    _handhelds[number].console.set_key(name, pressed)


def pick(number: int, side: int, slot: int) -> None:
    _handhelds[number].touches[side].pick(slot)


def play(number: int, side: int, slot: int, pile: int) -> None:
    _handhelds[number].touches[side].play(slot, pile)


def point_at(number: int, x: int, y: int) -> None:
    _handhelds[number].touches[NEAR].point_at(x, y)


def look(number: int) -> str:
    """JSON, with what has changed since the last look. spit/web/page/types.d.ts has its shape."""
    return json.dumps(_handhelds[number].look())
