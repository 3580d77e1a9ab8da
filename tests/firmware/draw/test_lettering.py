"""Every line fits its place. tests/tools checks the same on a tour of every screen."""

import pytest

from sim.simulation import Simulation
from tests.firmware.draw.proofs import cut_off_lines
from tools import tour
from tools.screens import family

WIDE_NAMES = (("Hannah", 8, 4), ("Morgan", 11, 2))
ROWS_MAX = 16
VALUES_MAX = 4


def at_the_menu():
    simulation = Simulation(1)
    (console,) = simulation.consoles
    console.saved = family(*WIDE_NAMES).to_bytes()
    tour.wait_for_text(simulation, console, tour.ON_THE_MENU)
    return simulation, console


def flick(simulation, console, key):
    console.press(key)
    simulation.advance(50)
    console.release(key)
    simulation.advance(40)


@pytest.mark.parametrize("item", [None, "play", "ladder", "two", "players", "records", "settings"])
def test_every_row_and_value_of_each_list_fits(monkeypatch, item):
    cut_off = cut_off_lines(monkeypatch)
    simulation, console = at_the_menu()
    if item:
        tour.choose(simulation, console, item)
    if item == "players":
        simulation.tap(console, "a")
    for _ in range(ROWS_MAX):
        chosen = console.read().chosen
        assert chosen, console.read()
        for _ in range(VALUES_MAX * ("<" in chosen and "Flip" not in chosen)):
            flick(simulation, console, "right")
        flick(simulation, console, "down")
    assert not cut_off


def test_a_line_that_is_too_long_is_caught(monkeypatch):
    cut_off = cut_off_lines(monkeypatch)
    simulation, console = at_the_menu()
    console.loop.seats.friend.warnings = lambda: ("x" * 27,)
    tour.wait_for_text(simulation, console, "xxx")
    assert cut_off == {("x" * 27, 2)}
