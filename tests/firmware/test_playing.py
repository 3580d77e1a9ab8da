"""Whole consoles, driven through their buttons and judged by their screens and logs."""

import re

import pytest

from firmware.game.events import JUDGED
from firmware.saves import player
from spit import Simulation
from tests import words
from tests.helpers import (
    QUICK_WIN,
    in_play,
    is_linked,
    linked,
    logged,
    pitch_hz,
    play_out,
    records,
    screen,
    solo,
    wait_for_result,
    win_quickly,
)
from tools import tour


def test_a_linked_game_and_a_rematch():
    simulation, first, second = linked()
    score = [0, 0]
    for game in (0, 1):
        tour.deal(simulation, [first, second])
        deal = re.fullmatch(
            r"spit: deal seat=0 packs=(\d{30})/(\d{30})", logged(first, "deal")[game]
        )
        assert logged(second, "deal")[game] == deal[0].replace("seat=0", "seat=1")
        rows = [tuple(map(int, pack[:4])) for pack in deal.groups()]
        for seat, console in enumerate((first, second)):
            table = console.read().table
            assert (table.row, table.far_row) == (rows[seat], rows[1 - seat])
            assert table.piles == (int(deal[1][4]), int(deal[2][4]))
        play_out(simulation, [first, second])
        assert logged(first, "over") == logged(second, "over")
        outcome, *left = re.findall(r"outcome=(\w+) left=(\d+),(\d+)", first.log[-1])[0]
        for seat, console in enumerate((first, second)):
            won = outcome == f"seat{seat}"
            score[seat] += won
            heading = words.TIED if outcome == "tie" else words.WON if won else words.LOST
            assert console.read().heading == heading
            fewer, more = sorted(map(int, left))
            out = words.OUT_FIRST.format(more) if more else words.BOTH_OUT
            out = words.LEFT_WITH.format(more) if heading == words.LOST else out
            stuck = words.STUCK.format(left[seat], left[1 - seat])
            assert (stuck if fewer else out) in console.read().lines
    assert len(set(logged(first, "deal"))) == 2
    assert [
        records(second).get(at, 0) for at in (player.SERIES_LOSSES, player.SERIES_WINS)
    ] == score


@pytest.mark.parametrize(("consoles", "late_ms"), [(1, 0), (2, 0), (2, 600)])
def test_tapping_a_alone_leads_from_power_on_into_one_game_after_another(consoles, late_ms):
    simulation = Simulation(consoles)
    simulation.consoles[-1].wake_us = 1000 * late_ms
    simulation.advance(1)

    def tap_a(console):
        while True:
            console.press("a")
            yield 60
            console.release("a")
            yield 140

    for console in simulation.consoles:
        simulation.start(tap_a(console))
    simulation.advance(late_ms + 1)
    tour.stack_deck(simulation.consoles, "11115", "11115")
    simulation.wait_for(lambda: logged(simulation.consoles[0], "over"), 6000)
    over_ms = simulation.now_ms
    simulation.wait_for(lambda: len(logged(simulation.consoles[0], "deal")) == 2)
    assert 1200 < simulation.now_ms - over_ms < 2500  # the result is seen, but holds nobody up
    assert is_linked(simulation.consoles[0]) == (consoles == 2)


def test_a_rule_is_switched_for_both_and_undoes_ready():
    simulation, first, second = linked(*QUICK_WIN)
    simulation.tap(first, "a")
    tour.pick(simulation, second, words.WRONG_CARD, "right")
    tour.pick(simulation, first, words.WRONG_CARD)
    assert {words.CHOICE.format(words.WRONG_CARD, "Is free"), words.NOT_READY} <= set(
        first.read().lines
    )
    tour.deal(simulation, [first, second])
    tour.aim(simulation, first, "right", "b")
    assert first.read().table.message == "NO FIT"
    assert "locked" not in first.read().table.styles


def test_a_pause_hides_the_cards_names_the_player_and_ends_in_a_countdown():
    simulation, first, second = linked(*QUICK_WIN)
    tour.deal(simulation, [first, second])
    before = first.read().table
    simulation.tap(second, "start")
    simulation.advance(600)
    assert first.read().table is second.read().table is None
    assert words.PAUSED_BY.format("Friend") in first.read().lines
    assert words.PAUSED_BY.format("You") in second.read().lines
    simulation.tap(first, "start")
    after = first.read().table
    assert (after.message, after.row, after.piles) == ("READY 3", before.row, before.piles)


