"""With no cable, RX floats beside TX. It may hear scraps of our own bytes, or noise."""

import random

import pytest

from firmware.link.frames import NUMBER_MASK
from firmware.link.pairing import RESTARTED, Handshake
from sim.hardware.cable import Damage, Plug, Wire
from spit import Simulation
from tests import words
from tests.helpers import QUICK_WIN, logged, screen, stored, win_quickly
from tools import tour

LINKING_MS_MAX = 2200
LOOK_MS = 100
SEEDS = range(3)
# The hello that release 39014df seals for fingerprint 1 and number 1000.
RELEASED_HELLO = bytes.fromhex("02 00 00 01 00 07 68 00 00 00 01 49 46 dc")


def echo(rate):
    def spoil(wire):
        wire.damage = Damage(lost=rate / 2, changed=rate / 3, inserted=rate / 6)

    return spoil


def noise(bytes_a_second):
    def spoil(wire):
        wire.connected, wire.noise_rate = False, bytes_a_second

    return spoil


FAULTS = {f"echo {rate:.0%} damaged": echo(rate) for rate in (0.05, 0.2, 0.6)}
FAULTS |= {f"noise {rate} a second": noise(rate) for rate in (100, 5000)}


def hearing_itself(seed, spoil):
    print("seed", seed)
    simulation, wire = Simulation(1, seed=seed), Wire(random.Random(seed))
    (console,) = simulation.consoles
    spoil(wire)
    console.parts.ports["feather"] = Plug(wire, wire)
    console.saved = stored(level=0).to_bytes()
    simulation.advance(LOOK_MS)
    return simulation, console, wire


def watch(simulation, console, ms):
    """Fails if the console shows, or starts, anything because of what it hears."""
    friend, linking_ms = console.loop.seats.friend, 0
    for _ in range(ms // LOOK_MS):
        simulation.advance(LOOK_MS)
        linking_ms = linking_ms + LOOK_MS if friend.pairing.is_answering else 0
        assert linking_ms <= LINKING_MS_MAX, "linking"
        assert not friend.warnings(), "warned"
        assert not friend.is_paired, "paired"


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("fault", FAULTS)
def test_it_shows_nothing_starts_nothing_and_harms_no_game(fault, seed):
    simulation, console, _ = hearing_itself(seed, FAULTS[fault])
    watch(simulation, console, 8000)
    assert words.NO_LINK in console.read().text
    tour.choose(simulation, console, "play")
    watch(simulation, console, 4000)
    assert screen(console) == "ready"
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    watch(simulation, console, 500)
    win_quickly(simulation, console)
    assert console.read().heading == words.WON
    assert len(logged(console, "deal")) == 1
    assert console.loop.seats.opponent.has_levels


def test_a_clean_loop_still_gives_its_warning():
    simulation, console, _ = hearing_itself(0, lambda wire: None)
    with pytest.raises(AssertionError, match="warned"):
        watch(simulation, console, 3000)
    tour.wait_for_text(simulation, console, words.LOOPED)


def hearing_only(hello):
    simulation, console, wire = hearing_itself(0, lambda wire: None)
    wire.send, send = lambda data, now_us: send(hello(), now_us), wire.send
    return simulation, console


def test_a_console_that_is_heard_but_cannot_hear_is_seen_to_be_linking():
    simulation, console = hearing_only(lambda: bytes(stranger.frame))
    stranger = Handshake(console.loop.seats.friend.pairing._fingerprint, NUMBER_MASK, RESTARTED)
    with pytest.raises(AssertionError, match="linking"):
        watch(simulation, console, 3000)
    assert "Linking" in console.read().text


def test_a_released_console_with_other_rules_is_refused_in_words():
    simulation, console = hearing_only(lambda: RELEASED_HELLO)
    tour.wait_for_text(simulation, console, words.FRIEND_DIFFERS.format("rules"))
    assert not console.loop.seats.friend.is_paired
