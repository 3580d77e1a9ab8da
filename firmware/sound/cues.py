"""Plays cues: a sound and its lights. Starting one, or playing on, allocates nothing."""

from micropython import const

from firmware.saves.store import LIGHTS, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.lights import Lights
    from firmware.hardware.speaker import Speaker

    Cue = tuple[tuple[int, ...], tuple[int, ...]]

_AMPLIFIER_TICKS = const(300)  # it stays on between sounds, or it would click
_FADE_TICKS = const(4)
_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)  # semitones, by the length of a run

# A cue is colours, which take turns, and steps: a MIDI note (0 for none), lights and ticks.
CLICK = ((0,), (81, 0, 3))
CONFIRM = ((0,), (79, 0, 3, 86, 0, 4))


class Cues:
    def __init__(self, speaker: "Speaker", lights: "Lights", settings: bytearray) -> None:
        self._speaker = speaker
        self._lights = lights
        self._settings = settings
        self._lit = 0
        self.apply_settings()
        self.stop()

    def apply_settings(self) -> None:
        self._speaker.set_level(self._settings[SOUND])
        self._lights.set_level(self._settings[LIGHTS])

    def play(self, cue: "Cue", run: int = 1) -> None:
        """Start a cue at the next tick, in place of any other. A longer run sounds higher."""
        self._colours, self._steps = cue
        self._shift = _SCALE[run - 1 if run <= len(_SCALE) else -1]
        self._index = 0
        self.ticks = 1

    def stop(self) -> None:
        self.ticks = 0
        self._speaker.switch_off()
        self._light(0, 0)

    def tick(self) -> None:
        """Call it each tick while `ticks` is not 0."""
        self.ticks -= 1
        if self.ticks:
            if self.ticks < _FADE_TICKS:
                self._speaker.fade(self.ticks)
            return
        steps, index = self._steps, self._index
        self._index += 3
        if index < len(steps):
            self._speaker.sound(steps[index] and steps[index] + self._shift)
            self._light(self._colours[index // 3 % len(self._colours)], steps[index + 1])
            self.ticks = steps[index + 2]
        elif index == len(steps):
            self._speaker.sound(0)
            self._light(0, 0)
            self.ticks = _AMPLIFIER_TICKS
        else:
            self.stop()

    def _light(self, colour: int, lit: int) -> None:
        if lit or self._lit:
            self._lights.show(colour, lit)
        self._lit = lit
