"""Which pins the link uses, by settings.toml or by Settings."""

import pytest

from spit import Simulation
from tests import words
from tests.helpers import is_linked, logged
from tests.settings_files import FEATHER, MISREAD, UNDERSTOOD
from tools import tour

LINKED_MS = 1500  # from power-on


def wired_to(socket, settings_toml=b""):
    simulation = Simulation()
    console = simulation.consoles[0]
    console.parts.settings_toml = settings_toml
    console.parts.ports[socket] = console.parts.ports.pop("feather")
    simulation.advance(LINKED_MS)
    return simulation, console


@pytest.mark.parametrize("spelling", UNDERSTOOD | FEATHER)
def test_a_file_that_is_understood_picks_its_pins_with_no_warning(spelling):
    socket = "jst" if spelling in UNDERSTOOD else "feather"
    _, console = wired_to(socket, (UNDERSTOOD | FEATHER)[spelling])
    assert is_linked(console)
    assert not logged(console, "warning")
    assert words.BAD_PINS not in console.read().text


@pytest.mark.parametrize("spelling", MISREAD)
def test_any_other_warns_on_the_menu_and_in_the_log_and_uses_the_feather_pins(spelling):
    simulation, console = wired_to("feather", MISREAD[spelling])
    tour.wait_for_text(simulation, console, words.BAD_PINS)
    (warning,) = logged(console, "warning")
    assert "SPIT_LINK" in warning
    assert is_linked(console)


def test_settings_changes_the_pins_at_once_and_for_good():
    simulation, console = wired_to("jst")
    assert not is_linked(console)
    for linked in (True, False):
        tour.choose(simulation, console, "settings")
        tour.pick(simulation, console, words.CABLE_PINS, "right", "b")
        simulation.wait_for(lambda linked=linked: is_linked(console) == linked)
        console.restart()
        simulation.advance(LINKED_MS)
        assert is_linked(console) == linked


def test_settings_says_when_the_file_has_chosen():
    simulation, console = wired_to("jst", UNDERSTOOD["plain"])
    tour.choose(simulation, console, "settings")
    tour.pick(simulation, console, words.CABLE_PINS, "right", "right")
    assert words.PINS_BY_FILE in console.read().chosen
    simulation.advance(2500)
    assert is_linked(console)
