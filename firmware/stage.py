"""Holds the screen that is up: hands it presses, has it draw, and opens the next.

The heap cannot hold every screen. So what is in screens/ is imported when a screen opens, and
dropped when it closes. Everything else is imported at power-on, and stays.
"""

import sys

from micropython import const

from firmware import routes
from firmware.draw.art import Art
from firmware.draw.canvas import Canvas
from firmware.game.events import COMMANDED, DEALT, ENDED, LOBBY
from firmware.input.pad import Pad
from firmware.opponents.seats import Seats
from firmware.saves.store import RULES, Store
from firmware.screen import Host, Parts, Screen
from firmware.summary import Summary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Device

_DIM_TICKS = const(6000)
_WAITING_MAX = const(16)
_TURNING_POINTS = COMMANDED | DEALT  # the only events that can take the table off the screen


def _drop_screens() -> None:
    for name in [name for name in sys.modules if name.startswith("firmware.screens.")]:
        del sys.modules[name]
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)


class Stage:
    def __init__(self, host: Host, device: "Device", art: Art, store: Store, seats: Seats) -> None:
        self._device, self._seats = device, seats
        # Records may have come from a console whose buttons are wired another way.
        wiring = store.data if host.has_switches else bytearray(RULES)
        self._pad = Pad(device.buttons, wiring, self.press)
        self.parts = Parts(host, device, Canvas(art, self._watch_pad), self._pad, store, seats)
        self._unread = device.buttons.events  # true while button events wait to be read
        self._waiting: list[tuple[int, int]] = []  # presses that no screen could take yet
        self._is_reading = False
        self._idle_ticks = 0
        self.screen = self.front = Screen(self.parts)  # `front` may be a cover over `screen`
        self._open(routes.FIRST)

    def is_touched(self) -> bool:
        """Whether reading the pad before the next tick might give a play."""
        return bool(self._unread) or (self.front.follows_stick and self._pad.is_moving())

    def take_presses(self, now: int) -> None:
        self._is_reading = True
        while self._waiting and self._is_listening():
            self.front.press(*self._waiting.pop(0))
        self._pad.read(now)
        self._is_reading = False
        if not self.front.way:
            self.front.update(now)

    def draw(self, events: int) -> None:
        """End a tick, in which `events` happened."""
        # No screen is named in this method, since a leftover reference would keep it in memory.
        if name := self._next_name(events):
            self._close()
            self._open(name)
        else:
            self._draw_front(events)

    def _next_name(self, events: int) -> str:
        """The screen to open now, if any."""
        seats = self._seats
        if events & DEALT:
            seats.summary = Summary(seats.session, seats.opponent, self._device.log)
            self._device.longest_ms = self._device.allocated_bytes = 0
        summary = seats.summary
        if summary is not None and (events & ENDED or summary.closing_ticks):
            return routes.AFTER_A_GAME if summary.follow(events) else ""
        if self.front.is_table and not (events & _TURNING_POINTS or seats.opponent.trouble):
            return ""
        way = self.screen.way
        name = routes.follow(self.name, way) if way else self.name
        name = routes.overrule(name, seats.session.phase, seats.opponent.trouble)
        if way or name != self.name:
            return name
        self._bring_to_front()
        return ""

    def _draw_front(self, events: int) -> None:
        front, parts = self.front, self.parts
        # The sound waits for a tick when the table has changed, so that the card is drawn sooner.
        if parts.cues.ticks and not (events and front.is_table):
            parts.cues.tick()
        front.draw(events)
        if not front.is_table:
            self.set_idle(self._idle_ticks + 1)
            is_owed = parts.store.is_owed and parts.session.phase == LOBBY
            if is_owed and not self._device.is_failing():
                parts.store.save(self._device.save)

    def _close(self) -> None:
        self.front.hide()
        self.parts.cues.stop()  # or a note would sound for as long as the next screen compiles
        self.parts.store.save(self._device.save)
        self.screen = self.front = Screen(self.parts)
        self.parts.canvas.shown = {}
        _drop_screens()

    def _open(self, name: str) -> None:
        self._device.heap.collect()
        module = __import__(routes.module_of(name), None, None, ["*"])
        self.name = name
        self.screen = getattr(module, name[0].upper() + name[1:])(self.parts)
        self._device.allow_reload(self.screen.allows_reload)
        self._bring_to_front()
        self.front.draw(0)

    def _bring_to_front(self) -> None:
        routes.cover_if_cut_off(self.name, self.screen)
        front = self.screen.front()
        if front is not self.front:
            self.front.hide()
            self.front = front
            front.show()
            self.set_idle(0)

    def _is_listening(self) -> bool:
        """Whether the front screen takes presses. If not, they wait for the next."""
        return not (self.front.way or self.front.cover)

    def press(self, key: int, time: int) -> None:
        self.set_idle(0)
        if self._is_reading and self._is_listening():
            self.front.press(key, time)
        elif len(self._waiting) < _WAITING_MAX:
            self._waiting.append((key, time))

    def _watch_pad(self) -> None:
        if not self._is_reading:
            self._pad.read(self._device.now())

    def set_idle(self, ticks: int) -> None:
        if (ticks >= _DIM_TICKS) != (self._idle_ticks >= _DIM_TICKS):
            self._device.display.dim(ticks > 0)
        self._idle_ticks = min(ticks, _DIM_TICKS)
