"""What players see when the cable, or the console at its other end, lets them down."""

import random

import pytest

from sim.hardware.cable import Plug
from spit import Simulation
from tests import words
from tests.helpers import (
    QUICK_WIN,
    in_play,
    is_linked,
    linked,
    logged,
    play_out,
    records,
    say_yes,
    screen,
    solo,
    win_quickly,
)
from tools import tour


@pytest.mark.parametrize("broken", [(0,), (1,), (0, 1)])
def test_a_pulled_cable_hides_the_cards_and_the_same_game_resumes(broken):
    simulation, first, second = in_play(*QUICK_WIN)
    tour.aim(simulation, first, "left", "b")
    before = first.read().table
    for index in broken:
        simulation.cable.wires[index].connected = False
        simulation.cable.wires[index].noise_rate = 2000
    simulation.advance(500 - 140)  # a simulated screen is whole at once; a real one takes 140 ms
    assert first.read().heading == second.read().heading == words.CABLE_OUT
    rng = random.Random(0)
    for _ in range(100):  # a masher must not leave by accident
        simulation.tap(first, rng.choice(("a", "b", "up", "down", "left", "right")))
    simulation.cable.plugged = True
    simulation.advance(350)
    after = first.read().table
    assert (after.row, after.piles) == (before.row, before.piles)
    assert after.message == second.read().table.message == "READY 3"
    simulation.advance(2000)
    win_quickly(simulation, first)
    assert logged(first, "over") == logged(second, "over") == ["spit: over outcome=seat0 left=0,4"]


def test_a_game_given_up_with_the_cable_out_counts_for_nobody():
    simulation, first, second = in_play()
    simulation.cable.plugged = False
    simulation.advance(500)
    simulation.tap(first, "start", "a", "a")
    assert first.read().heading == words.CABLE_OUT
    simulation.tap(first, "start")
    say_yes(simulation, first)
    simulation.cable.plugged = True
    tour.wait_for_text(simulation, second, words.FRIEND_LEFT)
    tour.meet(simulation, [first, second])
    assert records(first) == records(second) == {}
    assert not logged(first, "over") + logged(second, "over")


@pytest.mark.parametrize("when", ["ready", "play", "pause"])
def test_a_restart_gives_a_message_then_the_menu_then_a_new_game(when):
    simulation, first, second = linked() if when == "ready" else in_play()
    if when == "pause":
        simulation.tap(first, "start")
    second.restart()
    tour.wait_for_text(simulation, first, words.FRIEND_RESTARTED)
    tour.meet(simulation, [first, second])
    tour.deal(simulation, [first, second])
    assert first.read().table.row == second.read().table.far_row


def test_states_that_differ_stop_the_game_for_nobody():
    simulation, first, second = in_play()
    first.loop.session.match.table.rows[0][0] ^= 1
    simulation.advance(1000)
    assert first.read().heading == second.read().heading == words.OUT_OF_STEP
    assert not logged(first, "over") + logged(second, "over")


def after_round_one():
    simulation, first, second = linked(*QUICK_WIN)
    tour.pick(simulation, second, words.CHAMPIONSHIP, "right")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    return simulation, first, second


def test_giving_up_a_championship_ends_it_for_both():
    simulation, first, second = after_round_one()
    assert records(first) == records(second) == {}  # guests set none
    for console in (first, second):
        simulation.tap(console, "a", "a")
    simulation.tap(first, "b", "a")  # the answer starts at no
    assert first.read().heading == second.read().heading == words.ROUND.format(2)
    simulation.tap(first, "b")
    say_yes(simulation, first)
    assert screen(first) == "menu"
    tour.pick(simulation, second, words.CHOICE.format(words.CHAMPIONSHIP, "Off"))


def test_a_friend_who_turns_up_before_the_deal_replaces_the_computer_only_if_welcome():
    for item, welcome in (("play", True), ("ladder", False)):
        simulation = Simulation()
        simulation.cable.plugged = False
        console = simulation.consoles[0]
        tour.choose(simulation, console, item)
        simulation.tap(console, *["a"] * (item == "ladder"))
        simulation.cable.plugged = True
        simulation.advance(1000)
        assert (screen(console), is_linked(console)) == ("ready", welcome)


def test_a_championship_outlasts_a_pulled_cable():
    simulation, first, second = after_round_one()
    simulation.cable.plugged = False
    for console in (first, second):
        simulation.tap(console, "a", "a")
        tour.wait_for_text(simulation, console, words.CABLE_OUT)
    simulation.cable.plugged = True
    tour.wait_for_text(simulation, first, "Blue Pink")
    tour.wait_for_text(simulation, second, "Pink Blue")


def test_a_game_goes_on_over_a_damaged_cable():
    simulation, first, second = linked()
    simulation.cable.damage(0.01)
    play_out(simulation, [first, second])
    assert len(logged(first, "over")) == 1
    assert logged(first, "over") == logged(second, "over")
    assert first.loop.seats.friend.health()[0] > 20


@pytest.mark.parametrize("difference", ["rules", "version"])
def test_unlike_consoles_both_say_so_and_never_deal_together(difference):
    target, value = {
        "rules": ("firmware.fingerprint.of_the_rules", lambda: 1),
        "version": ("firmware.link.pairing.PROTOCOL", 127),
    }[difference]
    simulation = Simulation()
    run = simulation.consoles[0].run

    def run_other_firmware():
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(target, value)
            run()

    simulation.consoles[0].run = run_other_firmware
    for console in simulation.consoles:
        tour.wait_for_text(simulation, console, words.FRIEND_DIFFERS.format(difference))
        assert not is_linked(console)


def test_noise_is_no_opponent_and_a_loop_is_named():
    simulation, console = solo()
    wire = simulation.cable.wires[1]
    wire.noise_rate = 11_000
    simulation.advance(5000)
    assert console.read().lines[-1].startswith(words.NO_LINK)
    wire.connected = True
    console.parts.ports["feather"] = Plug(wire, wire)
    tour.wait_for_text(simulation, console, words.LOOPED)
    assert not is_linked(console)


@pytest.mark.parametrize(("settings_toml", "socket"), [(b'SPIT_LINK = "jst"', "jst"), (b"", "usb")])
def test_the_link_works_on_the_other_pins_and_over_usb(settings_toml, socket):
    simulation = Simulation()
    parts = simulation.consoles[0].parts
    parts.settings_toml = settings_toml
    parts.ports[socket] = parts.ports.pop("feather")
    tour.meet(simulation, simulation.consoles)
    tour.deal(simulation, simulation.consoles)
    assert all(is_linked(console) for console in simulation.consoles)


def test_a_slow_wire_says_so():
    simulation, first, second = linked(*QUICK_WIN)
    for wire in simulation.cable.wires:
        wire.delay_us = 150_000
    tour.wait_for_text(simulation, first, words.SLOW_LINK)
    simulation.tap(first, "a")
    simulation.tap(second, "a")
    simulation.wait_for(lambda: (t := first.read().table) and t.message == "SLOW LINK", 10_000)
