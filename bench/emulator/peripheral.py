"""What the models of the SAMD51's peripherals have in common.

Each covers only what CircuitPython relies on. Names and offsets follow the SAM D5x/E5x data sheet.
"""

from __future__ import annotations

from typing import Protocol

PAGE = 0x400  # every peripheral occupies one such window
PERIPHERAL_CLOCK_HZ = 48_000_000
SWRST, ENABLE = 0x01, 0x02  # bits of a control register


class Wiring(Protocol):
    """What the chip is connected to."""

    def port_a_written(self, old: int, new: int) -> None: ...

    def port_a_driven(self, high: int) -> None: ...

    def analog_level(self, adc: int, channel: int) -> int: ...

    def spi_sent(self, data: bytes, start: int, byte_time: int) -> None: ...

    def uart_sent(self, byte: int, finished_at: int) -> None: ...


class Peripheral:
    """Registers that read back what was written, and a self-clearing reset bit."""

    def __init__(self, constants: dict[int, int] | None = None) -> None:
        self._constants = constants or {}
        self._registers = memoryview(bytearray(PAGE + 4))

    def get(self, offset: int, size: int = 4) -> int:
        return int.from_bytes(self._registers[offset : offset + size], "little")

    def put(self, offset: int, size: int, value: int) -> None:
        self._registers[offset : offset + size] = (value & ((1 << 8 * size) - 1)).to_bytes(
            size, "little"
        )

    def reset(self) -> None:
        self._registers[:] = bytes(len(self._registers))

    def read(self, offset: int, size: int) -> int:
        if offset in self._constants:
            return self._constants[offset] & ((1 << 8 * size) - 1)
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == 0 and value & SWRST:
            self.reset()
        else:
            self.put(offset, size, value)
