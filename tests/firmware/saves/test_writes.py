"""A power cut during a write loses all of `nvm`, so writes are few, and need a sound battery."""

import pytest

from firmware.saves import spare, store
from spit import Simulation
from tests import words
from tests.helpers import QUICK_WIN, linked, on_ladder, records, saved, solo, win_quickly
from tools import tour

FAILING_MV, LOW_MV = 3350, 3500


def writes_of(console):
    writes = []
    console.parts.on_nvm_write = writes.append
    return writes


def test_a_session_writes_once_for_each_thing_worth_keeping():
    simulation, console = solo()
    writes = writes_of(console)
    tour.visit_every_menu(simulation, console)
    tour.choose(simulation, console, "checkup")
    simulation.tap(console, "a", "b", "b")
    assert not writes
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down", "right", "down", "right", "b")
    assert len(writes) == 1
    tour.choose(simulation, console, "play")
    tour.pick(simulation, console, words.LEVEL, "left")
    tour.stack_deck([console], *QUICK_WIN)
    for games in (1, 2):
        tour.deal(simulation, [console])
        assert len(writes) == 1 + games
        win_quickly(simulation, console)
        assert len(writes) == 2 + games
    tour.deal(simulation, [console])
    tour.quit_game(simulation, console)
    simulation.tap(console, "b")
    simulation.advance(3000)
    assert len(writes) == 4


@pytest.mark.parametrize(("championship", "count"), [(False, 1), (True, 0)])
def test_a_linked_game_writes_once_unless_it_is_for_guests(championship, count):
    simulation, first, second = linked(*QUICK_WIN)
    writes = writes_of(first), writes_of(second)
    if championship:
        tour.pick(simulation, first, words.CHAMPIONSHIP, "right")
    tour.deal(simulation, [first, second])
    win_quickly(simulation, first)
    assert [len(each) for each in writes] == [count, count]


@pytest.mark.parametrize("rescue", ["charger", "computer"])
def test_a_failing_battery_holds_every_write_back_until_there_is_power(rescue):
    simulation, console = solo(level=0)
    writes = writes_of(console)
    console.parts.battery_mv = FAILING_MV
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down", "right", "b")
    tour.choose(simulation, console, "play")
    tour.stack_deck([console], *QUICK_WIN)
    tour.deal(simulation, [console])
    win_quickly(simulation, console)
    simulation.tap(console, "b")
    tour.wait_for_text(simulation, console, words.CANNOT_SAVE)
    simulation.advance(2000)
    assert not writes
    if rescue == "charger":
        console.parts.battery_mv = LOW_MV
    else:
        console.parts.runtime.usb_connected = True
    simulation.wait_for(lambda: words.CANNOT_SAVE not in console.read().text)
    simulation.advance(100)  # with the warning gone, it is safe to switch off
    assert saved(console).data[store.SOUND] == 3
    assert records(console)[on_ladder(0)[0]] == 1
    simulation.advance(2000)
    assert len(writes) == 1


def test_records_that_a_failing_battery_left_unrestored_are_not_saved_over():
    simulation = Simulation(1)
    console = simulation.consoles[0]
    console.parts.battery_mv, writes = FAILING_MV, writes_of(console)
    simulation.advance(500)
    console.parts.runtime.usb_connected = True
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down", "right", "b")
    tour.wait_for_text(simulation, console, words.NEEDS_RESET)
    assert not writes


@pytest.mark.parametrize(
    ("nvm", "spared", "is_saved"),
    [
        (b"", None, True),
        (b"", b"", True),
        (b"", store.Store(b"").to_bytes(), False),
        (b"another program's", None, False),
        (b"another program's", b"", False),
    ],
    ids=["blank with no spare", "all blank", "only the spare", "foreign with no spare", "foreign"],
)
def test_a_start_with_no_reset_saves_only_if_nothing_would_be_lost(
    nvm, spared, is_saved, tmp_path, monkeypatch
):
    """A deploy starts the game so, before boot.py has seen to the spare copy."""
    monkeypatch.chdir(tmp_path)
    if spared is not None:
        (tmp_path / spare.PATH).parent.mkdir(parents=True)
        content = (spare.BLANK * spare.RECORDS_AT + spared).ljust(spare.FILE_BYTES, spare.BLANK)
        (tmp_path / spare.PATH).write_bytes(content)
    simulation = Simulation(1)
    console = simulation.consoles[0]
    console.parts.runtime.run_reason = "AUTO_RELOAD"
    console.saved, writes = nvm, writes_of(console)
    simulation.advance(500)
    tour.choose(simulation, console, "settings")
    simulation.tap(console, "down", "right", "b")
    if not is_saved:
        tour.wait_for_text(simulation, console, words.NEEDS_RESET)
    assert bool(writes) == is_saved
