"""The speaker. Only this file knows how the firmware makes a sound."""

from web.standins.module import Module

_PITCHES_HZ = [round(440 * 2 ** ((note - 69) / 12)) for note in range(128)]  # by MIDI note


class Sound:
    """A square wave of `pitch_hz`, or silence for 0, at a `loudness` from 0 to 1."""

    def __init__(self) -> None:
        self.pitch_hz = 0
        self.loudness = self.envelope = 0.0

    def modules(self) -> "dict[str, object]":
        return {
            "audioio": Module(AudioOut=lambda pin: Module(play=lambda source: None)),
            "synthio": Module(
                Synthesizer=lambda sample_rate: self,
                Envelope=lambda attack_level, **times: attack_level,
            ),
        }

    def press(self, note: int) -> None:
        self.pitch_hz, self.loudness = _PITCHES_HZ[note], self.envelope

    def release_all(self) -> None:
        self.pitch_hz = 0
