"""The screen, by two paths: pixels sent straight to the panel, and `displayio`."""

import board
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group
    from fourwire import FourWire

_SET_COLUMNS = const(0x2A)
_SET_ROWS = const(0x2B)
_WRITE_PIXELS = const(0x2C)
_DIM_BRIGHTNESS = 0.1


class Display:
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
