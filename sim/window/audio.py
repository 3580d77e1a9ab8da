"""Plays whatever wave each console's stand-in DAC is repeating."""

import functools
import sys
from array import array

import pygame

from sim.console import Console

_SAMPLE_RATE_HZ = 44100
_BUFFER_SAMPLES = 256
_AMPLITUDE = 8000  # the wave is harsh at full scale
_SILENCE = 32768
_CYCLES = 50  # in a loop: enough that rounding its length does not bend the pitch


def looped(shape: tuple[float, ...], rate_hz: int) -> "array[int]":
    """Some cycles of a wave, at the mixer's rate."""
    steps = _CYCLES * len(shape)
    length = round(steps * _SAMPLE_RATE_HZ / rate_hz)
    levels = (shape[steps * index // length % len(shape)] for index in range(length))
    return array("h", (round(_AMPLITUDE * level) for level in levels))


class Audio:
    def __init__(self, consoles: list[Console]) -> None:
        self._consoles = consoles
        self._tones: list[object] = [None] * len(consoles)
        self._sound = functools.cache(lambda *wave: pygame.mixer.Sound(buffer=looped(*wave)))
        try:
            pygame.mixer.init(_SAMPLE_RATE_HZ, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            print(f"spit: no sound device, so playing in silence ({error})", file=sys.stderr)
            self._consoles = []

    def update(self, muted: bool) -> None:
        for index, console in enumerate(self._consoles):
            tone, channel = None if muted else console.parts.tone, pygame.mixer.Channel(index)
            if tone is None:
                channel.stop()
            else:
                peak = max(tone.samples) - _SILENCE
                if tone is not self._tones[index]:
                    shape = tuple((sample - _SILENCE) / peak for sample in tone.samples)
                    channel.play(self._sound(shape, tone.rate_hz), loops=-1)
                channel.set_volume(peak / _SILENCE)
            self._tones[index] = tone
