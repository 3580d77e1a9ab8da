"""The chip's own flash, and the flash chip that holds CIRCUITPY."""

from __future__ import annotations

from collections.abc import Callable
from typing import ClassVar

from .cpu import MS, US, Cpu
from .peripheral import Peripheral

QSPI_START = 0x0400_0000


class FlashController(Peripheral):
    """Internal flash, which holds microcontroller.nvm. Times are nominal."""

    CTRLB, PARAM, STATUS, ADDR, RUNLOCK = 0x04, 0x08, 0x12, 0x14, 0x18
    ERASE_BLOCK, WRITE_PAGE = 0x01, 0x03
    BLOCK = 8192
    ERASE_TIME, WRITE_TIME = 50 * MS, 1500 * US

    def __init__(self, cpu: Cpu) -> None:
        super().__init__({self.PARAM: 6 << 16 | 1024, self.RUNLOCK: 0xFFFF_FFFF})
        self._cpu = cpu
        self._ready_at = 0
        self.erases = 0
        self.on_change: Callable[[], None] = lambda: None  # after each erase and each page

    def read(self, offset: int, size: int) -> int:
        if offset == self.STATUS:
            return int(self._cpu.poll(self._ready_at))
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        self.put(offset, size, value)
        if offset == self.CTRLB and value & 0x7F == self.ERASE_BLOCK:
            start = self.get(self.ADDR) & -self.BLOCK
            self._cpu.flash[start : start + self.BLOCK] = b"\xff" * self.BLOCK
            self._ready_at = self._cpu.now + self.ERASE_TIME
            self.erases += 1
            self.on_change()
        elif offset == self.CTRLB and value & 0x7F == self.WRITE_PAGE:
            self._ready_at = self._cpu.now + self.WRITE_TIME
            self.on_change()


class Qspi(Peripheral):
    """The QSPI controller and a GD25Q flash chip behind it. Times are nominal.

    The chip's contents are plain memory. A command that exchanges a few bytes
    borrows the start of that memory until the transfer ends.
    """

    INTFLAG, INSTRADDR, INSTRCTRL, INSTRFRAME = 0x1C, 0x30, 0x34, 0x38
    LASTXFER, INSTREND = 1 << 24, 1 << 10
    ADDREN, DATAEN = 1 << 5, 1 << 7
    PAGE_PROGRAM, SECTOR_ERASE, QUAD_READ = 0x02, 0x20, 0x6B
    READ_ID, READ_STATUS = 0x9F, 0x35
    QUAD_MODE_ON = b"\x02\x00\x00\x00"
    SECTOR = 4096
    DURATIONS: ClassVar = {PAGE_PROGRAM: 600 * US, SECTOR_ERASE: 50 * MS, QUAD_READ: 30 * US}

    def __init__(self, cpu: Cpu, size: int) -> None:
        super().__init__()
        self._cpu = cpu
        jedec_id = bytes((0xC8, 0x40, size.bit_length() - 1, 0))
        self._replies = {self.READ_ID: jedec_id, self.READ_STATUS: self.QUAD_MODE_ON}
        self._borrowed: bytes | None = None
        self._ready_at = 0
        self.memory = cpu.map_memory(QSPI_START, size, fill=0xFF)
        self.on_change: Callable[[], None] = lambda: None  # after each erase and each page

    def read(self, offset: int, size: int) -> int:
        if offset == self.INTFLAG:
            return self.INSTREND * self._cpu.poll(self._ready_at)
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        super().write(offset, size, value)
        command = self.get(self.INSTRCTRL, 1)
        if offset == self.INSTRFRAME and value & (self.ADDREN | self.DATAEN) == self.DATAEN:
            self._borrowed = bytes(self.memory[:4])
            self.memory[:4] = self._replies.get(command, bytes(4))
        elif offset == 0 and value & self.LASTXFER:
            if self._borrowed is not None:
                self.memory[:4], self._borrowed = self._borrowed, None
            if command == self.SECTOR_ERASE:
                start = self.get(self.INSTRADDR) & -self.SECTOR
                self.memory[start : start + self.SECTOR] = b"\xff" * self.SECTOR
            self._ready_at = self._cpu.now + self.DURATIONS.get(command, 0)
            if command in (self.SECTOR_ERASE, self.PAGE_PROGRAM):
                self.on_change()
