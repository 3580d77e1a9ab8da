"""The tinkerer's keys, which spoil the cable and the clocks."""

from collections.abc import Callable, Iterator

import pygame

from firmware.ticks import TICK_MS
from sim.hardware.relay_port import RelayPort
from sim.hardware.serial_port import SerialPort
from sim.simulation import Simulation

_DAMAGE_RATES = (0, 0.01, 0.1)
_SKEWS = (0, 0.05, -0.05)
_DELAYS_MS = ((0, 0), (25, 0), (80, 15), (200, 0))  # each with its jitter


class Tinkering:
    def __init__(self, simulation: Simulation, port: SerialPort | RelayPort | None) -> None:
        self._simulation = simulation
        self._cable = port or simulation.cable
        self._clock = simulation.consoles[0].parts.clock
        self._usual_error = self._clock.error
        self._damage = self._skew = self._delay = 0  # index _DAMAGE_RATES, _SKEWS and _DELAYS_MS
        self._has_cable = bool(port) or len(simulation.consoles) > 1
        self.is_frozen = False
        self.keys: dict[int, Callable[[], None]] = {
            pygame.K_F5: self._next_skew,
            pygame.K_F6: self._toggle_freeze,
            pygame.K_F7: self._step,
            pygame.K_F9: simulation.consoles[0].restart,
        }
        if self._has_cable:
            self.keys[pygame.K_F2] = self._toggle_cable
        if len(simulation.consoles) > 1:  # only the stand-in cable can be spoilt
            self.keys[pygame.K_F3] = self._next_damage
            self.keys[pygame.K_F4] = self._toggle_wire
            self.keys[pygame.K_F10] = self._next_delay

    @property
    def cable(self) -> str:
        if not self._has_cable:
            return "none"
        return "in" if self._cable.plugged else "out"

    def notes(self) -> Iterator[str]:
        """All that is not as usual, for the status line."""
        if self.is_frozen:
            yield f"Frozen at {self._simulation.now_ms / 1000:.2f} s: F7 steps, F6 runs"
        there, back = self._simulation.cable.wires
        if there.connected != back.connected:
            yield "One wire broken"
        elif self.cable == "out":
            yield "Cable out: F2 plugs it in"
        if self._damage:
            yield f"{_DAMAGE_RATES[self._damage]:.0%} of bytes damaged"
        if self._skew:
            yield f"Clock {_SKEWS[self._skew]:+.0%}"
        if self._delay:
            delay_ms, jitter_ms = _DELAYS_MS[self._delay]
            yield f"Delay {delay_ms} ms" + (f" + up to {jitter_ms}" if jitter_ms else "")

    def _toggle_cable(self) -> None:
        self._cable.plugged = not self._cable.plugged

    def _next_damage(self) -> None:
        self._damage = (self._damage + 1) % len(_DAMAGE_RATES)
        self._simulation.cable.damage(_DAMAGE_RATES[self._damage])

    def _next_delay(self) -> None:
        self._delay = (self._delay + 1) % len(_DELAYS_MS)
        self._simulation.cable.delay(*_DELAYS_MS[self._delay])

    def _toggle_wire(self) -> None:
        wire = self._simulation.cable.wires[0]
        wire.connected = not wire.connected

    def _next_skew(self) -> None:
        self._skew = (self._skew + 1) % len(_SKEWS)
        self._clock.set_error(self._usual_error + _SKEWS[self._skew])

    def _toggle_freeze(self) -> None:
        self.is_frozen = not self.is_frozen

    def _step(self) -> None:
        self.is_frozen = True
        self._simulation.advance(TICK_MS)
