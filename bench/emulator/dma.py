"""DMA, with the timers that pace it and the events that it raises."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from .audio import DESCRIPTOR, Audio, Stream
from .cpu import SECOND, Cpu, EmulationError
from .peripheral import ENABLE, PERIPHERAL_CLOCK_HZ, SWRST, Peripheral
from .sercom import Sercom


class EventSystem(Peripheral):
    """Only the channel interrupts, which audio uses to refill its buffers."""

    FIRST_IRQ = 36
    CHANNELS, SYNC_CHANNELS = 0x20, 12
    CHINTENCLR, CHINTENSET, CHINTFLAG = 4, 5, 6
    EVD = 2

    def __init__(self, cpu: Cpu) -> None:
        super().__init__()
        self._cpu = cpu

    def signal(self, generator: int) -> None:
        for channel in range(self.SYNC_CHANNELS):
            base = self.CHANNELS + 8 * channel
            if self.get(base, 1) == generator:
                self.put(base + self.CHINTFLAG, 1, self.EVD)
        self._update_irqs()

    def write(self, offset: int, size: int, value: int) -> None:
        channel, register = divmod(offset - self.CHANNELS, 8)
        if 0 <= channel < self.SYNC_CHANNELS and register == self.CHINTFLAG:
            value = self.get(offset, 1) & ~value
        super().write(offset, size, value)
        self._update_irqs()

    def _update_irqs(self) -> None:
        raised = [False] * 5
        for channel in range(self.SYNC_CHANNELS):
            base = self.CHANNELS + 8 * channel
            if self.get(base + self.CHINTFLAG, 1) & self.get(base + self.CHINTENSET, 1):
                raised[min(channel, 4)] = True
        for line, level in enumerate(raised):
            self._cpu.set_irq(self.FIRST_IRQ + line, level)


class Timer(Peripheral):
    """A TC that does not count; it only tells the DMA controller its period."""

    CTRLBSET, CC0 = 0x05, 0x1C
    RETRIGGER = 1 << 5
    PRESCALERS = (1, 2, 4, 8, 16, 64, 256, 1024)

    def __init__(self, started: Callable[[int], None]) -> None:
        super().__init__()
        self._started = started

    def write(self, offset: int, size: int, value: int) -> None:
        if offset != self.CTRLBSET:
            super().write(offset, size, value)
        elif value & 0xE0 == self.RETRIGGER:
            counts = self.PRESCALERS[self.get(0) >> 8 & 7] * (self.get(self.CC0, 2) + 1)
            self._started(counts * SECOND // PERIPHERAL_CLOCK_HZ)


class Dma(Peripheral):
    """Memory-to-SPI transfers, and the registers of the audio channels that audio.py plays."""

    BASEADDR, WRBADDR, CHANNELS, CHANNEL_COUNT = 0x34, 0x38, 0x40, 32
    CHCTRLB, CHINTFLAG = 0x04, 0x0E
    SUSPEND, RESUME = 1, 2
    TCMPL, SUSP, SRCINC = 0x02, 0x04, 1 << 10
    SERCOM0_RX_TRIGGER, TC0_OVERFLOW_TRIGGER, CHANNEL0_EVENT = 4, 44, 34

    def __init__(self, cpu: Cpu, sercoms: list[Sercom], events: EventSystem) -> None:
        super().__init__()
        self._cpu, self._sercoms, self._events = cpu, sercoms, events
        self._done_at: dict[int, int] = {}
        self.audio = Audio(cpu)

    def reset(self) -> None:
        super().reset()
        for channel in range(self.CHANNEL_COUNT):
            self.audio.stop(channel)

    def read(self, offset: int, size: int) -> int:
        channel, register = divmod(offset - self.CHANNELS, 16)
        if channel in self._done_at and register == self.CHINTFLAG:
            return self.TCMPL * self._cpu.poll(self._done_at[channel])
        if channel in self.audio.streams and register == self.CHINTFLAG:
            return self.SUSP * self.audio.streams[channel].paused
        return self.get(offset, size)

    def write(self, offset: int, size: int, value: int) -> None:
        channel, register = divmod(offset - self.CHANNELS, 16)
        if channel < 0:
            super().write(offset, size, value)
        elif register == 0:
            was_enabled = self.get(offset, 1) & ENABLE
            self.put(offset, size, 0 if value & SWRST else value)
            if not value & ENABLE:
                self.audio.stop(channel)
            elif not was_enabled:
                self._start(channel)
        elif register == self.CHCTRLB and (stream := self.audio.streams.get(channel)):
            if value == self.SUSPEND:
                stream.pause()
            elif value == self.RESUME:
                stream.resume()

    def _trigger(self, channel: int) -> int:
        return self.get(self.CHANNELS + 16 * channel + 1, 1) & 0x7F

    def _first_descriptor(self, channel: int) -> int:
        return self.get(self.BASEADDR) + DESCRIPTOR.size * channel

    def _start(self, channel: int) -> None:
        self._done_at.pop(channel, None)
        index, transmit = divmod(self._trigger(channel) - self.SERCOM0_RX_TRIGGER, 2)
        if not 0 <= index < len(self._sercoms):
            return
        if not transmit:
            raise EmulationError("SPI reads by DMA are not modelled")
        raw = self._cpu.read(self._first_descriptor(channel), DESCRIPTOR.size)
        control, count, source, _, _ = DESCRIPTOR.unpack(raw)
        if control & self.SRCINC:
            data = self._cpu.read(source - count, count)
        else:
            data = self._cpu.read(source, 1) * count
        self._done_at[channel] = self._sercoms[index].send_spi(data)

    def timer_started(self, timer: int, period: int) -> None:
        for channel in range(self.CHANNEL_COUNT):
            enabled = self.get(self.CHANNELS + 16 * channel, 1) & ENABLE
            if enabled and self._trigger(channel) == self.TC0_OVERFLOW_TRIGGER + 3 * timer:
                self.audio.stop(channel)
                self.audio.streams[channel] = Stream(
                    self._cpu,
                    self.audio,
                    descriptor=self._first_descriptor(channel),
                    write_back=self.get(self.WRBADDR) + DESCRIPTOR.size * channel,
                    period=period,
                    block_done=partial(self._block_done, channel),
                )

    def _block_done(self, channel: int, last: bool) -> None:
        if last:  # the channel disables itself
            control = self.CHANNELS + 16 * channel
            self.write(control, 1, self.get(control, 1) & ~ENABLE)
        self._events.signal(self.CHANNEL0_EVENT + channel)
