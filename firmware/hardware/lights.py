"""The five NeoPixels."""

import digitalio
from micropython import const
from neopixel_write import neopixel_write

from firmware.hardware.pins import FACTS, pin

_COUNT = const(5)
_DIMMING_SHIFTS = (8, 5, 4, 2)  # by setting; at full power they dazzle


class Lights:
    def __init__(self) -> None:
        self._pin = digitalio.DigitalInOut(pin(FACTS.LIGHTS_PIN))
        self._pin.switch_to_output(False)
        self._bytes = bytearray(3 * _COUNT)
        self.set_level(0)

    def set_level(self, level: int) -> None:
        self._shift = _DIMMING_SHIFTS[level]

    def show(self, colour: int, lit: int) -> None:
        """Light the pixels whose bits are set in `lit` with 0xRRGGBB, and darken the rest."""
        green = (colour >> 8 & 0xFF) >> self._shift
        red = colour >> 16 >> self._shift
        blue = (colour & 0xFF) >> self._shift
        data = self._bytes
        for index in range(0, 3 * _COUNT, 3):
            on = lit & 1
            data[index] = green * on
            data[index + 1] = red * on
            data[index + 2] = blue * on
            lit >>= 1
        neopixel_write(self._pin, data)
