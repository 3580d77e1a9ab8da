"""Turns thumbs into clean presses: no bounce, no diagonals, no spring-back."""

from micropython import const

from firmware.saves.store import FLIP_X, FLIP_Y, SWAP_START
from firmware.ticks import elapsed, later, within

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.hardware.core import Buttons

# Keys. A direction's number is also its card's slot. Its opposite is RIGHT minus that number.
LEFT = const(0)
DOWN = const(1)
UP = const(2)
RIGHT = const(3)
B = const(4)
A = const(5)
START = const(6)
SELECT = const(7)
CENTRE = const(-1)  # no direction
_DIAGONAL = const(-2)
KEY_NAMES = ("Left", "Down", "Up", "Right", "B", "A", "Start", "Select")

SETTLE_MS = const(25)  # a direction is a press once it has had this long to become a diagonal
_GAP_MS = const(12)  # the most between two readings, unless a screen is being drawn
_BOUNCE_MS = const(30)  # no thumb lets go and presses again so soon
_ROLL_MS = const(20)  # a thumb that rolls to a neighbouring direction must stay there this long
_DIAGONAL_RELEASE_MS = const(60)  # one contact of a diagonal outlasts the other
_SPRING_WINDOW_MS = const(60)  # a stick that is let go overshoots within this time
_SPRING_MS = const(50)  # an overshoot lasts for less than this
_STICK_ON = const(16000)
_STICK_OFF = const(11000)  # lower, so that a trembling thumb is not many presses

_KEYS = (B, A, START, SELECT, RIGHT, DOWN, UP, LEFT)  # by keypad's number
_DIRECTION_BITS = const(0b1111)
_LEANS = {0: CENTRE, 1 << LEFT: LEFT, 1 << DOWN: DOWN, 1 << UP: UP, 1 << RIGHT: RIGHT}


class Pad:
    def __init__(
        self, buttons: "Buttons", settings: bytearray, on_press: "Callable[[int, int], None]"
    ) -> None:
        self._buttons = buttons
        self._settings = settings
        self._on_press = on_press  # is given the key, and the time that it went down
        self.held = 0  # a bit for each button
        # The lean is where the thumb points now, diagonals and accidents included. It is believed,
        # and becomes the direction, once it has lasted long enough to be meant.
        self.direction = CENTRE
        self.lean = CENTRE
        self.leaned_at = 0
        self._doubt_ms = 0  # how long this lean must last to be believed
        self._pressed = CENTRE  # the last direction reported since leaving the centre
        self._let_go = CENTRE  # the direction that was last released
        self._let_go_at = 0
        self._released_at = [-1] * len(_KEYS)
        self._read_at = 0

    def read(self, now: int) -> None:
        """Call `on_press` for each new press, oldest first."""
        buttons = self._buttons
        if buttons.events:
            if buttons.recover():
                self.held = 0
                self._lean(CENTRE, now)
            event = buttons.event
            while buttons.next_event():
                self._key(_KEYS[event.key_number], event.pressed, event.timestamp)
        stick = buttons.stick
        if stick is not None:
            x, y = stick.x(), stick.y()
            if self.lean != CENTRE or not (
                -_STICK_ON < x < _STICK_ON and -_STICK_ON < y < _STICK_ON
            ):
                # A flick, or quick push and release, may have begun or ended in a long gap between
                # readings. So believe the last lean, and date the new one from inside the gap.
                hidden_ms = min(max(0, elapsed(now, self._read_at) - _GAP_MS), _BOUNCE_MS)
                if hidden_ms and self.lean >= 0:
                    self._believe(now)
                # Move the last release back too, or the new lean could look like its bounce.
                self._let_go_at = later(self._let_go_at, -hidden_ms)
                self._stick(x, y, later(now, -hidden_ms))
            self._read_at = now
        if self.lean >= 0:
            self._believe(now)

    def is_moving(self) -> bool:
        """Whether a direction is on its way to becoming a press. It is quicker than `read`."""
        stick = self._buttons.stick
        if stick is None or self.lean != CENTRE:
            return self.lean >= 0 and self.lean != self._pressed
        return not (-_STICK_ON < stick.x() < _STICK_ON and -_STICK_ON < stick.y() < _STICK_ON)

    def _key(self, key: int, pressed: bool, time: int) -> None:
        if key >= START and self._settings[SWAP_START]:
            key = START + SELECT - key
        self.held = self.held | 1 << key if pressed else self.held & ~(1 << key)
        if self.lean >= 0:
            self._believe(time)
        if key <= RIGHT:
            self._lean(_LEANS.get(self.held & _DIRECTION_BITS, _DIAGONAL), time)
        elif not pressed:
            self._released_at[key] = time
        elif self._released_at[key] < 0 or not within(time, self._released_at[key], _BOUNCE_MS):
            self._on_press(key, time)

    def _stick(self, x: int, y: int, now: int) -> None:
        across = x if x > 0 else -x
        down = y if y > 0 else -y
        if across < _STICK_OFF and down < _STICK_OFF:
            lean = CENTRE
        elif 2 * across > 3 * down:
            lean = RIGHT if (x > 0) != self._settings[FLIP_X] else LEFT
        elif 2 * down > 3 * across:
            lean = DOWN if (y > 0) != self._settings[FLIP_Y] else UP
        else:
            lean = _DIAGONAL
        if lean != self.lean:
            self._lean(lean, now)

    def _lean(self, lean: int, time: int) -> None:
        if lean == CENTRE and self._pressed != CENTRE:
            self._let_go = self._pressed
            self._let_go_at = time
            self._pressed = CENTRE
        elif lean == self._let_go and within(time, self._let_go_at, _BOUNCE_MS):
            self._pressed = lean
        self._doubt_ms = self._doubt(lean, time)
        self.direction = CENTRE
        self.lean = lean
        self.leaned_at = time

    def _doubt(self, lean: int, time: int) -> int:
        if lean == self._pressed:
            return 0
        if self._pressed != CENTRE:
            return _SPRING_MS if lean == RIGHT - self._pressed else _ROLL_MS
        if lean == RIGHT - self._let_go and within(time, self._let_go_at, _SPRING_WINDOW_MS):
            return _SPRING_MS
        return 0 if self.lean == CENTRE else _DIAGONAL_RELEASE_MS

    def _believe(self, now: int) -> None:
        if self.direction == CENTRE:
            if self._doubt_ms and within(now, self.leaned_at, self._doubt_ms - 1):
                return
            self.direction = self.lean
        if self._pressed != self.lean and not within(now, self.leaned_at, SETTLE_MS - 1):
            self._pressed = self.lean
            self._on_press(self.lean, self.leaned_at)
