"""The way to the other console: the UART, or the USB data port while a computer holds it open."""

import os

import busio
import usb_cdc
from micropython import const

from firmware.hardware.core import FACTS, pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BAUD = const(115200)
_BUFFER_BYTES = const(256)  # an overflow drops the oldest bytes, which later frames repeat
_INBOX_BYTES = const(64)
_TOML_BYTES_MAX = const(4096)


def _mentions_link() -> bool:
    """Whether settings.toml names SPIT_LINK, even on a line that `getenv` skips."""
    try:
        with open("/settings.toml", "rb") as file:
            lines = file.read(_TOML_BYTES_MAX).replace(b"\0", b"").lower().splitlines()
    except OSError:
        return False
    return any(b"spit_link" in line.split(b"#")[0] for line in lines)


class Wire:
    def __init__(self) -> None:
        try:
            # CircuitPython's `getenv` leaves single quotes around a value.
            self.asked = str(os.getenv("SPIT_LINK", "")).strip(" '").lower()
        except UnicodeError:
            self.asked = ""
        self.is_misread = self.asked not in FACTS.LINK_PINS and _mentions_link()
        self._uart: Any = None
        self._port: Any = None
        self._usb = usb_cdc.data  # None until boot.py has run
        if self._usb is not None:
            self._usb.timeout = self._usb.write_timeout = 0
        self.inbox = bytearray(_INBOX_BYTES)

    def open(self, jst: int) -> None:
        if self._uart:
            self._uart.deinit()
        tx, rx = FACTS.LINK_PINS["jst" if jst or self.asked == "jst" else "feather"]
        self._port = self._uart = busio.UART(
            pin(tx), pin(rx), baudrate=_BAUD, timeout=0, receiver_buffer_size=_BUFFER_BYTES
        )

    def choose_port(self) -> None:
        usb = self._usb
        self._port = usb if usb is not None and usb.connected else self._uart

    def read(self) -> int:
        """Fill the start of `inbox` with what has arrived, and return how many bytes."""
        return self._port.readinto(self.inbox) or 0

    def write(self, frame: bytearray) -> None:
        self._port.write(frame)
