"""The buttons, which `keypad` scans in the background, and the PyGamer's stick."""

import analogio
import keypad
from micropython import const

from firmware.hardware.pins import FACTS, pin

_SCAN_INTERVAL_S = 0.001
_DEBOUNCE_SCANS = const(1)  # act on the first: input/pad.py deals with bounce
_CENTRE = const(32768)
_CENTRE_ERROR_MAX = const(9000)  # any further off at power-on, and a thumb is on the stick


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
        self.events = self._keys.events  # true while any wait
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
