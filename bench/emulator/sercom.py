"""The serial ports: the screen's SPI, and the link's UART."""

from __future__ import annotations

from collections import deque

from .cpu import SECOND, Cpu
from .peripheral import ENABLE, PERIPHERAL_CLOCK_HZ, Peripheral, Wiring


class Sercom(Peripheral):
    """A write-only SPI controller or an interrupt-driven 8N1 UART."""

    FIRST_IRQ = 46
    BAUD, INTENCLR, INTENSET, INTFLAG, STATUS, DATA = 0x0C, 0x14, 0x16, 0x18, 0x1A, 0x28
    DRE, TXC, RXC = 1, 2, 4
    MODE_UART, MODE_SPI = 1, 3
    RECEIVE_DEPTH = 2

    def __init__(self, cpu: Cpu, wiring: Wiring, index: int) -> None:
        super().__init__()
        self._cpu, self._wiring = cpu, wiring
        self._irq = self.FIRST_IRQ + 4 * index
        self._received: deque[int] = deque()
        self._enabled = self._idle_at = 0
        self._sent = False
        self.overruns = 0

    def reset(self) -> None:
        super().reset()
        self._received.clear()
        self._enabled = 0
        self._sent = False

    @property
    def is_uart(self) -> bool:
        control = self.get(0, 1)
        return bool(control & ENABLE) and control >> 2 & 7 == self.MODE_UART

    @property
    def byte_time(self) -> int:
        baud = self.get(self.BAUD, 2)
        if self.is_uart:
            return 10 * 16 * 65536 * SECOND // (PERIPHERAL_CLOCK_HZ * (65536 - baud))
        return 8 * 2 * ((baud & 0xFF) + 1) * SECOND // PERIPHERAL_CLOCK_HZ

    def send_spi(self, data: bytes) -> int:
        """Clock `data` out and return the time at which the last bit leaves."""
        start, byte_time = max(self._idle_at, self._cpu.now), self.byte_time
        self._wiring.spi_sent(data, start, byte_time)
        self._idle_at = start + len(data) * byte_time
        return self._idle_at

    def receive(self, byte: int) -> None:
        if len(self._received) < self.RECEIVE_DEPTH:
            self._received.append(byte)
        else:
            self.overruns += 1
        self._update_irqs()

    def _flags(self) -> int:
        now = self._cpu.now
        return (
            self.DRE * (now >= self._idle_at - self.byte_time)
            | self.TXC * (self._sent and now >= self._idle_at)
            | self.RXC * bool(self._received)
        )

    def _update_irqs(self) -> None:
        raised = self._enabled and self._flags() & self._enabled
        for line in range(3):
            self._cpu.set_irq(self._irq + line, bool(raised >> line & 1))

    def read(self, offset: int, size: int) -> int:
        if offset == self.INTFLAG:
            if self.is_uart:
                return self._flags()
            if not self._cpu.poll(self._idle_at):
                return 0
            return self.DRE | self.TXC | self.RXC * bool(self._received)
        if offset == self.DATA:
            byte = self._received.popleft() if self._received else 0
            if self._enabled:
                self._update_irqs()
            return byte
        if offset in (self.INTENCLR, self.INTENSET):
            return self._enabled
        return super().read(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        if offset == self.DATA and not self.is_uart:
            self.send_spi(bytes([value & 0xFF]))
            self._received.append(0xFF)
            return
        if offset == self.DATA:
            self._send_uart(value & 0xFF)
        elif offset == self.INTENCLR:
            self._enabled &= ~value
        elif offset == self.INTENSET:
            self._enabled |= value
        elif offset == self.INTFLAG:
            self._sent = self._sent and not value & self.TXC
        elif offset != self.STATUS:
            super().write(offset, size, value)
        self._update_irqs()

    def _send_uart(self, byte: int) -> None:
        start = max(self._idle_at, self._cpu.now)
        self._idle_at = start + self.byte_time
        self._sent = True
        self._cpu.at(self._idle_at, self._update_irqs)
        self._wiring.uart_sent(byte, self._idle_at)
