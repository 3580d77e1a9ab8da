"""The screen for when the game cannot run. It needs no library, since one may be missing."""

import displayio
from micropython import const

from firmware.ticks import TICK_MS
from firmware.ui.art import NO_FONT
from firmware.ui.colours import BACKGROUND, GOLD, RED, WHITE
from firmware.ui.text import COLUMNS, LINE_HEIGHT, Row, panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.core import Core
    from firmware.ui.art import Art

_LINES = const(6)
_GUARD_TICKS = const(150)  # a masher must not restart it unread
_NO_FONT_Y = const(96)


def _explain(error: Exception, release: str) -> "tuple[str, str]":
    message = str(error)
    if isinstance(error, NotImplementedError) and "CircuitPython" in message:
        return "CircuitPython is too old", (
            f"This is {release}. Install 10.2 or later, in English, from circuitpython.org."
        )
    if isinstance(error, ImportError) and "adafruit_display_text" in message:
        return "A library is missing", (
            "Run spit deploy again to put adafruit_display_text in the lib folder."
        )
    if isinstance(error, (ImportError, OSError)):
        return "A file is missing or bad", "Run spit deploy again. " + message
    return "Sorry, Spit! stopped", f"{type(error).__name__}: {message}"


def _wrap(text: str) -> "list[str]":
    lines = [""]
    for word in text.split():
        if lines[-1] and len(lines[-1]) + 1 + len(word) > COLUMNS:
            lines.append("")
        lines[-1] = (lines[-1] + " " + word).strip()
        while len(lines[-1]) > COLUMNS:
            lines[-1:] = [lines[-1][:COLUMNS], lines[-1][COLUMNS:]]
    return lines[:_LINES]


class Trouble:
    def __init__(self, core: "Core", art: "Art | None", error: Exception) -> None:
        self._core = core
        self._ticks = 0
        core.display.dim(False)
        if core.font is None:
            if art:
                art.fill_screen(NO_FONT, _NO_FONT_Y)
            return
        heading, text = _explain(error, core.release)
        group = displayio.Group()
        group.append(panel(BACKGROUND, 0, 128))
        rows = [(3, heading, RED), (115, "Press A to restart", GOLD)]
        for index, line in enumerate(_wrap(text)):
            rows.append((28 + index * LINE_HEIGHT, line, WHITE))
        for y, line, colour in rows:
            row = Row(core.font, y)
            row.write(line, colour)
            group.append(row.grid)
        core.display.show(group)
        core.display.refresh()

    def poll(self) -> int:
        buttons = self._core.buttons
        self._ticks = min(self._ticks + 1, _GUARD_TICKS)
        while buttons.next_event():
            if buttons.event.pressed and self._ticks == _GUARD_TICKS:
                self._core.restart()
        return TICK_MS
