"""The buttons, as `keypad` reports them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_EVENTS_MAX = 64
_KEY_COUNT = 8


class Event:
    def __init__(self) -> None:
        self.key_number = self.timestamp = 0
        self.pressed = False


class Keys:
    """`keypad.ShiftRegisterKeys` and its event queue."""

    def __init__(self, now: "Callable[[], int]") -> None:
        self._now = now
        self.events = self
        self.overflowed = False
        self._down = [False] * _KEY_COUNT
        self._ring = [Event() for _ in range(_EVENTS_MAX)]
        self._first = self._count = 0

    def change(self, number: int, pressed: bool) -> None:
        if pressed == self._down[number]:
            return
        self._down[number] = pressed
        if self._count == _EVENTS_MAX:
            self.overflowed = True
            return
        event = self._ring[(self._first + self._count) % _EVENTS_MAX]
        event.key_number, event.pressed = number, pressed
        event.timestamp = self._now()
        self._count += 1

    def __bool__(self) -> bool:
        return self._count > 0

    def get_into(self, event: Event) -> bool:
        if not self._count:
            return False
        oldest = self._ring[self._first]
        event.key_number, event.pressed = oldest.key_number, oldest.pressed
        event.timestamp = oldest.timestamp
        self._first = (self._first + 1) % _EVENTS_MAX
        self._count -= 1
        return True

    def clear(self) -> None:
        self._count = 0
        self.overflowed = False

    def deinit(self) -> None:
        """There are no pins to free."""

    def reset(self) -> None:
        """Report afresh each key that is down."""
        for number in range(_KEY_COUNT):
            was_down, self._down[number] = self._down[number], False
            self.change(number, was_down)
