"""A friend who is on a network, and not on a cable."""

import pytest

from firmware.hosted.host import FAIR_DELAY_MS, AppHost
from spit import Simulation
from tests.helpers import front, stored
from tools import tour

STALL_MS = 200


def friends(is_on_network=True):
    simulation = Simulation()
    for console in simulation.consoles:
        console.host = AppHost()
        console.host.is_on_network = is_on_network
    return simulation, *simulation.consoles


@pytest.mark.parametrize("is_on_network", [False, True])
def test_a_quick_network_may_stall_for_longer_than_a_cable(is_on_network):
    simulation, first, second = friends(is_on_network)
    tour.meet(simulation, [first, second])
    tour.deal(simulation, [first, second])
    assert first.host.delay_ms() < 4
    simulation.cable.plugged = False
    simulation.advance(STALL_MS)
    assert (front(first) == "CableNotice") != is_on_network
    simulation.advance(1500)
    assert front(first) == "CableNotice"


@pytest.mark.parametrize(
    ("delay_ms", "is_fair"), [(80, True), (100, True), (130, False), (200, False)]
)
def test_the_host_can_tell_the_delay_before_a_game(delay_ms, is_fair):
    simulation, first, _ = friends()
    simulation.cable.delay(delay_ms, 0)
    simulation.advance(100)
    assert first.host.delay_ms() is None
    simulation.advance(4000)
    assert (first.host.delay_ms() < FAIR_DELAY_MS) == is_fair
    assert not is_fair or abs(first.host.delay_ms() - delay_ms) <= 8


def test_a_newcomers_name_reaches_the_friend_unless_it_is_taken():
    simulation, first, second = friends()
    first.saved = stored("", "ANN").to_bytes()
    tour.meet(simulation, [first, second])
    assert first.host.needs_name()
    assert "has that name" in first.host.give_name("ann")
    assert "letter" in first.host.give_name("!?")
    assert first.host.give_name("maya") == ""
    simulation.advance(500)
    assert (first.host.needs_name(), second.read().lines[0]) == (False, "You Maya")
