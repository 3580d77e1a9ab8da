"""Other keyboards, flaky gamepads, the wrong pygame, and a window with one console."""

# ruff: noqa: RUF001 (these letters are meant to be Greek and Cyrillic)
import subprocess
import sys

import pygame
import pytest

from sim import ROOT
from sim.saves import Saves
from sim.window import keyboard
from sim.window.play import Window
from spit import Simulation

# What each layout types where a US keyboard has these letters.
US = "wasdfgeqklx"
LAYOUTS = {
    "us": (US, "W A S D F G E Q", "Ctrl+Q", "q"),
    "ru": ("цфывапуйлдч", "Ц Ф Ы В А П У Й", "Ctrl+Й", "q"),
    "gr": ("ςασδφγε;κλχ", "ς Α Σ Δ Φ Γ Ε ;", "Ctrl+;", "q"),
    "dv": (",aoeui.'tnq", ", A O E U I . '", "Ctrl+Q", "x"),
    "fr": ("zqsdfgeaklx", "Z Q S D F G E A", "Ctrl+Q", "a"),
    "ar": ("صشسيبلثضنمء", "W A S D F G E Q", "Ctrl+Q", "q"),
}
PLACES = {letter: getattr(pygame, f"KSCAN_{letter.upper()}") for letter in US}


@pytest.fixture
def solo():
    simulation = Simulation(1)
    return Window(simulation, Saves()), simulation


def post(window, kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))
    window.advance(0)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_keys_go_by_place_and_are_labelled_as_the_layout_has_them(solo, monkeypatch, layout):
    window, simulation = solo
    typed, labels, quit_label, quit_place = LAYOUTS[layout]
    places = dict(zip(map(ord, typed), PLACES.values(), strict=True))
    monkeypatch.setattr(keyboard, "_place_of", lambda code: places.get(code, 0))
    assert keyboard.labels(list(PLACES.values())[:8]) == labels.split()
    assert keyboard.ctrl_label("Q") == quit_label
    buttons = ["up", "left", "down", "right", "b", "a", "start", "select", "b", "a"]
    for (key, place), button in zip(places.items(), buttons, strict=False):
        post(window, pygame.KEYDOWN, key=key, scancode=place, mod=0)
        assert simulation.consoles[0].held == {button}
        post(window, pygame.KEYUP, key=key, scancode=place, mod=0)
    assert window.is_open
    post(window, pygame.KEYDOWN, key=0, scancode=PLACES[quit_place], mod=pygame.KMOD_LCTRL)
    assert not window.is_open


def test_sdl_tells_where_a_letter_is(solo):
    assert keyboard._place_of(pygame.K_w) == pygame.KSCAN_W


def test_text_input_is_turned_off_once_the_window_is_open(monkeypatch):
    was_open = []
    monkeypatch.setattr(
        "pygame.key.stop_text_input", lambda: was_open.append(bool(pygame.display.get_surface()))
    )
    Window(Simulation(1), Saves())
    assert was_open == [True]


def test_one_console_has_no_cable_to_be_out(solo):
    window, simulation = solo
    for _ in range(2):
        assert (window.overview().cable, window.overview().status) == ("none", "")
        post(window, pygame.KEYDOWN, key=pygame.K_F2, scancode=pygame.KSCAN_F2, mod=0)
        assert not simulation.cable.plugged


def test_a_gamepad_that_vanishes_as_it_is_opened_is_passed_over(solo):
    window, simulation = solo
    post(window, pygame.CONTROLLERDEVICEADDED, device_index=99)
    post(window, pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_A)
    assert simulation.consoles[0].held == {"a"}


def test_plain_pygame_gets_one_line():
    code = (
        "import sys, types, spit; sys.modules['pygame'] = types.ModuleType('pygame');"
        "sys.exit(spit.main([]))"
    )
    run = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    (line,) = run.stderr.splitlines()
    assert (run.returncode, "pip install pygame-ce" in line) == (1, True)
