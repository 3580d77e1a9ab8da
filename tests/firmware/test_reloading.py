"""A computer's write to the drive restarts the console only where that loses nothing."""

import pytest

from tests import words
from tests.helpers import QUICK_WIN, front, linked, say_yes, solo, win_quickly
from tools import tour


def reloads(console):
    return console.parts.runtime.autoreload


@pytest.mark.parametrize("ending", ["given up", "friend restarts", "cable out"])
def test_it_is_off_for_a_whole_championship_and_on_again_at_the_menu(ending):
    simulation, first, second = linked(*QUICK_WIN)
    seen = set()
    first.on_step = lambda session, commands: seen.add((front(first), reloads(first)))
    tour.pick(simulation, first, words.CHAMPIONSHIP, "right")
    tour.deal(simulation, [first, second])
    simulation.tap(first, "start", "select", "start")
    simulation.advance(2500)
    win_quickly(simulation, first)
    simulation.tap(first, "a", "a")
    names = ("Ready", "Shuffle", "UntilTheDeal", "Play", "Pause", "Result", "Standings")
    assert seen == {(name, False) for name in names}
    if ending == "given up":
        for wire in simulation.cable.wires:
            wire.delay_us = 40_000  # so that the menu opens before the command lands
        simulation.tap(first, "b")
        say_yes(simulation, first)
    elif ending == "cable out":
        simulation.cable.plugged = False
        tour.wait_for_text(simulation, first, words.CABLE_OUT)
        assert not reloads(first)
        simulation.tap(first, "start")
        say_yes(simulation, first)
    else:
        simulation.cable.plugged = False
        second.restart()
        simulation.advance(100)
        simulation.cable.plugged = True
    tour.wait_for_text(simulation, first, tour.ON_THE_MENU, 10_000)
    assert reloads(first)


def test_it_is_off_until_settings_are_saved():
    simulation, console = solo()
    assert reloads(console)
    tour.choose(simulation, console, "settings")
    assert not reloads(console)
    simulation.tap(console, "b")
    assert reloads(console)


def test_it_is_on_after_a_crash_in_play_so_that_saving_the_fix_restarts():
    simulation, console = solo()
    tour.choose(simulation, console, "two")
    tour.deal(simulation, [console])
    console.loop.stage.screen.draw = lambda events: bytes(-1)
    simulation.advance(100)
    assert console.failure
    assert reloads(console)
