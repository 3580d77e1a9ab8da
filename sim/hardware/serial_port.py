"""A real serial port in place of the stand-in cable."""

import errno
from contextlib import suppress

import serial
from serial.tools import list_ports

from sim import SpitError

_BAUD = 115200
_READ_BYTES = 4096
_REOPEN_US = 500_000
_BACKLOG_BYTES_MAX = 64
_CAUSES = {
    errno.EBUSY: "it is busy: close the program that has it open",
    errno.EAGAIN: "it is busy: close the program that has it open",
    errno.EACCES: "permission denied: on Linux, join the dialout group",
}


class SerialPort:
    """A port that vanishes is a pulled cable, and is opened again when it comes back."""

    def __init__(self, device: str) -> None:
        self.device = device
        self.plugged = True  # the window can also pull it on purpose
        self._serial = serial.Serial(None, _BAUD, timeout=0, write_timeout=0.002, exclusive=True)
        self._serial.port = device
        self._tried_at_us = 0.0
        try:
            self._serial.open()
        except (OSError, ValueError) as error:
            raise SpitError(f"cannot open {device}: {_cause(error)}") from error

    def send(self, data: bytes, now_us: float) -> None:
        if self.plugged and self._is_open(now_us):
            try:
                # Frames repeat until they are answered, so a slow port may drop some.
                if self._serial.out_waiting < _BACKLOG_BYTES_MAX:
                    self._serial.write(data)
            except serial.SerialTimeoutException:
                pass
            except OSError:
                self.close()

    def take(self, now_us: float) -> bytes:
        try:
            data = self._serial.read(_READ_BYTES) if self._is_open(now_us) else b""
        except OSError:
            self.close()
            return b""
        return data if self.plugged else b""

    def close(self) -> None:
        self._serial.close()

    def _is_open(self, now_us: float) -> bool:
        if not self._serial.is_open and now_us - self._tried_at_us > _REOPEN_US:
            self._tried_at_us = now_us
            with suppress(OSError):
                self._serial.open()
        return self._serial.is_open


def _cause(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number == errno.ENOENT or "FileNotFoundError" in str(error):
        ports = ", ".join(port.device for port in list_ports.comports()) or "none"
        return f"there is no such port (ports here: {ports})"
    if "PermissionError" in str(error):  # which is how Windows reports a port in use
        return _CAUSES[errno.EBUSY]
    return _CAUSES.get(number or 0, f"it is not a working serial port ({error})")
