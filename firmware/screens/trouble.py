"""The screen for when the game cannot run. If this fails too, CircuitPython shows the error."""

from micropython import const

from firmware.draw import index, layout, text
from firmware.draw.page import Page
from firmware.ticks import TICK_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Art, Core

_GUARD_TICKS = const(150)  # a masher must not restart it unread


def _explain(error: Exception, release: str) -> "tuple[str, str]":
    message = str(error)
    if isinstance(error, NotImplementedError) and "CircuitPython" in message:
        return "CircuitPython is too old", (
            f"This is {release}. Install 10.2 or later from circuitpython.org."
        )
    if isinstance(error, ImportError) and "adafruit_display_text" in message:
        return "A library is missing", (
            "Run spit deploy again to bring back adafruit_display_text."
        )
    if isinstance(error, MemoryError):
        return (
            "Out of memory",
            "Shorten any file that you have added to, or deploy with --mpy-cross.",
        )
    if isinstance(error, (ImportError, OSError)):
        return "A file is missing or bad", "Run spit deploy again. " + message
    return "Sorry, Spit! stopped", f"{type(error).__name__}: {message}"


def _place(trace: str) -> "list[str]":
    """The last file and line in a traceback."""
    path, _, rest = trace.rpartition('File "')[2].partition('", line ')
    folders = path.replace("\\", "/").split("/")
    return _wrap(f"{'/'.join(folders[-2:])} line {rest.split()[0].rstrip(',')}") if rest else []


def _fits(line: str) -> bool:
    return text.width_of(line, index.PLAIN) <= layout.WIDTH - layout.MARGIN


def _wrap(words: str) -> "list[str]":
    lines = [""]
    for word in words[:200].split():
        if lines[-1] and not _fits(lines[-1] + " " + word):
            lines.append("")
        for letter in (" " if lines[-1] else "") + word:
            if not _fits(lines[-1] + letter):
                lines.append("")
            lines[-1] += letter
    return lines


class Trouble:
    def __init__(self, core: "Core", art: "Art", error: Exception, trace: str) -> None:
        self._core = core
        self._ticks = 0
        core.display.dim(False)
        title, words = _explain(error, core.release)
        page = Page(art, lambda: None)
        page.open()
        page.heading("OOPS", index.BAD_TITLE)
        page.row(title, index.BRIGHT)
        place = _place(trace)[:2]
        for line in _wrap(words)[: layout.ROWS - 1 - len(place)]:
            page.row(line)
        for line in place:
            page.row(line, index.FAINT)
        page.footer("Press A to restart")

    def poll(self) -> int:
        buttons = self._core.buttons
        self._ticks = min(self._ticks + 1, _GUARD_TICKS)
        while buttons.next_event():
            if buttons.event.pressed and self._ticks == _GUARD_TICKS:
                self._core.restart()
        return TICK_MS
