"""The buttons, which `keypad` scans in the background, and the PyGamer's stick."""

import analogio
import board
import keypad
from micropython import const

_SCAN_INTERVAL_S = 0.001
_DEBOUNCE_SCANS = const(4)
_CENTRE = const(32768)
_CENTRE_ERROR_MAX = const(9000)  # any further off at power-on, and a thumb is on the stick


class Axis:
    def __init__(self, reader: analogio.AnalogIn) -> None:
        self._reader = reader
        rest = reader.value
        self._centre = rest if abs(rest - _CENTRE) <= _CENTRE_ERROR_MAX else _CENTRE

    def read(self) -> int:
        """About -32,000 to 32,000, rising to the right or downwards."""
        return self._reader.value - self._centre


class Buttons:
    def __init__(self) -> None:
        self._keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=8,
            value_when_pressed=True,
            interval=_SCAN_INTERVAL_S,
            debounce_threshold=_DEBOUNCE_SCANS,
        )
        self.events = self._keys.events  # true while any wait
        self.event = keypad.Event()
        self.stick: tuple[Axis, Axis] | None = None
        if hasattr(board, "JOYSTICK_X"):
            x, y = analogio.AnalogIn(board.JOYSTICK_X), analogio.AnalogIn(board.JOYSTICK_Y)
            self.stick = (Axis(x), Axis(y))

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
