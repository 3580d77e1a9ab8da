"""The hardware that the first picture needs: the screen, the buttons, the clock and the log."""

import os
from time import sleep

import analogio
import board
import keypad
import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group
    from fourwire import FourWire
    from microcontroller import Pin

__all__ = ["FACTS", "Buttons", "Core", "Display", "pin", "sleep"]

# This board's file in boards/
FACTS = __import__("firmware.hardware.boards." + board.board_id, None, None, ["*"])

_SET_COLUMNS = const(0x2A)
_SET_ROWS = const(0x2B)
_WRITE_PIXELS = const(0x2C)
_DIM_BRIGHTNESS = 0.1

_SCAN_INTERVAL_S = 0.001
_DEBOUNCE_SCANS = const(1)  # act on the first scan: input/pad.py deals with bounce
_CENTRE = const(32768)
_CENTRE_ERROR_MAX = const(9000)  # any further off at power-on, and a thumb is on the stick


def pin(name: str) -> "Pin":
    return getattr(board, name)  # type: ignore[no-any-return]


class Display:
    """The screen, by two paths: pixels sent straight to the panel, and `displayio`."""

    def __init__(self) -> None:
        self._display = board.DISPLAY
        self._display.auto_refresh = False
        self.hide()  # or every printed line would scroll the terminal
        self._bus: FourWire = self._display.bus  # type: ignore[assignment]
        self._span = bytearray(4)  # two 16-bit numbers, whose high bytes stay 0
        self.dim(False)

    def send(self, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        """Draw big-endian RGB565 pixels, behind `displayio`'s back. Allocates nothing."""
        bus, span = self._bus, self._span
        span[1] = x
        span[3] = x + width - 1
        bus.send(_SET_COLUMNS, span)
        span[1] = y
        span[3] = y + height - 1
        bus.send(_SET_ROWS, span)
        bus.send(_WRITE_PIXELS, pixels)

    def show(self, group: "Group") -> None:
        """Have the next refresh draw all of `group`, over whatever `send` left."""
        self.hide()
        self._display.root_group = group

    def refresh(self) -> None:
        self._display.refresh()

    def dim(self, dimmed: bool) -> None:
        self._display.brightness = _DIM_BRIGHTNESS if dimmed else 1.0

    def hide(self) -> None:
        """Let go of the last group, so that its memory can be freed."""
        self._display.root_group = None  # type: ignore[assignment]


def _rest(axis: analogio.AnalogIn) -> int:
    value = axis.value
    return value if abs(value - _CENTRE) <= _CENTRE_ERROR_MAX else _CENTRE


class Stick:
    """Each axis reads about -32,000 to 32,000, rising to the right or downwards."""

    def __init__(self) -> None:
        self._x = analogio.AnalogIn(pin(FACTS.STICK_PINS[0]))
        self._y = analogio.AnalogIn(pin(FACTS.STICK_PINS[1]))
        self._rest_x = _rest(self._x)
        self._rest_y = _rest(self._y)

    def x(self) -> int:
        return self._x.value - self._rest_x

    def y(self) -> int:
        return self._y.value - self._rest_y


class Buttons:
    """The buttons, which `keypad` scans in the background, and the PyGamer's stick."""

    def __init__(self) -> None:
        clock, data, latch = FACTS.BUTTON_PINS
        self._keys = keypad.ShiftRegisterKeys(
            clock=pin(clock),
            data=pin(data),
            latch=pin(latch),
            key_count=8,
            value_when_pressed=True,
            interval=_SCAN_INTERVAL_S,
            debounce_threshold=_DEBOUNCE_SCANS,
        )
        self.events = self._keys.events  # true while any events are waiting
        self.event = keypad.Event()
        self.stick = Stick() if FACTS.STICK_PINS else None

    def close(self) -> None:
        """Free the pins, for the error screen."""
        self._keys.deinit()

    def next_event(self) -> bool:
        """Move the oldest event into `event`, if there is one."""
        return self.events.get_into(self.event)

    def recover(self) -> bool:
        """Whether events were lost. If so, each key that is down is reported afresh."""
        if not self.events.overflowed:
            return False
        self.events.clear()
        self._keys.reset()
        return True


class Core:
    def __init__(self) -> None:
        self.display = Display()
        self.buttons = Buttons()
        self.now = supervisor.ticks_ms
        self.release = os.uname().release
        self.version = tuple(int(part) for part in self.release.split(".")[:2])

    def log(self, line: str) -> None:
        print("spit: " + line)

    def allow_reload(self, allowed: bool) -> None:
        """Any write to the drive restarts the program, even a virus scanner's."""
        supervisor.runtime.autoreload = allowed