def test_no_tick_sends_more_than_3900_pixels_once_the_table_is_up():
    def most_in_a_tick(is_planted=False):
        simulation, console, other = linked()
        counts, run = [0], console.run

        def counted():
            before, was_up = console.parts.panel.pixels_sent, console.loop.stage.front.is_table
            run()
            if was_up and console.loop.stage.front.is_table:
                counts.append(console.parts.panel.pixels_sent - before)

        def overdraw(session, commands):
            if is_planted and session.events & JUDGED:
                console.loop.stage.parts.canvas.art.fill(0, 0, 0, 160, 25)

        console.run, console.on_step = counted, overdraw
        tour.deal(simulation, [console, other])
        simulation.tap(other, "start", "select", "start")  # a pause, and a second countdown
        play_out(simulation, simulation.consoles)
        return max(counts)

    assert 1000 <= most_in_a_tick() <= 3900
    assert most_in_a_tick(is_planted=True) > 3900


def test_a_run_sounds_higher_with_each_card_and_lights_up():
    simulation, first, second = linked(*QUICK_WIN)
    tour.deal(simulation, [first, second])
    notes = []
    for direction in ("left", "down", "up"):
        simulation.advance(300)
        first.press(direction)
        first.press("b")
        simulation.wait_for(lambda: first.parts.tone)
        notes.append(pitch_hz(first.parts.tone))
        assert any(map(any, first.parts.lights))
        simulation.advance(50)
        first.release(direction)
        first.release("b")
    assert notes == sorted(set(notes))


def test_sound_and_lights_can_be_off():
    simulation, console = solo(sound=0, lights=0)
    tour.choose(simulation, console, "play")
    simulation.tap(console, "a")
    for _ in range(400):
        simulation.advance(10)
        assert not console.parts.tone
        assert not any(map(any, console.parts.lights))
    assert console.read().table


def test_nvm_is_written_only_on_change_and_outlasts_a_restart():
    simulation, console = solo()
    writes = []
    console.parts.on_nvm_write = writes.append
    for keys in (["b"], ["right", "left", "b"], ["right", "b"]):
        assert not writes
        tour.choose(simulation, console, "settings")
        tour.pick(simulation, console, words.CONTROLS, *keys)
    assert len(writes) == 1
    console.restart()
    simulation.advance(400)
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.CONTROLS)
    assert console.read().chosen == words.CHOICE.format(words.CONTROLS, "Cursor")


def test_the_surprises_of_a_real_board_each_have_a_setting():
    simulation, console = solo(swap_start=1, flip_x=1, flip_y=1)
    tour.pick(simulation, console, words.CHECK_UP, "a")
    for key, seen in (("select", "Start"), ("left", "Right"), ("up", "Down")):
        console.press(key)
        tour.wait_for_text(simulation, console, words.KEY_HELD.format(seen))
        console.release(key)
        simulation.advance(100)
    simulation.tap(console, "a")
    assert " keys=Start,Right,Down,A " in logged(console, "checkup")[0]


def test_a_championship_on_one_console_runs_to_its_champ():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    tour.stack_deck([console], *QUICK_WIN)
    tour.pick(simulation, console, words.CHAMPIONSHIP, "right")
    for challenger in ("Orange", "Pink"):
        assert "Blue " + challenger in console.read().lines
        tour.deal(simulation, [console])
        simulation.tap(console, *["right"] * 4)
        wait_for_result(simulation, console)
        simulation.tap(console, "a")
        ending = console.read()
        simulation.tap(console, "a")
    assert ending.heading == words.CHAMPION
    assert words.CHAMP.format("Blue") in ending.text


def test_neighbours_get_a_rematch_with_one_press_and_keep_their_sides():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    tour.stack_deck([console], *QUICK_WIN)
    for wins in (1, 2):
        tour.deal(simulation, [console])
        simulation.tap(console, *["right"] * 4)
        wait_for_result(simulation, console)
        assert console.read().heading == words.WINS.format("BLUE")
        assert words.SCORE.format("Blue", wins, 0, "Orange") in console.read().lines


def test_the_screen_dims_when_left_alone_and_warns_of_a_low_battery():
    simulation, console = solo()
    console.parts.battery_mv = 3550
    tour.wait_for_text(simulation, console, words.BATTERY_LOW)
    assert console.brightness == 1
    simulation.advance(62_000)
    assert console.brightness < 0.2
    simulation.tap(console, "select")
    assert console.brightness == 1


@pytest.mark.parametrize("seat", [0, 1])
def test_right_gives_the_head_start_to_whoever_presses_it(seat):
    simulation, *consoles = linked()
    tour.pick(simulation, consoles[seat], words.PACKS, "right")
    tour.deal(simulation, consoles)
    simulation.advance(100)  # for the counts to be drawn
    assert consoles[seat].read().table.cards_left == (28, 30)


@pytest.mark.parametrize("rules_changed", [False, True])
def test_asking_for_a_rematch_is_no_yes_to_rules_unseen(rules_changed):
    simulation, first, second = in_play(*QUICK_WIN)
    win_quickly(simulation, first)
    simulation.tap(second, "a")
    if rules_changed:
        tour.pick(simulation, second, words.WRONG_CARD, "right", "a")
    simulation.tap(first, "a")
    simulation.advance(500)
    assert screen(first) == ("ready" if rules_changed else "play")
