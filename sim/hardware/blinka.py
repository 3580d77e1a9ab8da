"""Blinka's real `displayio`, drawing on a Panel. It uses private names, hence the pin."""

import struct
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from firmware.draw.layout import HEIGHT, WIDTH
from sim.hardware.modules import standing_in
from sim.hardware.panel import Panel

# Without these, Blinka would search this computer for pins.
_NO_PINS = SimpleNamespace(Pin=object, SPI=object, I2C=object, DigitalInOut=object)
with standing_in(dict.fromkeys(("microcontroller", "digitalio", "busio"), _NO_PINS)):
    import busdisplay
    import displayio
    import fourwire

_displayio: Any = displayio
_displayio._stop_background()

_SET_COLUMNS, _SET_ROWS, _WRITE_PIXELS = 0x2A, 0x2B, 0x2C
_DIRECT_US_A_PIXEL = 1.0  # as measured on the emulator, reading the file included
_DISPLAYIO_US_A_PIXEL = 6.5


class Bus(fourwire.FourWire):
    """Decodes the three commands that both ways of drawing use, and charges for their time."""

    def __init__(self, panel: Panel, spend_us: Callable[[float], None]) -> None:
        self._panel = panel
        self._spend_us = spend_us
        self._command = 0
        self._spans = {_SET_COLUMNS: (0, 0), _SET_ROWS: (0, 0)}

    def send(self, command: int, data: Any, *, toggle_every_byte: bool = False) -> None:
        self._decode(command, data, _DIRECT_US_A_PIXEL)

    def reset(self) -> None:
        """The panel has no state to lose."""

    def _free(self) -> bool:
        return True

    def _begin_transaction(self) -> bool:
        return True

    def _end_transaction(self) -> None:
        """Nothing shares this bus."""

    def _send(self, is_data: int, _chip_select: int, data: bytes) -> None:
        if is_data:
            self._decode(self._command, data, _DISPLAYIO_US_A_PIXEL)
        else:
            self._command = data[0]

    def _decode(self, command: int, data: bytes, us_a_pixel: float) -> None:
        if command == _WRITE_PIXELS:
            (left, right), (top, bottom) = self._spans[_SET_COLUMNS], self._spans[_SET_ROWS]
            self._panel.send(left, top, right - left + 1, bottom - top + 1, data)
            self._spend_us(len(data) / 2 * us_a_pixel)
        elif command in self._spans:
            self._spans[command] = struct.unpack(">HH", data)
        else:
            raise ValueError(f"the stand-in panel has no command {command:#x}")


class Display(busdisplay.BusDisplay):
    def refresh(self: Any, **options: Any) -> bool:
        super().refresh(**options)
        # After drawing everything, Blinka would draw it all once more. The device does not.
        self._get_refresh_areas()
        self._core.finish_refresh()
        return True


def make_display(panel: Panel, spend_us: Callable[[float], None]) -> Any:
    display = Display(
        Bus(panel, spend_us),
        b"",
        width=WIDTH,
        height=HEIGHT,
        auto_refresh=False,
    )
    _displayio.displays.remove(display)  # Blinka allows only one
    return display
