"""Timer-paced DMA to the DAC, and a record of what it sends."""

from __future__ import annotations

import struct
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from .cpu import Cpu, EmulationError

DESCRIPTOR = struct.Struct("<HHIII")  # control, beats, end of source, destination, next

_DAC_BUFFERS = 0x4300_2414  # DATABUF0 and DATABUF1, 16 bits each
_PINS = ("A0", "A1")
_SAMPLE_BYTES = 2


class Sample(NamedTuple):
    time: int
    value: int  # 0 to 65535; silence is 32768


class Audio:
    """What the audio DMA is doing. Recording changes no timing, so it schedules no events."""

    def __init__(self, cpu: Cpu) -> None:
        self.samples: dict[str, list[Sample]] = {pin: [] for pin in _PINS}
        self.streams: dict[int, Stream] = {}  # by DMA channel
        self._cpu = cpu
        self._recording = False

    @property
    def running(self) -> bool:
        return any(not stream.paused for stream in self.streams.values())

    @property
    def recording(self) -> bool:
        return self._recording

    @recording.setter
    def recording(self, recording: bool) -> None:
        self._catch_up()
        self._recording = recording
        # A buffer may be rewritten while it plays, so look at it as often as is free.
        self._cpu.on_step = self._catch_up if recording else None

    def stop(self, channel: int) -> None:
        if stream := self.streams.pop(channel, None):
            stream.pause()

    def record(self, time: int, destination: int, beat: bytes) -> None:
        first, high_byte_only = divmod(destination - _DAC_BUFFERS, _SAMPLE_BYTES)
        values = [beat[0] << 8 * high_byte_only] if len(beat) == 1 else memoryview(beat).cast("H")
        if not 0 <= first <= len(_PINS) - len(values):
            raise EmulationError("timer-paced DMA is modelled only to the DAC")
        for index, value in enumerate(values, first):
            self.samples[_PINS[index]].append(Sample(time, value))

    def _catch_up(self) -> None:
        for stream in self.streams.values():
            stream.catch_up()


class Stream:
    """One DMA channel that follows a chain of descriptors, sending a beat each `period`.

    It plays whatever is in memory, so a buffer that is not refilled in time is played again.
    `block_done` is told whether the chain has ended.
    """

    def __init__(
        self,
        cpu: Cpu,
        audio: Audio,
        *,
        descriptor: int,
        write_back: int,
        period: int,
        block_done: Callable[[bool], None],
    ) -> None:
        self._cpu, self._audio, self._block_done = cpu, audio, block_done
        self._write_back, self._period = write_back, period
        self._paused_at: int | None = None
        self._sent = 0  # beats of the current block
        self._begin_block(descriptor, cpu.now)

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def pause(self) -> None:
        if self._paused_at is None:
            self.catch_up()
            self._paused_at = self._cpu.now

    def resume(self) -> None:
        if self._paused_at is not None:
            self._start += self._cpu.now - self._paused_at
            self._paused_at = None
            self._schedule_end()

    def catch_up(self) -> None:
        """Send the beats that have fallen due."""
        if self.paused:
            return
        due = min((self._cpu.now - self._start) // self._period, self._beats)
        if self._audio.recording:
            for index in range(self._sent, due):
                beat = self._cpu.read(self._source + index * self._stride, self._beat_bytes)
                time = self._start + (index + 1) * self._period
                self._audio.record(time, self._destination, beat)
        self._sent = max(self._sent, due)

    def _begin_block(self, descriptor: int, start: int) -> None:
        raw = self._cpu.read(descriptor, DESCRIPTOR.size)
        self._cpu.uc.mem_write(self._write_back, raw)
        control, self._beats, source_end, self._destination, self._next = DESCRIPTOR.unpack(raw)
        self._beat_bytes = 1 << (control >> 8 & 3)  # BEATSIZE
        self._stride = self._beat_bytes << (control >> 13)  # STEPSIZE
        self._source = source_end - self._beats * self._stride
        self._start, self._sent = start, 0
        self._schedule_end()

    def _schedule_end(self) -> None:
        self._end = self._start + max(self._beats, 1) * self._period
        self._cpu.at(self._end, partial(self._end_block, self._end))

    def _end_block(self, scheduled_for: int) -> None:
        if self.paused or scheduled_for != self._end:
            return
        self.catch_up()
        last = not self._next
        if not last:
            self._begin_block(self._next, scheduled_for)  # not `now`, or the pitch would drift
        self._block_done(last)
