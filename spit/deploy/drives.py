"""Finding CIRCUITPY drives, and checking that they are consoles."""

import ctypes
import glob
import os
import re
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from spit.boards import BOARD_NAMES
from spit.errors import SpitError
from spit.output import say

BOOT_OUT = "boot_out.txt"
_OLDEST_VERSION = (10, 2)
_MOUNT_PATTERNS = (
    "/Volumes/*",
    "/media/*",
    "/media/*/*",
    "/run/media/*/*",
    "/mnt/*",
    "/mnt/chromeos/removable/*",
)
_FAIL_QUIETLY = 1  # or Windows opens a dialog for each empty card reader


@dataclass(frozen=True)
class Drive:
    path: Path
    description: str


def _mount_points() -> list[str]:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_FAIL_QUIETLY)
        return [f"{letter}:\\" for letter in string.ascii_uppercase]
    return [path for pattern in _MOUNT_PATTERNS for path in sorted(glob.glob(pattern))]


def find() -> list[Path]:
    """By boot_out.txt and not by name: a second drive, or a renamed one, is called otherwise."""
    return [Path(path) for path in _mount_points() if os.path.isfile(os.path.join(path, BOOT_OUT))]


def identify(path: Path, check_version: bool) -> Drive:
    """Refuses only what boot_out.txt shows to be wrong: a line that is missing proves nothing."""
    if not path.is_dir():
        raise SpitError(f"{path} is not a folder: plug the console in and name its CIRCUITPY drive")
    if not (path / BOOT_OUT).is_file():
        if (path / "INFO_UF2.TXT").exists():
            raise SpitError(f"{path} is a bootloader: copy CircuitPython 10.2 or later onto it")
        raise SpitError(f"{path} is not a console, as it has no {BOOT_OUT}: name a CIRCUITPY drive")
    text = (path / BOOT_OUT).read_text("utf-8", errors="replace")
    board = re.search(r"Board ID:\s*(\S+)", text) or re.search(r"; (?:Adafruit )?(.+) with ", text)
    if board and board[1].lower() not in BOARD_NAMES:
        raise SpitError(f"{path} is another board ({board[1]}): plug in a PyGamer or a PyBadge")
    version = re.search(r"CircuitPython ((\d+)\.(\d+)\S*)", text)
    if check_version and version and (int(version[2]), int(version[3])) < _OLDEST_VERSION:
        raise SpitError(
            f"{path} has CircuitPython {version[1]}, which is too old: "
            "install 10.2 or later from circuitpython.org"
        )
    name = BOARD_NAMES[board[1].lower()] if board else "unknown board"
    return Drive(path, f"{name}, CircuitPython {version[1] if version else 'of unknown version'}")


def choose(paths: list[Path], check_version: bool) -> list[Drive]:
    """The drives that were named, or else every console that is plugged in."""
    if paths:
        unique = {path.resolve(): path for path in paths}
        return [identify(path, check_version) for path in unique.values()]
    consoles, refusals = [], []
    for path in find():
        try:
            consoles.append(identify(path, check_version))
        except SpitError as refusal:
            refusals.append(str(refusal))
    if not consoles:
        raise SpitError(
            "; ".join(refusals)
            or "no console found: plug one in with a USB data cable, switch it on "
            "and mount its CIRCUITPY drive, or name that drive"
        )
    for line in refusals:
        say("Skipping: " + line)
    return consoles
