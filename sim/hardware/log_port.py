"""Tells a console's log port from its game port. On the log port, a byte of 3 is Ctrl-C."""

import os
from collections.abc import Callable, Sequence

from adafruit_board_toolkit import circuitpython_serial
from serial.tools.list_ports_common import ListPortInfo

# CircuitPython sets the terminal's title as soon as its log port is opened.
_LOG_MARKS = ("\x1b]0;\N{SNAKE}".encode(), b"spit: ")


def listed(ports: Callable[[], Sequence[ListPortInfo]]) -> Sequence[ListPortInfo]:
    try:
        return ports()
    except (OSError, TypeError, ValueError):  # pyserial met a device that was being unplugged
        return ()


def is_named_as_log(device: str) -> bool:
    return _log_port(device) is not None


def reads_as_log(heard: bytes) -> bool:
    return any(mark in heard for mark in _LOG_MARKS)


def advice(device: str) -> str:
    log = _log_port(device)
    names = [
        port.device
        for port in listed(circuitpython_serial.data_comports)
        if log is None or port.serial_number == log.serial_number
    ]
    if names:
        return f"{device} is the console's log port: use --port {' or '.join(names)}"
    return (
        f"{device} is the console's log port: use its second port, "
        "which appears once Spit! is deployed and reset is pressed"
    )


def _log_port(device: str) -> ListPortInfo | None:
    ports = listed(circuitpython_serial.repl_comports)
    return next((port for port in ports if _plain(port.device) == _plain(device)), None)


def _plain(device: str) -> str:
    """One port has many names: links on Linux, tty and cu on macOS, either case on Windows."""
    return os.path.basename(os.path.realpath(device)).lower().replace("tty.", "cu.")
