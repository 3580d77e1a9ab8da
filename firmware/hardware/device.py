"""The whole handheld, as one object."""

import gc
import os

import analogio
import board
import microcontroller
import supervisor
from micropython import const

from firmware.hardware.core import Core
from firmware.hardware.lights import Lights
from firmware.hardware.pins import FACTS, pin
from firmware.hardware.speaker import Speaker
from firmware.hardware.wire import Wire
from firmware.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BATTERY_FULL_SCALE_MV = const(6600)  # the pin sees half the voltage
_BATTERY_FAILING_MV = const(3400)  # below this, the 3.3 V regulator soon drops out


class Device:
    def __init__(self, core: Core) -> None:
        self.display = core.display
        self.buttons = core.buttons
        self.now = core.now
        self.log = core.log
        self.allow_reload = core.allow_reload
        self.description = f"{board.board_id} {core.release}"
        self.speaker = Speaker()
        self.lights = Lights()
        self.wire = Wire()
        self.heap: Any = gc  # for collect, mem_alloc and mem_free
        self._nvm: Any = microcontroller.nvm
        self.save_ms = 0  # how long the last took
        self.longest_ms = self.allocated_bytes = 0  # in the last game's play, for the check-up
        self._battery = analogio.AnalogIn(pin(FACTS.BATTERY_PIN))

    def entropy(self) -> int:
        """21 random bits."""
        return int.from_bytes(os.urandom(3), "big") >> 3

    def battery_mv(self) -> int:
        return self._battery.value * _BATTERY_FULL_SCALE_MV >> 16

    def load(self, size: int) -> bytearray:
        return self._nvm[0:size]  # type: ignore[no-any-return]

    def is_failing(self) -> bool:
        return self.battery_mv() < _BATTERY_FAILING_MV and not supervisor.runtime.usb_connected

    def save(self, data: bytearray) -> bool:
        """It erases the whole block first, so a power cut part-way would lose everything."""
        if self.is_failing():
            return False
        started = self.now()
        self._nvm[0 : len(data)] = data
        self.save_ms = elapsed(self.now(), started)
        return True

    def quieten(self) -> None:
        self.speaker.switch_off()
        self.lights.show(0, 0)
