"""The whole handheld as one object, with its battery, its `nvm` and its lights."""

import gc
import os

import analogio
import board
import digitalio
import microcontroller
import supervisor
from micropython import const
from neopixel_write import neopixel_write

from firmware.hardware.core import FACTS, Core, pin
from firmware.hardware.speaker import Speaker
from firmware.hardware.wire import Wire
from firmware.ticks import elapsed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LIGHTS = const(5)
_DIMMING_SHIFTS = (8, 5, 4, 2)  # by setting; at full power they dazzle

_BATTERY_FULL_SCALE_MV = const(6600)  # the pin sees half the voltage
_BATTERY_FAILING_MV = const(3400)  # below this, the 3.3 V regulator soon drops out
_SPARE_AT = const(4096)  # where the records are in the spare copy: see saves/spare.py


class Lights:
    """The five NeoPixels."""

    def __init__(self) -> None:
        self._pin = digitalio.DigitalInOut(pin(FACTS.LIGHTS_PIN))
        self._pin.switch_to_output(False)
        self._bytes = bytearray(3 * _LIGHTS)
        self.set_level(0)

    def set_level(self, level: int) -> None:
        self._shift = _DIMMING_SHIFTS[level]

    def show(self, colour: int, lit: int) -> None:
        """Light the pixels whose bits are set in `lit` with 0xRRGGBB, and darken the rest."""
        green = (colour >> 8 & 0xFF) >> self._shift
        red = colour >> 16 >> self._shift
        blue = (colour & 0xFF) >> self._shift
        data = self._bytes
        for index in range(0, 3 * _LIGHTS, 3):
            on = lit & 1
            data[index] = green * on
            data[index + 1] = red * on
            data[index + 2] = blue * on
            lit >>= 1
        neopixel_write(self._pin, data)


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
        self.save_ms = 0  # how long the last save took
        self.longest_ms = self.allocated_bytes = 0  # in the last game's play, for the check-up
        self._battery = analogio.AnalogIn(pin(FACTS.BATTERY_PIN))

    def entropy(self) -> int:
        """21 random bits."""
        return int.from_bytes(os.urandom(3), "big") >> 3

    def battery_mv(self) -> int:
        return self._battery.value * _BATTERY_FULL_SCALE_MV >> 16

    def load(self, size: int) -> bytearray:
        return self._nvm[0:size]  # type: ignore[no-any-return]

    def needs_reset(self, is_blank: bool) -> bool:
        """Whether boot.py has yet to rescue what `nvm` holds, or to fill it from the spare copy."""
        if self.battery_mv() < _BATTERY_FAILING_MV:
            return True  # it does neither on a failing battery
        if supervisor.runtime.run_reason == supervisor.RunReason.STARTUP:
            return False  # it has just run, which after a deploy it has not
        try:
            with open("spit-records/spare/records.bin", "rb") as spare:
                spare.seek(_SPARE_AT)
                return not is_blank or spare.read(4) == b"SPIT"
        except OSError:
            return not is_blank

    def is_failing(self) -> bool:
        return self.battery_mv() < _BATTERY_FAILING_MV and not supervisor.runtime.usb_connected

    def save(self, data: bytearray) -> bool:
        """Refuses on a failing battery, as a power cut part-way would lose everything."""
        if self.is_failing():
            return False
        started = self.now()
        self._nvm[0 : len(data)] = data
        self.save_ms = elapsed(self.now(), started)
        return True

    def quieten(self) -> None:
        self.speaker.switch_off()
        self.lights.show(0, 0)
