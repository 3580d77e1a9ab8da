"""A real serial port in place of the stand-in cable."""

import errno
import sys
import time
from contextlib import suppress

import serial
from serial.tools import list_ports

from sim import SimulatorError, warn
from sim.hardware import log_port
from sim.hardware.cable import BAUD

if sys.platform == "win32":
    _FAILURES = (OSError, ValueError)
else:
    import termios

    _FAILURES = (OSError, ValueError, termios.error)  # pyserial lets the last through

_READ_BYTES = 4096
_REOPEN_US = 500_000
_LISTEN_US = 300_000  # for a log port to give itself away, before any byte is sent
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
        self._serial = serial.Serial(None, BAUD, timeout=0, write_timeout=0.002, exclusive=True)
        self._serial.port = device
        self._tried_at_us = 0.0
        self._on_trial = False  # opened again, but only to listen
        self._warned = False
        try:
            is_log = log_port.is_named_as_log(device)
            if not is_log:
                self._serial.open()
                time.sleep(_LISTEN_US / 1e6)
                is_log = log_port.reads_as_log(self._serial.read(_READ_BYTES))
        except _FAILURES as error:
            self.close()
            raise SimulatorError(f"cannot open {device}: {_cause(error)}") from error
        if is_log:
            self.close()
            raise SimulatorError(log_port.advice(device))

    @property
    def is_open(self) -> bool:
        return self._serial.is_open and not self._on_trial

    @property
    def trouble(self) -> str:
        return "" if self.is_open else "Waiting for the port to come back"

    def send(self, data: bytes, now_us: float) -> None:
        if self._is_ready(now_us) and self.plugged:
            try:
                # Frames repeat until they are answered, so a slow port may drop some.
                if self._serial.out_waiting < _BACKLOG_BYTES_MAX:
                    self._serial.write(data)
            except serial.SerialTimeoutException:
                pass
            except _FAILURES:
                self.close()

    def take(self, now_us: float) -> bytes:
        try:
            data = self._serial.read(_READ_BYTES) if self._is_ready(now_us) else b""
        except _FAILURES:
            self.close()
            return b""
        return data if self.plugged else b""

    def close(self) -> None:
        with suppress(*_FAILURES):
            self._serial.close()
        self._serial.is_open = False  # which pyserial leaves set if closing fails

    def _is_ready(self, now_us: float) -> bool:
        if not self.is_open:
            try:
                self._reopen(now_us)
            except _FAILURES:
                self.close()
        return self.is_open

    def _reopen(self, now_us: float) -> None:
        """Ports are numbered afresh when a console comes back, so this may now be its log."""
        waited_us = now_us - self._tried_at_us
        if self._serial.is_open and waited_us > _LISTEN_US:
            self._on_trial = log_port.reads_as_log(self._serial.read(_READ_BYTES))
            if self._on_trial:
                self._refuse()
        elif not self._serial.is_open and waited_us > _REOPEN_US:
            self._tried_at_us, self._on_trial = now_us, True
            self._serial.open()
            if log_port.is_named_as_log(self.device):
                self._refuse()

    def _refuse(self) -> None:
        self.close()
        if not self._warned:
            self._warned = True
            warn(log_port.advice(self.device))


def _cause(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number == errno.ENOENT or "FileNotFoundError" in str(error):
        ports = ", ".join(port.device for port in log_port.listed(list_ports.comports)) or "none"
        return f"there is no such port (ports here: {ports})"
    if "PermissionError" in str(error):  # which is how Windows reports a port in use
        return _CAUSES[errno.EBUSY]
    return _CAUSES.get(number or 0, f"it is not a working serial port ({error})")
