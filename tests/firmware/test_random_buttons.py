"""Seeded random buttons reach every screen, never raise, and can always get back to the menu."""

import random

import pytest

from firmware.routes import ROUTES
from sim.hardware.parts import KEYS
from spit import Simulation
from tests import words
from tests.helpers import BOARDS, front, solo, stored
from tools import tour

SCREENS = {row[0].capitalize() for row in ROUTES} | {"Pause", "CableNotice", "Question"}
RUNS_MAX = 300  # about 15 see every screen, so that only a fault uses them all
PRESSES = 120
SHORT_GAME = ("44443", "99997")  # one card wins it


def find_the_menu(simulation, console):
    """As a person would, from what the screen says. Settings may have swapped some keys."""
    for attempt in range(60):
        reading = console.read()
        if tour.ON_THE_MENU in reading.text:
            return
        if words.NO in reading.text or words.QUIT in reading.text:
            is_there = reading.chosen.startswith((words.YES, words.QUIT))
            key = "a" if is_there else ("down", "up")[attempt % 2]
        elif reading.table or words.CABLE_OUT in reading.text:
            key = ("start", "select")[attempt % 2]
        else:
            key = "a" if any(way in reading.text for way in words.GO_ON) else "b"
        simulation.tap(console, key)
    pytest.fail(f"stuck at {console.read()}")


def mash(seed, presses=PRESSES):
    """Begins behind one of the menu's entries, on one console or two. Returns the screens seen."""
    rng, seen = random.Random(seed), set()
    entry, is_pair = tour.MENU[seed % len(tour.MENU)], seed % 7 == 0 or seed % 9 == 0
    simulation = Simulation(1 + is_pair, seed=seed, board=rng.choice(BOARDS))
    consoles = simulation.consoles
    for console in consoles:
        console.saved = stored(*["ANN", "BOB"][: rng.randrange(3)], scheme=2).to_bytes()
    tour.stack_deck(consoles, *SHORT_GAME)
    simulation.advance(1500)
    simulation.tap(consoles[0], *["down"] * tour.MENU.index(entry), "a")
    simulation.advance(400)
    seen.add(front(consoles[0]))
    # Chance alone would seldom finish a lesson or a championship, so each starts near its end.
    if entry == "lesson":
        tour.pass_the_intro(simulation, consoles[0])
        seen.add(front(consoles[0]))
        del consoles[0].loop.stage.screen._steps[:]
        simulation.tap(consoles[0], "left")
        simulation.advance(600)
    if entry == "play":
        tour.pick(simulation, consoles[0], words.WHO_PLAYS)
    if entry == "two":
        tour.pick(simulation, consoles[0], words.CHAMPIONSHIP, "right")
        consoles[0].loop.session.lobby.series.record(0)
        tour.deal(simulation, consoles[:1])
        simulation.tap(consoles[0], "right")
        simulation.advance(2500)
    consoles[0].on_step = lambda session, commands: seen.add(front(consoles[0]))
    for _ in range(presses):
        console = rng.choice(consoles)
        key = rng.choice((*KEYS, "a", "a", "a", "down", "right", "left"))
        console.press(key)
        simulation.advance(rng.expovariate(1 / 70))
        for key in sorted(console.held):
            if rng.random() < 0.9:
                console.release(key)
        simulation.advance(rng.expovariate(1 / 50))
        if is_pair and rng.random() < 0.02:
            simulation.cable.plugged = rng.random() < 0.6
        if is_pair and rng.random() < 0.01:
            consoles[1].restart()
            simulation.advance(100)
        assert not any(each.failure for each in consoles), (seed, [c.failure for c in consoles])
        seen.update(map(front, consoles))
    for console in consoles:
        for key in KEYS:
            console.release(key)
    for console in consoles:
        find_the_menu(simulation, console)
    return seen


def test_random_buttons_reach_every_screen_never_raise_and_can_get_back_to_the_menu():
    seen = set()
    for seed in range(RUNS_MAX):
        print("seed", seed)
        seen |= mash(seed)
        if seen >= SCREENS:
            break
    assert seen >= SCREENS


def test_a_screen_with_no_way_out_is_caught():
    simulation, console = solo()
    tour.choose(simulation, console, "records")
    console.loop.stage.screen.press = lambda key, time: None
    with pytest.raises(pytest.fail.Exception, match="stuck at"):
        find_the_menu(simulation, console)
