"""A read-only FAT drive with one file on it, which is really somewhere else."""

from struct import pack, pack_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hints import Callable

# Sector 0 says that a sector is 512 bytes, that the FAT and the directory take one each, and that
# one cluster of 128 follows. The FAT says that this cluster, number 2, is a file's last.
_BOOT = b"\xe9          \0\2\x80\1\0\1\x10\0\x83\0\0\1\0                              FAT"
_FAT = b"\xff\xff\xff\xff\xff"
_SECTORS = 131


class Drive:
    def __init__(self, folder: str, name: str, on_read: "Callable[[bool], None]") -> None:
        """`on_read` is called for each sector, with whether it is one of the file's."""
        self._on_read = on_read
        self._file = open(folder + "/" + name, "rb")  # noqa: SIM115 (it lasts as long as the drive)
        size = self._file.seek(0, 2)
        if size > 128 * 512:
            raise OSError("it is too long")
        # Before a file's entry comes its long name: 13 letters of UTF-16 an entry, last first.
        entries = pack("<26sHI", b"SOURCE  PY ", 2, size)
        for at in range(0, len(name), 13):
            part = "\0".join(name[at:]).encode() + b"\0\0\0" + _FAT * 5
            order = at // 13 + (1 if name[at + 13 :] else 0x41)
            # 15 marks a long name, and 82 is the short one's checksum.
            entries = pack("<B10sHB14s4s", order, part, 15, 82, part[10:22], part[22:]) + entries
        self._tables = _BOOT, _FAT, entries

    def count(self) -> int:
        return _SECTORS

    def readblocks(self, block: int, data: bytearray) -> None:
        self._on_read(block > 2)
        if block > 2:
            self._file.seek(512 * (block - 3))
            self._file.readinto(data)
        else:
            pack_into("510s2s", data, 0, self._tables[block], b"\x55\xaa")
