"""What players see when the cable, or the console at its other end, lets them down."""

import random

import pytest

from sim.drive import tour
from sim.hardware.cable import Plug
from spit import Simulation
from tests.helpers import logged, play_out, saved, solo
from tools.screens import QUICK_WIN, linked, win_quickly


def in_play(*packs):
    simulation, first, second = linked(*packs)
    tour.deal(simulation, [first, second])
    return simulation, first, second


@pytest.mark.parametrize("broken", [(0,), (1,), (0, 1)])
def test_a_pulled_cable_hides_the_cards_and_the_same_game_resumes(broken):
    simulation, first, second = in_play(*QUICK_WIN)
    tour.aim(simulation, first, "left", "b")
    before = first.read().table
    for index in broken:
        simulation.cable.wires[index].connected = False
        simulation.cable.wires[index].noise_rate = 2000
    simulation.advance(500 - 140)  # a simulated screen is whole at once; a real one takes 140 ms
    assert first.read().heading == second.read().heading == "CABLE OUT"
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
    assert first.read().heading == "CABLE OUT"
    simulation.tap(first, "start", "down", "a")
    simulation.cable.plugged = True
    tour.wait_for_text(simulation, second, "Your friend has left")
    tour.meet(simulation, [first, second])
    assert not any(saved(first).records + saved(second).records)
    assert not logged(first, "over") + logged(second, "over")


@pytest.mark.parametrize("when", ["ready", "play", "pause"])
def test_a_restart_gives_a_message_then_the_menu_then_a_new_game(when):
    simulation, first, second = linked() if when == "ready" else in_play()
    if when == "pause":
        simulation.tap(first, "start")
    second.restart()
    tour.wait_for_text(simulation, first, "restarted or replaced")
    tour.meet(simulation, [first, second])
    tour.deal(simulation, [first, second])
    assert first.read().table.row == second.read().table.far_row


def test_states_that_differ_stop_the_game_for_nobody():
    simulation, first, second = in_play()
    first.app.session.table.rows[0][0] ^= 1
    simulation.advance(1000)
    assert first.read().heading == second.read().heading == "OUT OF STEP"
    assert not logged(first, "over") + logged(second, "over")


def test_a_championship_outlasts_a_pulled_cable():
    simulation, first, second = linked(*QUICK_WIN)
    simulation.tap(second, "up", "right")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    simulation.cable.plugged = False
    for console in (first, second):
        simulation.tap(console, "a")
        tour.wait_for_text(simulation, console, "CABLE OUT")
    simulation.cable.plugged = True
    tour.wait_for_text(simulation, first, "Green: other console")
    tour.wait_for_text(simulation, second, "Green: this console")


def test_a_game_goes_on_over_a_damaged_cable():
    simulation, first, second = linked()
    simulation.cable.damage(0.01)
    play_out(simulation, [first, second])
    assert len(logged(first, "over")) == 1
    assert logged(first, "over") == logged(second, "over")
    assert first.app.players.link.errors > 20


@pytest.mark.parametrize("difference", ["rules", "version"])
def test_unlike_consoles_both_say_so_and_never_deal_together(difference):
    simulation = Simulation()
    simulation.cable.plugged = False
    simulation.advance(400)
    handshake = simulation.consoles[0].app.players.link._handshake
    if difference == "rules":
        handshake._fingerprint ^= 1
    else:
        hello, identify = handshake.hello, handshake.identify

        def as_protocol_2(function):
            def patched(*arguments):
                with pytest.MonkeyPatch.context() as patch:
                    patch.setattr("firmware.link.handshake.PROTOCOL", 2)
                    return function(*arguments)

            return patched

        handshake.hello, handshake.identify = as_protocol_2(hello), as_protocol_2(identify)
    simulation.cable.plugged = True
    for console in simulation.consoles:
        tour.wait_for_text(simulation, console, f"Friend's {difference} differ")
        assert not console.app.players.is_linked()


def test_editing_a_rule_changes_the_fingerprint_but_line_endings_do_not(tmp_path, monkeypatch):
    from firmware import fingerprint

    original, copy = fingerprint.fingerprint(), tmp_path / "match.py"
    with open(fingerprint.match.__file__, "rb") as file:
        source = file.read().replace(b"\r", b"")
    monkeypatch.setattr(fingerprint.match, "__file__", str(copy))
    copy.write_bytes(source.replace(b"\n", b"\r\n"))
    assert fingerprint.fingerprint() == original
    copy.write_bytes(source.replace(b"(40, 80,", b"(41, 80,"))
    assert fingerprint.fingerprint() != original


def test_noise_is_no_opponent_and_a_loop_is_named():
    simulation, console = solo()
    wire = simulation.cable.wires[1]
    wire.noise_rate = 11_000
    simulation.advance(5000)
    assert console.read().lines[-1].startswith("No link")
    wire.connected = True
    console.parts.ports["feather"] = Plug(wire, wire)
    tour.wait_for_text(simulation, console, "Cable is looped back")
    assert not console.app.players.is_linked()


@pytest.mark.parametrize(
    ("setting", "socket"), [("jst", "jst"), ("'JST'", "jst"), ("feather", "usb")]
)
def test_the_link_works_on_the_other_pins_and_over_usb(setting, socket):
    simulation = Simulation()
    parts = simulation.consoles[0].parts
    parts.settings["SPIT_LINK"] = setting
    parts.ports[socket] = parts.ports.pop("feather")
    tour.meet(simulation, simulation.consoles)
    tour.deal(simulation, simulation.consoles)
    assert all(console.app.players.is_linked() for console in simulation.consoles)


def test_a_slow_port_says_so():
    simulation, first, second = linked(*QUICK_WIN)
    for wire in simulation.cable.wires:
        wire.delay_us = 18_000
    tour.wait_for_text(simulation, first, "Slow link")
    simulation.tap(first, "a")
    simulation.tap(second, "a")
    simulation.wait_for(lambda: (t := first.read().table) and t.message == "SLOW LINK", 10_000)
