"""Each set of stand-ins, with the same few ways to act on it from outside."""

import random

from sim.hardware.cable import Cable
from sim.hardware.parts import KEYS, Parts
from sim.hardware.standins import make_modules
from spit.web.standins.console import Console


class Desktop:
    def __init__(self):
        self._parts = Parts("pybadge", random.Random(0))
        self._parts.ports["feather"], self._far_end = Cable(random.Random(0)).plugs
        self._clock = self._parts.clock
        self.modules = make_modules(self._parts)

    def wait(self, ms):
        self._clock.spend_us(1000 * ms)

    def set_key(self, name, is_down):
        self._parts.contacts.append((self._clock.now_us, KEYS.index(name), is_down))

    def send(self, data):
        self._far_end.send(data, self._clock.now_us)
        self.wait(100)

    def received(self):
        self.wait(100)
        return self._far_end.take(self._clock.now_us)

    def heard(self):
        """The rate and the left channel's samples, or None for silence."""
        tone = self._parts.tone
        return tone and (tone.rate_hz, list(tone.samples))


class Page:
    def __init__(self):
        self._console = Console("pybadge", random.Random(0).randbytes, print)
        self._received = bytearray()
        self._console.wire.send = self._received.extend
        self.modules = self._console._modules()
        self.set_key, self.send = self._console.set_key, self._console.wire.receive

    def wait(self, ms):
        self._console.time += ms

    def received(self):
        return bytes(self._received)

    def heard(self):
        sound = self._console.sound
        return (sound.rate_hz, list(sound.samples)[::2]) if sound.rate_hz else None
