"""Sounds and lights for what happens. Starting one, or playing on, allocates nothing."""

from micropython import const

from firmware.store import LIGHTS, SOUND
from firmware.ui.colours import FAR, GOLD, GREEN, NEAR, PLAYERS, RED, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.hardware.lights import Lights
    from firmware.hardware.speaker import Speaker

    Cue = tuple[int, tuple[int, ...]]

_RAINBOW = const(-1)
_AMPLIFIER_TICKS = const(300)  # it stays on between sounds, or it would click
_SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19)  # semitones, by the length of a run

# A cue is a colour and its steps. Each step is a MIDI note (0 for none), lights, and ticks.
# fmt: off
MOVE = (0, (81, 0, 2))
CONFIRM = (0, (79, 0, 3, 86, 0, 4))
COUNTS = (  # 1, 2 and 3
    (GREEN, (76, 0b11111, 8, 0, 0b11111, 22)),
    (GOLD, (72, 0b01110, 7, 0, 0b01110, 23)),
    (RED, (69, 0b00100, 6, 0, 0b00100, 24)),
)
SPIT = (WHITE, (81, 0b11111, 4, 88, 0b11111, 10))
LAND = (NEAR, (72, 0b00100, 2, 79, 0b01110, 4, 0, 0b11111, 6))
FAR_LAND = (FAR, (60, 0b10001, 4, 0, 0b10001, 6))
BEATEN = (FAR, (67, 0b01010, 4, 62, 0b01010, 6))
REFUSE = (0, (55, 0, 3))
FUMBLE = (RED, (50, 0b11111, 10, 0, 0, 3, 45, 0b11111, 20))
NUDGE = (GOLD, (84, 0b00100, 4, 0, 0, 6, 84, 0b00100, 4))
ALERT = (RED, (74, 0b10101, 10, 67, 0b01010, 18))
TIE = (WHITE, (72, 0b00011, 14, 0, 0, 4, 72, 0b11000, 24))
LOSE = (FAR, (67, 0b11111, 18, 64, 0b01110, 18, 60, 0b00100, 40))
WIN = (_RAINBOW, (
    72, 0b00001, 9, 76, 0b00011, 9, 79, 0b00111, 9, 84, 0b01111, 18, 79, 0b11111, 9,
    84, 0b10101, 12, 88, 0b01010, 12, 91, 0b11111, 40, 0, 0b10101, 20, 0, 0b01010, 20,
))
CHAMP = (_RAINBOW, (
    67, 0b00100, 12, 72, 0b01010, 12, 76, 0b10001, 12, 79, 0b11111, 30, 76, 0b01110, 12,
    79, 0b11111, 44, 0, 0, 8, 69, 0b00100, 12, 74, 0b01010, 12, 77, 0b10001, 12,
    81, 0b11111, 30, 83, 0b01110, 12, 84, 0b11111, 70, 0, 0b10101, 25, 0, 0b01010, 25,
))
# fmt: on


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
        self._colour, self._steps = cue
        self._shift = _SCALE[run - 1 if run <= len(_SCALE) else -1]
        self._index = 0
        self._ticks = 1

    def stop(self) -> None:
        self._ticks = 0
        self._speaker.switch_off()
        self._light(0, 0)

    def tick(self) -> None:
        if not self._ticks:
            return
        self._ticks -= 1
        if self._ticks:
            return
        steps, index = self._steps, self._index
        self._index += 3
        if index < len(steps):
            self._speaker.sound(steps[index] and steps[index] + self._shift)
            rainbow = PLAYERS[index // 3 % len(PLAYERS)][1]
            self._light(rainbow if self._colour == _RAINBOW else self._colour, steps[index + 1])
            self._ticks = steps[index + 2]
        elif index == len(steps):
            self._speaker.sound(0)
            self._light(0, 0)
            self._ticks = _AMPLIFIER_TICKS
        else:
            self.stop()

    def _light(self, colour: int, lit: int) -> None:
        if lit or self._lit:
            self._lights.show(colour, lit)
        self._lit = lit
