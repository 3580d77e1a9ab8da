import importlib
import inspect
import re

import pytest
from firmware.navigation import SCREENS, next_screen

from firmware.game.events import LOBBY, PAUSED, RUNNING, SHUFFLING
from firmware.opponents.opponent import CUT_OFF, GONE
from sim import ROOT
from sim.scripted import tour
from tests.helpers import solo

PARTS = set(re.findall(r"^    (\w+): ", (ROOT / "firmware/hints.py").read_text(), re.MULTILINE))
AT_THE_TABLE = ("ready", "shuffle", "play", "pause", "cable")
STAYS = None


def kind_of(name):
    return getattr(importlib.import_module("firmware.screens." + name), name.capitalize())


@pytest.mark.parametrize("name", SCREENS)
def test_each_screen_asks_for_just_the_parts_that_it_uses(name):
    kind = kind_of(name)
    source = "".join(inspect.getsource(each) for each in kind.__mro__[:-1])
    assert set(re.findall(r"self\.(\w+)", source)) & PARTS == set(kind.needs.split())


def test_the_stage_has_every_part():
    assert set(dir(solo()[1].loop.stage)) > PARTS


def test_every_screen_is_listed():
    files = (ROOT / "firmware" / "screens").glob("*.py")
    assert {path.stem for path in files if '    needs = "' in path.read_text()} == {
        *SCREENS,
        "screen",
    }


@pytest.mark.parametrize(
    ("phase", "trouble", "from_the_table", "from_elsewhere"),
    [
        (LOBBY, "", "ready", STAYS),
        (SHUFFLING, "", "shuffle", STAYS),
        (RUNNING, "", "play", "play"),
        (PAUSED, "", "pause", "pause"),
        (LOBBY, CUT_OFF, "cable", STAYS),
        (SHUFFLING, CUT_OFF, "cable", STAYS),
        (RUNNING, CUT_OFF, "cable", "cable"),
        (PAUSED, CUT_OFF, "cable", "cable"),
        (LOBBY, GONE, "notice", STAYS),
        (SHUFFLING, GONE, "notice", STAYS),
        (RUNNING, GONE, "notice", STAYS),
        (PAUSED, GONE, "notice", STAYS),
    ],
)
def test_which_screen_comes_next(phase, trouble, from_the_table, from_elsewhere):
    for wanted in SCREENS:
        expected = from_the_table if wanted in AT_THE_TABLE else from_elsewhere or wanted
        assert next_screen(wanted, phase, trouble) == expected, wanted


def test_every_menu_entry_opens_and_leads_back():
    simulation, console = solo()
    tour.visit_every_menu(simulation, console)
    assert tour.ON_THE_MENU in console.read().text
    assert not console.failure
