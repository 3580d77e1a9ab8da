"""Plays whatever wave each console's stand-in DAC is repeating."""

import functools
from array import array

import pygame

from sim import warn
from sim.console import Console
from sim.hardware.parts import Tone

_SAMPLE_RATE_HZ = 44100
_BUFFER_SAMPLES = 256
_AMPLITUDE = 8000  # the wave is harsh at full scale
_SILENCE = 32768
_SHORTEST_NOTE_US = 9000  # nearly a tick, and more than one of the mixer's buffers
_STALE_US = 200_000  # after so long a gap between looks, missed notes would only confuse
_CYCLES = 50  # in a loop: enough that rounding its length does not bend the pitch


@functools.cache
def looped(shape: tuple[float, ...], rate_hz: int) -> "array[int]":
    """Some cycles of a wave, at the mixer's rate."""
    steps = _CYCLES * len(shape)
    length = round(steps * _SAMPLE_RATE_HZ / rate_hz)
    levels = (shape[steps * index // length % len(shape)] for index in range(length))
    return array("h", (round(_AMPLITUDE * level) for level in levels))


class _Voice:
    """One console's. Notes that came and went between two looks are played late, not lost."""

    def __init__(self, console: Console, channel: pygame.mixer.Channel) -> None:
        self._console, self._channel = console, channel
        self._rate_hz = 0  # of the note that is playing
        self._held_until_us = self._looked_us = console.time_us

    def update(self, muted: bool) -> None:
        parts, now_us = self._console.parts, self._console.time_us
        if muted or now_us - self._looked_us > _STALE_US:
            parts.notes.clear()
        self._looked_us = now_us
        if muted:
            self._play(None)
        elif now_us >= self._held_until_us and parts.notes:
            self._held_until_us = now_us + _SHORTEST_NOTE_US
            self._play(parts.notes.popleft())
        elif now_us >= self._held_until_us:
            self._play(parts.tone)

    def _play(self, tone: Tone | None) -> None:
        if tone is None:
            self._channel.stop()
        else:
            peak = max(tone.samples) - _SILENCE
            if tone.rate_hz != self._rate_hz:
                shape = tuple((sample - _SILENCE) / peak for sample in tone.samples)
                self._channel.play(pygame.mixer.Sound(buffer=looped(shape, tone.rate_hz)), loops=-1)
            self._channel.set_volume(peak / _SILENCE)
        self._rate_hz = tone.rate_hz if tone else 0


class Audio:
    def __init__(self, consoles: list[Console]) -> None:
        try:
            pygame.mixer.init(
                _SAMPLE_RATE_HZ, size=-16, channels=1, buffer=_BUFFER_SAMPLES, allowedchanges=0
            )
        except (pygame.error, NotImplementedError) as error:
            warn(f"no sound device, so playing in silence ({error})")
            consoles = []
        self._voices = [_Voice(each, pygame.mixer.Channel(n)) for n, each in enumerate(consoles)]

    def update(self, muted: bool) -> None:
        for voice in self._voices:
            voice.update(muted)
