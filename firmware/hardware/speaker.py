"""One square-wave voice. `synthio` needs no samples in memory, and a note allocates nothing."""

import audioio
import digitalio
import synthio
from micropython import const

from firmware.hardware.pins import FACTS, pin

_SAMPLE_RATE_HZ = const(12000)  # mixing costs CPU time even in silence
_LOUDNESS = (0.0, 0.08, 0.3, 0.9)  # by setting


class Speaker:
    def __init__(self) -> None:
        self._amplifier = digitalio.DigitalInOut(pin(FACTS.AMPLIFIER_PIN))
        self._amplifier.switch_to_output(False)
        self._synthesizer = synthio.Synthesizer(sample_rate=_SAMPLE_RATE_HZ)
        self._output = audioio.AudioOut(pin(FACTS.SPEAKER_PIN))
        self._output.play(self._synthesizer)  # type: ignore[arg-type]
        self._level = 0

    def set_level(self, level: int) -> None:
        self._level = level
        self._synthesizer.envelope = synthio.Envelope(
            attack_time=0, release_time=0, attack_level=_LOUDNESS[level], sustain_level=1
        )

    def sound(self, note: int) -> None:
        """Change to a MIDI note, or to silence for 0."""
        self._synthesizer.release_all()
        if note and self._level:
            self._amplifier.value = True
            self._synthesizer.press(note)

    def switch_off(self) -> None:
        """An idle amplifier hisses, and a starved one stutters."""
        self._synthesizer.release_all()
        self._amplifier.value = False
