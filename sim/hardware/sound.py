"""Stand-ins for `audiocore` and `audioio`."""

from dataclasses import dataclass
from typing import Any

from sim.hardware.parts import Parts, Pin, Tone

_DAC_PINS = ("SPEAKER", "A1")
_RATE_MAX_HZ = 1_000_000


@dataclass
class RawSample:
    buffer: Any
    channel_count: int = 1
    sample_rate: int = 8000


class AudioOut:
    def __init__(self, parts: Parts, left_channel: Pin, right_channel: Pin | None = None) -> None:
        names = [pin.claim() for pin in (left_channel, right_channel) if pin]
        if names[-1] not in _DAC_PINS:
            raise ValueError("Invalid pin")
        self._parts = parts

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if not 0 < sample.sample_rate <= _RATE_MAX_HZ:
            raise ValueError(f"sample_rate must be 1-{_RATE_MAX_HZ}")
        left = memoryview(sample.buffer)[:: sample.channel_count]
        self._parts.tone = Tone(left, sample.sample_rate) if loop else None
        if loop:
            self._parts.notes.append(Tone(tuple(left), sample.sample_rate))

    def stop(self) -> None:
        self._parts.tone = None
