"""A screen is imported as it opens and dropped as it closes, and no press is lost meanwhile."""

import subprocess
import sys

import pytest

from firmware.game.events import SHUFFLING
from firmware.game.roster import SCHEME
from sim import ROOT
from sim.hardware.modules import forget
from spit import Simulation
from tests import words
from tests.helpers import (
    BOARDS,
    QUICK_WIN,
    front,
    in_play,
    is_linked,
    linked,
    logged,
    saved,
    screen,
    solo,
    win_quickly,
)
from tools import tour
from tools.tour import ONE_TOUCH

SCREENS = "firmware.screens."
TABLE = SCREENS + "table.play"

# In a Python of its own, since the tests have imported much of the firmware already.
IMPORTED_LATE = """
import importlib, sys
from firmware import routes
from sim.hardware.modules import forget
from spit import Simulation

names = [routes.module_of(row[0]) for row in routes.ROUTES]
simulation = Simulation(1)
forget("firmware")
simulation.advance(1)
assert not simulation.consoles[0].failure
before = set(sys.modules)
for name in names + sys.argv[1:]:
    importlib.import_module(name)
late = set(sys.modules) - before
print(*sorted(name for name in late if not name.startswith("firmware.screens.")))
"""


def before_each_opening(console, act):
    stage = console.loop.stage
    open_screen = stage._open
    stage._open = lambda name: (act(name), open_screen(name))


def slow_loading(console, ms):
    before_each_opening(console, lambda name: console.parts.clock.spend_us(1000 * ms))


def flick(simulation, console, key):
    console.press(key)
    simulation.advance(40)
    console.release(key)
    simulation.advance(40)


def residents():
    names = [name for name in sys.modules if name.startswith("firmware.")]
    return {name: sys.modules[name] for name in names if not name.startswith(SCREENS)}


def left_behind_on_a_tour():
    """By screen, what remained of the last one as it was about to open."""
    forget("firmware.screens")
    simulation, console = solo()
    left = {}

    def look(name):
        on_package = [key for key in vars(sys.modules["firmware.screens"]) if key[:2] != "__"]
        listed = [key for key in sys.modules if key.startswith(SCREENS)]
        left.setdefault(name, []).extend(on_package + listed)

    before_each_opening(console, look)
    before = residents()
    tour.visit_every_menu(simulation, console)
    assert before.items() <= residents().items()
    return left


def test_a_screen_that_closes_leaves_no_module_behind_and_takes_no_other_with_it():
    left = left_behind_on_a_tour()
    assert set(left) >= {"menu", "lesson", "settings", "ready", "shuffle", "play", "result"}
    assert not any(left.values()), left


def test_a_module_left_on_its_package_is_caught(monkeypatch):
    monkeypatch.setattr("firmware.stage.delattr", lambda *_: None, raising=False)
    assert "table" in left_behind_on_a_tour()["result"]


@pytest.mark.parametrize("planted", [[], ["latecomer"]], ids=["as it is", "planted"])
def test_no_module_that_stays_is_first_imported_after_power_on(tmp_path, planted):
    (tmp_path / "latecomer.py").touch()
    script = f"import sys; sys.path.append({str(tmp_path)!r})" + IMPORTED_LATE
    run = subprocess.run(
        [sys.executable, "-c", script, *planted], cwd=ROOT, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert run.stdout.split() == planted


def test_a_pause_and_a_pulled_cable_keep_the_table_in_memory():
    simulation, first, _ = in_play()
    module, table = sys.modules[TABLE], first.loop.stage.screen
    simulation.tap(first, "start")
    assert front(first) == "Pause"
    simulation.advance(500)
    simulation.tap(first, "start")
    assert first.loop.stage.front is table
    simulation.cable.plugged = False
    simulation.wait_for(lambda: front(first) == "CableNotice")
    simulation.cable.plugged = True
    simulation.wait_for(lambda: first.loop.stage.front is table)
    assert sys.modules[TABLE] is module


def test_the_table_is_imported_before_the_deal():
    simulation, first, second = linked()
    openings = []
    before_each_opening(first, lambda name: openings.append((name, first.loop.session.phase)))
    tour.deal(simulation, [first, second])
    assert openings == [("shuffle", SHUFFLING), ("play", SHUFFLING)]


def test_presses_made_during_a_long_load_reach_the_next_screens_in_order():
    simulation, console = solo("pybadge")
    tour.pick(simulation, console, words.SETTINGS)
    slow_loading(console, 600)
    for key in ("a", "right", "right", "b"):
        flick(simulation, console, key)
    simulation.advance(2500)
    assert screen(console) == "menu"
    assert saved(console).player().data[SCHEME] == ONE_TOUCH


@pytest.mark.parametrize("board", BOARDS)
def test_presses_in_the_shuffle_are_ignored(board):
    simulation, console = solo(board)
    tour.choose(simulation, console, "two")
    flick(simulation, console, "a")
    assert screen(console) == "shuffle"
    flick(simulation, console, "start")
    simulation.advance(1000)
    assert front(console) == "Play"


def test_a_console_that_is_slow_to_lay_its_table_is_not_taken_for_a_pulled_cable():
    simulation, first, second = linked()
    slow_loading(second, 1500)
    seen, stage = set(), first.loop.stage
    draw = stage.draw
    stage.draw = lambda events: (draw(events), seen.add(front(first)))
    tour.deal(simulation, [first, second])
    for _ in range(2):  # pause, and go on
        simulation.tap(first, "start")
        simulation.advance(2500)
    assert seen - {"UntilTheDeal"} == {"Ready", "Shuffle", "Play", "Pause"}


def test_a_pressed_as_the_menu_shows_leads_to_the_ready_screen_and_the_next_to_a_game():
    simulation = Simulation(1)
    (console,) = simulation.consoles
    simulation.wait_for(lambda: logged(console, "menu"))
    slow_loading(console, 300)
    for _ in range(2):
        flick(simulation, console, "a")
    simulation.wait_for(lambda: console.read().table)


def test_a_rematch_with_a_friend_who_is_ready_opens_no_ready_screen():
    simulation, first, second = in_play(*QUICK_WIN)
    win_quickly(simulation, first)
    simulation.tap(second, "a")
    opened = []
    before_each_opening(first, opened.append)
    simulation.tap(first, "a")
    simulation.wait_for(lambda: first.read().table)
    assert opened == ["shuffle", "play"]


def test_a_cable_plugged_in_after_a_game_alone_finds_the_friend():
    simulation = Simulation()
    simulation.cable.plugged = False
    first = simulation.consoles[0]
    tour.choose(simulation, first, "two")
    tour.deal(simulation, [first])
    tour.quit_game(simulation, first)
    simulation.tap(first, "b")
    simulation.cable.plugged = True
    simulation.wait_for(lambda: all(map(is_linked, simulation.consoles)), 1000)
