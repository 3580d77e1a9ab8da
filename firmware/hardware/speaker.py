"""One voice: a single cycle of a wave, which DMA repeats at the note's pitch.

That takes no CPU time, so it cannot stutter, and in silence the DMA is stopped.
"""

from array import array

import audiocore
import audioio
import digitalio
from micropython import const

from firmware.hardware.core import FACTS, pin

_FADE_STEPS = const(4)
_CYCLE = (0, 6, 8, 7, 6, 6, 6, 4, 0, -4, -6, -6, -6, -7, -8, -6)  # a square, with soft corners
_LOUDNESS = (0, 20, 75, 225)  # by setting; times 8 and _FADE_STEPS squared, it fills 15 bits
_SILENCE = const(0x8000)
_TOP_OCTAVE_HZ = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)


class Speaker:
    def __init__(self) -> None:
        self._amplifier = digitalio.DigitalInOut(pin(FACTS.AMPLIFIER_PIN))
        self._amplifier.switch_to_output(False)
        self._wave = array("H", [_SILENCE] * len(FACTS.SOUND_PINS) * len(_CYCLE))
        self._window = memoryview(self._wave)  # assigning to a slice of an array allocates
        self._sample = audiocore.RawSample(self._wave, channel_count=len(FACTS.SOUND_PINS))
        self._waves: list[array[int]] = []
        left, *others = (pin(name) for name in FACTS.SOUND_PINS)
        # This takes 70 ms, while the DAC rises to its middle, so it is made only once.
        self._output = audioio.AudioOut(left, right_channel=others[0] if others else None)
        self._output.play(self._sample)  # the first play allocates
        self._output.stop()

    def set_level(self, level: int) -> None:
        self.switch_off()
        self._waves = [
            array("H", [_SILENCE + gain * at for at in _CYCLE for _ in FACTS.SOUND_PINS])
            for gain in (_LOUDNESS[level] * step * step for step in range(1, _FADE_STEPS + 1))
            if gain
        ]

    def sound(self, note: int) -> None:
        """Change to a MIDI note, or to silence for 0."""
        self._output.stop()
        if note and self._waves:
            self._amplifier.value = True
            self.fade(_FADE_STEPS)
            self._sample.sample_rate = _TOP_OCTAVE_HZ[note % 12] * len(_CYCLE) >> 10 - note // 12
            self._output.play(self._sample, loop=True)

    def fade(self, step: int) -> None:
        """From _FADE_STEPS down to 1. A note that has faded ends without a click."""
        if self._waves:
            self._window[:] = self._waves[step - 1]

    def switch_off(self) -> None:
        """Turn the amplifier off, as it hisses when idle."""
        self.sound(0)
        self._amplifier.value = False
