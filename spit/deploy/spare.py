"""Makes the file in which a console keeps the spare copy of its records."""

from pathlib import Path

from spit.deploy.files import read

# As in firmware/saves/spare.py. Importing that would let a mistake in levels.py stop a restore.
FOLDER = "spit-records/"
PATH = FOLDER + "spare/records.bin"
BLANK = b"\xff"
PADDING_BYTES = 4096
FILE_BYTES = 21_504
PADDING = FOLDER + "padding.bin"


def blank_files() -> dict[str, bytes]:
    """In the order to write them.

    The spare's own folder then lies between the padding and the spare's blank start, so that on
    an unfragmented drive nothing else shares the flash that the console erases.
    """
    return {PADDING: BLANK * PADDING_BYTES, PATH: BLANK * FILE_BYTES}


def files_to_write(drive: Path) -> dict[str, bytes]:
    """What a deploy must add. A spare that was cut short keeps every byte that it has."""
    present = read(drive, PATH)
    if present is None:
        return {name: blank for name, blank in blank_files().items() if read(drive, name) is None}
    return {PATH: present.ljust(FILE_BYTES, BLANK)} if len(present) < FILE_BYTES else {}


def is_used(drive: Path) -> bool:
    return bool((read(drive, PATH) or b"").strip(BLANK))


def names_to_remove(drive: Path) -> list[str]:
    """What a restore may take off: nothing, once the console has written to the spare."""
    if is_used(drive):
        return []
    return [name for name, blank in blank_files().items() if read(drive, name) == blank]
