"""The spare copy of the records, on the drive. Only boot.py runs this, in a heap of its own.

The drive's flash erases 4 KB at a time. So the file never changes size, and each part that is
written has 4 KB of padding on both sides: a power cut can then harm no other part or file.
"""

from binascii import crc32

from firmware.saves.store import NEWS, RESTORED, SIZE, UNREADABLE, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO

FOLDER = "spit-records/"
PATH = FOLDER + "spare/records.bin"  # alone in its folder, which closing the file rewrites
BLANK = b"\xff"
PADDING_BYTES = 4096
_NVM_BYTES = 8192
_FROM_END = 2  # os.SEEK_END, which CircuitPython lacks
RECORDS_AT = PADDING_BYTES
UNREADABLE_AT = RECORDS_AT + 1024 + PADDING_BYTES
FILE_BYTES = UNREADABLE_AT + _NVM_BYTES + PADDING_BYTES


class Spare:
    def __init__(
        self, nvm: "Any", open_file: "Callable[[str, str], BinaryIO]", sync: "Callable[[], None]"
    ) -> None:
        self._nvm = nvm
        self._open = open_file
        self._sync = sync

    def update(self) -> None:
        """Copy whole records to the spare, or bring lost ones back from it."""
        working = Store(self._nvm[0:SIZE])
        if working.is_newer:
            return
        copied = self._read(RECORDS_AT, SIZE)
        spare = Store(copied)
        if working.is_whole:
            working.data[NEWS] = 0
            records = working.to_bytes()
            if copied and copied != records and not spare.is_newer:
                with self._open(PATH, "r+b") as file:
                    file.seek(RECORDS_AT)
                    file.write(records)
            return
        if working.data[NEWS] == UNREADABLE:
            if not self._game_will_run():
                return  # nvm belongs to the owner's own program for now
            unreadable = bytes(self._nvm[0:_NVM_BYTES])
            kept = self._read(UNREADABLE_AT, _NVM_BYTES)
            if kept == BLANK * _NVM_BYTES:
                with self._open(PATH, "r+b") as file:
                    file.seek(UNREADABLE_AT)
                    file.write(unreadable)
                    self._sync()
                    self._restore(spare)  # first, as a power cut in closing could lose the file
                return
            if kept != unreadable:
                self._keep_apart(unreadable)
        self._restore(spare)

    def _game_will_run(self) -> bool:
        try:
            with self._open("code.py", "rb") as file:
                return b"firmware.main" in file.read()
        except OSError:
            return False

    def _read(self, at: int, size: int) -> bytes:
        """One part of the file, or nothing if the file is missing or cut short."""
        try:
            with self._open(PATH, "rb") as file:
                if file.seek(0, _FROM_END) < FILE_BYTES:
                    return b""
                file.seek(at)
                return file.read(size)
        except OSError:
            return b""

    def _keep_apart(self, unreadable: bytes) -> None:
        """Save unreadable bytes in a new file, when the spare is missing or holds others."""
        name = f"spit-unreadable-{crc32(unreadable):08x}.bin"
        try:
            with self._open(name, "ab") as file:  # appending keeps what is already there
                if file.tell() < len(unreadable):
                    file.write(unreadable[file.tell() :])
        except OSError:
            pass  # the drive is full, and the records must still come back

    def _restore(self, spare: Store) -> None:
        if spare.is_whole:
            spare.data[NEWS] = RESTORED
            self._nvm[0:SIZE] = spare.to_bytes()
