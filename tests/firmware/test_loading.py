"""Compiling stops the console. Nothing that the player does meanwhile is lost."""

import itertools
import sys

import pytest

from firmware import turns
from firmware.game.roster import SCHEME
from firmware.screens import primer, shuffle
from sim import ROOT
from sim.hardware.parts import STICK_CENTRE
from sim.scripted import tour
from sim.scripted.bot import ONE_TOUCH
from spit import Simulation
from tests import words
from tests.helpers import (
    BOARDS,
    QUICK_WIN,
    in_play,
    is_linked,
    linked,
    logged,
    saved,
    screen,
    solo,
    wait_for_result,
    win_quickly,
)
from tests.test_shape import imports

FLICK_MS = 60


def flick(simulation, console, key, ms=FLICK_MS):
    console.press(key)
    simulation.advance(ms)
    console.release(key)
    simulation.advance(ms)


def path_of(name):
    return ROOT / "firmware" / (name.replace(".", "/") + ".py")


def slow_loading(console, ms):
    """The loader reads the stick before and after each module, and this takes `ms` in between."""
    loader, delays_ms = console.loop.stage.loader, itertools.cycle((ms, 0))
    watch = loader._watch
    loader._watch = lambda: (watch(), console.parts.clock.spend_us(1000 * next(delays_ms)))


class FlickedStick:
    """It goes by the console's clock, so unlike `move_stick` it also moves during a load."""

    def __init__(self, clock, starts_ms):
        self._clock = clock
        self._starts_ms = starts_ms

    def __getitem__(self, is_y):
        now_ms = self._clock.now_us / 1000
        is_down = any(0 <= now_ms - start_ms < FLICK_MS for start_ms in self._starts_ms)
        return 2 * STICK_CENTRE - 1 if is_y and is_down else STICK_CENTRE


def flick_down(simulation, console, delay_ms, count=1):
    starts_ms = [simulation.now_ms + delay_ms + 2 * FLICK_MS * n for n in range(count)]
    if console.parts.board == "pygamer":
        console.parts.stick = FlickedStick(console.parts.clock, starts_ms)
        simulation.advance(delay_ms + 2 * FLICK_MS * count)
    else:
        simulation.advance(delay_ms)
        for _ in starts_ms:
            flick(simulation, console, "down")
    simulation.advance(200)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("load_ms", [20, 35, 50])
def test_every_flick_counts_while_the_rest_compiles_behind_the_menu(board, load_ms):
    simulation, console = solo(board)
    simulation.tap(console, *["down"] * 5)
    expected = console.read().chosen
    for delay_ms in range(100, 500, 37):
        simulation = Simulation(1, board=board)
        console = simulation.consoles[0]
        simulation.wait_for(lambda: logged(console, "menu"))  # noqa: B023 (used at once)
        slow_loading(console, load_ms)
        flick_down(simulation, console, delay_ms, 5)
        assert console.read().chosen == expected, f"after {delay_ms} ms"


@pytest.mark.parametrize("board", BOARDS)
def test_a_flick_made_while_a_screen_opens_counts_there(board):
    simulation, console = solo(board)
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down")
    expected = console.read().chosen
    slow_loading(console, 50)
    for delay_ms in range(5, 100, 9):
        simulation.tap(console, "b")
        tour.pick(simulation, console, words.SETTINGS)
        console.press("a")
        flick_down(simulation, console, delay_ms)
        console.release("a")
        assert console.read().chosen == expected, f"after {delay_ms} ms"


def test_presses_made_during_a_long_load_reach_the_next_screens_in_order():
    simulation, console = solo("pybadge")
    tour.pick(simulation, console, words.SETTINGS)
    slow_loading(console, 600)
    for key in ("a", "right", "right", "b"):
        flick(simulation, console, key, 40)
    simulation.advance(2500)
    assert screen(console) == "menu"
    assert saved(console).player().data[SCHEME] == ONE_TOUCH


@pytest.mark.parametrize("board", BOARDS)
def test_start_pressed_during_the_shuffle_pauses_the_game(board):
    simulation, console = solo(board)
    tour.choose(simulation, console, "two")
    slow_loading(console, 50)
    flick(simulation, console, "a")
    simulation.advance(200)
    assert screen(console) == "shuffle"
    flick(simulation, console, "start")
    simulation.wait_for(lambda: screen(console) == "pause")


