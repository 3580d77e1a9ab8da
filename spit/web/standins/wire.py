"""One end of the cable, as `busio.UART`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BUFFER_BYTES = 256


class Wire:
    def __init__(self) -> None:
        self.send: Callable[[bytearray], None] | None = None  # such as another's `receive`
        self._ring = bytearray(_BUFFER_BYTES)
        self._first = self._count = 0

    def receive(self, data: "bytes | bytearray") -> None:
        """Bytes have come from the other end. With no room, the oldest go."""
        for byte in data:
            self._ring[(self._first + self._count) % _BUFFER_BYTES] = byte
            if self._count < _BUFFER_BYTES:
                self._count += 1
            else:
                self._first = (self._first + 1) % _BUFFER_BYTES

    def readinto(self, buffer: bytearray) -> "int | None":
        count = min(self._count, len(buffer))
        for at in range(count):
            buffer[at] = self._ring[(self._first + at) % _BUFFER_BYTES]
        self._first = (self._first + count) % _BUFFER_BYTES
        self._count -= count
        return count or None

    def write(self, data: bytearray) -> None:
        if self.send:
            self.send(data)

    def deinit(self) -> None:
        """Both pairs of pins lead to this wire. What was unread is lost."""
        self._count = 0
