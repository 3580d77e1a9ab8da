"""The consoles on the page, as its JavaScript sees them.

Only numbers and strings cross over intact, so bytes go as hexadecimal and pixels in a file.
Each call must be short, since MicroPython collects garbage only between calls.
"""

import json
from binascii import hexlify, unhexlify

from firmware import routes
from firmware.hosted import records_file
from firmware.hosted.host import FAIR_DELAY_MS, AppHost
from firmware.ticks import elapsed
from spit.web.standins.console import Console
from spit.web.standins.shelf import Shelf

_BOARD = "pybadge"  # its D-pad suits keys and thumbs
_PIXELS_FILE = "/pixels"


def _urandom(count: int) -> bytes:
    with open("/dev/urandom", "rb") as file:  # the browser's crypto.getRandomValues
        return file.read(count)


class _Handheld:
    def __init__(self, log_prefix: str) -> None:
        self.console = console = Console(_BOARD, _urandom, lambda line: print(log_prefix + line))
        self.host = console.host = AppHost()
        self.shelf = Shelf()
        self._tone = (0, 0)
        self._notes: list[tuple[int, int, list[int]]] = []

    def start(self) -> None:
        """The shelf must be open."""
        nvm, records = self.console.nvm, self.shelf.records
        saved = records.start()[: len(nvm)]
        nvm[: len(saved)] = saved
        self.console.start()
        records.sync(self.host.stage.parts)

    def run_a_millisecond(self) -> None:
        console, sound = self.console, self.console.sound
        console.run_a_millisecond()
        peak = max(sound.samples) if sound.rate_hz else 0
        if sound.rate_hz != self._tone[0] or peak != self._tone[1]:
            self._tone = (sound.rate_hz, peak)
            self._notes.append((console.time, sound.rate_hz, list(sound.samples)))

    def look(self) -> "dict[str, object]":
        console, display = self.console, self.console.display
        news = {
            "brightness": display.brightness,
            "hasChanges": self.shelf.records.has_changed(self.host.stage.parts),
            "lights": list(console.lights),
            "notes": [
                {"ageMs": elapsed(console.time, time), "rateHz": rate_hz, "samples": samples}
                for time, rate_hz, samples in self._notes
            ],
        }
        self._notes.clear()
        if display.has_changed:
            display.has_changed = False
            news["drawn"] = {"words": self.host.read_aloud(), "name": self.host.keyboard.name()}
            with open(_PIXELS_FILE, "wb") as file:
                file.write(display.pixels)
        return news


_handhelds: "list[_Handheld]" = []
_sent = bytearray()  # by a console that is alone on the page


def switch_on(nvm: str) -> str:
    """Add a console, as `sync` would. A second is joined to the first by a cable."""
    handheld = _Handheld("[2] " if _handhelds else "")
    handheld.shelf.open(nvm)
    handheld.start()
    if _handhelds and not has_sound():  # a silent page stays silent
        handheld.host.set_sound(False)
    _handhelds.append(handheld)
    _plug_in()
    return handheld.shelf.close()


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


def point(number: int, what: str, finger: int, x: float, y: float) -> None:
    """A finger, or the mouse, goes "down", makes a "move" or comes "up"."""
    handheld = _handhelds[number]
    getattr(handheld.host.pointer, what)(finger, x, y, handheld.console.time)


def scroll(number: int, rows: int) -> None:
    _handhelds[number].host.pointer.scroll(rows)


def use_pointer(number: int, verb: str) -> None:
    _handhelds[number].host.use_pointer(verb)


def use_keys(number: int, names: str) -> None:
    """Takes a list, as JSON."""
    _handhelds[number].host.use_keys(json.loads(names))


def use_buttons(number: int) -> None:
    _handhelds[number].host.use_buttons()


def name(number: int) -> str:
    """JSON, with the name that is being spelt, or null."""
    return json.dumps(_handhelds[number].host.keyboard.name())


def set_name(number: int, typed: str) -> None:
    _handhelds[number].host.keyboard.set_name(typed)


def set_calm(is_calm: bool) -> None:
    for handheld in _handhelds:
        handheld.host.wants_calm = is_calm


def enter(number: int) -> None:
    _handhelds[number].host.keyboard.enter()


def escape(number: int) -> None:
    """Go back. At the table, pause."""
    _handhelds[number].host.keyboard.escape()


def cancel_touches(number: int) -> None:
    _handhelds[number].host.pointer.cancel()


def look(number: int) -> str:
    """JSON, with what has changed since the last look. spit/web/page/types.d.ts has its shape."""
    return json.dumps(_handhelds[number].look())


def cover(is_covered: bool) -> None:
    for handheld in _handhelds:
        handheld.host.is_covered = is_covered


def pause() -> None:
    for handheld in _handhelds:
        handheld.host.pause()


def has_sound() -> bool:
    return any(handheld.host.has_sound() for handheld in _handhelds)


def set_sound(is_on: bool) -> None:
    for handheld in _handhelds:
        handheld.host.set_sound(is_on)


def is_paired() -> bool:
    return _handhelds[0].host.is_paired()


def set_on_network(is_on_network: bool) -> None:
    _handhelds[0].host.is_on_network = is_on_network


def delay_ms() -> int:
    """To the friend, one way, or -1 with no friend."""
    delay = _handhelds[0].host.delay_ms()
    return -1 if delay is None else max(0, delay)


def fair_delay_ms() -> int:
    return FAIR_DELAY_MS


def needs_name() -> bool:
    return _handhelds[0].host.needs_name()


def give_name(typed: str) -> str:
    """Returns why not, or ""."""
    return _handhelds[0].host.give_name(typed)


def is_in_a_game() -> bool:
    return any(handheld.host.is_in_a_game() for handheld in _handhelds)


def is_at_the_table(number: int) -> bool:
    return _handhelds[number].host.stage.front.is_table


def is_at_the_menu(number: int) -> bool:
    return _handhelds[number].host.stage.name == routes.FIRST


def at_stake(number: int) -> str:
    return _handhelds[number].host.at_stake()


def leave(number: int) -> None:
    _handhelds[number].host.leave()


def sync(number: int, nvm: str) -> str:
    """Takes what is stored now, and returns what to store."""
    handheld = _handhelds[number]
    handheld.shelf.open(nvm)
    handheld.shelf.records.sync(handheld.host.stage.parts)
    return handheld.shelf.close()


def whose(number: int) -> str:
    return ", ".join(records_file.whose(_handhelds[number].shelf.records.store))


def export_records(number: int) -> str:
    shelf = _handhelds[number].shelf
    return hexlify(shelf.stored if shelf.records.is_newer else shelf.records.export()).decode()


def file_bytes_max() -> int:
    return records_file.FILE_BYTES_MAX


def examine(file: str) -> str:
    """JSON, with whose records a file holds, or why it is refused."""
    try:
        people = records_file.whose(records_file.parse_file(unhexlify(file)))
    except records_file.Refused as refusal:
        return json.dumps({"refusal": str(refusal)})
    return json.dumps({"whose": ", ".join(people)})


def replace(number: int, nvm: str, file: str) -> str:
    """Import a file that `examine` has passed, and restart. It takes and returns as `sync` does."""
    handheld = _handhelds[number]
    handheld.shelf.open(nvm)
    if handheld.shelf.records.replace(records_file.parse_file(unhexlify(file))):
        handheld.host.leave()
        handheld.start()
    return handheld.shelf.close()
