"""The way to the other console: the UART, or the USB data port while a computer holds it open."""

import os

import busio
import usb_cdc
from micropython import const

from firmware.hardware.pins import FACTS, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BAUD = const(115200)
_BUFFER_BYTES = const(256)  # when it overflows the oldest go, and those have been repeated
_INBOX_BYTES = const(64)


class Wire:
    def __init__(self) -> None:
        self.complaint = ""  # about settings.toml
        try:
            pins = str(os.getenv("SPIT_LINK", "feather"))
        except ValueError:  # the line is not TOML
            pins = "?"
        choice = pins.strip(" '").lower()  # CircuitPython leaves single quotes on
        if choice not in FACTS.LINK_PINS:
            self.complaint = pins or '""'
        tx, rx = FACTS.LINK_PINS["feather" if self.complaint else choice]
        self._uart = busio.UART(
            pin(tx), pin(rx), baudrate=_BAUD, timeout=0, receiver_buffer_size=_BUFFER_BYTES
        )
        self._usb = usb_cdc.data  # None until boot.py has run
        if self._usb is not None:
            self._usb.timeout = self._usb.write_timeout = 0
        self._port: Any = self._uart
        self.inbox = bytearray(_INBOX_BYTES)

    def choose_port(self) -> None:
        usb = self._usb
        self._port = usb if usb is not None and usb.connected else self._uart

    def read(self) -> int:
        """Fill the start of `inbox` with what has arrived, and return how many bytes."""
        return self._port.readinto(self.inbox) or 0

    def write(self, frame: bytearray) -> None:
        self._port.write(frame)
