"""Plays whatever note each console's stand-in synthesizer is holding."""

import sys
from array import array

import pygame

from sim.console import Console

_SAMPLE_RATE_HZ = 44100
_BUFFER_SAMPLES = 256
_AMPLITUDE = 6000  # a square wave is harsh at full scale
_CYCLES = 50  # in a loop: enough that rounding its length does not bend the pitch


def square_wave(note: int) -> array:  # type: ignore[type-arg]
    frequency_hz = 440 * 2 ** ((note - 69) / 12)
    length = round(_CYCLES * _SAMPLE_RATE_HZ / frequency_hz)
    halves = (2 * _CYCLES * index // length for index in range(length))
    return array("h", (-_AMPLITUDE if half % 2 else _AMPLITUDE for half in halves))


class Audio:
    def __init__(self, consoles: list[Console]) -> None:
        self._consoles = consoles
        self._notes = [0] * len(consoles)
        self._sounds: dict[int, pygame.mixer.Sound] = {}
        try:
            pygame.mixer.init(_SAMPLE_RATE_HZ, -16, 1, _BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            print(f"spit: no sound device, so playing in silence ({error})", file=sys.stderr)
            self._consoles = []

    def update(self, muted: bool) -> None:
        for index, console in enumerate(self._consoles):
            note = 0 if muted else console.parts.note
            if note == self._notes[index]:
                continue
            self._notes[index] = note
            channel = pygame.mixer.Channel(index)
            channel.stop()
            if note:
                if note not in self._sounds:
                    self._sounds[note] = pygame.mixer.Sound(buffer=square_wave(note))
                channel.play(self._sounds[note], loops=-1)
                channel.set_volume(console.parts.loudness)
