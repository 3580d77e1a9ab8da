"""What players see and feel when the wire is slow, through the buttons and the screens."""

import pytest

from firmware.game.commands import ACTION_MASK, HOLD
from firmware.link import pacing
from sim.hardware.cable import Cable
from sim.scripted.bot import ARROWS
from spit import Simulation
from tests import words
from tests.firmware.link.test_frames import crc_as_documented
from tests.helpers import QUICK_WIN, linked, logged, screen, wait_for_result
from tools import delay, tour
from tools.delay import ALLOWANCE_MS, RATE_MIN_HZ, Duel, table_on

AT_ONCE_MS = 25
SLOW_LINK = "SLOW LINK"
# What the first release sends, with fingerprint 0x012345 and the numbers 1000 and 2000.
FIRST_RELEASE_HELLO = bytes.fromhex("01 04 46 45 00 07 68 00 0f 50 01 22 63 df")


def stall(simulation, ms, wires=(0, 1)):
    for index in wires:
        simulation.cable.wires[index].stalled_until_us = 1000 * (simulation.now_ms + ms)


def watch(simulation, consoles, ms):
    """Each table's messages. It fails if either screen leaves the table."""
    seen = [set() for _ in consoles]
    for _ in range(ms // 50):
        simulation.advance(50)
        for messages, console in zip(seen, consoles, strict=True):
            messages.add(table_on(console).message)
    return seen


def holds(duel):
    return sum(command & ACTION_MASK == HOLD for step in duel.steps for command in step)


@pytest.mark.parametrize(("delay_ms", "jitter_ms"), [(0, 15), (7, 0), (80, 0), (80, 15)])
def test_play_keeps_its_speed_and_a_card_lifts_at_once_and_lands_soon(delay_ms, jitter_ms):
    worst = delay.speed(delay_ms, jitter_ms, games=1, plays=8)
    assert worst.rate_hz >= RATE_MIN_HZ
    assert worst.answered_ms <= AT_ONCE_MS
    assert delay_ms < worst.shown_ms <= delay_ms + jitter_ms + ALLOWANCE_MS


def test_a_direct_cable_adds_no_delay():
    assert delay.speed(0, 0, games=1, plays=10).shown_ms <= 15


def test_a_window_that_never_grows_is_seen_to_be_slow(monkeypatch):
    window = property(lambda gauge: pacing._SPARE_TICKS, lambda gauge, ticks: None)
    monkeypatch.setattr(pacing.Gauge, "window", window, raising=False)
    assert delay.speed(80, 0, games=1, plays=2).rate_hz < RATE_MIN_HZ


def test_a_planted_delay_one_way_is_seen_to_be_late_and_unfair(monkeypatch):
    monkeypatch.setattr(Cable, "delay", lambda cable, *_: setattr(cable.wires[0], "delay_us", 9e4))
    assert delay.speed(0, 0, games=1, plays=2).shown_ms > ALLOWANCE_MS
    assert delay.leads_won(0, games=1, races=2) == 0.5


@pytest.mark.parametrize("delay_ms", [25, 80])
def test_a_lead_of_20_ms_always_wins(delay_ms):
    assert delay.leads_won(delay_ms, games=1, races=20) == 1


def test_a_lead_of_8_ms_by_stick_wins_though_the_stick_has_no_clock_of_its_own():
    duel = Duel(delay_ms=4)  # a simulated tick takes no time, so the wire stands in for its length
    leaders = duel.consoles * 10
    assert [duel.race(first, 8, by_stick=True) for first in leaders] == leaders


def test_dead_heats_are_even_by_seat_and_by_clock():
    assert delay.dead_heats(80, games=2) == pytest.approx((0.5, 0.5), abs=0.05)


def test_clocks_that_are_not_steered_are_seen_to_be_unfair(monkeypatch):
    monkeypatch.setattr("firmware.link.pacing.Pacer.steer", lambda *_: None)
    assert delay.dead_heats(25, games=1)[1] < 0.45


@pytest.mark.parametrize(
    ("delay_ms", "wires", "drops"),
    [(5, (0, 1), False), (80, (0,), False), (80, (0, 1), False), (80, (0, 1), True)],
)
def test_play_holds_through_a_stall_and_every_press_counts_once(delay_ms, wires, drops):
    simulation = Simulation()
    simulation.cable.delay(delay_ms, 15)
    tour.meet(simulation, simulation.consoles)
    tour.stack_deck(simulation.consoles, "4567388889", "0000000000")
    tour.deal(simulation, simulation.consoles)
    first, second = tour.by_seat(simulation.consoles)
    simulation.cable.plugged = not drops
    stall(simulation, 1000, wires)
    for direction in (*ARROWS, "right"):  # the last is a second press on a card that is on its way
        tour.aim(simulation, first, direction, "b")
    assert table_on(first).styles[1:] == ("lifted",) * 3
    simulation.cable.plugged = True
    for messages in watch(simulation, [first, second], 1500):
        assert not messages & {"READY 3", "WRONG CARD"}
    assert table_on(first).piles[0] == table_on(second).piles[0] == 7
    assert table_on(first).row == table_on(second).far_row == (8, 8, 8, 8)


@pytest.mark.parametrize("taps", [0, 1, 2])
def test_a_stall_before_the_deal_only_delays_it(taps):
    simulation, first, second = linked(*QUICK_WIN)
    simulation.cable.delay(60, 15)
    simulation.advance(1000)
    for console in (first, second)[:taps]:
        simulation.tap(console, "a")
    assert screen(first) == ("shuffle" if taps == 2 else "ready")
    stall(simulation, 1000)
    for console in (first, second)[taps:]:
        simulation.tap(console, "a")
    simulation.wait_for(lambda: first.read().table and second.read().table, 2000)
    assert len(logged(first, "deal")) == len(logged(second, "deal")) == 1


def test_a_second_press_up_to_the_moment_of_landing_never_plays_the_next_card():
    duel = Duel(80)
    simulation, console = duel.simulation, duel.fast
    for early_ms in range(1, 12):
        simulation.advance(100)  # for the counts to be drawn
        left = table_on(console).cards_left[0]
        console.press("left")
        simulation.advance(50)
        console.press("b")
        simulation.advance(20)
        console.release("b")
        simulation.advance(35)
        while table_on(console).piles[0] != 1:
            simulation.advance(0.5)
        # As if the contact had closed just before: it is not read until the next tick.
        console.time_us -= 1000 * early_ms
        console.press("b")
        assert "WRONG CARD" not in watch(simulation, [console], 150)[0], early_ms
        assert table_on(console).cards_left[0] == left - 1
        duel.cover(console)


def test_a_card_that_has_landed_never_jumps_back():
    duel = Duel(80, 15)
    duel.simulation.advance(100)  # for the counts to be drawn
    simulation, seen = duel.simulation, {console: [] for console in duel.consoles}

    def look():
        while True:
            for console, counts in seen.items():
                counts.append(table_on(console).cards_left)
            yield 5

    simulation.start(look())
    for lead_ms in (0, 5, 20, 60):
        duel.race(duel.slow, lead_ms)
    for counts in seen.values():
        assert sum(counts[0]) - sum(counts[-1]) == 8
        for side in zip(*counts, strict=True):
            assert list(side) == sorted(side, reverse=True)


def test_a_wire_that_changes_is_followed_and_a_worse_one_is_named():
    duel = Duel(0)
    simulation = duel.simulation
    for delay_ms, jitter_ms, is_slow in ((80, 15, False), (250, 0, True), (10, 0, False)):
        simulation.cable.delay(delay_ms, jitter_ms)
        watch(simulation, duel.consoles, 3000)
        for messages in watch(simulation, duel.consoles, 200):
            assert (SLOW_LINK in messages) == is_slow, delay_ms
        assert (duel.rate_hz(1000) < RATE_MIN_HZ) == is_slow, delay_ms
        duel.time_play(duel.fast)
    assert not holds(duel)
    assert table_on(duel.fast).row == table_on(duel.slow).far_row


def test_jitter_that_slows_the_game_is_named_too():
    duel = Duel(0, 150)
    assert duel.rate_hz(2000) < RATE_MIN_HZ
    assert all(SLOW_LINK in messages for messages in watch(duel.simulation, duel.consoles, 1000))


@pytest.mark.parametrize(
    ("delay_ms", "line"), [(0, "Link direct"), (40, "Link good, 4"), (200, "Link slow")]
)
def test_the_ready_screen_says_how_good_the_link_is(delay_ms, line):
    simulation, first, second = linked()
    simulation.cable.delay(delay_ms)
    for console in (first, second):
        tour.wait_for_text(simulation, console, line)


def test_a_game_is_scored_alike_over_a_slow_wire():
    simulation, first, second = linked(*QUICK_WIN)
    simulation.cable.delay(80, 15)
    tour.deal(simulation, [first, second])
    for direction in ARROWS:
        tour.aim(simulation, first, direction, "b")
    wait_for_result(simulation, second)
    assert logged(first, "over") == logged(second, "over") == ["spit: over outcome=seat0 left=0,4"]


def test_the_first_release_is_named_and_is_sent_a_hello_that_it_can_read():
    simulation = Simulation(1)
    console, plug = simulation.consoles[0], simulation.cable.plugs[1]
    simulation.cable.plugged = True

    def call():
        while True:
            plug.send(FIRST_RELEASE_HELLO, 1000 * simulation.now_ms)
            yield 50

    simulation.start(call())
    tour.wait_for_text(simulation, console, words.FRIEND_DIFFERS.format("version"))
    hello = plug.take(1000 * simulation.now_ms)[-len(FIRST_RELEASE_HELLO) :]
    assert hello[0] == 2
    assert hello[-3:] == crc_as_documented(hello[:-3], 0x15A5A5)
