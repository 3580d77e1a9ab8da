"""The screen for when the game cannot run.

It must come up whichever other file is missing, so it imports none of ours. That is why it
has its own colours and buttons, and writes in CircuitPython's font instead of art.bin's.
"""

import errno
import os
import sys
import time
import traceback

import board
import displayio
import keypad
import supervisor
import terminalio

_LIBRARIES = "/firmware/lib"
_POLL_MS = 10
_GUARD_POLLS = 150  # someone who is mashing the buttons must not restart it unread
_DEPLOY_AGAIN = "Run spit deploy again."

_NIGHT, _BAND, _WHITE, _GREY, _GOLD = 0x082820, 0x104838, 0xF8F8F0, 0x98B8A8, 0xF8D030
_WIDTH, _HEIGHT, _MARGIN = 160, 128, 5
_ROWS_TOP, _ROW_HEIGHT, _FOOTER_TOP = 22, 13, 115
_ROWS, _COLUMNS = 7, 25


def _missing_file(error: Exception) -> str:
    """Its path on the drive, or "" if the error is of another kind."""
    message = str(error).replace("\\", "/")
    if isinstance(error, ImportError) and message.lower().startswith("no module named"):
        suffix = ".mpy" if __file__.endswith(".mpy") else ".py"
        return message.split("'")[1].replace(".", "/") + suffix
    if isinstance(error, OSError) and error.errno == errno.ENOENT and "firmware/" in message:
        return message[message.rfind("firmware/") :].rstrip("'")
    return ""


def _explain(error: Exception, place: str) -> "tuple[str, list[str], str]":
    """A title, some paragraphs, and the place in the code where that is of any use."""
    message = str(error)
    if path := _missing_file(error):
        if len(path) > _COLUMNS:
            path = "/ ".join(path.rsplit("/", 1))  # so that the row breaks after the folder
        return "A file is missing", [path, "", _DEPLOY_AGAIN], ""
    if isinstance(error, (ImportError, OSError)):
        advice = "" if "deploy" in message else _DEPLOY_AGAIN
        return "A file is damaged", [message, advice], place
    if isinstance(error, NotImplementedError) and "CircuitPython" in message:
        advice = "Install 10.2 or later from circuitpython.org."
        return "CircuitPython is too old", [f"This is {os.uname().release}.", "", advice], ""
    if isinstance(error, MemoryError):
        advice = "Shorten any file that you have added to, or deploy with --mpy-cross."
        return "Out of memory", [advice], place
    return "Sorry, Spit! stopped", [f"{type(error).__name__}: {message}"], place


def _place(trace: str) -> str:
    """The last file and line in a traceback."""
    path, _, rest = trace.rpartition('File "')[2].partition('", line ')
    folders = path.replace("\\", "/").split("/")
    return f"{'/'.join(folders[-2:])} line {rest.split()[0].rstrip(',')}" if rest else ""


def _wrap(paragraph: str) -> "list[str]":
    from adafruit_display_text import wrap_text_to_lines

    words = paragraph[: _ROWS * _COLUMNS].split()
    return wrap_text_to_lines(" ".join(words), _COLUMNS) if words else [""]


def _stripe(colour: int, top: int, bottom: int) -> displayio.TileGrid:
    palette = displayio.Palette(1)
    palette[0] = colour
    row = displayio.Bitmap(_WIDTH, 1, 1)
    return displayio.TileGrid(row, pixel_shader=palette, height=bottom - top, y=top)


def _picture(error: Exception, trace: str) -> displayio.Group:
    from adafruit_display_text.label import Label

    title, paragraphs, place = _explain(error, _place(trace))
    place_rows = _wrap(place)[:2]
    words = [row for paragraph in paragraphs for row in _wrap(paragraph)]
    rows = [(title, _GOLD)]
    rows += [(row, _WHITE) for row in words[: _ROWS - 1 - len(place_rows)]]
    rows += [(row, _GREY) for row in place_rows]

    group = displayio.Group()
    group.append(_stripe(_BAND, 0, _ROWS_TOP))
    group.append(_stripe(_NIGHT, _ROWS_TOP, _FOOTER_TOP))
    group.append(_stripe(_BAND, _FOOTER_TOP, _HEIGHT))

    def write(text: str, colour: int, middle_y: int, scale: int = 1) -> None:
        font = terminalio.FONT
        group.append(Label(font, text=text, color=colour, x=_MARGIN, y=middle_y, scale=scale))

    write("OOPS", _WHITE, _ROWS_TOP // 2 - 1, scale=2)
    for number, (text, colour) in enumerate(rows):
        write(text, colour, _ROWS_TOP + 8 + _ROW_HEIGHT * number)
    write("Press A to restart", _WHITE, _FOOTER_TOP + _ROW_HEIGHT // 2)
    return group


class ErrorScreen:
    def __init__(self, error: Exception) -> None:
        """The library is imported only after the error is logged, in case it is missing too."""
        trace = "".join(traceback.format_exception(error))
        print(f"spit: error {type(error).__name__}: {error}")
        print(trace)

        # Our copy comes before the owner's in /lib. A desktop has neither, and uses pip's.
        if "/lib" in sys.path:
            sys.path.insert(sys.path.index("/lib"), _LIBRARIES)
        display = board.DISPLAY
        display.root_group = _picture(error, trace)
        display.auto_refresh = False
        display.brightness = 1.0
        display.refresh()

        self._polls = 0
        self._event = keypad.Event()
        self._keys = keypad.ShiftRegisterKeys(
            clock=board.BUTTON_CLOCK,
            data=board.BUTTON_OUT,
            latch=board.BUTTON_LATCH,
            key_count=8,
            value_when_pressed=True,
        )

    def poll(self) -> int:
        """Restart at any press, and return how many milliseconds the caller may sleep."""
        self._polls = min(self._polls + 1, _GUARD_POLLS)
        while self._keys.events.get_into(self._event):
            if self._event.pressed and self._polls == _GUARD_POLLS:
                supervisor.reload()
        return _POLL_MS

    def run(self) -> None:
        while True:
            time.sleep(self.poll() / 1000)