def test_a_console_that_is_slow_to_lay_its_table_is_not_taken_for_a_pulled_cable():
    simulation, first, second = linked()
    slow_loading(second, 300)
    screens = set()
    first.on_step = lambda session, commands: screens.add(screen(first))
    tour.deal(simulation, [first, second])
    for _ in range(2):  # pause, and go on
        simulation.tap(first, "start")
        simulation.advance(2500)
    assert screens == {"ready", "shuffle", "play", "pause"}


def test_a_module_that_does_not_fit_is_given_the_room_of_the_spare_ones(monkeypatch):
    def short_of_room(name):
        if name == "firmware.screens.pause" and "firmware.screens.cards" in sys.modules:
            raise MemoryError
        __import__(name)

    simulation, first, second = in_play()
    monkeypatch.setattr(sys.modules["firmware.loader"], "__import__", short_of_room, raising=False)
    simulation.tap(first, "start")
    assert screen(first) == screen(second) == "pause"
    simulation.advance(500)
    simulation.tap(first, "start")
    assert first.read().table


@pytest.mark.parametrize("crowded", ["standings", "ready"])
def test_after_a_result_the_rules_and_the_chores_can_be_spared(monkeypatch, crowded):
    simulation, first, second = linked()
    tour.pick(simulation, first, "Championship", "right")
    tour.deal(simulation, [first, second])
    tour.quit_game(simulation, first)
    wait_for_result(simulation, first)
    stage = first.loop.stage

    def short_of_room(name):
        is_held = stage.loader.todo or (stage.scorecard and stage.scorecard.match)
        is_loaded = sys.modules.keys() & {"firmware.chores", "firmware.game.match"}
        if name == "firmware.screens." + crowded and (is_held or is_loaded):
            raise MemoryError
        __import__(name)

    monkeypatch.setattr(sys.modules["firmware.loader"], "__import__", short_of_room, raising=False)
    for expected in ("standings", "ready"):
        simulation.tap(first, "a")
        assert screen(first) == expected
    monkeypatch.undo()
    simulation.tap(second, "a", "a")
    tour.deal(simulation, [first, second])
    assert screen(first) == screen(second) == "play"


def test_a_module_that_the_fence_keeps_out_costs_the_fence_and_not_the_table(monkeypatch):
    _, first, _ = in_play()
    loader = first.loop.stage.loader

    def fenced_out(name):
        if loader.fence:
            raise MemoryError
        __import__(name)

    monkeypatch.setattr(sys.modules["firmware.loader"], "__import__", fenced_out, raising=False)
    loader.fence = [0]
    assert loader.load("turns").ONCE_LAID
    assert not loader.fence
    assert "firmware.screens.play" in sys.modules


def test_every_module_that_takes_turns_exists_and_comes_after_what_it_imports():
    for names in (turns.BEFORE_READY, turns.LINK):
        later = {"firmware." + name for name in names.split()}
        for name in names.split():
            later.remove("firmware." + name)
            assert not later & set(imports(path_of(name))), name
    for name in (turns.spare(False) + turns.ONCE_LAID).split():
        assert path_of(name).exists(), name


def test_all_that_is_loaded_for_a_table_is_forgotten_in_its_turn():
    forgotten = set((turns.spare(False) + turns.ONCE_LAID + " draw.plan").split())
    assert set(" ".join(shuffle._PARTS + primer._PARTS).split()) <= forgotten


def test_a_pressed_as_the_menu_shows_leads_to_the_ready_screen_and_the_next_to_a_game():
    simulation = Simulation(1)
    (console,) = simulation.consoles
    simulation.wait_for(lambda: logged(console, "menu"))
    slow_loading(console, 60)
    for _ in range(2):
        flick(simulation, console, "a", 40)
    simulation.wait_for(lambda: console.read().table)


def test_nothing_loads_behind_the_lesson():
    simulation = Simulation()
    simulation.cable.plugged = False
    tour.choose(simulation, simulation.consoles[0], "lesson")
    simulation.cable.plugged = True
    simulation.advance(2000)
    assert not is_linked(simulation.consoles[0])
    simulation.tap(simulation.consoles[0], "start")
    simulation.wait_for(lambda: is_linked(simulation.consoles[0]))


def test_a_rematch_with_a_friend_who_is_ready_opens_no_ready_screen():
    simulation, first, second = in_play(*QUICK_WIN)
    win_quickly(simulation, first)
    simulation.tap(second, "a")
    screens = set()
    first.on_step = lambda session, commands: screens.add(screen(first))
    simulation.tap(first, "a")
    assert screens == {"result", "shuffle"}
