"""Plays cues: a sound and its lights. Starting one, or playing on, allocates nothing.

A cue is steps of three numbers: a MIDI note (0 for none), a bit for each light, and ticks.
"""

from micropython import const

from firmware.saves.store import LIGHTS, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.device import Lights
    from firmware.hardware.speaker import Speaker

CLICK = (81, 0, 3)
CONFIRM = (79, 0, 4, 86, 0, 5)
ALERT = (74, 0b11111, 10, 67, 0b11111, 18)
TITLE_TUNE = (72, 1, 14, 76, 3, 14, 79, 7, 14, 76, 15, 14, 84, 31, 30)

_AMPLIFIER_TICKS = const(300)  # it stays on this long after a cue, since switching clicks
_FADE_TICKS = const(4)
_FLASH_TICKS = const(34)  # the lights come on no more than three times a second


class Cues:
    def __init__(self, speaker: "Speaker", lights: "Lights", settings: bytearray) -> None:
        self._speaker = speaker
        self._lights = lights
        self._settings = settings
        self._lit = self._dark_ticks = 0
        self.apply_settings()
        self.stop()

    def apply_settings(self) -> None:
        self._speaker.set_level(self._settings[SOUND])
        self._lights.set_level(self._settings[LIGHTS])

    def play(self, steps: "tuple[int, ...]", colour: int = 0, semitones: int = 0) -> None:
        """Start a cue at the next tick, in place of any other."""
        self._steps, self._semitones = steps, semitones
        self._colour = 0 if self._dark_ticks else colour
        if self._colour:
            self._dark_ticks = _FLASH_TICKS
        self._index, self.ticks = 0, 1

    def stop(self) -> None:
        self.ticks = self._dark_ticks = 0
        self._speaker.switch_off()
        self._light(0)

    def tick(self) -> None:
        """Call it each tick while `ticks` is not 0."""
        self.ticks -= 1
        if self._dark_ticks:
            self._dark_ticks -= 1
        if self.ticks:
            if self.ticks < _FADE_TICKS:
                self._speaker.fade(self.ticks)
            return
        steps, index = self._steps, self._index
        self._index += 3
        if index < len(steps):
            self._speaker.sound(steps[index] and steps[index] + self._semitones)
            self._light(self._colour and steps[index + 1])
            self.ticks = steps[index + 2]
        elif index == len(steps):
            self._speaker.sound(0)
            self._light(0)
            self.ticks = _AMPLIFIER_TICKS
        else:
            self.stop()

    def _light(self, lit: int) -> None:
        if lit or self._lit:
            self._lights.show(lit and self._colour, lit)
        self._lit = lit
