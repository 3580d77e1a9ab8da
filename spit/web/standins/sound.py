"""The speaker. Only this file knows how the firmware makes a sound."""

from spit.web.standins.module import Module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Sound:
    """Repeats `samples` at `rate_hz`. A rate of 0 is silence."""

    def __init__(self) -> None:
        self.samples: Any = ()
        self.rate_hz = 0

    def modules(self) -> "dict[str, object]":
        return {
            "audiocore": Module(RawSample=self._sample),
            "audioio": Module(AudioOut=lambda pin, right_channel: self),
        }

    def play(self, sample: "Any", loop: bool = False) -> None:
        self.rate_hz = sample.sample_rate if loop else 0

    def stop(self) -> None:
        self.rate_hz = 0

    def _sample(self, samples: "Any", channel_count: int) -> Module:
        self.samples = samples
        return Module(sample_rate=0)
