"""The link stays out of memory until another console is heard."""

import random

import pytest

from firmware.link.frames import TICK_SIZE, Writer
from firmware.link.handshake import RESTARTED, Handshake
from firmware.opponents.nobody import Nobody
from firmware.ticks import Metronome
from sim import ROOT
from sim.scripted import tour
from spit import Simulation
from tests.helpers import is_linked, solo


class Wire:
    def __init__(self):
        self.inbox, self.sent = bytearray(), []

    def choose_port(self):
        pass

    def read(self):
        return len(self.inbox)

    def write(self, frame):
        self.sent.append(bytes(frame))


def hearing(bursts):
    """What a console with no link makes of these bytes, a burst to a tick."""
    wire = Wire()
    nobody = Nobody(Metronome(0), wire)
    for burst in bursts:
        wire.inbox = bytearray(burst)
        nobody.send(0)
    return nobody.wants_link, wire.sent


def test_the_call_is_as_documented_and_one_is_enough_however_it_is_split():
    wants_link, (call, *_) = hearing([b""])
    assert not wants_link
    assert call.hex(" ") in (ROOT / "docs/protocol.md").read_text()
    assert all(hearing([call[:cut], call[cut:]])[0] for cut in range(len(call)))


@pytest.mark.parametrize("ticks_between", [0, 4], ids=["searching", "lost"])
def test_a_second_hello_is_enough(ticks_between):
    hello = Handshake(1, 1000, RESTARTED).frame
    ticks = [bytes(Writer(TICK_SIZE).seal(key)) for key in range(ticks_between)]
    assert hearing([hello, *ticks, hello])[0]
    assert not hearing([hello])[0]


@pytest.mark.parametrize("seed", range(3))
def test_noise_is_not(seed):
    rng = random.Random(seed)
    assert not hearing(rng.randbytes(rng.randrange(5)) for _ in range(5000))[0], f"seed {seed}"


def test_a_console_that_is_alone_never_loads_the_link():
    simulation, console = solo()
    simulation.advance(2000)
    assert type(console.loop.seats.friend).__name__ == "Nobody"


def test_a_cable_plugged_in_after_a_game_alone_finds_the_friend():
    simulation = Simulation()
    simulation.cable.plugged = False
    first = simulation.consoles[0]
    tour.choose(simulation, first, "two")
    tour.deal(simulation, [first])
    tour.quit_game(simulation, first)
    simulation.tap(first, "b")
    simulation.cable.plugged = True
    simulation.wait_for(lambda: all(map(is_linked, simulation.consoles)), 1000)
