"""An emulated console that is linked to a simulated one, which takes far less time to run."""

from dataclasses import replace

from bench.emulator import MS, US
from bench.rig import CLOCK_ERRORS, Rig, Setup, saved_data
from sim.simulation import Simulation

_TURN_MS = 1  # each console runs for this long, and then the other


class RigWithFriend(Rig):
    """`consoles` holds only the emulated one."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(replace(setup, consoles=1, clock_error=CLOCK_ERRORS[0]))
        self._simulation = Simulation(1, clock_errors=CLOCK_ERRORS[1:])
        self.friend = self._simulation.consoles[0]
        self.friend.saved = saved_data(1)
        self.friends_cable = self._simulation.cable
        self.friends_cable.plugged = True
        self._plug, self._machine = self.friends_cable.plugs[1], self.consoles[0].machine
        self._machine.on_uart = lambda byte, time: self._plug.send(bytes([byte]), time / US)

    def _run_consoles(self) -> None:
        simulation, machine = self._simulation, self._machine
        machine.plugged = self.friends_cable.plugged
        while simulation.now_ms < self.now_ms:
            simulation.advance(min(_TURN_MS, self.now_ms - simulation.now_ms))
            machine.cpu.run_until(round(simulation.now_ms * MS))
            machine.feed_uart(self._plug.take(1000 * simulation.now_ms))

    def _describe(self) -> str:
        return f"{super()._describe()}\n{self.friend.read()} {self.friend.log[-12:]}"
