"""The window under SDL's dummy drivers, with events posted in place of keys and gamepads."""

import json
import shutil
import subprocess
import sys

import pygame
import pytest

from sim import ROOT
from sim.hardware.parts import Tone
from sim.replay.file import load
from sim.saves import Saves
from sim.scripted.bot import ARROWS
from sim.window.keyboard import _place_of
from sim.window.play import Window
from spit import Simulation, main
from tests import words
from tests.helpers import QUICK_WIN
from tools import tour


@pytest.fixture
def desk(data_folder):
    simulation, saves = Simulation(), Saves()
    for number, console in enumerate(simulation.consoles, 1):
        saves.attach(console, number)
    window = Window(simulation, saves)
    window.advance(1500)  # until they are linked
    return window, simulation


def post(window, kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))
    window.advance(0)


def hit(window, *keys):
    for key in keys:
        post(window, pygame.KEYDOWN, key=key, scancode=_place_of(key), mod=0)
        window.advance(60)
        post(window, pygame.KEYUP, key=key, scancode=_place_of(key), mod=0)
        window.advance(300)


def held(simulation):
    return [console.held for console in simulation.consoles]


def test_each_player_has_their_keys_and_losing_focus_releases_all(desk):
    window, simulation = desk
    for key in (pygame.K_w, pygame.K_f, pygame.K_LEFT, pygame.K_l):
        post(window, pygame.KEYDOWN, key=key, scancode=_place_of(key), mod=0)
    assert held(simulation) == [{"up", "b"}, {"left", "a"}]
    post(window, pygame.WINDOWFOCUSLOST)
    assert held(simulation) == [set(), set()]


def test_letting_go_of_cmd_frees_the_keys_whose_release_it_hid(desk):
    window, simulation = desk
    post(window, pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S, mod=0)
    post(window, pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_A)
    post(window, pygame.KEYUP, key=pygame.K_LGUI, scancode=pygame.KSCAN_LGUI, mod=0)
    assert held(simulation) == [{"a"}, set()]


def test_each_gamepad_takes_a_console(desk):
    window, simulation = desk
    post(window, pygame.CONTROLLERBUTTONDOWN, instance_id=7, button=pygame.CONTROLLER_BUTTON_A)
    post(window, pygame.CONTROLLERAXISMOTION, instance_id=3, axis=1, value=-30000)
    assert held(simulation) == [{"a"}, {"up"}]
    post(window, pygame.CONTROLLERAXISMOTION, instance_id=3, axis=1, value=-900)
    assert held(simulation) == [{"a"}, set()]
    post(window, pygame.CONTROLLERDEVICEREMOVED, instance_id=7)
    assert held(simulation) == [set(), set()]


def test_the_window_shows_the_screens_pixel_for_pixel(desk):
    window, simulation = desk
    window.draw()
    canvas = window._scene.canvas
    shown = canvas.surface.subsurface(canvas.rect(window._scene.screens[0]))
    image = simulation.consoles[0].image()
    for x in range(0, 160, 3):
        colour = shown.get_at((round(canvas.scale * x), round(canvas.scale * 33)))[:3]
        assert colour == pytest.approx(image.getpixel((x, 33)), abs=1)


def test_the_tinkerers_keys(desk, data_folder):
    window, simulation = desk
    hit(window, pygame.K_g, pygame.K_l, pygame.K_g, pygame.K_l, pygame.K_F2, pygame.K_F8)
    window.advance(4000)  # in the shuffle, a lost link takes this long to count
    assert {console.read().heading for console in simulation.consoles} == {words.LINK_LOST}
    assert len(list((data_folder / "screenshots").glob("*.png"))) == 1
    hit(window, pygame.K_F2, pygame.K_F3, pygame.K_F5, pygame.K_F6)
    assert "1% of bytes damaged     Clock +5%" in window.overview().status
    assert simulation.consoles[0].parts.clock.error == pytest.approx(0.075)
    frozen_ms = simulation.now_ms
    hit(window, pygame.K_F7)
    assert simulation.now_ms == frozen_ms + 10


def test_a_note_reaches_the_mixer(desk):
    window, simulation = desk
    assert not pygame.mixer.Channel(1).get_busy()
    simulation.consoles[1].parts.tone = Tone((40_000, 25_536), 880)
    window.advance(0)
    assert pygame.mixer.Channel(1).get_sound().get_length() == pytest.approx(50 / 440, rel=0.001)


def test_a_linked_game_is_saved_once_and_records_come_back(desk, data_folder):
    window, simulation = desk
    tour.meet(simulation, simulation.consoles)
    tour.stack_deck(simulation.consoles, *QUICK_WIN)
    tour.deal(simulation, simulation.consoles)
    for direction in ARROWS:
        tour.aim(simulation, tour.by_seat(simulation.consoles)[0], direction, "b")
    tour.wait_for_text(simulation, simulation.consoles[0], "G: play again")
    (path,) = (data_folder / "replays").iterdir()
    assert load(path).result()["cards_left"] == [0, 4]
    window.advance(0)
    again = Simulation(1)
    Saves().attach(again.consoles[0], 2)
    assert again.consoles[0].saved == simulation.consoles[1].saved != b"\xff" * 8192


def test_no_display_gets_a_clear_message(monkeypatch, capsys):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no such driver")
    assert main([]) == 1
    assert "no display" in capsys.readouterr().err


WATCH = """
import json, pathlib
from sim import ROOT
from sim.saves import Saves
from sim.simulation import Simulation
from sim.watcher import Watcher
from sim.window.play import Window

simulation, saves = Simulation(1), Saves(ROOT / "data")
saves.attach(simulation.consoles[0], 1)
window = Window(simulation, saves, watcher=Watcher(ROOT))
console, seen = simulation.consoles[0], []
for name, old, new in (
    ("screens/home/menu.py", '"SPIT!"', '"EDITED"'),
    ("game/session.py", "def step", "def def step"),
    ("game/session.py", "def def step", "def step"),
    ("main.py", "class Program", "class class Program"),
):
    path = ROOT / "firmware" / name
    path.write_text(path.read_text().replace(old, new))
    window.reload_if_saved()
    window.advance(500)
    window.draw()
    seen.append([console.read().heading, "SyntaxError" in console.failure])
    console.tell_host(lambda host, time: host.keyboard.enter())
    window.advance(500)
    seen[-1].append(console.read().heading)
print(json.dumps(seen))
"""


def test_saving_a_file_reloads_and_a_mistake_leaves_the_window_open(tmp_path):
    for name in ("firmware", "sim", "spit"):
        shutil.copytree(
            ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.pyc", "node_modules")
        )
    shutil.copy(ROOT / "boot.py", tmp_path)
    out = subprocess.check_output([sys.executable, "-B", "-c", WATCH], cwd=tmp_path, text=True)
    seen = json.loads(out.splitlines()[-1])
    assert [failed for _, failed, _ in seen] == [False, True, False, True]
    assert seen[0][0] == seen[2][0] == "EDITED"
    assert seen[0][2] == seen[2][2] == "READY?"  # the host knows the reloaded screens
