"""Reads the stick all through an import.

Buttons are queued while a file compiles, but the stick has to be polled, and the only Python that
the compiler ever calls is a block device. So each file is read through a drive that is made for it.
"""

import builtins
import sys

from storage import VfsFat, mount, umount

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Any, Callable

_OURS = ("firmware.", "adafruit_display_text.")
_import = builtins.__import__


def start(watch: "Callable[[], None]") -> None:
    """Have every import call `watch` before, after, and at each 512 bytes of source."""
    covered: list[VfsFat] = []

    def on_read(is_open: bool) -> None:
        if is_open and covered:  # the file may import its neighbours
            umount(covered.pop())
        watch()

    def load(name: str, *args: "Any") -> "Any":
        watch()
        if name in sys.modules or not name.startswith(_OURS):
            return _import(name, *args)
        if __file__.endswith(".py") and "hardware" not in name:  # an .mpy is quick
            package, _, module = name.rpartition(".")
            folder = load(package, None, None, "*").__path__
            try:
                drive: Any = Drive(folder, module + ".py", on_read)
                vfs = VfsFat(drive)  # kept here, since a file that is open on it does not keep it
                mount(vfs, folder)
                covered.append(vfs)
            except OSError:
                pass  # it is a package, or too long
        try:
            return _import(name, *args)
        finally:
            on_read(True)

    builtins.__import__ = load  # type: ignore[assignment]
    from firmware.hardware.drive import Drive  # last, so that this import is watched too


def stop() -> None:
    builtins.__import__ = _import
